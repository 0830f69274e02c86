"use strict";exports.id=5446,exports.ids=[5446],exports.modules={15446:((f,e,s)=>{s.r(e),s.d(e,{register:()=>E});var r=s(36558),_=s(98032),v=s(44555);function E({expect:o,chai:a,inject:c,beforeEach:d,afterAll:i}){
const n=c("mcp-eval");n?.envDir&&Object.assign(process.env,(0,r.LE)(n.envDir,process.env));const l=(0,_.y)(o);for(const t of[o,a.expect])Object.assign(t,{chat:l});(0,v.bv)({aroundEach:(t,D)=>d(({onTestFinished:O})=>{
t(),O(D)}),afterAll:t=>i(()=>t())},n?.defaults)}})};

"use strict";exports.id=5697,exports.ids=[5697],exports.modules={75697:((f,n,s)=>{s.r(n),s.d(n,{register:()=>v});var r=s(6985),_=s(40075),d=s(9232);function v({expect:o,chai:E,inject:a,beforeEach:c,afterAll:i}){const e=a(
"mcp-eval");e?.envDir&&Object.assign(process.env,(0,r.LE)(e.envDir,process.env));const l=(0,_.y)(o);for(const t of[o,E.expect])Object.assign(t,{chat:l});(0,d.bv)({aroundEach:(t,D)=>c(({onTestFinished:O})=>{
t(),O(D)}),afterAll:t=>i(()=>t())},e?.defaults)}})};

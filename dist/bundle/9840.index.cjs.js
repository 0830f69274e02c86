"use strict";exports.id=9840,exports.ids=[9840],exports.modules={19840:((v,c,s)=>{s.r(c),s.d(c,{dotEnvStandIns:()=>M});var r=s(73024),i=s(76760),E=s(88230);const f=["",".development",".test",".production"].flatMap(
t=>[`.env${t}`,`.env${t}.local`]),l=/^[ \t\uFEFF]*(?:export[ \t]+)?[\w.-]+[ \t]*[=:][ \t]*(?:(["'`])(?:\\[\s\S]|[^\\])*?\1|.*)/gm;function M(t,d){return[...new Set(t.flatMap(u))].flatMap(n=>f.map(e=>(0,i.
join)(n,e))).filter(n=>(0,r.existsSync)(n)&&(0,r.statSync)(n).isFile()).map(n=>[n,m(S(n),d)])}function u(t){return(0,i.dirname)(t)===t?[t]:[t,...u((0,i.dirname)(t))]}function S(t){try{return(0,r.readFileSync)(
t,"utf8")}catch{return""}}function m(t,{standIn:d}){return[...t.matchAll(l)].flatMap(([e])=>Object.entries((0,E.parse)(e)).map(([a,O])=>{const o=d(a,O);return o===void 0?e.trim():`${a}=${/[\s#]/.test(
o)?`'${o}'`:o}`})).map(e=>`${e}
`).join("")}})};

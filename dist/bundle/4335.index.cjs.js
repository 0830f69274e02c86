"use strict";exports.id=4335,exports.ids=[4335],exports.modules={64335:(($,p,c)=>{c.r(p),c.d(p,{renderConsole:()=>T});var l=c(39798),M=c(6667),d=c(83173);function T(u,f){const r=(0,l.XG)(f.color??!1),o=(0,d.k)(u,{
reproduce:u.comparison&&f.reproduce}),v=r(o.tone,r("strong",`${u.verdict.passed?"\u2713":"\u2717"} ${o.verdict}`)),w=[o.sections.filter(({folded:s})=>s).flatMap(s=>(0,l.y9)(s,r)),...o.sections.filter(
({folded:s})=>!s).map(s=>(0,l.y9)(s,r)),u.comparison?(0,l.$b)(o.table,r):[],[...[...o.facts,...o.trend].map(s=>(0,l.wh)(s,r)),...o.warnings.flatMap(s=>(0,l.Yj)(s,r)).map(s=>r("warn",s)),(0,l.wh)(o.provenance,
r)],[`${v}: ${(0,l.wh)(o.why,r)}`]].filter(s=>s.length>0).map(s=>s.join(`
`));return(0,M.pq)(`${w.join(`

`)}
`)}}),39798:(($,p,c)=>{c.d(p,{$b:()=>I,XG:()=>s,Yj:()=>L,cE:()=>w,qV:()=>O,wh:()=>g,y9:()=>D});var l=c(57975),M=c(6667),d=c(84097);const T={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bol\
d"},u=60,f=25,r=200,o=10,v=100,O=(n,e)=>e;function w(n){const{FORCE_COLOR:e}=process.env;return e===void 0?n.isTTY===!0&&n.hasColors():!/^(?:0|false)$/.test(e)}function s(n){return n?(e,t)=>(0,l.styleText)(
T[e],t,{validateStream:!1}):O}function g(n,e){return n.map(t=>{const a=(0,M.jQ)((0,d.Cp)(t));return typeof t=="string"?a:e("name"in t?"strong":"quiet",a)}).join("")}function h(n){return n.map(e=>`  ${e}`)}
function I(n,e){const t=n.map(i=>i.map(_=>g(_,O))),a=(t[0]??[]).map((i,_)=>Math.max(...t.map(E=>E[_]?.length??0)));return t.map((i,_)=>{const E=i.map((m,C)=>m.padEnd(a[C]??0)).join("   ");return _===0?
e("quiet",E.trimEnd()):E.trimEnd()})}function L(n,e){switch(n.kind){case"text":return[g(n.text,e)];case"table":return h(I(n.rows,e));case"code":return(0,d.TV)(n,u).map(t=>`${e("quiet","\u2502")} ${t}`);case"\
file":{const t=(0,d.c0)(n);return t.length<=f&&t.every(i=>i.length<=r)?[e("quiet",`${n.title}:`),...h(t)]:[e("quiet",`${n.title}: in the JSON and HTML reports.`)]}case"diff":return h((0,d.TV)(n,u).map(
t=>{const a=(0,d.gG)(t);return a?e(a,t):t}))}}function D({title:n,tone:e,folded:t,items:a},i){const _=a.slice(0,t?o:v),E=_.flatMap((m,C)=>{const S=(m.details?.()??[]).flatMap(j=>L(j,i)),P=S.length>0&&
C<_.length-1?[""]:[];return[...h([g(m.title,i),...h(S)]),...P]});return _.length<a.length&&E.push(i("quiet",`  and ${a.length-_.length} more, which --format html lists`)),[i(e,t?n:i("strong",n)),...E]}})};

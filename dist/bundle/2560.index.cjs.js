"use strict";exports.id=2560,exports.ids=[2560],exports.modules={82560:((j,f,a)=>{a.r(f),a.d(f,{renderConsole:()=>E});var _=a(78953),M=a(6774),g=a(35286);function E(u,p){const r=(0,_.XG)(p.color??!1),o=(0,g.k)(u,{
reproduce:u.comparison&&p.reproduce}),h=r(o.tone,r("strong",`${u.verdict.passed?"\u2713":"\u2717"} ${o.verdict}`)),v=[o.sections.filter(({folded:n})=>n).flatMap(n=>(0,_.y9)(n,r)),...o.sections.filter(
({folded:n})=>!n).map(n=>(0,_.y9)(n,r)),u.comparison?(0,_.$b)(o.table,r):[],[...[...o.facts,...o.trend].map(n=>(0,_.wh)(n,r)),...o.warnings.flatMap(n=>(0,_.Yj)(n,r)).map(n=>r("warn",n)),(0,_.wh)(o.provenance,
r)],[`${h}: ${(0,_.wh)(o.why,r)}`]].filter(n=>n.length>0).map(n=>n.join(`
`));return(0,M.pq)(`${v.join(`

`)}
`)}}),78953:((j,f,a)=>{a.d(f,{$b:()=>T,XG:()=>v,Yj:()=>C,cE:()=>P,qV:()=>h,wh:()=>n,y9:()=>$});var _=a(57975),M=a(6774),g=a(61582),E=a(82758);const u={good:"green",bad:"red",warn:"yellow",quiet:"dim",
strong:"bold"},p=60,r=10,o=100,h=(t,e)=>e;function P(t){const{FORCE_COLOR:e}=process.env;return e===void 0?t.isTTY===!0&&t.hasColors():!/^(?:0|false)$/.test(e)}function v(t){return t?(e,s)=>(0,_.styleText)(
u[e],s,{validateStream:!1}):h}function n(t,e){return t.map(s=>{const i=(0,M.jQ)((0,g.b6)(s));return typeof s=="string"?i:e("name"in s?"strong":"quiet",i)}).join("")}function O(t){return t.map(e=>`  ${e}`)}
function T(t,e){const s=t.map(c=>c.map(l=>n(l,h))),i=(s[0]??[]).map((c,l)=>Math.max(...s.map(d=>d[l]?.length??0)));return s.map((c,l)=>{const d=c.map((m,w)=>m.padEnd(i[w]??0)).join("   ");return l===0?
e("quiet",d.trimEnd()):d.trimEnd()})}function C(t,e){switch(t.kind){case"text":return[n(t.text,e)];case"table":return O(T(t.rows,e));case"code":return(0,E.K)(t,p).map(s=>`${e("quiet","\u2502")} ${s}`);case"\
diff":return O((0,E.K)(t,p).map(s=>{const i=(0,E.g)(s);return i?e(i,s):s}))}}function $({title:t,tone:e,folded:s,items:i},c){const l=i.slice(0,s?r:o),d=l.flatMap((m,w)=>{const D=(m.details?.()??[]).flatMap(
L=>C(L,c)),I=D.length>0&&w<l.length-1?[""]:[];return[...O([n(m.title,c),...O(D)]),...I]});return l.length<i.length&&d.push(c("quiet",`  and ${i.length-l.length} more, which --format html lists`)),[c(e,
s?t:c("strong",t)),...d]}})};

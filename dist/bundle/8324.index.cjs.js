"use strict";exports.id=8324,exports.ids=[8324],exports.modules={90398:((v,j,a)=>{a.d(j,{AU:()=>L,IT:()=>x,Qj:()=>T,Ur:()=>I,dI:()=>O,wp:()=>M});var h=a(84097),p=a(88859);const A={diff:30,code:15},E=12,D=6e3;function I(t,u,$){
return`${t==="good"?"\u2705":"\u274C"} **${u}**${$?` for ${(0,p.p7)([{name:$}])}`:""}`}function L(t,u){return`<details><summary>${t}</summary>

${u}

</details>`}function T([t=[],...u],$=()=>"---"){return[t.map(p.Hn),t.map((n,i)=>$(i)),...u.map(n=>n.map(p.Hn))].map(n=>`| ${n.join(" | ")} |`).join(`
`)}function O(t){return t.kind==="text"?(0,p.FY)(t.text):t.kind==="table"?T(t.rows):t.kind==="file"?L(t.title,(0,p.DV)((0,h.c0)(t),"yaml")):(0,p.DV)((0,h.TV)(t,A[t.kind]),t.kind==="diff"?"diff":"text")}
function M({title:t}){return`- ${(0,p.FY)(t)}
`}function x(t,u){const $=(t.details?.()??[]).filter(({extra:n})=>!n);if($.length===0)return M(t);let l=t.result?`
**${(0,p.FY)(t.title)}**

`:`${M(t)}
`;for(const n of $){const r=`${!t.result&&n.kind==="diff"&&n.text.split(`
`).length>E?L("Diff",O(n)):O(n)}

`;if(!(n.kind==="file"&&r.length>Math.min(D,u-l.length))){if(l.length+r.length>u)return`${l}\u2026

`;l+=r}}return l}}),88859:((v,j,a)=>{a.d(j,{DV:()=>O,FY:()=>u,Hn:()=>$,p7:()=>t});var h=a(6667),p=a(84097);const A=/[@#$]|:\/\/|www\.|gh-\d|:[\w+-]+:|[\da-f]{7}/i,E=/[\\`*[\]<>&~]|(?<![a-z\d])_|_(?![a-z\d])/gi,
D=/^(\d*)([-+=:.)|])/,I=20;function L(l,n){let i=n-1;const r=l.replace(/`+/g,U=>(i=Math.max(i,Math.min(U.length,I)),U.length>I?`${U.slice(0,I)}\u2026`:U));return{fence:"`".repeat(i+1),content:r}}function T(l){
const{fence:n,content:i}=L(l,1),r=/^[` ]|[` ]$/.test(i)?" ":"";return`${n}${r}${i}${r}${n}`}function O(l,n){const{fence:i,content:r}=L(l.join(`
`),3);return`${i}${n}
${(0,h.pq)(r)}
${i}`}function M(l){const n=[];for(const i of l.filter(({text:r})=>r!=="")){const r=n.at(-1);r?.code===i.code?r.text+=i.text:n.push({...i})}return n}function x(l){return l.code||!A.test(l.text)?[l]:l.
text.split(/( +)/).map(n=>({text:n,code:A.test(n)}))}function t(l){const n=M((0,p.Xe)(l)).map(r=>({...r,text:(0,h.jQ)(r.text)})),i=M(n.flatMap(x)).map(r=>r.code?T(r.text):r.text.replace(E,"\\$&")).join(
"");return(0,h.pq)(i)}function u(l){return t(l).trim().replace(D,(n,i,r)=>i&&!".)".includes(r)?n:`${i}\\${r}`)}function $(l){return t(l).replaceAll("\\|","\\\u200B|").replaceAll("|","\\|")}}),58324:((v,j,a)=>{
a.r(j),a.d(j,{renderMarkdown:()=>R});var h=a(50110),p=a(84097),A=a(83173),E=a(90398),D=a(88859);const I=160,L=3,T=25;function O(c,e){const o=c.map(f=>({section:f,items:[]})),d=o.filter(({section:f})=>!f.
folded);let _=e;function g({section:f,items:s},m,B){for(const k of f.items.slice(s.length,m)){const S=s.length===0?I:0,F=_-S,P=s.length<T?(0,E.IT)(k,F*B):(0,E.wp)(k);if(P.length>F)return;s.push(P),_-=
S+P.length}}for(let f=1;f<=L;f++)for(const s of d)g(s,f,1/2);for(const f of d)g(f,T,1/2);for(const f of o)g(f,1/0,1);return o}const M=65e3,x=10,t={bad:40,other:15};function u(c){return c.map((e,o)=>c[o-
1]?.endsWith(`

`)?e.trimStart():e).join("").trim()}function $({section:c,items:e}){let o=c.tone==="bad"?t.bad:t.other,d=0;for(const _ of e.slice(0,x)){if(o<=0)break;o-=_.replace(/^<details>[\s\S]*?^<\/details>/gm,"").
trim().split(`
`).length,d++}return d}function l({section:c,items:e}){const o=c.folded?e.length:$({section:c,items:e}),d=[c.folded?`**${c.title}**`:`#### ${c.title}`,u(e.slice(0,o))];return e.length>o&&d.push((0,E.AU)(
`${e.length-o} more`,u(e.slice(o)))),e.length<c.items.length&&d.push(`_${c.items.length-e.length} more left out to fit._`),d.join(`

`)}const n=c=>c.map(({section:e})=>e.title).join(", ");function i(c,e){const o=c.sections.reduce((s,{title:m})=>s+m.length+2,80);if(o>e)return[];const d=O(c.sections,e-o),_=d.filter(({items:s})=>s.length>
0),g=d.filter(({items:s})=>s.length===0),f=_.filter(({section:s})=>s.folded);return[..._.filter(({section:s})=>!s.folded).map(l),...f.length>0?[(0,E.AU)(n(f),f.map(l).join(`

`))]:[],...g.length>0?[`_Left out to fit: ${n(g)}._`]:[]]}function r({tone:c,verdict:e,why:o},d,_){const g=(0,E.Ur)(c,e,_),f=o.map(p.Cp).join("");for(let s=f.length;s>0;s=Math.floor(s*.8)){const m=`${g}\
: ${(0,D.p7)([(0,h.$Q)(f,s)])}`;if(m.length<=d)return m}return g}function U({provenance:c},e){const o=e&&encodeURI(e);return`${(0,D.FY)(c)}${o?` \xB7 [Full report](<${o}>)`:""}`}function R(c,e){const o=(0,A.
k)(c,e),d=U(o,e.runUrl);let _=(e.maxLength??M)-d.length-1;const g=r(o,_-2,e.subject);_-=g.length+2;const f=[];for(const s of[...o.warnings.map(m=>m.kind==="text"?`> ${(0,E.dI)(m)}`:(0,E.dI)(m)),(0,E.Qj)(
o.table,m=>m===0?"---":"--:"),[...o.facts,...o.trend].map(D.FY).join(`\\
`)])s.length+2>_||(f.push(s),_-=s.length+2);return`${[g,...f,...i(o,_),d].join(`

`)}
`}})};

"use strict";exports.id=6613,exports.ids=[6613],exports.modules={60081:((S,T,a)=>{a.d(T,{AU:()=>L,IT:()=>O,Ur:()=>M,om:()=>I,tp:()=>j,wp:()=>D});var x=a(82758),_=a(46952);const v={diff:30,code:15},p=12;function M(o,m,$){
return`${o==="good"?"\u2705":"\u274C"} **${m}**${$?` for ${(0,_.mG)([{name:$}])}`:""}`}function L(o,m){return`<details><summary>${o}</summary>

${m}

</details>`}function j([o=[],...m],$=()=>"---"){return[o.map(_.Hn),o.map((t,c)=>$(c)),...m.map(t=>t.map(_.Hn))].map(t=>`| ${t.join(" | ")} |`).join(`
`)}function I(o){return o.kind==="text"?(0,_.FY)(o.text):o.kind==="table"?j(o.rows):(0,_.DV)((0,x.K)(o,v[o.kind]),o.kind==="diff"?"diff":"text")}function D({title:o}){return`- ${(0,_.FY)(o)}
`}function O(o,m){const $=(o.details?.()??[]).filter(({extra:t})=>!t);if($.length===0)return D(o);let E=o.result?`
**${(0,_.FY)(o.title)}**

`:`${D(o)}
`;for(const t of $){const s=`${!o.result&&t.kind==="diff"&&t.text.split(`
`).length>p?L("Diff",I(t)):I(t)}

`;if(E.length+s.length>m)return`${E}\u2026

`;E+=s}return E}}),46952:((S,T,a)=>{a.d(T,{DV:()=>D,FY:()=>$,Hn:()=>E,mG:()=>m});var x=a(6774),_=a(61582);const v=/[@#$]|:\/\/|www\.|gh-\d|:[\w+-]+:|[\da-f]{7}/i,p=/[\\`*[\]<>&~]|(?<![a-z\d])_|_(?![a-z\d])/gi,
M=/^(\d*)([-+=:.)|])/,L=20;function j(t,c){let s=c-1;const f=t.replace(/`+/g,U=>(s=Math.max(s,Math.min(U.length,L)),U.length>L?`${U.slice(0,L)}\u2026`:U));return{fence:"`".repeat(s+1),content:f}}function I(t){
const{fence:c,content:s}=j(t,1),f=/^[` ]|[` ]$/.test(s)?" ":"";return`${c}${f}${s}${f}${c}`}function D(t,c){const{fence:s,content:f}=j(t.join(`
`),3);return`${s}${c}
${(0,x.pq)(f)}
${s}`}function O(t){const c=[];for(const s of t.filter(({text:f})=>f!=="")){const f=c.at(-1);f?.code===s.code?f.text+=s.text:c.push({...s})}return c}function o(t){return t.code||!v.test(t.text)?[t]:t.
text.split(/( +)/).map(c=>({text:c,code:v.test(c)}))}function m(t){const c=O((0,_.Xe)(t)).map(f=>({...f,text:(0,x.jQ)(f.text)})),s=O(c.flatMap(o)).map(f=>f.code?I(f.text):f.text.replace(p,"\\$&")).join(
"");return(0,x.pq)(s)}function $(t){return m(t).trim().replace(M,(c,s,f)=>s&&!".)".includes(f)?c:`${s}\\${f}`)}function E(t){return m(t).replaceAll("\\|","\\\u200B|").replaceAll("|","\\|")}}),96613:((S,T,a)=>{
a.r(T),a.d(T,{renderMarkdown:()=>R});var x=a(2837),_=a(61582),v=a(35286),p=a(60081),M=a(46952);const L=160,j=3,I=25;function D(r,n){const e=r.map(i=>({section:i,items:[]})),d=e.filter(({section:i})=>!i.
folded);let u=n;function g({section:i,items:l},h,P){for(const F of i.items.slice(l.length,h)){const k=l.length===0?L:0,N=u-k,A=l.length<I?(0,p.IT)(F,N*P):(0,p.wp)(F);if(A.length>N)return;l.push(A),u-=
k+A.length}}for(let i=1;i<=j;i++)for(const l of d)g(l,i,1/2);for(const i of d)g(i,I,1/2);for(const i of e)g(i,1/0,1);return e}const O=65e3,o=10,m={bad:40,other:15};function $(r){return r.map((n,e)=>r[e-
1]?.endsWith(`

`)?n.trimStart():n).join("").trim()}function E({section:r,items:n}){let e=r.tone==="bad"?m.bad:m.other,d=0;for(const u of n.slice(0,o)){if(e<=0)break;e-=u.trim().split(`
`).length,d++}return d}function t({section:r,items:n}){const e=r.folded?n.length:E({section:r,items:n}),d=[r.folded?`**${r.title}**`:`#### ${r.title}`,$(n.slice(0,e))];return n.length>e&&d.push((0,p.AU)(
`${n.length-e} more`,$(n.slice(e)))),n.length<r.items.length&&d.push(`_${r.items.length-n.length} more left out to fit._`),d.join(`

`)}const c=r=>r.map(({section:n})=>n.title).join(", ");function s(r,n){const e=r.sections.reduce((l,{title:h})=>l+h.length+2,80);if(e>n)return[];const d=D(r.sections,n-e),u=d.filter(({items:l})=>l.length>
0),g=d.filter(({items:l})=>l.length===0),i=u.filter(({section:l})=>l.folded);return[...u.filter(({section:l})=>!l.folded).map(t),...i.length>0?[(0,p.AU)(c(i),i.map(t).join(`

`))]:[],...g.length>0?[`_Left out to fit: ${c(g)}._`]:[]]}function f({tone:r,verdict:n,why:e},d,u){const g=(0,p.Ur)(r,n,u),i=e.map(_.b6).join("");for(let l=i.length;l>0;l=Math.floor(l*.8)){const h=`${g}\
: ${(0,M.mG)([(0,x.$Q)(i,l)])}`;if(h.length<=d)return h}return g}function U({provenance:r},n){const e=n&&encodeURI(n);return`${(0,M.FY)(r)}${e?` \xB7 [Full report](<${e}>)`:""}`}function R(r,n){const e=(0,v.
k)(r,n),d=U(e,n.runUrl);let u=(n.maxLength??O)-d.length-1;const g=f(e,u-2,n.subject);u-=g.length+2;const i=[];for(const l of[...e.warnings.map(h=>h.kind==="text"?`> ${(0,p.om)(h)}`:(0,p.om)(h)),(0,p.tp)(
e.table,h=>h===0?"---":"--:"),[...e.facts,...e.trend].map(M.FY).join(`\\
`)])l.length+2>u||(i.push(l),u-=l.length+2);return`${[g,...i,...s(e,u),d].join(`

`)}
`}})};

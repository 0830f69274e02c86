"use strict";exports.id=6675,exports.ids=[6675],exports.modules={26675:((_,s,t)=>{t.r(s),t.d(s,{renderComparisonJson:()=>a,renderJson:()=>d});var f=t(6774);const r=/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=[#\u00ad-\uffff])/g;
function i(n){return`${JSON.stringify(n,null,2).replace(r,f.Vg)}
`}function d({record:n}){return i(n)}function u({run_id:n,commit:o}){return{run_id:n,commit:o}}function a({verdict:n,comparison:o,baseline:e,record:c}){return i({...n,base:e.state==="found"?u(e.record):
null,head:u(c),...o??{cases:[],contract:[],edits:[],new_lint:[]}})}}),6774:((_,s,t)=>{t.d(s,{F0:()=>o,Vg:()=>u,jQ:()=>a,pq:()=>n});const f=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
r=String.raw`\p{Default_Ignorable_Code_Point}`,i=new RegExp(String.raw`^([\t\p{Zs}${r}]*:)(?=${r}*:.*:${r}*:)`,"gmu"),d=new RegExp(String.raw`(#${r}*#${r}*(?:vso)?)\[`,"gu");function u(e){return`\\u${e.
charCodeAt(0).toString(16).padStart(4,"0")}`}function a(e){return e.replace(f,c=>c==="\r"?"\\r":u(c))}function n(e){return e.replace(i,"$1\\").replace(d,"$1\\[")}function o(e){return n(a(e.replaceAll(
`\r
`,`
`)))}})};

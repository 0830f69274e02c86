"use strict";exports.id=8192,exports.ids=[8192],exports.modules={83693:(($,E,e)=>{e.r(E),e.d(E,{list:()=>d,validate:()=>_});var a=e(91928),f=e(2837),p=e(9906),o=e(83203);async function _(r,l){const c=await(0,a.loadFixtures)(
await(0,p.w)(l)),t=c.fixtures.filter(({draft:s})=>s).length;return i(c),(0,o.cv)(`${(0,f.U9)(c.fixtures.length,"fixture is","fixtures are")} valid${t>0?` (${(0,f.U9)(t,"draft")})`:""}.`),!0}async function d(r,l){
const c=await(0,a.loadFixtures)(await(0,p.w)(l));if(l.format==="json"){const s=c.fixtures.map(u=>{const{name:m,description:g,file:O,steps:M}=u;return{name:m,description:g,file:O,labels:n(u),steps:M.map(
({id:P,kind:w,target:h})=>({id:P,[w]:h}))}});return(0,o.cv)(JSON.stringify({cases:s,passed_over:c.passed_over},null,2)),!0}const t=c.fixtures.reduce((s,{name:u})=>Math.max(s,u.length),0);for(const s of c.
fixtures){const u=[(0,f.U9)(s.steps.length,"step"),...n(s)];(0,o.cv)(`${s.name.padEnd(t)}  ${s.file} (${u.join(", ")})`)}return i(c),!0}function n({draft:r,known_failure:l,servers:c,transcript:t}){const s={
draft:r,"known failure":l!==void 0,simulated:c.length===0&&!t,transcript:t};return Object.entries(s).flatMap(([u,m])=>m?[u]:[])}function i({passed_over:r}){for(const l of r)(0,o.cv)(`Passed over ${l}:\
 it is not a fixture.`)}}),9906:(($,E,e)=>{e.d(E,{w:()=>p});var a=e(58587),f=e(91928);function p(o){const _=(0,a.P$)({fixtures:o.fixtures??o.fixturesDir,history_dir:o.historyDir,db:o.db??o.dbPath,timeout:o.
timeout,concurrency:o.concurrency,isolation:o.isolation,model_calls:o.modelCalls,min_pass_rate:o.minPassRate,lookback_runs:o.lookbackRuns,fail_on:o.failOn,setup:o.setup});return(0,f.openProject)({cwd:process.
cwd(),env:process.env,config:o.config,overrides:_})}}),83203:(($,E,e)=>{e.d(E,{R8:()=>_,Rh:()=>d,cv:()=>o});var a=e(78953),f=e(15270),p=e(6774);function o(n){process.stdout.write(`${(0,p.F0)(n)}
`)}function _(n){d({type:"notice",message:n})}function d(n){const i=(0,f.o)(n,(0,a.cE)(process.stderr));i!==void 0&&process.stderr.write(`${i}
`)}}),83781:(($,E,e)=>{e.d(E,{Nz:()=>p,YR:()=>o,cj:()=>_});var a=e(41792),f=e(13856);const p=new Set(["additionalItems","additionalProperties","allOf","anyOf","contains","else","if","items","not","one\
Of","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),o=new Set(["dependencies","dependentSchemas","patternProperties","properties"]);function _(d,n){if(typeof n!="stri\
ng"||!/^#(\/|$)/.test(n))return;let i=d;for(const r of n.split("/").slice(1)){const l=(0,a.unescape)(r).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(i)?i=i[Number(l)]:i=(0,f.OW)(i)&&Object.
hasOwn(i,l)?i[l]:void 0}return i}}),73558:(($,E,e)=>{e.d(E,{c:()=>p});var a=e(2837);const f=200;function p(o,_){return(0,a.$Q)(o===""?_.replace(/^\./,""):o+_,f)}}),76653:(($,E,e)=>{e.d(E,{E5:()=>p,aY:()=>f,
pw:()=>o});var a=e(2837);function f(_,d=120){return`\`${(0,a.$Q)(_,d).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function p(_){return(0,a.XT)(_.map(d=>f(d)))}function o(_,d){
return _===""?"added":d===""?"dropped":"changed"}}),58587:(($,E,e)=>{e.d(E,{HU:()=>i,P$:()=>d,ZY:()=>n,oA:()=>r,uK:()=>c});var a=e(62791),f=e(59329),p=e(74942);const o=2**31-2,_={fixtures:String,history_dir:String,
db:String,setup:String,timeout:t=>r(t,o,"a whole number of milliseconds"),concurrency:t=>t==="auto"?t:r(t,1e3,'"auto" or a whole number'),isolation:t=>i(t,f.Ce),model_calls:t=>i(t,f.o9),min_pass_rate:l,
lookback_runs:t=>r(t,1e6),fail_on:t=>t==="none"?[]:(t.match(/[^\s,]+/g)??[t]).map(s=>i(s,f.Rp))};function d(t){const s=Object.entries(_).flatMap(([u,m])=>{const g=t[u]?.trim();return g?[[u,n(u.replaceAll(
"_","-"),g,m)]]:[]});return Object.fromEntries(s)}function n(t,s,u){try{return u(s)}catch(m){throw m instanceof a.eb?new a.eb(`${t} ${m.message}`):m}}function i(t,s){const u=s.find(m=>m===t);if(u)return u;
throw new a.eb(`must be one of ${s.join(", ")}, not "${t}".${(0,p.a)(t,s)}`)}function r(t,s,u="a whole number",m=1){if(/^\d+$/.test(t)&&Number(t)>=m&&Number(t)<=s)return Number(t);throw new a.eb(`must\
 be ${u} from ${m} to ${s}, not "${t}".`)}function l(t){const[,s,u]=/^(\d*\.?\d+) ?(%?)$/.exec(t)??[],m=Number(u?`${s}e-2`:s);if(m<=1)return m;throw new a.eb(`must be from 0 to 1, such as 0.95, or a p\
ercentage, such as 95%, not "${t}".`)}function c(t){const[s=0,u=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(t.trim())?.slice(1).map(Number)??[];if(s>=1&&s<=u)return{index:s,total:u};throw new a.eb(`shard must be i\
/n with i from 1 to n, such as 2/4, not "${t}".`)}}),78953:(($,E,e)=>{e.d(E,{$b:()=>u,XG:()=>c,Yj:()=>m,cE:()=>l,qV:()=>r,wh:()=>t,y9:()=>g});var a=e(57975),f=e(6774),p=e(61582),o=e(82758);const _={good:"\
green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},d=60,n=10,i=100,r=(O,M)=>M;function l(O){const{FORCE_COLOR:M}=process.env;return M===void 0?O.isTTY===!0&&O.hasColors():!/^(?:0|false)$/.test(
M)}function c(O){return O?(M,P)=>(0,a.styleText)(_[M],P,{validateStream:!1}):r}function t(O,M){return O.map(P=>{const w=(0,f.jQ)((0,p.b6)(P));return typeof P=="string"?w:M("name"in P?"strong":"quiet",
w)}).join("")}function s(O){return O.map(M=>`  ${M}`)}function u(O,M){const P=O.map(h=>h.map(D=>t(D,r))),w=(P[0]??[]).map((h,D)=>Math.max(...P.map(j=>j[D]?.length??0)));return P.map((h,D)=>{const j=h.
map((T,v)=>T.padEnd(w[v]??0)).join("   ");return D===0?M("quiet",j.trimEnd()):j.trimEnd()})}function m(O,M){switch(O.kind){case"text":return[t(O.text,M)];case"table":return s(u(O.rows,M));case"code":return(0,o.
K)(O,d).map(P=>`${M("quiet","\u2502")} ${P}`);case"diff":return s((0,o.K)(O,d).map(P=>{const w=(0,o.g)(P);return w?M(w,P):P}))}}function g({title:O,tone:M,folded:P,items:w},h){const D=w.slice(0,P?n:i),
j=D.flatMap((T,v)=>{const A=(T.details?.()??[]).flatMap(C=>m(C,h)),R=A.length>0&&v<D.length-1?[""]:[];return[...s([t(T.title,h),...s(A)]),...R]});return D.length<w.length&&j.push(h("quiet",`  and ${w.
length-D.length} more, which --format html lists`)),[h(M,P?O:h("strong",O)),...j]}}),15270:(($,E,e)=>{e.d(E,{o:()=>d});var a=e(2837),f=e(78953),p=e(6774),o=e(73184),_=e(31568);function d(n,i){const r=(0,f.
XG)(i);if(n.type==="notice")return r("warn",(0,p.F0)(n.message));if(n.type==="run-started")return n.total>1?r("quiet",`Running ${(0,a.U9)(n.total,"case")}`):void 0;const{result:l,done:c,total:t}=n,{mark:s,
tone:u,word:m}=o.f[l.status],g=[...u==="good"?[]:[m],...(0,o.PC)(l),(0,_.p0)(l.duration_ms)],O=r("quiet",`${String(c).padStart(String(t).length)}/${t}`),M=(0,f.wh)([l.case_name],r);return(0,p.pq)(`${r(
u,s)} ${O} ${M} ${r("quiet",`(${g.join(", ")})`)}`)}}),6774:(($,E,e)=>{e.d(E,{F0:()=>i,jQ:()=>d,pq:()=>n});var a=e(13856);const f=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
p=String.raw`\p{Default_Ignorable_Code_Point}`,o=new RegExp(String.raw`^([\t\p{Zs}${p}]*:)(?=${p}*:.*:${p}*:)`,"gmu"),_=new RegExp(String.raw`(#${p}*#${p}*(?:vso)?)\[`,"gu");function d(r){return r.replace(
f,l=>l==="\r"?"\\r":(0,a.Vg)(l))}function n(r){return r.replace(o,"$1\\").replace(_,"$1\\[")}function i(r){return n(d(r.replaceAll(`\r
`,`
`)))}}),61582:(($,E,e)=>{e.d(E,{Xe:()=>n,b6:()=>_,n8:()=>i,uW:()=>l,wW:()=>r});var a=e(2837);const f=2e3,p=200,o=500;function _(c){return typeof c=="string"?d(c,f):"name"in c?d(c.name,p):d(c.place,o)}
function d(c,t){return(0,a.$Q)(c,t).replace(/\r?\n|\t/g," ")}function n(c){return c.flatMap(t=>typeof t!="string"?[{text:_(t),code:!0}]:_(t).split(/`([^`]+)`/).map((s,u)=>({text:s,code:u%2===1})))}function i(...c){
return{kind:"text",text:c}}function r(c,t){const[s="",...u]=t.trim().split(/\r?\n/),m=u.length>0?[{kind:"code",text:u.join(`
`)}]:[];return[i(...c,s),...m]}function l(c,t,s,u){return{title:(0,a.U9)(c.length,s,u),tone:t,folded:t==="good"||t==="quiet",items:c}}}),82758:(($,E,e)=>{e.d(E,{K:()=>d,g:()=>i});var a=e(2837),f=e(6774);
const p=500;function o(r,l){return r.kind==="diff"?0:r.tail?l:Math.floor(l/2)}function _(r,l){return r.length<=l?r:`\u2026${r.slice(-l).replace(/^[\udc00-\udfff]/,"")}`}function d(r,l){const c=r.text.
replace(/\n$/,"").split(r.kind==="code"?/\r?\n/:`
`),t=c.length-l;t>1&&c.splice(l-o(r,l),t,`\u2026 ${t} lines left out`);const s=r.kind==="diff"?[`@@ -${r.from} +${r.to} @@`]:[],u=r.kind==="code"&&r.tail?_:a.$Q;return[...s,...c.map(m=>(0,f.jQ)(u(m,p)))]}
const n={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function i(r){return n[r.charAt(0)]}}),73184:(($,E,e)=>{e.d(E,{Fb:()=>o,PC:()=>f,f:()=>a,t2:()=>p});const a={pass:{word:"passed",mark:"\u2713",
tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"q\
uiet"}};function f({mode:_,reused:d,trials:n}){const i=[];return _==="simulation"&&i.push("simulated"),_==="transcript"&&i.push("recorded transcript"),d&&i.push("reused answers"),n&&n.total>1&&i.push(
`${n.passed} of ${n.total} trials passed, ${n.required} required`),i}function p(_,...d){const n=[...d,...f(_)];return[{name:_.case_name},n.length>0?` (${n.join(", ")})`:""]}function o(_,d){return[{name:_},
" \u203A ",{name:d}]}}),31568:(($,E,e)=>{e.d(E,{Ej:()=>p,WR:()=>_,fN:()=>o,p0:()=>f,x8:()=>d});function a(n,i){return Number(n.toFixed(i))}function f(n){return n<999.5?`${Math.round(n)} ms`:`${a(n/1e3,
1)} s`}function p(n){return n<1e3?`${n} B`:`${a(n/1e3,1)} kB`}function o(n){return String(a(n,3))}function _(n){return`${a(n*100,1)} points`}function d(n,i=String){return n===0?"":`${n>0?"+":"\u2212"}${i(
Math.abs(n))}`}})};

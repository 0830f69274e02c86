"use strict";exports.id=8192,exports.ids=[8192],exports.modules={83693:(($,E,e)=>{e.r(E),e.d(E,{list:()=>l,validate:()=>_});var a=e(91928),c=e(2837),p=e(9906),o=e(83203);async function _(r,f){const d=await(0,a.loadFixtures)(
await(0,p.w)(f)),t=d.fixtures.filter(({draft:s})=>s).length;return i(d),(0,o.cv)(`${(0,c.U9)(d.fixtures.length,"fixture is","fixtures are")} valid${t>0?` (${(0,c.U9)(t,"draft")})`:""}.`),!0}async function l(r,f){
const d=await(0,a.loadFixtures)(await(0,p.w)(f));if(f.format==="json"){const s=d.fixtures.map(u=>{const{name:m,description:g,file:O,steps:M}=u;return{name:m,description:g,file:O,labels:n(u),steps:M.map(
({id:P,kind:h,target:w})=>({id:P,[h]:w}))}});return(0,o.cv)(JSON.stringify({cases:s,passed_over:d.passed_over},null,2)),!0}const t=d.fixtures.reduce((s,{name:u})=>Math.max(s,u.length),0);for(const s of d.
fixtures){const u=[(0,c.U9)(s.steps.length,"step"),...n(s)];(0,o.cv)(`${s.name.padEnd(t)}  ${s.file} (${u.join(", ")})`)}return i(d),!0}function n({draft:r,known_failure:f,servers:d,transcript:t}){const s={
draft:r,"known failure":f!==void 0,simulated:d.length===0&&!t,transcript:t};return Object.entries(s).flatMap(([u,m])=>m?[u]:[])}function i({passed_over:r}){for(const f of r)(0,o.cv)(`Passed over ${f}:\
 it is not a fixture.`)}}),9906:(($,E,e)=>{e.d(E,{w:()=>p});var a=e(58587),c=e(91928);function p(o){const _=(0,a.P$)({fixtures:o.fixtures??o.fixturesDir,history_dir:o.historyDir,db:o.db??o.dbPath,timeout:o.
timeout,concurrency:o.concurrency,isolation:o.isolation,model_calls:o.modelCalls,min_pass_rate:o.minPassRate,lookback_runs:o.lookbackRuns,fail_on:o.failOn,setup:o.setup});return(0,c.openProject)({cwd:process.
cwd(),env:process.env,config:o.config,overrides:_})}}),83203:(($,E,e)=>{e.d(E,{R8:()=>_,Rh:()=>l,cv:()=>o});var a=e(78953),c=e(15270),p=e(6774);function o(n){process.stdout.write(`${(0,p.F0)(n)}
`)}function _(n){l({type:"notice",message:n})}function l(n){const i=(0,c.o)(n,(0,a.cE)(process.stderr));i!==void 0&&process.stderr.write(`${i}
`)}}),83781:(($,E,e)=>{e.d(E,{Nz:()=>p,YR:()=>o,cj:()=>_});var a=e(41792),c=e(13856);const p=new Set(["additionalItems","additionalProperties","allOf","anyOf","contains","else","if","items","not","one\
Of","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),o=new Set(["dependencies","dependentSchemas","patternProperties","properties"]);function _(l,n){if(typeof n!="stri\
ng"||!/^#(\/|$)/.test(n))return;let i=l;for(const r of n.split("/").slice(1)){const f=(0,a.unescape)(r).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(i)?i=i[Number(f)]:i=(0,c.OW)(i)&&Object.
hasOwn(i,f)?i[f]:void 0}return i}}),73558:(($,E,e)=>{e.d(E,{c:()=>p});var a=e(2837);const c=200;function p(o,_){return(0,a.$Q)(o===""?_.replace(/^\./,""):o+_,c)}}),76653:(($,E,e)=>{e.d(E,{E5:()=>p,aY:()=>c,
pw:()=>o});var a=e(2837);function c(_,l=120){return`\`${(0,a.$Q)(_,l).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function p(_){return(0,a.XT)(_.map(l=>c(l)))}function o(_,l){
return _===""?"added":l===""?"dropped":"changed"}}),58587:(($,E,e)=>{e.d(E,{HU:()=>i,P$:()=>l,ZY:()=>n,oA:()=>r,uK:()=>d});var a=e(62791),c=e(59329),p=e(74942);const o=2**31-2,_={fixtures:String,history_dir:String,
db:String,setup:String,timeout:t=>r(t,o,"a whole number of milliseconds"),concurrency:t=>t==="auto"?t:r(t,1e3,'"auto" or a whole number'),isolation:t=>i(t,c.Ce),model_calls:t=>i(t,c.o9),min_pass_rate:f,
lookback_runs:t=>r(t,1e6),fail_on:t=>t==="none"?[]:(t.match(/[^\s,]+/g)??[t]).map(s=>i(s,c.Rp))};function l(t){const s=Object.entries(_).flatMap(([u,m])=>{const g=t[u]?.trim();return g?[[u,n(u.replaceAll(
"_","-"),g,m)]]:[]});return Object.fromEntries(s)}function n(t,s,u){try{return u(s)}catch(m){throw m instanceof a.eb?new a.eb(`${t} ${m.message}`):m}}function i(t,s){const u=s.find(m=>m===t);if(u)return u;
throw new a.eb(`must be one of ${s.join(", ")}, not "${t}".${(0,p.a)(t,s)}`)}function r(t,s,u="a whole number",m=1){if(/^\d+$/.test(t)&&Number(t)>=m&&Number(t)<=s)return Number(t);throw new a.eb(`must\
 be ${u} from ${m} to ${s}, not "${t}".`)}function f(t){const[,s,u]=/^(\d*\.?\d+) ?(%?)$/.exec(t)??[],m=Number(u?`${s}e-2`:s);if(m<=1)return m;throw new a.eb(`must be from 0 to 1, such as 0.95, or a p\
ercentage, such as 95%, not "${t}".`)}function d(t){const[s=0,u=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(t.trim())?.slice(1).map(Number)??[];if(s>=1&&s<=u)return{index:s,total:u};throw new a.eb(`shard must be i\
/n with i from 1 to n, such as 2/4, not "${t}".`)}}),78953:(($,E,e)=>{e.d(E,{$b:()=>u,XG:()=>d,Yj:()=>m,cE:()=>f,qV:()=>r,wh:()=>t,y9:()=>g});var a=e(57975),c=e(6774),p=e(61582),o=e(82758);const _={good:"\
green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},l=60,n=10,i=100,r=(O,M)=>M;function f(O){const{FORCE_COLOR:M}=process.env;return M===void 0?O.isTTY===!0&&O.hasColors():!/^(?:0|false)$/.test(
M)}function d(O){return O?(M,P)=>(0,a.styleText)(_[M],P,{validateStream:!1}):r}function t(O,M){return O.map(P=>{const h=(0,c.jQ)((0,p.b6)(P));return typeof P=="string"?h:M("name"in P?"strong":"quiet",
h)}).join("")}function s(O){return O.map(M=>`  ${M}`)}function u(O,M){const P=O.map(w=>w.map(D=>t(D,r))),h=(P[0]??[]).map((w,D)=>Math.max(...P.map(T=>T[D]?.length??0)));return P.map((w,D)=>{const T=w.
map((j,A)=>j.padEnd(h[A]??0)).join("   ");return D===0?M("quiet",T.trimEnd()):T.trimEnd()})}function m(O,M){switch(O.kind){case"text":return[t(O.text,M)];case"table":return s(u(O.rows,M));case"code":return(0,o.
K)(O,l).map(P=>`${M("quiet","\u2502")} ${P}`);case"diff":return s((0,o.K)(O,l).map(P=>{const h=(0,o.g)(P);return h?M(h,P):P}))}}function g({title:O,tone:M,folded:P,items:h},w){const D=h.slice(0,P?n:i),
T=D.flatMap((j,A)=>{const C=(j.details?.()??[]).flatMap(R=>m(R,w)),v=C.length>0&&A<D.length-1?[""]:[];return[...s([t(j.title,w),...s(C)]),...v]});return D.length<h.length&&T.push(w("quiet",`  and ${h.
length-D.length} more, which --format html lists`)),[w(M,P?O:w("strong",O)),...T]}}),15270:(($,E,e)=>{e.d(E,{o:()=>l});var a=e(2837),c=e(78953),p=e(6774),o=e(73184),_=e(31568);function l(n,i){const r=(0,c.
XG)(i);if(n.type==="notice")return r("warn",(0,p.F0)(n.message));if(n.type==="run-started")return n.total>1?r("quiet",`Running ${(0,a.U9)(n.total,"case")}`):void 0;const{result:f,done:d,total:t}=n,{mark:s,
tone:u,word:m}=o.f[f.status],g=[...u==="good"?[]:[m],...(0,o.PC)(f),(0,_.p0)(f.duration_ms)],O=r("quiet",`${String(d).padStart(String(t).length)}/${t}`),M=(0,c.wh)([f.case_name],r);return(0,p.pq)(`${r(
u,s)} ${O} ${M} ${r("quiet",`(${g.join(", ")})`)}`)}}),6774:(($,E,e)=>{e.d(E,{F0:()=>i,Vg:()=>_,jQ:()=>l,pq:()=>n});const a=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
c=String.raw`\p{Default_Ignorable_Code_Point}`,p=new RegExp(String.raw`^([\t\p{Zs}${c}]*:)(?=${c}*:.*:${c}*:)`,"gmu"),o=new RegExp(String.raw`(#${c}*#${c}*(?:vso)?)\[`,"gu");function _(r){return`\\u${r.
charCodeAt(0).toString(16).padStart(4,"0")}`}function l(r){return r.replace(a,f=>f==="\r"?"\\r":_(f))}function n(r){return r.replace(p,"$1\\").replace(o,"$1\\[")}function i(r){return n(l(r.replaceAll(
`\r
`,`
`)))}}),61582:(($,E,e)=>{e.d(E,{Xe:()=>n,b6:()=>_,n8:()=>i,uW:()=>f,wW:()=>r});var a=e(2837);const c=2e3,p=200,o=500;function _(d){return typeof d=="string"?l(d,c):"name"in d?l(d.name,p):l(d.place,o)}
function l(d,t){return(0,a.$Q)(d,t).replace(/\r?\n|\t/g," ")}function n(d){return d.flatMap(t=>typeof t!="string"?[{text:_(t),code:!0}]:_(t).split(/`([^`]+)`/).map((s,u)=>({text:s,code:u%2===1})))}function i(...d){
return{kind:"text",text:d}}function r(d,t){const[s="",...u]=t.trim().split(/\r?\n/),m=u.length>0?[{kind:"code",text:u.join(`
`)}]:[];return[i(...d,s),...m]}function f(d,t,s,u){return{title:(0,a.U9)(d.length,s,u),tone:t,folded:t==="good"||t==="quiet",items:d}}}),82758:(($,E,e)=>{e.d(E,{K:()=>l,g:()=>i});var a=e(2837),c=e(6774);
const p=500;function o(r,f){return r.kind==="diff"?0:r.tail?f:Math.floor(f/2)}function _(r,f){return r.length<=f?r:`\u2026${r.slice(-f).replace(/^[\udc00-\udfff]/,"")}`}function l(r,f){const d=r.text.
replace(/\n$/,"").split(r.kind==="code"?/\r?\n/:`
`),t=d.length-f;t>1&&d.splice(f-o(r,f),t,`\u2026 ${t} lines left out`);const s=r.kind==="diff"?[`@@ -${r.from} +${r.to} @@`]:[],u=r.kind==="code"&&r.tail?_:a.$Q;return[...s,...d.map(m=>(0,c.jQ)(u(m,p)))]}
const n={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function i(r){return n[r.charAt(0)]}}),73184:(($,E,e)=>{e.d(E,{Fb:()=>o,PC:()=>c,f:()=>a,t2:()=>p});const a={pass:{word:"passed",mark:"\u2713",
tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"q\
uiet"}};function c({mode:_,reused:l,trials:n}){const i=[];return _==="simulation"&&i.push("simulated"),_==="transcript"&&i.push("recorded transcript"),l&&i.push("reused answers"),n&&n.total>1&&i.push(
`${n.passed} of ${n.total} trials passed, ${n.required} required`),i}function p(_,...l){const n=[...l,...c(_)];return[{name:_.case_name},n.length>0?` (${n.join(", ")})`:""]}function o(_,l){return[{name:_},
" \u203A ",{name:l}]}}),31568:(($,E,e)=>{e.d(E,{Ej:()=>p,WR:()=>_,fN:()=>o,p0:()=>c,x8:()=>l});function a(n,i){return Number(n.toFixed(i))}function c(n){return n<999.5?`${Math.round(n)} ms`:`${a(n/1e3,
1)} s`}function p(n){return n<1e3?`${n} B`:`${a(n/1e3,1)} kB`}function o(n){return String(a(n,3))}function _(n){return`${a(n*100,1)} points`}function l(n,i=String){return n===0?"":`${n>0?"+":"\u2212"}${i(
Math.abs(n))}`}})};

"use strict";exports.id=8192,exports.ids=[8192],exports.modules={83693:(($,E,e)=>{e.r(E),e.d(E,{list:()=>d,validate:()=>i});var c=e(91928),f=e(2837),p=e(9906),o=e(83203);async function i(s,l){const a=await(0,c.loadFixtures)(
await(0,p.w)(l)),t=a.fixtures.filter(({draft:r})=>r).length;return u(a),(0,o.cv)(`${(0,f.U9)(a.fixtures.length,"fixture is","fixtures are")} valid${t>0?` (${(0,f.U9)(t,"draft")})`:""}.`),!0}async function d(s,l){
const a=await(0,c.loadFixtures)(await(0,p.w)(l));if(l.format==="json"){const r=a.fixtures.map(_=>{const{name:m,description:g,file:O,steps:P}=_;return{name:m,description:g,file:O,labels:n(_),steps:P.map(
({id:M,kind:h,target:w})=>({id:M,[h]:w}))}});return(0,o.cv)(JSON.stringify({cases:r,passed_over:a.passed_over},null,2)),!0}const t=a.fixtures.reduce((r,{name:_})=>Math.max(r,_.length),0);for(const r of a.
fixtures){const _=[(0,f.U9)(r.steps.length,"step"),...n(r)];(0,o.cv)(`${r.name.padEnd(t)}  ${r.file} (${_.join(", ")})`)}return u(a),!0}function n({draft:s,known_failure:l,servers:a,transcript:t}){const r={
draft:s,"known failure":l!==void 0,simulated:a.length===0&&!t,transcript:t};return Object.entries(r).flatMap(([_,m])=>m?[_]:[])}function u({passed_over:s}){for(const l of s)(0,o.cv)(`Passed over ${l}:\
 it is not a fixture.`)}}),9906:(($,E,e)=>{e.d(E,{w:()=>p});var c=e(58587),f=e(91928);function p(o){const i=(0,c.P$)({fixtures:o.fixtures??o.fixturesDir,history_dir:o.historyDir,db:o.db??o.dbPath,timeout:o.
timeout,concurrency:o.concurrency,isolation:o.isolation,model_calls:o.modelCalls,min_pass_rate:o.minPassRate,lookback_runs:o.lookbackRuns,fail_on:o.failOn,setup:o.setup});return(0,f.openProject)({cwd:process.
cwd(),env:process.env,config:o.config,overrides:i})}}),83203:(($,E,e)=>{e.d(E,{R8:()=>i,Rh:()=>d,cv:()=>o});var c=e(78953),f=e(15270),p=e(6774);function o(n){process.stdout.write(`${(0,p.F0)(n)}
`)}function i(n){d({type:"notice",message:n})}function d(n){const u=(0,f.o)(n,(0,c.cE)(process.stderr));u!==void 0&&process.stderr.write(`${u}
`)}}),83781:(($,E,e)=>{e.d(E,{Nz:()=>p,YR:()=>o,cj:()=>i});var c=e(41792),f=e(13856);const p=new Set(["additionalItems","additionalProperties","allOf","anyOf","contains","else","if","items","not","one\
Of","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),o=new Set(["dependencies","dependentSchemas","patternProperties","properties"]);function i(d,n){if(typeof n!="stri\
ng"||!/^#(\/|$)/.test(n))return;let u=d;for(const s of n.split("/").slice(1)){const l=(0,c.unescape)(s).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(u)?u=u[Number(l)]:u=(0,f.OW)(u)&&Object.
hasOwn(u,l)?u[l]:void 0}return u}}),73558:(($,E,e)=>{e.d(E,{c:()=>p});var c=e(2837);const f=200;function p(o,i){return(0,c.$Q)(o===""?i.replace(/^\./,""):o+i,f)}}),76653:(($,E,e)=>{e.d(E,{E5:()=>p,aY:()=>f,
pw:()=>o});var c=e(2837);function f(i,d=120){return`\`${(0,c.$Q)(i,d).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function p(i){return(0,c.XT)(i.map(d=>f(d)))}function o(i,d){
return i===""?"added":d===""?"dropped":"changed"}}),58587:(($,E,e)=>{e.d(E,{HU:()=>u,P$:()=>d,ZY:()=>n,oA:()=>s,uK:()=>a});var c=e(62791),f=e(59329),p=e(74942);const o=2**31-2,i={fixtures:String,history_dir:String,
db:String,setup:String,timeout:t=>s(t,o,"a whole number of milliseconds"),concurrency:t=>t==="auto"?t:s(t,1e3,'"auto" or a whole number'),isolation:t=>u(t,f.Ce),model_calls:t=>u(t,f.o9),min_pass_rate:l,
lookback_runs:t=>s(t,1e6),fail_on:t=>t==="none"?[]:(t.match(/[^\s,]+/g)??[t]).map(r=>u(r,f.Rp))};function d(t){const r=Object.entries(i).flatMap(([_,m])=>{const g=t[_]?.trim();return g?[[_,n(_.replaceAll(
"_","-"),g,m)]]:[]});return Object.fromEntries(r)}function n(t,r,_){try{return _(r)}catch(m){throw m instanceof c.eb?new c.eb(`${t} ${m.message}`):m}}function u(t,r){const _=r.find(m=>m===t);if(_)return _;
throw new c.eb(`must be one of ${r.join(", ")}, not "${t}".${(0,p.a)(t,r)}`)}function s(t,r,_="a whole number",m=1){if(/^\d+$/.test(t)&&Number(t)>=m&&Number(t)<=r)return Number(t);throw new c.eb(`must\
 be ${_} from ${m} to ${r}, not "${t}".`)}function l(t){const[,r,_]=/^(\d*\.?\d+) ?(%?)$/.exec(t)??[],m=Number(_?`${r}e-2`:r);if(m<=1)return m;throw new c.eb(`must be from 0 to 1, such as 0.95, or a p\
ercentage, such as 95%, not "${t}".`)}function a(t){const[r=0,_=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(t.trim())?.slice(1).map(Number)??[];if(r>=1&&r<=_)return{index:r,total:_};throw new c.eb(`shard must be i\
/n with i from 1 to n, such as 2/4, not "${t}".`)}}),78953:(($,E,e)=>{e.d(E,{$b:()=>_,XG:()=>a,Yj:()=>m,cE:()=>l,qV:()=>s,wh:()=>t,y9:()=>g});var c=e(57975),f=e(6774),p=e(61582),o=e(82758);const i={good:"\
green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},d=60,n=10,u=100,s=(O,P)=>P;function l(O){const{FORCE_COLOR:P}=process.env;return P===void 0?O.isTTY===!0&&O.hasColors():!/^(?:0|false)$/.test(
P)}function a(O){return O?(P,M)=>(0,c.styleText)(i[P],M,{validateStream:!1}):s}function t(O,P){return O.map(M=>{const h=(0,f.jQ)((0,p.b6)(M));return typeof M=="string"?h:P("name"in M?"strong":"quiet",
h)}).join("")}function r(O){return O.map(P=>`  ${P}`)}function _(O,P){const M=O.map(w=>w.map(D=>t(D,s))),h=(M[0]??[]).map((w,D)=>Math.max(...M.map(T=>T[D]?.length??0)));return M.map((w,D)=>{const T=w.
map((j,v)=>j.padEnd(h[v]??0)).join("   ");return D===0?P("quiet",T.trimEnd()):T.trimEnd()})}function m(O,P){switch(O.kind){case"text":return[t(O.text,P)];case"table":return r(_(O.rows,P));case"code":return(0,o.
K)(O,d).map(M=>`${P("quiet","\u2502")} ${M}`);case"diff":return r((0,o.K)(O,d).map(M=>{const h=(0,o.g)(M);return h?P(h,M):M}))}}function g({title:O,tone:P,folded:M,items:h},w){const D=h.slice(0,M?n:u),
T=D.flatMap((j,v)=>{const A=(j.details?.()??[]).flatMap(C=>m(C,w)),R=A.length>0&&v<D.length-1?[""]:[];return[...r([t(j.title,w),...r(A)]),...R]});return D.length<h.length&&T.push(w("quiet",`  and ${h.
length-D.length} more, which --format html lists`)),[w(P,M?O:w("strong",O)),...T]}}),15270:(($,E,e)=>{e.d(E,{o:()=>d});var c=e(2837),f=e(78953),p=e(6774),o=e(73184),i=e(31568);function d(n,u){const s=(0,f.
XG)(u);if(n.type==="notice")return s("warn",(0,p.F0)(n.message));if(n.type==="run-started")return n.total>1?s("quiet",`Running ${(0,c.U9)(n.total,"case")}`):void 0;const{result:l,done:a,total:t}=n,{mark:r,
tone:_,word:m}=o.f[l.status],g=[..._==="good"?[]:[m],...(0,o.PC)(l),(0,i.p0)(l.duration_ms)],O=s("quiet",`${String(a).padStart(String(t).length)}/${t}`),P=(0,f.wh)([l.case_name],s);return(0,p.pq)(`${s(
_,r)} ${O} ${P} ${s("quiet",`(${g.join(", ")})`)}`)}}),61582:(($,E,e)=>{e.d(E,{Xe:()=>n,b6:()=>i,n8:()=>u,uW:()=>l,wW:()=>s});var c=e(2837);const f=2e3,p=200,o=500;function i(a){return typeof a=="stri\
ng"?d(a,f):"name"in a?d(a.name,p):d(a.place,o)}function d(a,t){return(0,c.$Q)(a,t).replace(/\r?\n|\t/g," ")}function n(a){return a.flatMap(t=>typeof t!="string"?[{text:i(t),code:!0}]:i(t).split(/`([^`]+)`/).
map((r,_)=>({text:r,code:_%2===1})))}function u(...a){return{kind:"text",text:a}}function s(a,t){const[r="",..._]=t.trim().split(/\r?\n/),m=_.length>0?[{kind:"code",text:_.join(`
`)}]:[];return[u(...a,r),...m]}function l(a,t,r,_){return{title:(0,c.U9)(a.length,r,_),tone:t,folded:t==="good"||t==="quiet",items:a}}}),82758:(($,E,e)=>{e.d(E,{K:()=>d,g:()=>u});var c=e(2837),f=e(6774);
const p=500;function o(s,l){return s.kind==="diff"?0:s.tail?l:Math.floor(l/2)}function i(s,l){return s.length<=l?s:`\u2026${s.slice(-l).replace(/^[\udc00-\udfff]/,"")}`}function d(s,l){const a=s.text.
replace(/\n$/,"").split(s.kind==="code"?/\r?\n/:`
`),t=a.length-l;t>1&&a.splice(l-o(s,l),t,`\u2026 ${t} lines left out`);const r=s.kind==="diff"?[`@@ -${s.from} +${s.to} @@`]:[],_=s.kind==="code"&&s.tail?i:c.$Q;return[...r,...a.map(m=>(0,f.jQ)(_(m,p)))]}
const n={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function u(s){return n[s.charAt(0)]}}),73184:(($,E,e)=>{e.d(E,{Fb:()=>o,PC:()=>f,f:()=>c,t2:()=>p});const c={pass:{word:"passed",mark:"\u2713",
tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"q\
uiet"}};function f({mode:i,reused:d,trials:n}){const u=[];return i==="simulation"&&u.push("simulated"),i==="transcript"&&u.push("recorded transcript"),d&&u.push("reused answers"),n&&n.total>1&&u.push(
`${n.passed} of ${n.total} trials passed, ${n.required} required`),u}function p(i,...d){const n=[...d,...f(i)];return[{name:i.case_name},n.length>0?` (${n.join(", ")})`:""]}function o(i,d){return[{name:i},
" \u203A ",{name:d}]}}),31568:(($,E,e)=>{e.d(E,{Ej:()=>p,WR:()=>i,fN:()=>o,p0:()=>f,x8:()=>d});function c(n,u){return Number(n.toFixed(u))}function f(n){return n<999.5?`${Math.round(n)} ms`:`${c(n/1e3,
1)} s`}function p(n){return n<1e3?`${n} B`:`${c(n/1e3,1)} kB`}function o(n){return String(c(n,3))}function i(n){return`${c(n*100,1)} points`}function d(n,u=String){return n===0?"":`${n>0?"+":"\u2212"}${u(
Math.abs(n))}`}})};

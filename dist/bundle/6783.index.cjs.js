"use strict";exports.id=6783,exports.ids=[6783],exports.modules={69608:((I,S,s)=>{s.d(S,{M:()=>v,h:()=>T});var y=s(52396);async function v(w,D){const g=w.map(async m=>({connection:m,contract:await m.contract(D)}));
return T(await Promise.all(g),D)}function T(w,D){const g=new Map;for(const{connection:e,contract:c}of w)for(const d of c.tools.filter(o=>(0,y.S_)("model",o))){if((g.get(d.name)?.connection??e)!==e)throw new Error(
`Two servers have a tool named "${d.name}", so a model cannot tell them apart`);g.set(d.name,{connection:e,definition:d})}const m={tools:[...g.values()].map(({definition:e})=>e),instructions:w.flatMap(
({contract:e})=>e.instructions||[]),async call(e,c){const d=g.get(e);return d?d.connection.call("tool",e,c,{...D,definition:d.definition,script:m.script}):{output:`Unknown tool: ${e}`,error:"protocol",
duration_ms:0}}};return m}}),52396:((I,S,s)=>{s.d(S,{S_:()=>g,cK:()=>w,pg:()=>m,sy:()=>D});var y=s(78552),v=s(59553);const T=({_meta:e})=>(0,v.D7)(e?.ui);function w(e){const c={"MCP Apps":T(e).resourceUri??
e._meta?.["ui/resourceUri"],"Apps SDK":e._meta?.["openai/outputTemplate"]};return new Map(Object.entries(c).flatMap(([d,o])=>typeof o=="string"?[[d,o]]:[]))}function D({tools:e}){return[...new Set(e.flatMap(
c=>[...w(c).values()]))]}function g(e,c){const{visibility:d}=T(c);return e==="model"&&c._meta?.["openai/visibility"]==="private"?!1:!Array.isArray(d)||d.includes(e)}function m(e,c){const d=async o=>{const{
contents:p}=await c(o),[i]=(0,v.Of)(p);if(!(0,v.OW)(i))return{uri:o,error:"it has no contents"};const{mimeType:r,_meta:l}=i;return{uri:o,...typeof r=="string"&&{mimeType:r},...(0,v.OW)(l)&&{_meta:l}}};
return Promise.all(D(e).map(o=>d(o).catch(p=>({uri:o,error:(0,y.bD)(p)}))))}}),69164:((I,S,s)=>{s.d(S,{prepareHeadStart:()=>c});var y=s(15382),v=s(59415),T=s(59553),w=s(61509),D=s(67098),g=s(29709),m=s(
46384),e=s(20521);function c(i,r){const l=(0,w.y)(),_=[];let O,f=0;return{async begin(){const{fixtures:M}=await(0,m.loadFixtures)(i);if(M.some(B=>(0,v.$Y)(B)||B.repeat>1))return;const L=(0,w.y)();async function U(B){
const K=Date.now();L.resolve();const R=await l.promise;if(f=Date.now()-K,(0,g.N)(R,i).settings.probe!==i.settings.probe||d(B,R))throw new Error("This run is not kept");return R}O=(0,e.og)(i,{...r,afterCases:U,
onEvent:B=>_.push(B)}).catch(()=>{}),await Promise.race([L.promise,O])},async finish(M){l.resolve(M);const L=await O;if(L){for(const U of _)r.onEvent?.(U);return{...L,started_at:L.started_at+f}}}}}function d({
cases:i,servers:r},l){if(i.some(f=>(0,y.DI)(f)&&!o(f)))return!1;if(i.some(y.DI)||r.some(({error:f})=>f!==void 0))return!0;if(!l)return!1;const _=new Map(l.cases.map(f=>[f.case_name,f]));return i.some(
f=>(0,D.b)(_.get(f.case_name)??f,f).some(({latency:M})=>M&&M.head_ms>M.base_ms))||p(r)!==p(l.servers)}function o({steps:i,notes:r=[]}){const l=({error_kind:_,assertions:O})=>_==="timeout"||_==="start"||
O.some(({type:f,passed:M})=>f==="latency_under"&&!M);return i.some(l)||r.some(_=>_.includes(" gave up after "))}function p(i){const r=i.map(({looks:{revisions:l,..._}={},outlives_input:O=!1})=>{const f=Object.
entries(_).flatMap(([M,L])=>L&&L.error===void 0?M:[]);return(0,T.dj)([f.sort(),l??[],O])});return[...new Set(r)].sort().join()}}),59415:((I,S,s)=>{s.d(S,{$Y:()=>T,HM:()=>w,lK:()=>g});var y=s(76760),v=s(
69608);function T({steps:m,metrics:e}){return e.length>0||m.some(({kind:c,expect:d})=>c==="say"||"llm_judge"in d)}async function w(m,e,c,d,o){const{openCaseModels:p}=await Promise.all([s.e(1258),s.e(5521)]).
then(s.bind(s,5521)),{settings:i,variables:r,redactor:l,signal:_,notice:O}=o,f=(0,v.h)(e,{timeout:i.timeout,signal:_}),M=D(m,o);return p({fixture:m,toolbox:f,trial:c,storedAnswers:M,settings:i,env:r,redactor:l,
volatile:d,signal:_,notice:O})}function D({name:m,file:e},{baseline:c,settings:d}){const o=i=>c?.cases.find(i),p=o(({case_name:i})=>i===m)??o(i=>i.file===e);return d.model_calls!=="live"&&p?.status===
"pass"?p.models?.answers??[]:[]}async function g(m,e,c,{cwd:d,redactor:o}){const{scoreMetrics:p}=await s.e(3338).then(s.bind(s,33338)),i=e.map(({id:_,contract:O})=>({name:_,contract:O})),r=m.transcript&&
await(await s.e(9889).then(s.bind(s,99889))).loadTranscript((0,y.resolve)(d,m.transcript)),l=r?{transcript:r.transcript,servers:r.servers.length>0?r.servers:i}:{transcript:c.record().transcript,servers:i};
return o.value(await p(m.metrics,o.value(l),c.judge))}}),40848:((I,S,s)=>{s.d(S,{N:()=>e});var y=s(85725),v=s(54090),T=s(50110);const w=2,D=200,g=400,m=400;function e(r,l){if(r===l)return"";const{removed:_,
added:O}=o(c(r),c(l)),f={context:w,maxEditLength:m},L=(0,y.YB)("","",d(_),d(O),"","",f)?.hunks.flatMap((U,B)=>B===0?U.lines:["@@",...U.lines])??[...p(_,D/4,"-"),...p(O,D/4,"+")];return p(i(L),D).join(
`
`)}const c=r=>r===""?[]:r.split(`
`),d=r=>r.map(l=>`${l}
`).join("");function o(r,l){const _=(0,v.Oy)(r,l),O=(0,v.Oy)(r.slice(_).reverse(),l.slice(_).reverse()),f=M=>M.slice(Math.max(0,_-w),M.length-O+w);return{removed:f(r),added:f(l)}}function p(r,l,_=""){
const O=r.slice(0,l).map(f=>_+f);return r.length>l?[...O,`@@ ${(0,T.U9)(r.length-l,"more line")} @@`]:O}function i(r){const l=new Map,_=[];return r.forEach((O,f)=>{O.startsWith("-")?_.push(f):O.startsWith(
"+")||(_.length=0);const M=O.startsWith("+")?_.shift():void 0;if(M===void 0)return;const L=(0,v.Oy)(O.slice(1),r[M]?.slice(1)??"");L<g*.75||l.set(f,L-40).set(M,L-40)}),r.map((O,f)=>{const M=l.get(f),L=M?
`${O[0]}\u2026${O.slice(M).replace(/^[\udc00-\udfff]/,"")}`:O;return(0,T.$Q)(L,g)})}}),83581:((I,S,s)=>{s.d(S,{G0:()=>D,fo:()=>w,g3:()=>T});var y=s(54090),v=s(59553);function T(g,m,e){const c=new Map,
d=new Set(g);for(const o of e){if(d.size===0)break;const p=(0,y.$z)([...d].reverse(),o);p.delete(void 0);for(const i of m){const r=c.has(i)?void 0:p.get(o(i))?.pop();r!==void 0&&(c.set(i,r),d.delete(r))}}
return{baseOf:c,gone:[...d]}}function w({kind:g,tool:m,input:e,client:c}){return(0,v.dj)([g,m,e,c])}function D(g,m){const e=new Map([g,m].flatMap(({steps:o})=>o.map((p,i)=>[p,o[i-1]]))),c=o=>o?w(o)+(0,v.
dj)(o.expect):"",d=[...e.keys()].some(({unnamed:o})=>o);return T(g.steps,m.steps,[({step_id:o,unnamed:p})=>p?void 0:o,o=>c(o)+c(e.get(o)),c,w,({kind:o,tool:p,expect:i})=>d?(0,v.dj)([o,p,i]):void 0,({kind:o,
tool:p,unnamed:i})=>i?`${o} ${p}`:void 0])}}),67098:((I,S,s)=>{s.d(S,{b:()=>z});var y=s(15382),v=s(40848),T=s(78552),w=s(14285),D=s(67637),g=s(65328),m=s(70289),e=s(59553);const c=2,d=1e3,o=({size:t})=>t===
void 0;function p(t,n){const a=[...new Set([...t.volatile.patterns,...n.volatile.patterns])];return[{...t.volatile,patterns:a,also_at:n.volatile.at},{...n.volatile,patterns:a,also_at:t.volatile.at}]}function i(t,n,[
a,u]){const P=t.hidden_words!==void 0&&t.hidden_words===n.hidden_words;return(A,C)=>{if(A===C)return"";const h=(0,m.Zp)((0,g.wj)(A),a),E=(0,m.Zp)((0,g.wj)(C),u);return P?(0,v.N)(h,E):o(t)?(0,v.N)((0,D.
er)(h,E,D.vE),(0,D.er)(E,h)):(0,v.N)((0,D.er)(h,E),t.hidden_words===void 0?E:(0,D.er)(E,h))}}function r(t,n,a){const u=i(t,n,a),P=t.truncated||n.truncated?_(t,n,u):l(t,n,u);return P&&[...M(t,n),P].join(
`
`)}function l(t,n,a){const u=o(t)!==o(n),P=({structured:E=""})=>u?(0,e.yO)(E,$=>String(Number($))):E,A=E=>E.output===E.structured?P(E):E.output,C=a(t.output,n.output)&&a(A(t),A(n));if(C)return C;const h=a(
P(t),P(n));return h&&`@@ structuredContent @@
${h}`}function _(t,n,a){const u=[t,n].some(({truncated:j})=>j&&!j.exact_sha256),P=({truncated:j})=>u?j?.stable_sha256:j?.exact_sha256;if(!u&&t.truncated?.sha256===n.truncated?.sha256&&!t.structured&&!n.
structured||P(t)===P(n))return"";const C=[t,n].map(({truncated:j,output:W})=>j?.stable_start??W),[h="",E=""]=u?O(C):C,$=j=>`${f(j)} bytes${j.truncated?`, sha256 ${P(j)?.slice(0,16)}`:""}`;return a(h,E)||
["@@ the change is past the part that the record keeps @@",`-${$(t)}`,`+${$(n)}`].join(`
`)}function O(t){const n=t.map(u=>(0,w.sq)(u).replace(/"(<timestamp>|-?\d{16,})"/g,"$1").split(`
`)),a=Math.min(...n.map(({length:u})=>u-1));return n.map(u=>u.slice(0,a||1).join(`
`))}function f({size:t,truncated:n,output:a,structured:u=""}){return t??Math.max(n?.bytes??Buffer.byteLength(a),Buffer.byteLength(u))}function M(t,n){const[a,u]=[f(t),f(n)];return Math.max(a,u)>=Math.
min(a,u)*c&&Math.abs(u-a)>=d?[`@@ the result ${u>a?"grew":"shrank"} from ${L(a)} to ${L(u)} @@`]:[]}function L(t){const n=a=>Number(a.toFixed(a<10?1:0));return t<1e3?`${t} bytes`:t<1e6?`${n(t/1e3)} kB`:
`${n(t/1e6)} MB`}var U=s(83581),B=s(73811),K=s(50110);const R=10;function x(t,n,[a,u]){if(!t||!n)return"";const P=F(n,u),{baseOf:A,gone:C}=(0,U.g3)(F(t,a),P,[({text:j})=>j,({line:j})=>j]),h=[...C.map(
({text:j})=>(0,v.N)(j,"")),...P.map(j=>{const W=(0,v.N)(A.get(j)?.text??"",j.text);return!W||/^[ +]\S/.test(W)?W:` ${j.line}
${W}`})].filter(Boolean);if(h.length===0)return"";const E=h.length-R,$=E>0?[`@@ ${(0,K.U9)(E,"more request")} @@`]:[];return["@@ upstream requests @@",...h.slice(0,R),...$].join(`
`)}function F(t,n){return t.map(u=>(0,B.Ko)([u],n)).sort().map(u=>({line:u.split(`
`,1)[0],text:u}))}const X=3,Y=500;function z(t,n){const{baseOf:a,gone:u}=(0,U.G0)(t,n),P=n.steps.map(h=>{const E=a.get(h);if(!E)return{step_id:h.step_id,change:"new"};const $=G(E,h,t,n);return{step_id:h.
step_id,change:Q(E,h,$),diff:$,latency:V(E,h)}}),A=h=>n.steps[h]?.status==="skip",C=P.some(({change:h},E)=>h==="regression"&&!A(E));return[...Z(t,n),...P.filter(({change:h,latency:E},$)=>(h!=="unchang\
ed"||E)&&!(C&&A($))),...u.map(({step_id:h})=>({step_id:h,change:"removed"}))]}function Z(t,n){const a=N(()=>x(t.requests,n.requests,p(t,n)));return a?[{step_id:"(start)",change:"changed",diff:a}]:[]}function N(t,n=()=>""){
try{return t()}catch(a){return`@@ not masked: ${(0,T.bD)(a)} @@
${n()}`}}function G(t,n,a,u){if(t.status==="fail"&&n.status==="error")return(0,v.N)(t.output,n.error??"");if(!H(t)||!H(n))return;const P=p(a,u);return[N(()=>x(t.requests,n.requests,P)),N(()=>r(t,n,P),
()=>(0,v.N)(t.output,n.output))].filter(Boolean).join(`
@@ output @@
`)||void 0}function H({status:t,output:n}){return t==="pass"||t==="fail"||n!==""}function Q(t,n,a){return t.status==="pass"&&n.status!=="pass"?"regression":(0,y.DI)(t)&&n.status==="pass"?"fixed":a&&n.
kind!=="say"?"changed":"unchanged"}function V(t,n){if(t.status!=="pass"||n.status!=="pass"||n.kind==="say")return;const[a,u]=[Math.min(t.duration_ms,n.duration_ms),Math.max(t.duration_ms,n.duration_ms)];
return u>=a*X&&u-a>=Y?{base_ms:t.duration_ms,head_ms:n.duration_ms}:void 0}})};

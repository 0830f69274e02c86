"use strict";exports.id=4312,exports.ids=[4312,370],exports.modules={69608:((Q,W,s)=>{s.d(W,{M:()=>I,h:()=>S});var C=s(52396);async function I(A,g){const m=A.map(async a=>({connection:a,contract:await a.contract(g)}));
return S(await Promise.all(m),g)}function S(A,g){const m=new Map;for(const{connection:n,contract:u}of A)for(const l of u.tools.filter(e=>(0,C.S_)("model",e))){if((m.get(l.name)?.connection??n)!==n)throw new Error(
`Two servers have a tool named "${l.name}", so a model cannot tell them apart`);m.set(l.name,{connection:n,definition:l})}const a={tools:[...m.values()].map(({definition:n})=>n),instructions:A.flatMap(
({contract:n})=>n.instructions||[]),async call(n,u){const l=m.get(n);return l?l.connection.call("tool",n,u,{...g,definition:l.definition,script:a.script}):{output:`Unknown tool: ${n}`,error:"protocol",
duration_ms:0}}};return a}}),52396:((Q,W,s)=>{s.d(W,{S_:()=>m,cK:()=>A,pg:()=>a,sy:()=>g});var C=s(78552),I=s(59553);const S=({_meta:n})=>(0,I.D7)(n?.ui);function A(n){const u={"MCP Apps":S(n).resourceUri??
n._meta?.["ui/resourceUri"],"Apps SDK":n._meta?.["openai/outputTemplate"]};return new Map(Object.entries(u).flatMap(([l,e])=>typeof e=="string"?[[l,e]]:[]))}function g({tools:n}){return[...new Set(n.flatMap(
u=>[...A(u).values()]))]}function m(n,u){const{visibility:l}=S(u);return n==="model"&&u._meta?.["openai/visibility"]==="private"?!1:!Array.isArray(l)||l.includes(n)}function a(n,u){const l=async e=>{const{
contents:w}=await u(e),[i]=(0,I.Of)(w);if(!(0,I.OW)(i))return{uri:e,error:"it has no contents"};const{mimeType:c,_meta:r}=i;return{uri:e,...typeof c=="string"&&{mimeType:c},...(0,I.OW)(r)&&{_meta:r}}};
return Promise.all(g(n).map(e=>l(e).catch(w=>({uri:e,error:(0,C.bD)(w)}))))}}),96639:((Q,W,s)=>{s.d(W,{$z:()=>A,Po:()=>n,V2:()=>g,zO:()=>a});var C=s(67637),I=s(54090),S=s(28139);const A=e=>(0,S.s)(e).
slice(0,2),g=e=>e==="enum"||e==="const",m=e=>e.slice(-2).join(`
`);function a(e,w,i=[]){if(typeof e=="string")return w(e,i);if(Array.isArray(e))return e.map(r=>a(r,w,i));if(typeof e!="object"||e===null)return e;const c=Object.entries(e).map(([r,p])=>[r,a(p,w,[...i,
r])]);return Object.fromEntries(c)}function n(e,w){const[i,c]=[l(e),l(w)];return[u(e,i,c,w.hidden_values),u(w,c,i,e.hidden_values)]}function u(e,w,i,c){const r=new Map;for(const[p,v]of i){const o=g(p.
split(`
`).at(-1))?c:void 0,O=[...v].filter(M=>M.includes(C.RG)),f=O.length>0?[...w.get(p)??[]].filter(M=>!v.has(M)):[];for(const M of O.filter(T=>!w.get(p)?.has(T))){const T=o?f.filter(P=>o.includes(A(P))&&(0,C.
er)(P,M,C.vE)===M):f.filter(P=>(0,C.er)(P,M)===M).slice(0,1);for(const P of T)r.set(`${p}
${P}`,M)}}return r.size===0?e:a(e,(p,v)=>r.get(`${m(v)}
${p}`)??p)}function l(e){const w=new Map,i=[[e,[]]];for(const[c,r]of i)if(typeof c=="string"&&(0,I.ph)(w,m(r),()=>new Set).add(c),!(typeof c!="object"||c===null))for(const[p,v]of Object.entries(c))i.push(
[v,Array.isArray(c)?r:[...r.slice(-1),p]]);return w}}),59415:((Q,W,s)=>{s.d(W,{$Y:()=>S,HM:()=>A,lK:()=>m});var C=s(76760),I=s(69608);function S({steps:a,metrics:n}){return n.length>0||a.some(({kind:u,
expect:l})=>u==="say"||"llm_judge"in l)}async function A(a,n,u,l,e){const{openCaseModels:w}=await Promise.all([s.e(1258),s.e(5521)]).then(s.bind(s,5521)),{settings:i,variables:c,redactor:r,signal:p,notice:v}=e,
o=(0,I.h)(n,{timeout:i.timeout,signal:p}),O=g(a,e);return w({fixture:a,toolbox:o,trial:u,storedAnswers:O,settings:i,env:c,redactor:r,volatile:l,signal:p,notice:v})}function g({name:a,file:n},{baseline:u,
settings:l}){const e=i=>u?.cases.find(i),w=e(({case_name:i})=>i===a)??e(i=>i.file===n);return l.model_calls!=="live"&&w?.status==="pass"?w.models?.answers??[]:[]}async function m(a,n,u,{cwd:l,redactor:e}){
const{scoreMetrics:w}=await s.e(3338).then(s.bind(s,33338)),i=n.map(({id:p,contract:v})=>({name:p,contract:v})),c=a.transcript&&await(await s.e(9889).then(s.bind(s,99889))).loadTranscript((0,C.resolve)(
l,a.transcript)),r=c?{transcript:c.transcript,servers:c.servers.length>0?c.servers:i}:{transcript:u.record().transcript,servers:i};return e.value(await w(a.metrics,e.value(r),u.judge))}}),51826:((Q,W,s)=>{
s.d(W,{Z:()=>a,r:()=>l});var C=s(54090),I=s(59553),S=s(14229),A=s(59415),g=s(60822),m=s(85623);async function a(e,w,i,c,r){const{tmp:p,upstream:v}=i,o={results:new Map,replies:new Map,faults:[],logs:[]},
O={tmp:p,upstream:v?.url,steps:o.replies},f={context:r,fixture:e,servers:[],scope:O,volatile:c,models:void 0,upstream:v,notes:[]};let M=!0;async function T(U){const{recorded:$=[],failures:B=[]}=await v?.
take({servers:U,volatile:c})??{};return o.faults.push(...B.map(({message:V})=>V)),$}async function P(U){f.servers=U,f.scope.port=U.find(({port:B})=>B)?.port,Object.assign(c.literals,(0,m.U8)(p),...U.map(
({literals:B})=>B)),o.logs.push(...U.map(({log:B})=>B));const $=v&&await T(U);o.requests??=$,M=!0}async function F(U){const $=U.length>1?await u(U,f):[await(0,g.eg)(U[0],f)];for(const[B,V]of $.entries())
o.results.set(U[B],V);return $.some(g.v_)&&(M=!1),$.every(({status:B,phase:V})=>B==="pass"||B==="fail"&&V!=="before")}async function et(){await P(i.servers),(0,A.$Y)(e)&&(f.models=await(0,A.HM)(e,f.servers,
w,c,r));for(const U of n(e.steps.filter(({phase:$})=>$!=="after")))if(!await F(U))return;f.models&&e.metrics.length>0&&(o.metrics=await(0,A.lK)(e,f.servers,f.models,r))}async function k(){const U=n(e.
steps.filter(({phase:B})=>B==="after"));for(const B of U)r.signal.throwIfAborted(),M&&(o.thrown??=l(f.servers)),(!M||l(f.servers))&&await P(await i.restart()),await F(B);!(!o.thrown&&e.steps.every(B=>o.
results.get(B)?.status.match(/pass|fail/)))||!v||(o.faults.push(...await v.finish()),o.requests?.push(...await T()))}for(const U of[et,k])await U().catch($=>{o.thrown??=$,M=!1});const J=[...new Set([...f.
notes,...await i.blocked()])].map(r.redactor.text);return await i.release(M&&!l(f.servers)),M&&(o.thrown??=l(f.servers)),M&&await T(),{...o,models:f.models?.record(),notes:J.length>0?J:void 0}}function n(e){
return[...(0,C.$z)(e,w=>w.together??w).values()]}async function u(e,w){const{servers:i,volatile:c,upstream:r,context:p}=w,v=await(0,S.Qt)(e,e.length,T=>(0,g.eg)(T,{...w,upstream:void 0})),o=await r?.take(
{servers:v.some(g.v_)?[]:i,volatile:c}),O=e.map(({target:T,input:P})=>(0,I.dj)([T,P])),f=O.indexOf(O.toSorted()[0]),M=o&&{requests:[],recorded:[],failures:[]};return v.map((T,P)=>(0,g.oO)(T,e[P],P===f?
o:M,p))}function l(e){const w=e.map(i=>i.crash()).find(Boolean);return w?new Error(`The server ${w} after its last answer`):void 0}}),48715:((Q,W,s)=>{s.d(W,{Df:()=>w,Dz:()=>e,U3:()=>n});var C=s(31589),
I=s(59553),S=s(14229),A=s(80844),g=s(52045),m=s(56247),a=s(87497);function n(i,c,r){return async function p(v){const{files:o,steps:O}=v.fixture,f=await(0,m.E)(v,c,r),M=await l(v,f,P=>u(i,P,f.surroundings,
o)),T=M.upstream||O.some(({expect:P})=>P.notified)?M.servers:[];return(await Promise.all(T.map(P=>P.survivesPings()))).every(Boolean)?M:(await M.release(!1),p(v))}}async function u(i,...c){const r=await i.
start(...c);return{server:r,blocked:async()=>await c[1]?.sandbox?.blocked()??[],release:r.stop}}async function l({servers:i},{surroundings:c,close:r},p){let v=[];const o=f=>Promise.all(v.splice(0).map(
({release:M})=>M(f))),O={...c,servers:[],async restart(){return await o(!1),v=await(0,S.kr)(i.map(p),({release:f})=>f(!0)),O.servers=v.map(({server:f})=>f),O.servers},blocked:async()=>(await Promise.all(
v.map(({blocked:f})=>f()))).flat(),release:f=>o(f).then(r)};return await O.restart().catch(async f=>{throw await r(),f}),O}function e(i,c){const r=n(i,c),p=new Map;async function v(o){const O=p.get(o)??
{opened:r({fixture:(0,C.DI)(o.id),servers:[o]}),users:0};p.set(o,O),O.users++;const f=()=>{p.get(o)===O&&p.delete(o)},M=await O.opened.catch(P=>{throw f(),P}),T=async P=>{O.users--,P||f(),O.users===0&&
p.get(o)!==O&&await M.release(P)};return{server:M.servers[0],blocked:M.blocked,release:T}}return{async open(o){const{fixture:O,servers:f}=o;if(((0,m.B)(o)||f.length>1)&&await(0,g.Td)(o,c)||(0,a.IG)(o)||
(0,A.fe)(O))return r(o);const T=f.filter(({usesTmp:F})=>F),P=await(0,m.E)({fixture:O,servers:T},c);return l(o,P,F=>T.includes(F)?u(i,F,P.surroundings,O.files):v(F))},close:async()=>{await Promise.allSettled(
[...p.values()].map(async({opened:o})=>(await o).release(!0)))}}}function w(i){const{fixture:c,servers:r}=i;return(0,I.dj)([r.map(({id:p})=>p),(0,m.B)(i)&&c.files,(0,A.fe)(c)])}}),60822:((Q,W,s)=>{s.d(
W,{Wn:()=>P,v_:()=>F,eg:()=>et,hS:()=>T,oO:()=>k});var C=s(76760),I=s(58500),S=s(86531),A=s(95074),g=s(73811),m=s(87931),a=s(91449),n=s(11002),u=s(27848),l=s(39803),e=s(78552),w=s(50110),i=s(80844),c=s(
2657),r=s(35723);async function p(t,E,h,d){if(E==="request")return{server:t[0]};if(E!=="tool")return{server:t.find(({contract:j})=>v(j,E,h))??t[0]};const y=j=>{const b=t.map((D,K)=>({server:D,definition:j[K]?.
tools.find(({name:R})=>R===h)})).filter(({definition:D})=>D);if(b.length>1)throw new Error(`Two of the case's servers have a tool named "${h}"`);return b[0]},_=()=>Promise.all(t.map(({connection:j})=>j.
contract(d)));return y(t.map(({contract:j})=>j))??y(await _())??{server:t[0]}}function v({prompts:t,resources:E,resource_templates:h},d,y){return d==="prompt"?t.some(({name:_})=>_===y):E.some(({uri:_})=>_===
y)||h.some(({uriTemplate:_})=>(0,r.Z5)(y,_))}function o(t,E){const h=(0,w.au)(t,E.flatMap(({contract:y})=>y.tools.map(({name:_})=>_)));return{message:`The server does not list the tool "${t}".${h||' S\
ome servers list a tool only for a case with "elicit", "sample" or "roots".'}`,isNearMiss:h!==""}}var O=s(47306);const f=200,M=1e3;function T(t,E,{redactor:h}){const{elicit:d,sample:y,auth:_}=t,j=t.kind===
"say";return{step_id:t.id,kind:t.kind,tool:j?"":t.target,status:"skip",mode:E.servers.length>0?"live":"simulation",duration_ms:0,output:"",assertions:[],unnamed:t.unnamed===void 0?void 0:!0,phase:t.phase,
file:t.file,line:t.line,input:h.value(j?t.target:t.input),client:d||y!==void 0||_?h.value({elicit:d,sample:y,auth:_}):void 0,expect:h.value(t.expect)}}function P(t,E,h,d){const y=h instanceof O.D4?"st\
art":(0,S.AI)(h);return{...T(t,E,d),status:"error",error:(0,c.Wo)(h,d.redactor),error_kind:y}}function F({kind:t,status:E,error_kind:h}){return E==="error"&&(h===void 0?t==="say":h!=="refusal")}async function et(t,E){
const{fixture:h,context:d,scope:y}=E;try{const _=(0,u.BB)(t.target,y),j=(0,u.Ct)(t.expect,y),{reply:L,assertions:b,traffic:D,server:K,refusal:R}=t.kind==="say"?await U(t,_,j,E):await $(t,t.kind,_,j,E);
return y.steps.set(t.id,{...L,pattern:j.output_matches}),{...T(t,h,d),status:R?"error":b.every(({passed:N})=>N)?"pass":"fail",...R&&{error:(0,c.Wo)(R,d.redactor),error_kind:"refusal"},duration_ms:L.duration_ms,
...(0,c.UP)(L,d.redactor,E.volatile),mime_types:L.mime_types,requests:D?.recorded,assertions:J(t,b,d),server:K}}catch(_){if(_ instanceof e.Wz)throw _;return k(P(t,h,_,d),t,await E.upstream?.take({volatile:E.
volatile}),d)}}function k(t,E,h,d){if(!h)return t;const y=t.status==="pass"&&h.failures.length>0?"fail":t.status,_=[...J(E,h.failures,d),...t.assertions];return{...t,status:y,assertions:_,requests:h.recorded}}
function J(t,E,{redactor:h}){return E.map(d=>(0,c.L4)({line:t.expect_lines[d.type]??t.line,...d},h))}async function U(t,E,h,d){const y=performance.now(),{Script:_}=await s.e(7092).then(s.bind(s,57092)),
j=new _((0,i.Mz)(t,{},d.scope));nt(d).toolbox.script=j;const{output:L,assertions:b}=await nt(d).say(E,h,t.timeout),D={output:L,duration_ms:Math.round(performance.now()-y)},K=await d.upstream?.take({servers:d.
servers,volatile:d.volatile});return{reply:D,traffic:K,assertions:[...K?.failures??[],...(0,m.FN)({faults:j.faults()},{}),...b]}}async function $(t,E,h,d,y){const{settings:_,signal:j}=y.context;if(!t.
until)return st(t,await V(t,E,h,d,y),d,y);const L=t.timeout??_.timeout,{timeout:b=L,every:D=f}=t.until,K=performance.now()+b,R=x=>y.notes.push(`Step "${t.id}" gave up after ${(0,w.U9)(x,"try","tries")}\
 in ${b} ms.`),N=x=>{const H=Math.max(Math.ceil(K-performance.now()),M);return V({...t,timeout:Math.min(L,H)},E,h,d,y).catch(Z=>{throw H<L&&(0,S.AI)(Z)==="timeout"&&R(x),Z})};let z=await N(1);const X=Object.
fromEntries(Object.entries(d).filter(([x])=>!a.Yx[x]?.hasEffects)),Y=new Map,G=x=>(0,g.Ko)([x],y.volatile);for(let x=1;;x++){const{assertions:H,refusal:Z}=await st(t,z,X,{...y,models:void 0});if(!Z&&H.
every(({passed:tt})=>tt)||B(z.traffic,d))break;const q=K-performance.now();if(q<=0){R(x);break}await(0,I.setTimeout)(Math.min(D,q),void 0,{signal:j});for(const tt of z.traffic?.recorded??[])Y.set(G(tt),
tt);z=await N(x+1)}for(const x of z.traffic?.recorded??[])Y.delete(G(x));const ot=z.traffic&&{...z.traffic,recorded:[...Y.values(),...z.traffic.recorded]};return st(t,{...z,traffic:ot},d,y)}function B(t,{
requests:E}){const h=d=>!Array.isArray(E)||E.some(y=>(0,l.lA)(d,y));return t!==void 0&&(t.failures.length>0||!t.requests.every(h))}async function V(t,E,h,d,{context:y,servers:_,scope:j,upstream:L,volatile:b}){
const D=(0,u.Ct)(t.input,j),K={timeout:t.timeout??y.settings.timeout,signal:y.signal},{server:R,definition:N}=await p(_,E,h,K),z=d.latency_under===void 0?N?.outputSchema:void 0;z&&(0,A.uh)(z);const X=R?
await R.connection.call(E,h,D,{...K,definition:N,...(0,i.Mz)(t,d,j)}):{output:t.expected_output??"",duration_ms:0},Y=await L?.take({servers:_,expected:d.requests,volatile:b});return{kind:E,target:h,input:D,
server:R,definition:N,reply:X,traffic:Y}}async function st(t,E,h,d){const{kind:y,target:_,input:j,server:L,definition:b,reply:D,traffic:K}=E,{context:R,fixture:N,servers:z,volatile:X,scope:Y}=d,G=L&&y===
"tool"&&!b?o(_,z):void 0;if(G&&d.notes.push(G.message),D.error==="protocol"&&!(0,m.rf)(h)&&!D.faults)return{reply:D,traffic:K,assertions:K?.failures??[],server:L?.id,refusal:`The server refused the re\
quest: ${D.output}${D.advice?`
${D.advice.message}`:""}`};const ot=D.error&&D.output;y!=="request"&&d.models?.noteCall({name:_,arguments:j,failed:ot,primitive:y==="tool"?void 0:y},D.output);const x=[N.row&&N.name,t.unnamed??t.id].filter(
Boolean).join(" "),H=await(0,a.bn)(h,{...D,target:_,tmp:Y.tmp,requests:K?.requests,hasAllSecrets:R.redactor.hiddenWords()!==void 0||!JSON.stringify(N.servers).includes("${"),outputSchema:b?.outputSchema,
volatile:X,redact:R.redactor.text,snapshot:{file:(0,C.resolve)(R.cwd,(0,n.P)(N.file,x)),mode:R.snapshotMode},judge:(Z,q)=>nt(d).judgeOutput(Z,q)},K?.failures);return G?.isNearMiss&&D.error&&(0,m.rf)(h)&&
!String(h.error).includes(_)&&H.push({type:"error",passed:!1,message:G.message}),{reply:D,traffic:K,assertions:H,server:L?.id}}function nt({models:t}){if(!t)throw new Error("This step needs a model, a\
nd the case has none");return t}}),14229:((Q,W,s)=>{s.d(W,{Cw:()=>I,Qt:()=>S,kr:()=>A});var C=s(70370);async function I(g){return await Promise.allSettled(g),Promise.all(g)}function S(g,m,a){const n=(0,C.
A)(m);return I(g.map(u=>n(a,u)))}async function A(g,m){const a=await Promise.allSettled(g),n=a.flatMap(l=>l.status==="fulfilled"?[l.value]:[]),u=a.find(l=>l.status==="rejected");if(!u)return n;throw await Promise.
all(n.map(m)),u.reason}}),70370:((Q,W,s)=>{s.d(W,{A:()=>S});class C{value;next;constructor(a){this.value=a}}class I{#t;#e;#s;constructor(){this.clear()}enqueue(a){const n=new C(a);this.#t?(this.#e.next=
n,this.#e=n):(this.#t=n,this.#e=n),this.#s++}dequeue(){const a=this.#t;if(a)return this.#t=this.#t.next,this.#s--,this.#t||(this.#e=void 0),a.value}peek(){if(this.#t)return this.#t.value}clear(){this.#t=
void 0,this.#e=void 0,this.#s=0}get size(){return this.#s}*[Symbol.iterator](){let a=this.#t;for(;a;)yield a.value,a=a.next}*drain(){for(;this.#t;)yield this.dequeue()}}function S(m){let a=!1;if(typeof m==
"object"&&({concurrency:m,rejectOnClear:a=!1}=m),g(m),typeof a!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const n=new I;let u=0;const l=()=>{u<m&&n.size>0&&(u++,n.dequeue().
run())},e=()=>{u--,l()},w=async(r,p,v)=>{const o=(async()=>r(...v))();p(o);try{await o}catch{}e()},i=(r,p,v,o)=>{const O={reject:v};new Promise(f=>{O.run=f,n.enqueue(O)}).then(w.bind(void 0,r,p,o)),u<
m&&l()},c=(r,...p)=>new Promise((v,o)=>{i(r,v,o,p)});return Object.defineProperties(c,{activeCount:{get:()=>u},pendingCount:{get:()=>n.size},clearQueue:{value(){if(!a){n.clear();return}const r=AbortSignal.
abort().reason;for(;n.size>0;)n.dequeue().reject(r)}},concurrency:{get:()=>m,set(r){g(r),m=r,queueMicrotask(()=>{for(;u<m&&n.size>0;)l()})}},map:{async value(r,p){const v=[];try{Array.from(r,(o,O)=>{const f=c(
p,o,O);return v.push(f),f})}catch(o){for(const O of v)O.catch(()=>{});throw o}return Promise.all(v)}}}),c}function A(m,a){const n=S(a),u=(...l)=>n(()=>m(...l));return Object.defineProperty(u,"clearQue\
ue",{value:n.clearQueue}),u}function g(m){if(!((Number.isInteger(m)||m===Number.POSITIVE_INFINITY)&&m>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};

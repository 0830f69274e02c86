"use strict";exports.id=7863,exports.ids=[7863],exports.modules={15382:((J,B,o)=>{o.d(B,{DI:()=>L,Hp:()=>S,lj:()=>z,sc:()=>T,sf:()=>F,xS:()=>w});const S=1,F=["pass","fail","error","known_failure","skip"];function L({
status:I}){return I==="fail"||I==="error"}function T({passed:I,total_cases:O}){return O===0?null:I/O}function z(I){const{run_id:O,suite_name:C,fixtures:W,partial:Q,commit:V,started_at:U,ended_at:H,total_cases:Y,
passed:K,failed:N}=I,G=I.cases.filter(L).map(({case_name:j})=>j);return{run_id:O,suite_name:C,fixtures:W,partial:Q,commit:V,started_at:U,ended_at:H,total_cases:Y,passed:K,failed:N,failing_cases:G}}function w(I){
return I.reduce((O,{folded:C})=>O+(C?.length??1),0)}}),61980:((J,B,o)=>{o.d(B,{N3:()=>U,a:()=>K,ef:()=>V,i0:()=>Y});var S=o(15382),F=o(31589),L=o(78552),T=o(28139),z=o(59553),w=o(14229),I=o(51826),O=o(
2657),C=o(47306),W=o(60822);const Q=8;async function V(e,m,h){const{fixture:v}=e,p=U(v,h);if(p.length>0)return G(e,`needs ${p.join(" and ")}, which ${p.length>1?"are":"is"} not set`,h);const P=Array.from(
{length:v.repeat},(t,n)=>n),R=await(0,w.Qt)(P,Q,t=>j(e,t,m,h)),E=R.length>1?H(R,v):R[0],{models:g,error:s}=E;return g?.live_calls===0&&g.reused_calls>0&&s===void 0?{...E,reused:!0}:E}function U({needs_env:e},{
variables:m}){return e.filter(h=>!m[h]?.trim())}function H(e,{min_passes:m}){const h=g=>e.filter(s=>s.status===g),v=h("pass").length,p=v>=m?"pass":"fail",P=h("error")[0]??h(p)[0]??e.find(({status:g})=>g===
"skip"),R=e.flatMap(({models:g})=>g??[]),E=g=>R.reduce((s,i)=>s+i[g],0);return{...P,duration_ms:Math.max(...e.map(({duration_ms:g})=>g)),trials:{passed:v,total:e.length,required:m},models:P.models&&{...P.
models,live_calls:E("live_calls"),reused_calls:E("reused_calls"),input_tokens:E("input_tokens"),output_tokens:E("output_tokens"),answers:R.flatMap(({answers:g})=>g)}}}function Y(e,m,{redactor:h}){const v=e.
status==="pass"?(0,I.r)(m):void 0;if(!v)return e;const p=m.map(P=>(0,O.RB)(P.log(),h)).join(`
`).trim();return{...e,status:"error",error:v.message,stderr:p||void 0}}function K(e,{known_failure:m}){return m===void 0?e:(0,S.DI)(e)?{...e,known_failure:m,status:"known_failure"}:e.status==="skip"?{
...e,known_failure:m}:{...e,known_failure:m,status:"fail",error:"This case passes now. Remove its known_failure."}}function N({fixture:e,servers:m}){return{case_name:e.name,mode:(0,F.VV)(e),file:e.file,
row:e.row&&{line:e.row.line,digest:(0,T.s)((0,z.dj)(e.row.values)).slice(0,12)},simulation_asked:e.simulation_asked,needs_env:e.needs_env.length>0?e.needs_env:void 0,servers:m.map(({id:h})=>h),volatile:{
literals:{},patterns:e.mask,at:Date.now()}}}function G(e,m,h){const v=e.fixture.steps.map(p=>(0,W.hS)(p,e.fixture,h));return{...N(e),status:"skip",error:m,steps:v,duration_ms:0}}async function j(e,m,h,v){
const{fixture:p}=e,P=performance.now(),R=N(e),E=await h(e).then(c=>(0,I.Z)(p,m,c,R.volatile,v),c=>({results:new Map,replies:new Map,faults:[],thrown:c,logs:c instanceof C.D4?[()=>c.log]:[]}));v.signal.
throwIfAborted();const{metrics:g,models:s,notes:i,requests:t,logs:n}=E,u=$(p,E,v),r=(0,S.DI)(u)?n.map(c=>(0,O.RB)(c(),v.redactor)).filter(Boolean):[],l=Math.round(performance.now()-P);return{...R,...u,
metrics:g,models:s,notes:i,requests:t,stderr:r.join(`
`)||void 0,duration_ms:l}}function $(e,{results:m,metrics:h,faults:v,thrown:p},P){const{settings:R,redactor:E}=P,g=R.on_missing_key==="skip"||R.model_calls==="none",s=p instanceof L.Wz&&g,i=[...m.values()],
t=e.steps.map(a=>m.get(a)?.error).find(Boolean),u=p!==void 0&&!s&&t===void 0?e.steps.find(a=>!m.has(a)):void 0,r=e.steps.map(a=>a===u?(0,W.Wn)(a,e,p,P):m.get(a)??(0,W.hS)(a,e,P)),l=i.some(S.DI)||h?.some(
({passed:a})=>!a),c=t??(p===void 0?void 0:(0,O.Wo)(p,E));return v.length>0&&(c===void 0||s)?{steps:r,status:"fail",error:(0,O.Wo)([...new Set(v)].join(`
`),E)}:s&&t===void 0?{steps:r,error:c,status:l?"fail":"skip"}:c!==void 0?{steps:r,error:c,status:"error"}:{steps:r,status:l?"fail":"pass"}}}),67863:((J,B,o)=>{o.r(B),o.d(B,{executePlan:()=>v});var S=o(
48161),F=o(31589),L=o(54090),T=o(14229),z=o(61509),w=o(61980),I=o(59415);function O({settings:s}){return s.concurrency==="auto"?(0,S.availableParallelism)():s.concurrency}var C=o(15382),W=o(78552),Q=o(
60822);const V=32;function U({fixture:s},{servers:i}){const t=n=>i.some(({contract:u})=>u.tools.some(r=>r.name===n&&r.annotations?.readOnlyHint===!0));return s.steps.every(({kind:n,target:u,expect:r})=>!r.
notified&&!r.files&&(n==="tool"?t(u):n==="resource"||n==="prompt"))}async function H(s,i,t,n,u){const r=await K(i,s,O(n)??V,n),l=s.filter(d=>(0,C.DI)(r.get(d))),c=new Map;for(const d of l)c.set(d,await(0,w.
ef)(d,t,n));const a=[...c.values()].some(({status:d,steps:f})=>d==="error"&&(f.some(Q.v_)||!f.some(C.DI))),M=l.filter(d=>c.get(d)?.status==="pass").length>0&&!a?await Y(s,t,n):new Map;for(const d of s){
const f=r.get(d),D=c.get(d);D?.status!=="pass"?u(d,D??f):u(d,G(f,D,a||N(d,f,M,c,n)))}}function Y(s,i,t){return i(s[0]).then(n=>K(n,s,1,t),n=>(t.signal.throwIfAborted(),t.notice(`The server did not sta\
rt again to try the read-only cases in turn: ${(0,W.bD)(n)}`),new Map))}async function K(s,i,t,n){const u=async()=>({...s,restart:async()=>s.servers,release:async()=>{}}),r=async c=>[c,await(0,w.ef)(c,
u,n)],l=await(0,T.Qt)(i,t,r).finally(()=>s.release(!0));return new Map(l.map(([c,a])=>[c,(0,w.i0)(a,s.servers,n)]))}function N(s,i,t,n,{settings:u}){const r=[...t.values()].flatMap(({steps:a})=>a).reduce(
(a,y)=>a+y.duration_ms,0),l=[...t].some(([a,y])=>(0,C.DI)(y)&&n.get(a)?.status!=="fail"),c=(a,y)=>{if(a.error_kind==="timeout")return r*2>=(s.fixture.steps[y]?.timeout??u.timeout);const M=a.assertions.
filter(({passed:f,type:D})=>!f&&D!=="latency_under");return!(a.status==="error"||M.some(({type:f})=>f==="error"||f==="output_schema"))&&(M.length===0||l)};return i.steps.some(C.DI)&&i.steps.every(c)}function G(s,i,t){
const n=s.error??s.steps.flatMap(({assertions:l})=>l).find(({passed:l})=>!l)?.message,[u,r]=t?[i,`The result was "${s.status}" on a shared process and "pass" on a fresh one, which counts. Read-only ca\
lls may be affecting each other. On the shared process: ${n}`]:[s,"It passes alone, and fails when other read-only calls come first or overlap, as clients' calls do. Mend the server, or if that is mea\
nt, set isolation: fresh."];return{...u,notes:[...u.notes??[],r]}}var j=o(48715),$=o(52045),e=o(59706),m=o(87497);const h=25;async function v(s,i,t,n){const u=new e.Ei(i),r=new Map,l=s.cases.length;t(
{type:"run-started",total:l});const c=(f,D)=>{const A=(0,w.a)(D,f.fixture);r.set(f,A),t({type:"case-finished",result:A,done:r.size,total:l})},a=P(s.cases,u,i,c).then(async()=>{for(const f of s.idle)await p(
f,u,i)}),y=s.hasLooks&&o.e(7546).then(o.bind(o,17546)).then(({lookAtServers:f})=>f(s,u,i,a));await(0,T.Cw)([a,y]);const M=()=>({cases:s.cases.map(f=>r.get(f)),servers:s.servers.map(f=>u.recordOf(f))});
n&&(i.baseline=await n(M()));const d=s.probes&&await(await Promise.all([o.e(1306),o.e(2401),o.e(9518),o.e(8144)]).then(o.bind(o,68144))).runProbes(s,u,i,s.probes);return i.signal.throwIfAborted(),{probes:d,
...M()}}async function p(s,i,t){const u=t.settings.probe&&(0,$.dR)(s.spec,t)!==!1&&!await(0,$.N2)()&&await(await Promise.all([o.e(2401),o.e(9518)]).then(o.bind(o,29518))).startupFallback(s,t.cwd);await(await(0,j.
U3)(i,t,u?{sandbox:!0,fallback:u}:{})({fixture:(0,F.DI)(s.id),servers:[s]}).catch(()=>{}))?.release(!0)}async function P(s,i,t,n){const{isolation:u}=t.settings;if(await(0,$.Nd)(s,t),u==="shared")return E(
s,i,t,n);const r=(0,j.U3)(i,t),l=(d,f,D=r)=>(0,T.Qt)(d,f,async A=>n(A,await(0,w.ef)(A,D,t))),c=new Set;for(const d of u==="auto"?g(s,t):[]){const[f]=d,D=await r(f).catch(()=>{});if(!D)continue;const A=d.
filter(Z=>U(Z,D));for(const Z of A.length>0?A:[f])c.add(Z);A.length>0?await H(A,D,r,t,n):await l([f],1,async()=>D)}const a=[],y=[];for(const d of s)c.has(d)||(await(0,$.aR)(d,t)?a:y).push(d);const M=O(
t);await(M?l(a,M):R(a,r,t,n)),await l(y,u==="auto"?1:M??1)}async function R(s,i,t,n){const u=[];await(0,T.Qt)(s,(0,S.availableParallelism)(),r=>{const l=(0,z.y)(),c=u.length>=(0,S.availableParallelism)();
let a=r.fixture.repeat;const y=async()=>{const d=await i(r),{release:f}=d;return d.release=D=>(--a===0&&c&&setTimeout(l.resolve,h).unref(),f(D)),d},M=(0,w.ef)(r,y,t).then(d=>n(r,d));return u.push(M),M.
then(l.resolve,()=>l.resolve()),l.promise}),await(0,T.Cw)(u)}async function E(s,i,t,n){const u=(0,j.Dz)(i,t),r=new Map;await(0,T.Qt)(s,O(t)??1,async l=>{const c=[],a=async()=>(c.push(await u.open(l)),
c.at(-1)),y=await(0,w.ef)(l,a,t);for(const M of c.flatMap(({servers:d})=>d))r.set(M,[l,y]);n(l,y)}).finally(u.close);for(const[l,[c,a]]of r){const y=(0,w.i0)(a,[l],t);y!==a&&n(c,y)}}function g(s,i){const t=n=>n.
servers.length>0&&!(0,I.$Y)(n.fixture)&&n.fixture.repeat===1&&!(0,m.IG)(n)&&(0,w.N3)(n.fixture,i).length===0;return[...(0,L.$z)(s.filter(t),j.Df).values()].filter(n=>n.length>1)}})};

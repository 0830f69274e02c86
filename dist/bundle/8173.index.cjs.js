"use strict";exports.id=8173,exports.ids=[8173],exports.modules={8173:((W,w,r)=>{r.r(w),r.d(w,{openApp:()=>I});var f=r(73750),N=r(30084),D=r(62791);const M=new WeakSet;async function I(d,m){const a=await R(d,m);if(M.
has(a))throw new D.eb("This app is serving another chat. Close that chat, or pass a function that makes the app.");M.add(a);const[p,g]=L(m);p.onclose=()=>M.delete(a);try{return await a.connect(g),await(0,N.
connectTransport)(p)}catch(O){throw await p.close(),O}}async function R(d,m){const a=typeof d=="function"?await d({era:"legacy",authInfo:m}):d,p=await a?.createServerInstance?.()??a;if(typeof p?.connect==
"function")return p;throw new D.eb("`app` must be an MCP SDK server, a Skybridge app, or a function that returns one.")}function L(d){const[m,a]=f.r.createLinkedPair(),p=m.send.bind(m),g=a.send.bind(a);
let O;async function A(l){try{const h=await O?.({request:l,authInfo:d});return h&&`Insufficient scope: needs ${h.scopes.join(" ")}`}catch(h){return`The scope check failed: ${(0,D.bD)(h)}`}}return m.send=
async l=>{if((0,f.W)(l)){const h=await A(l);if(h)return g({jsonrpc:"2.0",id:l.id,error:{code:-32e3,message:h}})}return p(j(l),{authInfo:d})},a.send=async l=>g(j(l)),Object.assign(a,{setScopeChallengeResolver(l){
O=l}}),[m,a]}function j(d){return JSON.parse(JSON.stringify(d))}}),30084:((W,w,r)=>{r.r(w),r.d(w,{connect:()=>K,connectTransport:()=>J});var f=r(73750),N=r(59329),D=r(37356),M=r(77562),I=r(48006);const R="\
2026-07-28";class L extends M.t{_shouldDropInbound(){}}async function j(t,n,e,o){const v=async s=>{const i=s!==void 0&&s>=R,u=new L(I.A,{...s&&{supportedProtocolVersions:[s]},...i&&{versionNegotiation:{
mode:{pin:s}}}});return o(u),await u.connect(await t.openTransport(),{timeout:e}),u};return n==="legacy"?v(void 0):n!=="auto"?v(n==="modern"?R:n):v(void 0).catch(s=>{if(!(s instanceof f.ct||s instanceof
f.Jt&&s.status===400))throw s;return v(R).catch(()=>Promise.reject(s))})}var d=r(58449),m=r(58500),a=r(62791),p=r(17081);function g(t){const n=new Set;let e,o;t.lost.then(i=>{e=i;for(const u of n)u(i)});
const v=()=>o?`. Earlier: ${o}`:t.noise[0]?`. The server's stdout had a line that is not an MCP message: ${t.noise[0]}`:"";function s(i,{timeout:u,signal:c},T){const y=new AbortController,{promise:P,resolve:b,
reject:E}=O(),$=C=>{E(C),y.abort()},S=C=>$(new Error(`${l(C)} during ${i}`)),U=()=>$(c?.reason),Y=setTimeout(()=>$(new p.pw(i,u,v())),u);return c?.addEventListener("abort",U),n.add(S),c?.aborted?U():e?
S(e):T(y.signal).then(b,async C=>{A(C)&&await(0,m.setTimeout)(p.sR),S(C)}),P.finally(()=>{clearTimeout(Y),c?.removeEventListener("abort",U),n.delete(S)})}return{watch:s,noteOddity(i){o=i.message}}}function O(){
let t;return{promise:new Promise((e,o)=>{t={resolve:e,reject:o}}),...t}}const A=t=>t?.cause;function l(t){const n=A(t),{status:e}=t,o=e?`HTTP ${e}`:n?.message||n?.code;return`${(0,a.bD)(t).trim()}${o?
` (${o})`:""}`}const h=2**31-1,H={tool:"tools/call",resource:"resources/read",prompt:"prompts/get"},V={"~standard":{version:1,vendor:"mcp-eval",validate:t=>({value:t})}};async function K(t,n,e){const{
watch:o,noteOddity:v}=g(t),s=[],i=()=>Promise.all(s.map(c=>c.close().catch(()=>{}))),u=await o("start-up, waiting for the answer to initialize",e,()=>j(t,n,h,c=>{c.onerror=v,s.push(c)})).catch(async c=>{
throw await i(),c});return{protocolVersion:u.getNegotiatedProtocolVersion(),contract(c=e){const T=u.getServerCapabilities()??{};return(0,d.f)({capabilities:T,instructions:u.getInstructions()},(y,P)=>o(
y,c,b=>u.request({method:y,params:{cursor:P}},V,{signal:b,timeout:h}).catch(E=>{if(!(E instanceof f.ct&&E.code===f.ft.MethodNotFound))throw E})))},call:(c,T,y,P)=>o(`${H[c]} ${T}`,P,async b=>{const E=performance.
now(),$=await x(u,c,T,y,{...P,signal:b,timeout:h}).catch(F),S=Math.round((performance.now()-E)*10)/10;return{...z(c,$),duration_ms:S}}),async close(){await t.close(),await i()}}}function J(t){const n={
openTransport:async()=>t,lost:new Promise(()=>{}),crash:()=>{},log:()=>"",noise:[],close:async()=>{}};return K(n,"legacy",{timeout:N.a$.timeout})}function x(t,n,e,o,{definition:v,...s}){if(n==="resour\
ce")return t.request({method:H[n],params:{uri:e}},s);if(n==="prompt")return t.getPrompt({name:e,arguments:B(o)},s);const i={name:e,inputSchema:v?.inputSchema??{type:"object"}};return t.callTool({name:e,
arguments:o},{...s,toolDefinition:i})}function B(t){const n=Object.entries(t);return Object.fromEntries(n.map(([e,o])=>[e,typeof o=="string"?o:JSON.stringify(o)]))}function F(t){if(t instanceof f.ct)return t;
throw t}function z(t,n){if(n instanceof f.ct)return{output:n.message,error:"protocol"};const e=n;return{output:(0,D.j)(t,e),structured:e.structuredContent,error:e.isError?"result":void 0}}}),48006:((W,w,r)=>{
r.d(w,{A:()=>f});const f={name:"mcp-eval",version:"1.0.0"}})};

"use strict";exports.id=8173,exports.ids=[8173],exports.modules={8173:((H,w,o)=>{o.r(w),o.d(w,{openApp:()=>N});var f=o(73750),A=o(30084),D=o(62791);const M=new WeakSet;async function N(l,m){const a=await I(l,m);if(M.
has(a))throw new D.eb("This app is serving another chat. Close that chat, or pass a function that makes the app.");M.add(a);const[p,y]=R(m);p.onclose=()=>M.delete(a);try{return await a.connect(y),await(0,A.
connectTransport)(p)}catch(O){throw await p.close(),O}}async function I(l,m){const a=typeof l=="function"?await l({era:"legacy",authInfo:m}):l,p=await a?.createServerInstance?.()??a;if(typeof p?.connect==
"function")return p;throw new D.eb("`app` must be an MCP SDK server, a Skybridge app, or a function that returns one.")}function R(l){const[m,a]=f.r.createLinkedPair(),p=m.send.bind(m),y=a.send.bind(a);
let O;async function L(d){try{const v=await O?.({request:d,authInfo:l});return v&&`Insufficient scope: needs ${v.scopes.join(" ")}`}catch(v){return`The scope check failed: ${(0,D.bD)(v)}`}}return m.send=
async d=>{if((0,f.W)(d)){const v=await L(d);if(v)return y({jsonrpc:"2.0",id:d.id,error:{code:-32e3,message:v}})}return p(j(d),{authInfo:l})},a.send=async d=>y(j(d)),Object.assign(a,{setScopeChallengeResolver(d){
O=d}}),[m,a]}function j(l){return JSON.parse(JSON.stringify(l))}}),30084:((H,w,o)=>{o.r(w),o.d(w,{connect:()=>V,connectTransport:()=>B});var f=o(73750),A=o(59329),D=o(13856),M=o(37356),N=o(77562),I=o(
48006);const R="2026-07-28";class j extends N.t{_shouldDropInbound(){}}async function l(t,n,e,r){const h=async s=>{const i=s!==void 0&&s>=R,u=new j(I.A,{...s&&{supportedProtocolVersions:[s]},...i&&{versionNegotiation:{
mode:{pin:s}}}});return r(u),await u.connect(await t.openTransport(),{timeout:e}),u};return n==="legacy"?h(void 0):n!=="auto"?h(n==="modern"?R:n):h(void 0).catch(s=>{if(!(s instanceof f.ct||s instanceof
f.Jt&&s.status===400))throw s;return h(R).catch(()=>Promise.reject(s))})}var m=o(58449),a=o(58500),p=o(62791),y=o(17081);function O(t){const n=new Set;let e,r;t.lost.then(i=>{e=i;for(const u of n)u(i)});
const h=()=>r?`. Earlier: ${r}`:t.noise[0]?`. The server's stdout had a line that is not an MCP message: ${t.noise[0]}`:"";function s(i,{timeout:u,signal:c},T){const E=new AbortController,{promise:P,resolve:$,
reject:g}=L(),b=C=>{g(C),E.abort()},S=C=>b(new Error(`${v(C)} during ${i}`)),W=()=>b(c?.reason),G=setTimeout(()=>b(new y.pw(i,u,h())),u);return c?.addEventListener("abort",W),n.add(S),c?.aborted?W():e?
S(e):T(E.signal).then($,async C=>{d(C)&&await(0,a.setTimeout)(y.sR),S(C)}),P.finally(()=>{clearTimeout(G),c?.removeEventListener("abort",W),n.delete(S)})}return{watch:s,noteOddity(i){r=i.message}}}function L(){
let t;return{promise:new Promise((e,r)=>{t={resolve:e,reject:r}}),...t}}const d=t=>t?.cause;function v(t){const n=d(t),{status:e}=t,r=e?`HTTP ${e}`:n?.message||n?.code;return`${(0,p.bD)(t).trim()}${r?
` (${r})`:""}`}const U=2**31-1,K={tool:"tools/call",resource:"resources/read",prompt:"prompts/get"},x={"~standard":{version:1,vendor:"mcp-eval",validate:t=>({value:t})}};async function V(t,n,e){const{
watch:r,noteOddity:h}=O(t),s=[],i=()=>Promise.all(s.map(c=>c.close().catch(()=>{}))),u=await r("start-up, waiting for the answer to initialize",e,()=>l(t,n,U,c=>{c.onerror=h,s.push(c)})).catch(async c=>{
throw await i(),c});return{protocolVersion:u.getNegotiatedProtocolVersion(),contract(c=e){const T=u.getServerCapabilities()??{};return(0,m.f)({capabilities:T,instructions:u.getInstructions()},(E,P)=>r(
E,c,$=>u.request({method:E,params:{cursor:P}},x,{signal:$,timeout:U}).catch(g=>{if(!(g instanceof f.ct&&g.code===f.ft.MethodNotFound))throw g})))},call:(c,T,E,P)=>r(`${K[c]} ${T}`,P,async $=>{const g=performance.
now(),b=await J(u,c,T,E,{...P,signal:$,timeout:U}).catch(z),S=Math.round((performance.now()-g)*10)/10;return{...Y(c,b),duration_ms:S}}),async close(){await t.close(),await i()}}}function B(t){const n={
openTransport:async()=>t,lost:new Promise(()=>{}),crash:()=>{},log:()=>"",noise:[],close:async()=>{}};return V(n,"legacy",{timeout:A.a$.timeout})}function J(t,n,e,r,{definition:h,...s}){if(n==="resour\
ce")return t.request({method:K[n],params:{uri:e}},s);if(n==="prompt")return t.getPrompt({name:e,arguments:F(r)},s);const i={name:e,inputSchema:h?.inputSchema??{type:"object"}};return t.callTool({name:e,
arguments:r},{...s,toolDefinition:i})}function F(t){const n=Object.entries(t);return Object.fromEntries(n.map(([e,r])=>[e,(0,D.e1)(r)]))}function z(t){if(t instanceof f.ct)return t;throw t}function Y(t,n){
if(n instanceof f.ct)return{output:n.message,error:"protocol"};const e=n;return{output:(0,M.j)(t,e),structured:e.structuredContent,error:e.isError?"result":void 0}}}),48006:((H,w,o)=>{o.d(w,{A:()=>f});
const f={name:"mcp-eval",version:"1.0.0"}})};

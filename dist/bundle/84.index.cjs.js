"use strict";exports.id=84,exports.ids=[84],exports.modules={30084:((N,T,r)=>{r.r(T),r.d(T,{connect:()=>B,connectTransport:()=>H});var s=r(73750),j=r(59329),y=r(37356),u=r(77562),O=r(48006);const _="2026-07-28";class h extends u.
t{_shouldDropInbound(){}}async function t(e,o,i,l){const P=async f=>{const E=f!==void 0&&f>=_,w=new h(O.A,{...f&&{supportedProtocolVersions:[f]},...E&&{versionNegotiation:{mode:{pin:f}}}});return l(w),
await w.connect(await e.openTransport(),{timeout:i}),w};return o==="legacy"?P(void 0):o!=="auto"?P(o==="modern"?_:o):P(void 0).catch(f=>{if(!(f instanceof s.ct||f instanceof s.Jt&&f.status===400))throw f;
return P(_).catch(()=>Promise.reject(f))})}var n=r(58449),c=r(58500),a=r(62791),g=r(17081);function m(e){const o=new Set;let i,l;e.lost.then(E=>{i=E;for(const w of o)w(E)});const P=()=>l?`. Earlier: ${l}`:
e.noise[0]?`. The server's stdout had a line that is not an MCP message: ${e.noise[0]}`:"";function f(E,{timeout:w,signal:p},A){const M=new AbortController,{promise:I,resolve:R,reject:$}=d(),W=b=>{$(b),
M.abort()},C=b=>W(new Error(`${v(b)} during ${E}`)),U=()=>W(p?.reason),z=setTimeout(()=>W(new g.pw(E,w,P())),w);return p?.addEventListener("abort",U),o.add(C),p?.aborted?U():i?C(i):A(M.signal).then(R,
async b=>{S(b)&&await(0,c.setTimeout)(g.sR),C(b)}),I.finally(()=>{clearTimeout(z),p?.removeEventListener("abort",U),o.delete(C)})}return{watch:f,noteOddity(E){l=E.message}}}function d(){let e;return{promise:new Promise(
(i,l)=>{e={resolve:i,reject:l}}),...e}}const S=e=>e?.cause;function v(e){const o=S(e),{status:i}=e,l=i?`HTTP ${i}`:o?.message||o?.code;return`${(0,a.bD)(e).trim()}${l?` (${l})`:""}`}const D=2**31-1,x={
tool:"tools/call",resource:"resources/read",prompt:"prompts/get"},L={"~standard":{version:1,vendor:"mcp-eval",validate:e=>({value:e})}};async function B(e,o,i){const{watch:l,noteOddity:P}=m(e),f=[],E=()=>Promise.
all(f.map(p=>p.close().catch(()=>{}))),w=await l("start-up, waiting for the answer to initialize",i,()=>t(e,o,D,p=>{p.onerror=P,f.push(p)})).catch(async p=>{throw await E(),p});return{protocolVersion:w.
getNegotiatedProtocolVersion(),contract(p=i){const A=w.getServerCapabilities()??{};return(0,n.f)({capabilities:A,instructions:w.getInstructions()},(M,I)=>l(M,p,R=>w.request({method:M,params:{cursor:I}},
L,{signal:R,timeout:D}).catch($=>{if(!($ instanceof s.ct&&$.code===s.ft.MethodNotFound))throw $})))},call:(p,A,M,I)=>l(`${x[p]} ${A}`,I,async R=>{const $=performance.now(),W=await Y(w,p,A,M,{...I,signal:R,
timeout:D}).catch(J),C=Math.round((performance.now()-$)*10)/10;return{...V(p,W),duration_ms:C}}),async close(){await e.close(),await E()}}}function H(e){const o={openTransport:async()=>e,lost:new Promise(
()=>{}),crash:()=>{},log:()=>"",noise:[],close:async()=>{}};return B(o,"legacy",{timeout:j.a$.timeout})}function Y(e,o,i,l,{definition:P,...f}){if(o==="resource")return e.request({method:x[o],params:{
uri:i}},f);if(o==="prompt")return e.getPrompt({name:i,arguments:K(l)},f);const E={name:i,inputSchema:P?.inputSchema??{type:"object"}};return e.callTool({name:i,arguments:l},{...f,toolDefinition:E})}function K(e){
const o=Object.entries(e);return Object.fromEntries(o.map(([i,l])=>[i,typeof l=="string"?l:JSON.stringify(l)]))}function J(e){if(e instanceof s.ct)return e;throw e}function V(e,o){if(o instanceof s.ct)
return{output:o.message,error:"protocol"};const i=o;return{output:(0,y.j)(e,i),structured:i.structuredContent,error:i.isError?"result":void 0}}}),37356:((N,T,r)=>{r.d(T,{j:()=>y});var s=r(82498),j=r(13856);
function y(t,n){if(t==="resource")return u(n.contents).map(_).join(`
`);if(t==="prompt")return u(n.messages).flatMap(({content:d})=>u([d??null].flat())).map(O).join(`
`);const c=u(n.content),a=c.map(O);return c.some(({type:m,text:d})=>m==="text"&&d!=="")||n.structuredContent===void 0?a.join(`
`):[JSON.stringify(n.structuredContent),...a.filter(Boolean)].join(`
`)}function u(t){return Array.isArray(t)?t.filter(j.OW):[]}function O(t){const{type:n,text:c,data:a,mimeType:g,uri:m,resource:d}=t;if(n==="text")return String(c);if(n==="resource_link")return h([n,m,g]);
if(n==="resource"&&(0,j.OW)(d)){const S=[n,d.uri,d.mimeType];return typeof d.text=="string"?`${h(S)}
${d.text}`:h(S,Buffer.from(String(d.blob),"base64"))}return h([n,g],Buffer.from(String(a),"base64"))}function _({text:t,blob:n,mimeType:c}){return typeof t=="string"?t:h(["blob",c],Buffer.from(String(
n),"base64"))}function h(t,n){const c=n?`, ${n.length} bytes, sha256 ${(0,s.s)(n).slice(0,16)}`:"";return`[${t.filter(Boolean).join(" ")}${c}]`}}),58449:((N,T,r)=>{r.d(T,{f:()=>u});var s=r(2166),j=r(13856);
const y=1e3;async function u({capabilities:t,instructions:n},c){const a=async(D,x,L,B)=>(D?await O(c,x,L):void 0)?.map(Y=>_(Y,B,x)),g=!t.tools&&!t.resources&&!t.prompts,[m,d=[],S=[],v=[]]=await Promise.
all([a(t.tools||g,"tools/list","tools",s.uc),a(t.resources,"resources/list","resources",s.WJ),a(t.resources,"resources/templates/list","resourceTemplates",s.SW),a(t.prompts,"prompts/list","prompts",s.
MH)]);if(t.tools&&!m)throw new Error("The server declares tools, but has no tools/list");return{capabilities:t,instructions:n,tools:m??[],resources:d,resource_templates:S,prompts:v}}async function O(t,n,c){
const a=[],g=new Set;let m;for(;a.length<y;){const d=await t(n,m);if(!d&&!m)return;const{[c]:S,nextCursor:v}=d??{};if(!Array.isArray(S))throw new Error(`The server's answer to ${n} has no "${c}" list`);
if(a.push(S),typeof v!="string"||v==="")return a.flat();if(g.has(v))throw new Error(`${n} never ends: the server repeats the cursor "${v}"`);g.add(v),m=v}throw new Error(`${n} has more than the limit \
of ${y} pages`)}function _(t,n,c){const{data:a,error:g}=n.safeParse(h(t));if(!g)return a;const m=g.issues[0]?.path.join(".");throw new Error(`An entry of ${c} has a missing or malformed "${m}": ${JSON.
stringify(t)}`)}function h(t){if(!(0,j.OW)(t))return t;const n=Object.entries(t).filter(([,c])=>c!==null);return Object.fromEntries(n.map(([c,a])=>[c,Array.isArray(a)?a.map(h):a]))}}),2166:((N,T,r)=>{
r.d(T,{MH:()=>a,ML:()=>g,SW:()=>c,Sm:()=>_,WJ:()=>n,pr:()=>h,uc:()=>t});var s=r(94343),j=r(13856);const y=s.YjP(),u=s.lqM,O={name:y,title:u(y),description:u(y)},_=s.IeY(m=>m!==void 0),h=s.IeY(j.OW),t=s.
Ikc({...O,inputSchema:u(_),outputSchema:u(_),annotations:u(h),execution:u(h),_meta:u(h)}),n=s.Ikc({...O,uri:y,mimeType:u(y)}),c=s.Ikc({...O,uriTemplate:y,mimeType:u(y)}),a=s.Ikc({...O,arguments:u(s.YOg(
s.Ikc({...O,required:u(s.zMY())})))}),g=s.Ikc({capabilities:h,instructions:u(y),tools:s.YOg(t),resources:s.YOg(n),resource_templates:s.YOg(c),prompts:s.YOg(a)})}),48006:((N,T,r)=>{r.d(T,{A:()=>s});const s={
name:"mcp-eval",version:"1.0.0"}})};

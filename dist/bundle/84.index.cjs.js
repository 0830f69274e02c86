"use strict";exports.id=84,exports.ids=[84],exports.modules={30084:((W,T,s)=>{s.r(T),s.d(T,{connect:()=>Y,connectTransport:()=>U});var o=s(73750),P=s(59329),g=s(13856),u=s(37356),O=s(77562),_=s(48006);const m="202\
6-07-28";class t extends O.t{_shouldDropInbound(){}}async function n(e,r,i,f){const S=async l=>{const y=l!==void 0&&l>=m,w=new t(_.A,{...l&&{supportedProtocolVersions:[l]},...y&&{versionNegotiation:{mode:{
pin:l}}}});return f(w),await w.connect(await e.openTransport(),{timeout:i}),w};return r==="legacy"?S(void 0):r!=="auto"?S(r==="modern"?m:r):S(void 0).catch(l=>{if(!(l instanceof o.ct||l instanceof o.Jt&&
l.status===400))throw l;return S(m).catch(()=>Promise.reject(l))})}var c=s(58449),a=s(58500),E=s(62791),d=s(17081);function p(e){const r=new Set;let i,f;e.lost.then(y=>{i=y;for(const w of r)w(y)});const S=()=>f?
`. Earlier: ${f}`:e.noise[0]?`. The server's stdout had a line that is not an MCP message: ${e.noise[0]}`:"";function l(y,{timeout:w,signal:h},I){const M=new AbortController,{promise:C,resolve:x,reject:$}=j(),
R=D=>{$(D),M.abort()},b=D=>R(new Error(`${L(D)} during ${y}`)),H=()=>R(h?.reason),F=setTimeout(()=>R(new d.pw(y,w,S())),w);return h?.addEventListener("abort",H),r.add(b),h?.aborted?H():i?b(i):I(M.signal).
then(x,async D=>{v(D)&&await(0,a.setTimeout)(d.sR),b(D)}),C.finally(()=>{clearTimeout(F),h?.removeEventListener("abort",H),r.delete(b)})}return{watch:l,noteOddity(y){f=y.message}}}function j(){let e;return{
promise:new Promise((i,f)=>{e={resolve:i,reject:f}}),...e}}const v=e=>e?.cause;function L(e){const r=v(e),{status:i}=e,f=i?`HTTP ${i}`:r?.message||r?.code;return`${(0,E.bD)(e).trim()}${f?` (${f})`:""}`}
const A=2**31-1,B={tool:"tools/call",resource:"resources/read",prompt:"prompts/get"},N={"~standard":{version:1,vendor:"mcp-eval",validate:e=>({value:e})}};async function Y(e,r,i){const{watch:f,noteOddity:S}=p(
e),l=[],y=()=>Promise.all(l.map(h=>h.close().catch(()=>{}))),w=await f("start-up, waiting for the answer to initialize",i,()=>n(e,r,A,h=>{h.onerror=S,l.push(h)})).catch(async h=>{throw await y(),h});return{
protocolVersion:w.getNegotiatedProtocolVersion(),contract(h=i){const I=w.getServerCapabilities()??{};return(0,c.f)({capabilities:I,instructions:w.getInstructions()},(M,C)=>f(M,h,x=>w.request({method:M,
params:{cursor:C}},N,{signal:x,timeout:A}).catch($=>{if(!($ instanceof o.ct&&$.code===o.ft.MethodNotFound))throw $})))},call:(h,I,M,C)=>f(`${B[h]} ${I}`,C,async x=>{const $=performance.now(),R=await K(
w,h,I,M,{...C,signal:x,timeout:A}).catch(V),b=Math.round((performance.now()-$)*10)/10;return{...z(h,R),duration_ms:b}}),async close(){await e.close(),await y()}}}function U(e){const r={openTransport:async()=>e,
lost:new Promise(()=>{}),crash:()=>{},log:()=>"",noise:[],close:async()=>{}};return Y(r,"legacy",{timeout:P.a$.timeout})}function K(e,r,i,f,{definition:S,...l}){if(r==="resource")return e.request({method:B[r],
params:{uri:i}},l);if(r==="prompt")return e.getPrompt({name:i,arguments:J(f)},l);const y={name:i,inputSchema:S?.inputSchema??{type:"object"}};return e.callTool({name:i,arguments:f},{...l,toolDefinition:y})}
function J(e){const r=Object.entries(e);return Object.fromEntries(r.map(([i,f])=>[i,(0,g.e1)(f)]))}function V(e){if(e instanceof o.ct)return e;throw e}function z(e,r){if(r instanceof o.ct)return{output:r.
message,error:"protocol"};const i=r;return{output:(0,u.j)(e,i),structured:i.structuredContent,error:i.isError?"result":void 0}}}),37356:((W,T,s)=>{s.d(T,{j:()=>g});var o=s(82498),P=s(13856);function g(t,n){
if(t==="resource")return u(n.contents).map(_).join(`
`);if(t==="prompt")return u(n.messages).flatMap(({content:p})=>u([p??null].flat())).map(O).join(`
`);const c=u(n.content),a=c.map(O);return c.some(({type:d,text:p})=>d==="text"&&p!=="")||n.structuredContent===void 0?a.join(`
`):[JSON.stringify(n.structuredContent),...a.filter(Boolean)].join(`
`)}function u(t){return Array.isArray(t)?t.filter(P.OW):[]}function O(t){const{type:n,text:c,data:a,mimeType:E,uri:d,resource:p}=t;if(n==="text")return String(c);if(n==="resource_link")return m([n,d,E]);
if(n==="resource"&&(0,P.OW)(p)){const j=[n,p.uri,p.mimeType];return typeof p.text=="string"?`${m(j)}
${p.text}`:m(j,Buffer.from(String(p.blob),"base64"))}return m([n,E],Buffer.from(String(a),"base64"))}function _({text:t,blob:n,mimeType:c}){return typeof t=="string"?t:m(["blob",c],Buffer.from(String(
n),"base64"))}function m(t,n){const c=n?`, ${n.length} bytes, sha256 ${(0,o.s)(n).slice(0,16)}`:"";return`[${t.filter(Boolean).join(" ")}${c}]`}}),58449:((W,T,s)=>{s.d(T,{f:()=>u});var o=s(2166),P=s(13856);
const g=1e3;async function u({capabilities:t,instructions:n},c){const a=async(L,A,B,N)=>(L?await O(c,A,B):void 0)?.map(U=>_(U,N,A)),E=!t.tools&&!t.resources&&!t.prompts,[d,p=[],j=[],v=[]]=await Promise.
all([a(t.tools||E,"tools/list","tools",o.uc),a(t.resources,"resources/list","resources",o.WJ),a(t.resources,"resources/templates/list","resourceTemplates",o.SW),a(t.prompts,"prompts/list","prompts",o.
MH)]);if(t.tools&&!d)throw new Error("The server declares tools, but has no tools/list");return{capabilities:t,instructions:n,tools:d??[],resources:p,resource_templates:j,prompts:v}}async function O(t,n,c){
const a=[],E=new Set;let d;for(;a.length<g;){const p=await t(n,d);if(!p&&!d)return;const{[c]:j,nextCursor:v}=p??{};if(!Array.isArray(j))throw new Error(`The server's answer to ${n} has no "${c}" list`);
if(a.push(j),typeof v!="string"||v==="")return a.flat();if(E.has(v))throw new Error(`${n} never ends: the server repeats the cursor "${v}"`);E.add(v),d=v}throw new Error(`${n} has more than the limit \
of ${g} pages`)}function _(t,n,c){const{data:a,error:E}=n.safeParse(m(t));if(!E)return a;const d=E.issues[0]?.path.join(".");throw new Error(`An entry of ${c} has a missing or malformed "${d}": ${JSON.
stringify(t)}`)}function m(t){if(!(0,P.OW)(t))return t;const n=Object.entries(t).filter(([,c])=>c!==null);return Object.fromEntries(n.map(([c,a])=>[c,Array.isArray(a)?a.map(m):a]))}}),2166:((W,T,s)=>{
s.d(T,{MH:()=>a,ML:()=>E,SW:()=>c,Sm:()=>_,WJ:()=>n,pr:()=>m,uc:()=>t});var o=s(94343),P=s(13856);const g=o.YjP(),u=o.lqM,O={name:g,title:u(g),description:u(g)},_=o.IeY(d=>d!==void 0),m=o.IeY(P.OW),t=o.
Ikc({...O,inputSchema:u(_),outputSchema:u(_),annotations:u(m),execution:u(m),_meta:u(m)}),n=o.Ikc({...O,uri:g,mimeType:u(g)}),c=o.Ikc({...O,uriTemplate:g,mimeType:u(g)}),a=o.Ikc({...O,arguments:u(o.YOg(
o.Ikc({...O,required:u(o.zMY())})))}),E=o.Ikc({capabilities:m,instructions:u(g),tools:o.YOg(t),resources:o.YOg(n),resource_templates:o.YOg(c),prompts:o.YOg(a)})}),48006:((W,T,s)=>{s.d(T,{A:()=>o});const o={
name:"mcp-eval",version:"1.0.0"}})};

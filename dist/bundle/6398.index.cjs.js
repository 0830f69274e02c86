"use strict";exports.id=6398,exports.ids=[6398,6201],exports.modules={46398:((R,u,e)=>{e.r(u),e.d(u,{linkOverHttp:()=>T});var l=e(58500),h=e(14551),P=e(17081),d=e(26201),p=e(885);const g=10,c=1e3,o=new Set;async function T(t,r){
if(!/^https?:\/\//i.test(t.url)||!URL.canParse(t.url))throw new Error(`The server's url is not an http or https URL: ${t.url}`);const n=new URL(t.url),i={...L(n),...t.headers},s=r&&await v(n,r);let a=!1,
f=()=>{};const E=new Promise(m=>{f=m});s?.ended.then(m=>f(new Error(`The server ${m}`)));let O=async()=>{};async function y(){const{sseTransport:m,streamableTransport:U}=await Promise.all([e.e(8343),e.
e(9148),e.e(7562),e.e(1615),e.e(5444)]).then(e.bind(e,85444));for(;s&&!a&&!await(0,d.isListening)(n);)await(0,l.setTimeout)(g);if(a)throw new Error("The server was stopped");const w={requestInit:{headers:i},
fetch:S(f)},A=t.transport?t.transport==="sse":/\/sse\/?$/.test(n.pathname),M=()=>{setTimeout(f,s?P.sR:0,new Error("The server hung up without answering")).unref()};if(A)return m(n,w,M);const D=U(n,w,M);
return O=()=>D.terminateSession().catch(()=>{}),D}async function B(){if(a)return s?.stop();if(a=!0,!s)return Promise.race([O(),(0,l.setTimeout)(c,void 0,{ref:!1})]);await s.stop(),o.delete(n.host)}return{
openTransport:y,lost:E,noise:[],crash:()=>s?.crash(),log:()=>s?.log()??"",close:B}}async function v(t,r){if(await(0,d.isListening)(t)||o.has(t.host))throw new Error(`Something already listens at ${t.host}\
. Stop it, or give the server {{port}} to listen on`);const n=new p.T(r);return o.add(t.host),n.keepLog(n.child.stdout),n}function L(t){if(!t.username&&!t.password)return{};const r=Buffer.from(decodeURIComponent(
`${t.username}:${t.password}`)).toString("base64");return t.username="",t.password="",{Authorization:`Basic ${r}`}}function S(t){return async(r,n)=>{const i=await fetch(r,n);if(!i.ok||!i.body)return i;
const s=i.headers.get("content-type")?.includes("text/event-stream");let a=0;const f=new TransformStream({transform(E,O){if(a=s&&E.includes(10)?0:a+E.length,a>h.fv)throw t((0,h.VE)()),(0,h.VE)();O.enqueue(
E)}});return new Response(i.body.pipeThrough(f),i)}}}),26201:((R,u,e)=>{e.r(u),e.d(u,{freePort:()=>p,isListening:()=>g});var l=e(78474),h=e(77030);const P=256;let d=[];async function p(){const c=(0,h.
createServer)().listen(0,"127.0.0.1");await(0,l.once)(c,"listening");const{port:o}=c.address();return await(0,l.once)(c.close(),"close"),d.includes(o)?p():(d=[o,...d].slice(0,P),o)}async function g({hostname:c,
port:o,protocol:T}){const v=(0,h.connect)(Number(o||(T==="https:"?443:80)),c.replace(/^\[|\]$/g,"")),L=await(0,l.once)(v,"connect",{signal:AbortSignal.timeout(1e3)}).then(Boolean,()=>!1);return v.destroy(),
L}})};

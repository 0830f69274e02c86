"use strict";exports.id=6128,exports.ids=[6128],exports.modules={62734:((b,w,n)=>{n.d(w,{l:()=>O,r:()=>g});var $=n(59296);async function g(p,_){return typeof p=="string"||typeof p=="object"&&"name"in p&&!("doGener\
ate"in p)?(0,$.AX)(p,_):p}function O(p){console.warn(`mcp-eval: ${p}`)}}),19368:((b,w,n)=>{n.d(w,{j2:()=>O,k8:()=>S,ut:()=>L});var $=n(13856),g=n(12193);class O extends Error{}const p=["stop","tool-ca\
lls","eos","eos_token","end_turn","unknown"],_={length:"was cut off at its token limit","content-filter":"refused to answer"};function L(e,{prompt:l},f){const E=e.content.flatMap(A),h=(0,g.b)(E).trim(),
m=T(e);if(!p.includes(m)){const M=_[m]??`stopped early (${m})`;throw new O(`${f} ${M}${h&&`: ${h}`}`)}if(h||E.some(({type:M})=>M==="tool-call"))return E;if(m==="stop"&&l.at(-1)?.role==="tool")return[{
type:"text",text:""}];throw new O(`${f} gave an empty reply`)}function S({usage:e}){const l=f=>(typeof f=="object"?f.total:f)??0;return{input:l(e?.inputTokens),output:l(e?.outputTokens)}}function T({finishReason:e}){
return typeof e=="string"?e:e.unified==="other"?e.raw??"unknown":e.unified}function A(e){const l=e.providerMetadata&&{providerOptions:R(e.providerMetadata)};if(e.type==="tool-call"){const{type:f,toolCallId:E,
toolName:h,input:m}=e;return[{type:f,toolCallId:E,toolName:h,input:u(m),...l}]}return e.type==="reasoning"||e.type==="text"&&e.text?[{type:e.type,text:e.text,...l}]:[]}function R(e){const l=Object.values(
e).find(({thoughtSignature:f})=>f);return l?{google:l,...e}:e}function u(e){return e.trim()?(0,$.qF)(e)??e:{}}}),78423:((b,w,n)=>{n.d(w,{Hp:()=>T,Jb:()=>S,ml:()=>A});const $=1e5,g=2e3,O=1e4,p=100,_="[\
shortened]",L=80;function S(u,e=$){const l=u.findLast(({role:M})=>M==="assistant"),f=M=>u.map(i=>R(i,i===l?1/0:M)).join(`
`);let E=f(1/0);if(E.length<=e)return E;let h=e;for(;E.length>e&&h>p;)h=Math.max(p,Math.floor(h/2)),E=f(h);return`${`(This long conversation keeps every call and the final answer. Other texts are cut \
to ${h} characters where marked ${_}.)`}
${E}`}function T(u){return u.map(e=>{if(e.role!=="tool")return e;const l=A(e.result,O);return{...e,result:l,call:e.call.failed===void 0?e.call:{...e.call,failed:l}}})}function A(u,e){if(u.length<=e)return u;
const l=Math.max(0,e-L),f=u.slice(l,e).replace(/(?<=[\s",])[^\s",]*$|[\ud800-\udbff]$/,"");return`${u.slice(0,l)}${f}\u2026 ${_}`}function R(u,e){if(u.role!=="tool")return`${u.role}: ${JSON.stringify(
A(u.text,e))}`;const{name:l,primitive:f="tool",failed:E}=u.call,h=A(JSON.stringify(u.call.arguments),e),m=JSON.stringify(A(E??u.result,Math.min(e,g)));return`${f} call: ${JSON.stringify(l)} with ${h} ${E===
void 0?"returned":"FAILED with"} ${m}`}}),66904:((b,w,n)=>{n.d(w,{h:()=>u});var $=n(58500),g=n(62791),O=n(13856),p=n(19368),_=n(78423);const L=300,S=3,T=1e3,A=6e4,R=new WeakMap;function u(i,{notice:r,
onReply:a}={}){if(typeof i?.doGenerate!="function")throw new g.eb('The model must be an AI SDK language model, such as anthropic("claude-sonnet-4-5")');const t=R.get(i)??{};return R.set(i,t),{async respond(o,s){
const c={...t},d=await e(i,o,c,s);return a?.((0,p.k8)(d)),d.warnings?.some(y=>"feature"in y&&y.feature==="temperature")&&(c.temperature=!0),c.temperature&&!t.temperature&&r?.(`${l(i)} does not accept \
a temperature, so its own default applies`),Object.assign(t,c),(0,p.ut)(d,o,l(i))}}}async function e(i,r,a,t){let o=1;for(;;){const s=f(i,r,a,t);try{return await i.doGenerate(s)}catch(c){t?.throwIfAborted();
const d=c;if(s.temperature!==void 0&&h(d,/temperature/i))a.temperature=!0;else if(s.responseFormat&&h(d,/schema|format|grammar|json|tool_choice/i))a.schema=!0;else if(d.isRetryable&&o<S)await(0,$.setTimeout)(
m(d,o++),void 0,{signal:t}).catch(()=>t?.throwIfAborted());else throw new Error(`${l(i)} ${M(d,o)}`,{cause:c})}}}function l({provider:i,modelId:r}){return`${i.split(".")[0]}/${r}`}function f(i,r,a,t){
const{prompt:o,temperature:s,maxOutputTokens:c,schema:d}=r,y=i.provider.endsWith(".responses")?r.tools?.map(I=>({...I,strict:!1})):r.tools;return{prompt:o.map(E),...y?.length&&{tools:y,toolChoice:{type:"\
auto"}},...d&&!a.schema&&{responseFormat:{type:"json",schema:d}},temperature:a.temperature?void 0:s,maxOutputTokens:c,providerOptions:{openai:{store:!1}},abortSignal:t}}function E(i){if(i.role!=="assi\
stant")return i;const r=i.content.map(a=>a.type==="tool-call"&&!(0,O.OW)(a.input)?{...a,input:{}}:a);return{...i,content:r}}function h({statusCode:i,message:r,responseBody:a},t){return(i===400||i===422)&&
t.test(`${r} ${a}`)}function m({responseHeaders:i},r){const a=Number.parseFloat(i?.["retry-after"]??"")*1e3;return a>=0?Math.min(a,A):T*2**(r-1)*(1+Math.random()/2)}function M(i,r){const a=i.statusCode?
`answered HTTP ${i.statusCode}`:"failed",t=!i.data&&i.responseBody?` ${(0,_.ml)(i.responseBody,L)}`:"";return`${a}${r>1?` (${r} attempts)`:""}: ${(0,g.bD)(i)}${t}`}}),59296:((b,w,n)=>{n.d(w,{fD:()=>f,
Sn:()=>E,AX:()=>l,K0:()=>h});var $=n(57988),g=n(62791),O=n(33551),p=n(74942),_=n(6985);const L="https://api.openai.com/v1",S="11434",T={anthropic:{keyVariables:_.A8.anthropic,needsKey:!0,urlVariables:[
"ANTHROPIC_BASE_URL"],defaultUrl:"https://api.anthropic.com",async create(t,{baseURL:o,...s}){const{createAnthropic:c}=await Promise.all([n.e(8343),n.e(7318),n.e(5542),n.e(7401)]).then(n.bind(n,57401));
return c({baseURL:A(o,"v1"),...s})(t)}},openai:{keyVariables:_.A8.openai,needsKey:!0,urlVariables:["OPENAI_BASE_URL"],defaultUrl:L,async create(t,o){const s=(await Promise.all([n.e(8343),n.e(7318),n.e(
6874)]).then(n.bind(n,66874))).createOpenAI(o);return o.baseURL===L?s.responses(t):s.chat(t)}},google:{keyVariables:_.A8.google,needsKey:!0,urlVariables:["GOOGLE_GENERATIVE_AI_BASE_URL","GOOGLE_GEMINI\
_BASE_URL"],defaultUrl:"https://generativelanguage.googleapis.com",async create(t,{baseURL:o,...s}){const{createGoogleGenerativeAI:c}=await Promise.all([n.e(8343),n.e(7318),n.e(5542),n.e(1984)]).then(
n.bind(n,91984));return c({baseURL:A(o,"v1beta"),...s})(t)}},ollama:{keyVariables:_.A8.ollama,needsKey:!1,urlVariables:["OLLAMA_BASE_URL","OLLAMA_HOST"],defaultUrl:`http://127.0.0.1:${S}`,create:(t,{baseURL:o,
...s})=>R("ollama",t,{baseURL:A(o.replace(/\/api$/,""),"v1"),...s})},"openai-compatible":{keyVariables:[],needsKey:!1,urlVariables:[],create:(t,o)=>R("openai-compatible",t,o)}};function A(t,o){return/\/v\d\w*$/.
test(t)?t:`${t}/${o}`}async function R(t,o,s){const{createOpenAICompatible:c}=await Promise.all([n.e(8343),n.e(7318),n.e(2323)]).then(n.bind(n,92323));return c({name:t,supportsStructuredOutputs:!0,...s})(
o)}const u=8,e=new Map;async function l(t,o){const s=h(t),c=Object.hasOwn(T,s.provider)?T[s.provider]:void 0;if(!c||!s.name){const P=Object.keys(T);throw new g.eb(`Unknown model "${f(t)}": write provi\
der/name, where the provider is one of ${P.join(", ")}.`+(0,p.a)(s.provider,P))}const d={baseURL:m(s,c,o),apiKey:M(s,c,o)},y=JSON.stringify([s.provider,s.name,d]),I=e.get(y)??c.create(s.name,{...d,fetch:a(
d.apiKey)});return e.set(y,I),I}function f(t){return typeof t=="string"?t:`${t.provider}/${t.name}`}function E(t){return Object.hasOwn(T,h(t).provider)}function h(t){if(typeof t!="string")return t;const[
o="",...s]=t.split("/");return{provider:o,name:s.join("/")}}function m(t,o,s){const d=(t.base_url?i(t,"base_url",s):(0,_.v)(s,o.urlVariables))??o.defaultUrl;if(!d)throw new g.eb(`${f(t)} needs a base_\
url: write { provider, name, base_url }`);const y=t.provider==="ollama"?r(d):d;if(!/^https?:\/\//i.test(y)||!URL.canParse(y))throw new g.eb(`The base URL of ${f(t)} must be an http:// or https:// addr\
ess, not "${d}"`);return y.replace(/\/+$/,"")}function M(t,{keyVariables:o,needsKey:s},c){if(t.api_key)return i(t,"api_key",c);const d=t.base_url?void 0:(0,_.v)(c,o);if(d||!s)return d;const y=t.base_url?
`a model with its own base_url needs its own api_key, such as "\${${o[0]}}"`:`set ${o.join(" or ")} in the environment or in .env`;throw new g.Wz(`No key for ${f(t)}: ${y}`)}function i(t,o,s){const{text:c,
unset:d}=(0,$.wy)(t[o]??"",s);if(d.length===0&&c.trim())return c.trim();const y=o==="api_key"?"key":"address",I=d.length>0?`${d.join(", ")} is not set`:`${t[o]} is empty`;throw new g.Wz(`No ${y} for ${f(
t)}: ${I}`)}function r(t){return t.includes("://")?t:`http://${t}${/:\d+$/.test(t)?"":`:${S}`}`}function a(t=""){return async(o,s)=>{const c=await fetch(o,{...s,redirect:"manual"});return c.status<400||
t.length<u?c:new Response((0,O.l)({},[t]).text(await c.text()),c)}}}),12193:((b,w,n)=>{n.d(w,{R:()=>$,b:()=>g});function $(O){return{role:"user",content:[{type:"text",text:O}]}}function g(O){return O.
map(p=>p.type==="text"?p.text:"").join("")}}),7820:((b,w,n)=>{n.d(w,{a:()=>g,p:()=>$});function $(O){return O.flatMap(p=>p.role==="tool"?[p.call]:[])}function g(O){return O.flatMap(p=>p.role==="assist\
ant"?[p.text]:[])}}),33551:((b,w,n)=>{n.d(w,{l:()=>S});var $=n(13856),g=n(82719),O=n(15871);const p="***",_=/(:\/\/[^\s/:@"]{0,256}:)[^\s/@"]{1,256}@/g,L=16;function S(u,e=[]){const f=[...new Set([...(0,O.
o0)(u),...e].flatMap(T))].filter(Boolean).sort((m,M)=>M.length-m.length),E=f.length>0&&new RegExp(f.map(g.$).join("|"),"g"),h=m=>(E?m.replace(E,p):m).replace(_,`$1${p}@`);return{text:h,value:m=>(0,$.to)(
m,h)}}function T(u){const e=u.trim(),l=A(e),f=l.replace(/[\u0080-\uffff]/g,m=>`\\u${m.charCodeAt(0).toString(16).padStart(4,"0")}`),E=new URLSearchParams([["",e]]).toString().slice(1),h=[...e.split(/\r?\n/).
map(m=>m.trim()),...R(e)];return[e,l,f,A(l),E,encodeURIComponent(Buffer.from(e).toString()),Buffer.from(e).toString("base64"),...h.filter(m=>m.length>=L)]}const A=u=>JSON.stringify(u).slice(1,-1);function R(u){
return[0,1,2].map(e=>{const l=Buffer.from(u).subarray(e);return l.subarray(0,l.length-l.length%3).toString("base64")})}}),15871:((b,w,n)=>{n.d(w,{T_:()=>e,_Z:()=>i,c_:()=>l,o0:()=>u});var $=n(73024),g=n(
76760),O=n(13856);const p=6,_=16,L=/(?:token|secrets?|password|passwd|passphrase|apikey|credentials?|authorization|cookie|_(?:keys?|pass|pwd|auth|pat|jwt|dsn|sig|signature|webhook))(?=_)/,S=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,
T=/^_(?:pwd|input_key|git_config_key_\d+)_$/,A=/(?<!webhook|secret)_(?:url|uri|host|endpoint|domain)_$/;function R(r){const a=`_${r.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/\W/g,"_")}_`.toLowerCase();
return L.test(a)&&![S,T,A].some(t=>t.test(a))}function u(r){return Object.entries(r).flatMap(([a,t=""])=>{const o=R(a)&&!((0,g.isAbsolute)(t)&&(0,$.existsSync)(t)),s=/^(?:bearer|basic|token) +(\S{8,})$/i.
exec(t)?.[1],c=o?[t,...E(t)]:[],d=f(t);return[...c,...s&&(o||/^bearer/i.test(t))?[s]:[],...d,...h(t)].filter(m)})}function e(r){return r.flatMap((a,t)=>{const[,o="",s=r[t+1]]=/^(-[\w-]+)(?:=(.*))?$/s.
exec(a)??[],[,c="",d]=/^([\w-]+)(?:: *|=)(.+)$/s.exec(a)??[],y=s?.startsWith("--")?void 0:s;return u({[o]:y,[c]:d,argument:a})})}function l(r){return Object.values(r).filter(a=>a!==void 0&&a.length>=_&&
!M(a))}function f(r){const a=r.startsWith("{")?(0,O.qF)(r):void 0,t=(0,O.OW)(a)?Object.entries(a).map(([o,s])=>[o,typeof s=="string"?s:JSON.stringify(s)]):Array.from(r.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),
o=>o.slice(1).filter(Boolean));return u(Object.fromEntries(t.map(([o,s])=>[`field ${o}`,s])))}function E(r){return Array.from(r.matchAll(/^\s*[A-Za-z_]\w*=(.+)$/gm),([,a=""])=>a)}function h(r){if(!r.includes(
"://")||!URL.canParse(r))return[];const{username:a,password:t,search:o,searchParams:s}=new URL(r),c=t||(a.length>=_?a:""),d=new URLSearchParams(`=${c.replaceAll("+","%2B")}`).get("")??"",y=Array.from(
o.matchAll(/([^?&=]+)=([^&]*)/g),I=>I.slice(1));return[c,d,...[y,s].flatMap(I=>u(Object.fromEntries(I)))]}function m(r){return r.trim().length>=p&&!/^(?:enabled|disabled|default|required|optional)$/i.
test(r)}function M(r){const a=/^\/[^/]+\//.exec(r)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.test(r)||(0,$.existsSync)(a??r)}function i(r){return e(r.replace(/["']/g,"").split(
/\s+/))}})};

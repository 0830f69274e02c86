"use strict";exports.id=513,exports.ids=[513,370,7092],exports.modules={57092:((L,A,t)=>{t.d(A,{Script:()=>M,X:()=>v,c:()=>P});var I=t(95074),b=t(78552),m=t(59553),w=t(23992),g=t(40193),p=t(50110),y=t(27859);const l=1e4;
function d(n){const r=(0,m.D7)((0,m.D7)(n).properties);return Object.fromEntries(Object.entries(r).flatMap(([a,e])=>(0,m.OW)(e)?[[a,c(e)]]:[]))}function c(n){if(n.type==="boolean")return n.const??!0;const r=n.
const??n.default??f(n)[0];if(r!==void 0)return r;if(n.type==="array")return f(n.items).slice(0,o(1,n.minItems,n.maxItems));if(n.type==="number")return o(1,n.minimum,n.maximum);if(n.type==="integer")return Math.
ceil(o(1,n.minimum,n.maximum));const a=Math.min(o(7,n.minLength,n.maxLength),l);return y.j[String(n.format)]??"".padEnd(a,"example")}function f(n){const r=(0,m.OW)(n)?n.enum??n.oneOf??n.anyOf:void 0;return Array.
isArray(r)?r.flatMap(a=>(0,m.OW)(a)?a.const??[]:a):[]}function o(n,r,a){return Math.min(Math.max(n,Number(r??-1/0)),Number(a??1/0))}const h={elicit:"elicitation",sample:"sampling request"};class v extends Error{}
class M{asked={elicit:[],sample:[]};advice;refusals=[];#t;constructor(r,a=!1){const{elicit:e=a?O:void 0,sample:u=a?()=>"example":void 0}=r;this.#t={elicit:e,sample:u}}has(r){return this.#t[r]!==void 0}get isOrdered(){
return Object.values(this.#t).some(r=>r!==void 0&&typeof r!="function")}async elicit(r){const{action:a,content:e}=await this.#e("elicit",this.#t.elicit,r);if(a!=="accept")return{action:a};if(r.mode===
"url")return e?this.refuse("elicit",'The server asked to open a URL, which takes no "content"'):{action:a};const u=await D(r.requestedSchema??{},e??{});return u.length===0?{action:a,content:e??{}}:this.
refuse("elicit",`"elicit" does not fit the form that the server sent: ${(0,p.XT)(u)}`)}async sample(r){const a=await this.#e("sample",this.#t.sample,r),e=typeof a=="string"?{content:{type:"text",text:a}}:
a;return{role:"assistant",model:w.A.name,stopReason:"endTurn",...e}}refuse(r,a){throw this.refusals.push({key:r,message:a}),new v(a)}faults(r){return this.refusals.length>0?this.refusals:["elicit","sa\
mple"].flatMap(a=>{const e=this.#t[a],[u,i]=[typeof e=="function"?0:(0,g.c3)(e??[]).length,this.asked[a].length],E=i===0?`no ${h[a]}`:`only ${(0,p.U9)(i,h[a])}`,s=`"${a}" has ${(0,p.U9)(u,"answer")}, \
but the server sent ${E}`;return u>i?[{key:a,message:r?`${s}. The call gave an error: ${r}`:s}]:[]})}async#e(r,a,e){const u=this.asked[r].push(e)-1;if(typeof a=="function")return(async()=>a(e))().catch(
$=>this.refuse(r,`"${r}" threw: ${(0,b.bD)($)}`));const i=(0,g.c3)(a??[])[u];if(i!==void 0)return i;const E=r==="elicit"?`asked the user ${JSON.stringify(e.message)}`:"sent a sampling request",s=a===void 0?
`Add "${r}"`:`Add another answer to "${r}", as a list`;return this.refuse(r,`The server ${E}, and nothing answers it. ${s}.`)}}function O({mode:n,requestedSchema:r}){return n==="url"?{action:"accept"}:
{action:"accept",content:d(r)}}async function D(n,r){const a=Object.keys((0,m.D7)((0,m.D7)(n).properties)),e=Object.keys(r).filter(i=>!a.includes(i));return[...await(0,I.K3)(n,r).catch(i=>[`its schema\
 cannot be used: ${(0,b.bD)(i)}`]),...e.map(i=>`it has no field "${i}".${(0,p.au)(i,a)}`)]}function P(n){if(/elicit/i.test(n))return{key:"elicit",message:'The server may need to ask the user. Add "eli\
cit".'};if(/sampling/i.test(n))return{key:"sample",message:'The server may need to ask a model. Add "sample".'};if(/\broots\b/i.test(n))return{key:"roots",message:'The server may need roots. Add "root\
s" to the case.'}}}),69608:((L,A,t)=>{t.d(A,{M:()=>b,h:()=>m});var I=t(52396);async function b(w,g){const p=w.map(async y=>({connection:y,contract:await y.contract(g)}));return m(await Promise.all(p),
g)}function m(w,g){const p=new Map;for(const{connection:l,contract:d}of w)for(const c of d.tools.filter(f=>(0,I.S_)("model",f))){if((p.get(c.name)?.connection??l)!==l)throw new Error(`Two servers have\
 a tool named "${c.name}", so a model cannot tell them apart`);p.set(c.name,{connection:l,definition:c})}const y={tools:[...p.values()].map(({definition:l})=>l),instructions:w.flatMap(({contract:l})=>l.
instructions||[]),async call(l,d){const c=p.get(l);return c?c.connection.call("tool",l,d,{...g,definition:c.definition,script:y.script}):{output:`Unknown tool: ${l}`,error:"protocol",duration_ms:0}}};
return y}}),27859:((L,A,t)=>{t.d(A,{j:()=>I});const I={"date-time":"2026-01-15T12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.co\
m/",uuid:"00000000-0000-4000-8000-000000000000"}}),95966:((L,A,t)=>{t.d(A,{S:()=>b,X:()=>m});var I=t(78552);const b=Symbol.for("mcp-eval-action.evidence");function m(w){const g=w?.[b];if(!g)throw new I.
eb("expect.chat() takes the chat that `await start(\u2026)` gives.");return g()}}),14141:((L,A,t)=>{t.d(A,{l:()=>m,r:()=>b});var I=t(57137);async function b(w,g){return typeof w=="string"||typeof w=="\
object"&&"name"in w&&!("doGenerate"in w)?(0,I.AX)(w,g):w}function m(w){console.warn(`mcp-eval: ${w}`)}}),80513:((L,A,t)=>{t.r(A),t.d(A,{openChat:()=>r});var I=t(57092),b=t(69608),m=t(46749),w=t(46384),
g=t(21523),p=t(65328),y=t(15609),l=t(80844),d=t(78552),c=t(95966),f=t(14141),o=t(22557),h=t(61839),v=t(85229),M=t(12409),O=t(14229),D=t(52266);async function P(s,T,$,x){if(s.length===0)throw new d.eb(
"`server` must not be an empty list.");const R=await Promise.all(s.map(j=>n(j,T)));return(0,O.kr)(R.map(j=>(0,o.C)(T,j,$,x)),j=>j.close())}async function n(s,{cwd:T,config:$}){if(typeof s=="string")return(0,v.
Fm)(s,T,$);const x=(0,M.gh)((0,D.KD)("`server`",s,h.zU)),R=(0,M.Q0)(x);if(R.length>0)throw new d.eb(R.join(`
`));return x}async function r(s,T){const{signal:$}=T,x=await(0,w.openProject)({cwd:process.cwd(),env:process.env}),{variables:R,settings:j}=x,C=await(0,f.r)(s.model,R),_=a(s),K=s.server===void 0?[await(await Promise.
all([t.e(8343),t.e(9148),t.e(7562),t.e(1035),t.e(5312)]).then(t.bind(t,65312))).openApp(s.app,s.authInfo,(0,l.Zb)(_,x))]:await P([s.server].flat(),x,$,_),U=(0,p.o0)({token:s.authInfo?.token}),B=K.map(
({redactor:S})=>S??(0,g.l)(R,U)),W=S=>B.reduce((N,G)=>G.value(N),S);let F;async function V(){T.abort(new Error("The chat was closed.")),F??=Promise.all(K.map(S=>S.close())),await F}try{const S=await(0,b.
M)(K,{timeout:j.timeout,signal:$}),N=(0,m.R)({...s,model:C,toolbox:S,signal:$,notice:f.l}),G=new I.Script({elicit:e(s.elicit),sample:e(s.sample)});S.script=G;const z=()=>[...N.takeBreaches(),...G.faults()],
X={transcript:N.turns,tools:S.tools,model:C,variables:R,redact:W};return u({...N,faults:z},X,s.maxSteps??m.z,V)}catch(S){throw await V(),E(S,W)}}function a({elicit:s,sample:T,roots:$}){const x=T!==void 0||
void 0;return s||x||$?{elicitation:s&&["form","url"],sampling:x,roots:$}:void 0}function e(s){return s===void 0||typeof s=="function"?s:()=>s}function u(s,T,$,x){let R=!1,j,C;function _(){if(R)throw new d.
eb("The chat is still answering. Write `await chat.send(\u2026)`.");if(j!==void 0)throw new Error(`The conversation broke off: ${j}`)}const K={model:T.model,get toolCalls(){return(0,y.p)(s.turns).map(
i)},get assistantTurns(){return(0,y.a)(s.turns)},get turns(){return s.turns.map(U=>U.role==="tool"?{...U,call:i(U.call)}:U)},async send(U){if(typeof U!="string"||!U.trim())throw new d.eb("send() takes\
 the text that the user says.");_(),R=!0;try{const{reachedMaxSteps:B}=await s.send(U),W=s.faults();if(W.length>0)throw new Error(W.map(({message:F})=>F).join(`
`));C=B?`The model was stopped at maxSteps (${$}), still calling tools.`:void 0,B&&(0,f.l)(`the model was still calling tools when it reached maxSteps (${$})`)}catch(B){throw j=T.redact((0,d.bD)(B)),E(
B,T.redact)}finally{R=!1}},close:x};return Object.defineProperty(K,c.S,{value(){return _(),{...T,cutShort:C}}})}function i({name:s,arguments:T,failed:$}){return{name:s,arguments:T,...$!==void 0&&{failed:$}}}
function E(s,T){return new(s instanceof d.eb?d.eb:Error)(T((0,d.bD)(s)))}}),39057:((L,A,t)=>{t.d(A,{j2:()=>m,k8:()=>y,ut:()=>p});var I=t(59553),b=t(98046);class m extends Error{}const w=["stop","tool-\
calls","eos","eos_token","end_turn","unknown"],g={length:"was cut off at its token limit","content-filter":"refused to answer"};function p(o,{prompt:h},v){const M=o.content.flatMap(d),O=(0,b.y)(M).trim(),
D=l(o);if(!w.includes(D)){const P=g[D]??`stopped early (${D})`;throw new m(`${v} ${P}${O&&`: ${O}`}`)}if(O||M.some(({type:P})=>P==="tool-call"))return M;if(D==="stop"&&h.at(-1)?.role==="tool")return[{
type:"text",text:""}];throw new m(`${v} gave an empty reply`)}function y({usage:o}){const h=v=>(typeof v=="object"?v.total:v)??0;return{input:h(o?.inputTokens),output:h(o?.outputTokens)}}function l({finishReason:o}){
return typeof o=="string"?o:o.unified==="other"?o.raw??"unknown":o.unified}function d(o){const h=o.providerMetadata&&{providerOptions:c(o.providerMetadata)};if(o.type==="tool-call"){const{type:v,toolCallId:M,
toolName:O,input:D}=o;return[{type:v,toolCallId:M,toolName:O,input:f(D),...h}]}return o.type==="reasoning"||o.type==="text"&&o.text?[{type:o.type,text:o.text,...h}]:[]}function c(o){const h=Object.values(
o).find(({thoughtSignature:v})=>v);return h?{google:h,...o}:o}function f(o){return o.trim()?(0,I.qF)(o)??o:{}}}),46749:((L,A,t)=>{t.d(A,{R:()=>p,z:()=>g});var I=t(78552),b=t(41945),m=t(98046),w=t(33340);
const g=8;function p(l){const{model:d,toolbox:c,stubs:f={},systemPrompt:o,temperature:h=0,maxSteps:v=g}=l;if(!Number.isInteger(v)||v<1)throw new I.eb("maxSteps must be a whole number from 1");(0,w.PA)(
"A stub",Object.keys(f),c.tools);const{respond:M}=y(d)?d:(0,b.h)(d,l),O=c.tools.map(w.DF),D=[o,...c.instructions].filter(Boolean).join(`

`),P=D?[{role:"system",content:D}]:[],n=[],r=[];function a(i){P.push((0,m.R)(i)),r.push({role:"user",text:i})}async function e(i,E){const s=[];for(const T of i){E?.throwIfAborted();const{call:$,result:x,
breach:R}=await(0,w.Y8)(T,c,f);R&&!n.some(({message:C})=>C===R.message)&&n.push(R),r.push({role:"tool",call:$,result:x});const j={type:$.failed===void 0?"text":"error-text",value:x};s.push({type:"tool\
-result",toolCallId:T.toolCallId,toolName:T.toolName,output:j})}return s}async function u(i,E=l.signal){a(i);const s=[];for(let T=1;T<=v;T++){E?.throwIfAborted();const $=await M({prompt:[...P],tools:O,
temperature:h},E),x=(0,m.y)($),R=$.filter(j=>j.type==="tool-call");if((x||R.length>0)&&P.push({role:"assistant",content:$}),x.trim()&&(s.push(x),r.push({role:"assistant",text:x})),R.length===0)return{
text:s.join(`
`),reachedMaxSteps:!1};P.push({role:"tool",content:await e(R,E)})}return{text:s.join(`
`),reachedMaxSteps:!0}}return{turns:r,takeBreaches:()=>n.splice(0),tell:a,send:u}}function y(l){return typeof l?.respond=="function"}}),33340:((L,A,t)=>{t.d(A,{DF:()=>p,PA:()=>g,Y8:()=>y});var I=t(91449),
b=t(78552),m=t(59553),w=t(50110);function g(c,f,o){const h=o.map(({name:O})=>O),v=f.find(O=>!h.includes(O));if(v===void 0)return;const M=(0,w.au)(v,h)||` Its tools: ${(0,w.XT)(h,10)||"none"}.`;throw new b.
eb(`${c} names the tool "${v}", which the server does not have.${M}`)}function p({name:c,description:f,inputSchema:o}){const h={type:"object",properties:{},...(0,m.OW)(o)&&o};return{type:"function",name:c,
description:f,inputSchema:h}}async function y({toolName:c,input:f},o,h){if(!(0,m.OW)(f)){const a=(0,m.e1)(f);return d({name:c,arguments:{}},`The arguments are not a JSON object: ${a}`)}const v={name:c,
arguments:f},M=o.tools.find(a=>a.name===c);if(!M)return d(v,`There is no tool named "${c}"`);const O=Object.hasOwn(h,c)&&await l(v,h);if(O)return O;const{output:D,structured:P,error:n}=await o.call(c,
f);if(n)return d(v,D||"The tool reported an error");const r=M.outputSchema?await(0,I.zz)(M.outputSchema,P):void 0;return{call:v,result:D,breach:r&&{...r,type:"output_schema",message:`${c}: ${r.message}`}}}
async function l(c,f){const o={...c,stubbed:!0};try{const h=await f[c.name]?.(c.arguments);return h===void 0?void 0:{call:o,result:(0,m.e1)(h)}}catch(h){return d(o,(0,b.bD)(h)||"The stub threw an erro\
r")}}function d(c,f){return{call:{...c,failed:f},result:f}}}),89626:((L,A,t)=>{t.d(A,{Hp:()=>l,Jb:()=>y,ml:()=>d});const I=1e5,b=2e3,m=1e4,w=100,g="[shortened]",p=80;function y(f,o=I){const h=f.findLast(
({role:P})=>P==="assistant"),v=P=>f.map(n=>c(n,n===h?1/0:P)).join(`
`);let M=v(1/0);if(M.length<=o)return M;let O=o;for(;M.length>o&&O>w;)O=Math.max(w,Math.floor(O/2)),M=v(O);return`${`(This long conversation keeps every call and the final answer. Other texts are cut \
to ${O} characters where marked ${g}.)`}
${M}`}function l(f){return f.map(o=>{if(o.role!=="tool")return o;const h=d(o.result,m);return{...o,result:h,call:o.call.failed===void 0?o.call:{...o.call,failed:h}}})}function d(f,o){if(f.length<=o)return f;
const h=Math.max(0,o-p),v=f.slice(h,o).replace(/(?<=[\s",])[^\s",]*$|[\ud800-\udbff]$/,"");return`${f.slice(0,h)}${v}\u2026 ${g}`}function c(f,o){if(f.role!=="tool")return`${f.role}: ${JSON.stringify(
d(f.text,o))}`;const{name:h,primitive:v="tool",failed:M}=f.call,O=d(JSON.stringify(f.call.arguments),o),D=JSON.stringify(d(M??f.result,Math.min(o,b)));return`${v} call: ${JSON.stringify(h)} with ${O} ${M===
void 0?"returned":"FAILED with"} ${D}`}}),41945:((L,A,t)=>{t.d(A,{h:()=>f});var I=t(58500),b=t(78552),m=t(59553),w=t(39057),g=t(89626);const p=300,y=3,l=1e3,d=6e4,c=new WeakMap;function f(n,{notice:r,
onReply:a}={}){if(typeof n?.doGenerate!="function")throw new b.eb('The model must be an AI SDK language model, such as anthropic("claude-sonnet-5-5")');const e=c.get(n)??{};return c.set(n,e),{async respond(u,i){
const E={...e},s=await o(n,u,E,i);return a?.((0,w.k8)(s)),s.warnings?.some(T=>"feature"in T&&T.feature==="temperature")&&(E.temperature=!0),E.temperature&&!e.temperature&&r?.(`${h(n)} does not accept \
a temperature, so its own default applies`),Object.assign(e,E),(0,w.ut)(s,u,h(n))}}}async function o(n,r,a,e){let u=1;for(;;){const i=v(n,r,a,e);try{return await n.doGenerate(i)}catch(E){e?.throwIfAborted();
const s=E;if(i.temperature!==void 0&&O(s,/temperature/i))a.temperature=!0;else if(i.maxOutputTokens!==void 0&&O(s,/max_tokens/))a.tokenLimit=!0;else if(i.responseFormat&&O(s,/schema|format|grammar|json|tool_choice/i))
a.schema=!0;else if(s.isRetryable&&u<y)await(0,I.setTimeout)(D(s,u++),void 0,{signal:e}).catch(()=>e?.throwIfAborted());else throw new Error(`${h(n)} ${P(s,u)}`,{cause:E})}}}function h({provider:n,modelId:r}){
return`${n.split(".")[0]}/${r}`}function v(n,r,a,e){const{prompt:u,temperature:i,maxOutputTokens:E,schema:s}=r,T=n.provider.endsWith(".responses")?r.tools?.map($=>({...$,strict:!1})):r.tools;return{prompt:u.
map(M),...T?.length&&{tools:T,toolChoice:{type:"auto"}},...s&&!a.schema&&{responseFormat:{type:"json",schema:s}},temperature:a.temperature?void 0:i,maxOutputTokens:a.tokenLimit?void 0:E,providerOptions:{
openai:{store:!1}},abortSignal:e}}function M(n){if(n.role!=="assistant")return n;const r=n.content.map(a=>a.type==="tool-call"&&!(0,m.OW)(a.input)?{...a,input:{}}:a);return{...n,content:r}}function O({
statusCode:n,message:r,responseBody:a},e){return(n===400||n===422)&&e.test(`${r} ${a}`)}function D({responseHeaders:n},r){const a=Number.parseFloat(n?.["retry-after"]??"")*1e3;return a>=0?Math.min(a,d):
l*2**(r-1)*(1+Math.random()/2)}function P(n,r){const a=n.statusCode?`answered HTTP ${n.statusCode}`:"failed",e=!n.data&&n.responseBody?` ${(0,g.ml)(n.responseBody,p)}`:"";return`${a}${r>1?` (${r} atte\
mpts)`:""}: ${(0,b.bD)(n)}${e}`}}),57137:((L,A,t)=>{t.d(A,{fD:()=>v,Sn:()=>M,AX:()=>h,K0:()=>O});var I=t(21523),b=t(51917),m=t(78552),w=t(50110),g=t(36558);const p="https://api.openai.com/v1",y="11434",
l={anthropic:{keyVariables:g.A8.anthropic,needsKey:!0,urlVariables:["ANTHROPIC_BASE_URL"],defaultUrl:"https://api.anthropic.com",async create(e,{baseURL:u,...i}){const{createAnthropic:E}=await Promise.
all([t.e(8343),t.e(7318),t.e(5542),t.e(7401)]).then(t.bind(t,57401));return E({baseURL:d(u,"v1"),...i})(e)}},openai:{keyVariables:g.A8.openai,needsKey:!0,urlVariables:["OPENAI_BASE_URL"],defaultUrl:p,
async create(e,u){const i=(await Promise.all([t.e(8343),t.e(7318),t.e(6874)]).then(t.bind(t,66874))).createOpenAI(u);return u.baseURL===p?i.responses(e):i.chat(e)}},google:{keyVariables:g.A8.google,needsKey:!0,
urlVariables:["GOOGLE_GENERATIVE_AI_BASE_URL","GOOGLE_GEMINI_BASE_URL"],defaultUrl:"https://generativelanguage.googleapis.com",async create(e,{baseURL:u,...i}){const{googleModel:E}=await Promise.all([
t.e(8343),t.e(7318),t.e(5542),t.e(1984),t.e(9456)]).then(t.bind(t,39456));return E(e,{baseURL:d(u,"v1beta"),...i})}},ollama:{keyVariables:g.A8.ollama,needsKey:!1,urlVariables:["OLLAMA_BASE_URL","OLLAM\
A_HOST"],defaultUrl:`http://127.0.0.1:${y}`,create:(e,{baseURL:u,...i})=>c("ollama",e,{baseURL:d(u.replace(/\/api$/,""),"v1"),...i})},"openai-compatible":{keyVariables:[],needsKey:!1,urlVariables:[],create:(e,u)=>c(
"openai-compatible",e,u)}};function d(e,u){return/\/v\d\w*$/.test(e)?e:`${e}/${u}`}async function c(e,u,i){const{createOpenAICompatible:E}=await Promise.all([t.e(8343),t.e(7318),t.e(2323)]).then(t.bind(
t,92323));return E({name:e,supportsStructuredOutputs:!0,...i})(u)}const f=8,o=new Map;async function h(e,u){const i=O(e),E=Object.hasOwn(l,i.provider)?l[i.provider]:void 0;if(!E||!i.name){const x=Object.
keys(l);throw new m.eb(`Unknown model "${v(e)}": write provider/name, where the provider is one of ${x.join(", ")}.`+(0,w.au)(i.provider,x))}const s={baseURL:D(i,E,u),apiKey:P(i,E,u)},T=JSON.stringify(
[i.provider,i.name,s]),$=o.get(T)??E.create(i.name,{...s,fetch:a(s.apiKey)});return o.set(T,$),$}function v(e){return typeof e=="string"?e:`${e.provider}/${e.name}`}function M(e){return Object.hasOwn(
l,O(e).provider)}function O(e){if(typeof e!="string")return e;const[u="",...i]=e.split("/");return{provider:u,name:i.join("/")}}function D(e,u,i){const s=(e.base_url?n(e,"base_url",i):(0,g.v)(i,u.urlVariables))??
u.defaultUrl;if(!s)throw new m.eb(`${v(e)} needs a base_url: write { provider, name, base_url }`);const T=e.provider==="ollama"?r(s):s;if(!/^https?:\/\//i.test(T)||!URL.canParse(T))throw new m.eb(`The\
 base URL of ${v(e)} must be an http:// or https:// address, not "${s}"`);return T.replace(/\/+$/,"")}function P(e,{keyVariables:u,needsKey:i},E){if(e.api_key)return n(e,"api_key",E);const s=e.base_url?
void 0:(0,g.v)(E,u);if(s||!i)return s;const T=e.base_url?`a model with its own base_url needs its own api_key, such as "\${${u[0]}}"`:`set ${u.join(" or ")} in the environment or in .env`;throw new m.
Wz(`No key for ${v(e)}: ${T}`)}function n(e,u,i){const{text:E,unset:s}=(0,b.wy)(e[u]??"",i);if(s.length===0&&E.trim())return E.trim();const T=u==="api_key"?"key":"address",$=s.length>0?`${s.join(", ")}\
 is not set`:`${e[u]} is empty`;throw new m.Wz(`No ${T} for ${v(e)}: ${$}`)}function r(e){return e.includes("://")?e:`http://${e}${/:\d+$/.test(e)?"":`:${y}`}`}function a(e=""){return async(u,i)=>{const E=await fetch(
u,{...i,redirect:"manual"});return E.status<400||e.length<f?E:new Response((0,I.l)({},[e]).text(await E.text()),E)}}}),98046:((L,A,t)=>{t.d(A,{R:()=>I,y:()=>b});function I(m){return{role:"user",content:[
{type:"text",text:m}]}}function b(m){return m.map(w=>w.type==="text"?w.text:"").join("")}}),22557:((L,A,t)=>{t.d(A,{C:()=>d});var I=t(91307),b=t(2657),m=t(59706),w=t(47306),g=t(56247),p=t(31589),y=t(78552),
l=t(39201);async function d(c,f,o,h){const v={...c.config,servers:[f]},O=(0,I.n)({fixtures:[],selected:[],config:v,variables:c.variables,captureIdle:!0}).idle[0],D=await(0,l.y)(c),P=(0,l.sD)(c,D,[f]),
n=($,x)=>{throw o?.throwIfAborted(),new y.eb([P.text((0,y.bD)($)),(0,b.RB)(x,P)].filter(Boolean).join(`
`))},r={...c.settings,probe:!1},a={...c,settings:r,env:(0,l.DD)(c,D),redactor:P,signal:o},e={fixture:(0,p.DI)(O.id),servers:[O]},{surroundings:u,close:i}=await(0,g.E)(e,a,{client:h}).catch($=>n($,"")),
E=async()=>(0,w.UD)((0,m.Fq)(O,u),a,u),{connection:s,log:T}=await E().catch(async $=>(await i(),n($,$ instanceof w.D4?$.log:"")));return{...s,redactor:P,upstream:u.upstream,contract:$=>s.contract($).catch(
x=>n(x,T())),close:()=>s.close().finally(i)}}}),14229:((L,A,t)=>{t.d(A,{Cw:()=>b,Qt:()=>m,kr:()=>w});var I=t(70370);async function b(g){return await Promise.allSettled(g),Promise.all(g)}function m(g,p,y){
const l=(0,I.A)(p);return b(g.map(d=>l(y,d)))}async function w(g,p){const y=await Promise.allSettled(g),l=y.flatMap(c=>c.status==="fulfilled"?[c.value]:[]),d=y.find(c=>c.status==="rejected");if(!d)return l;
throw await Promise.all(l.map(p)),d.reason}}),23992:((L,A,t)=>{t.d(A,{A:()=>I});const I={name:"mcp-eval",version:"1.0.0"}}),70370:((L,A,t)=>{t.d(A,{A:()=>m});class I{value;next;constructor(y){this.value=
y}}class b{#t;#e;#n;constructor(){this.clear()}enqueue(y){const l=new I(y);this.#t?(this.#e.next=l,this.#e=l):(this.#t=l,this.#e=l),this.#n++}dequeue(){const y=this.#t;if(y)return this.#t=this.#t.next,
this.#n--,this.#t||(this.#e=void 0),y.value}peek(){if(this.#t)return this.#t.value}clear(){this.#t=void 0,this.#e=void 0,this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let y=this.#t;for(;y;)
yield y.value,y=y.next}*drain(){for(;this.#t;)yield this.dequeue()}}function m(p){let y=!1;if(typeof p=="object"&&({concurrency:p,rejectOnClear:y=!1}=p),g(p),typeof y!="boolean")throw new TypeError("E\
xpected `rejectOnClear` to be a boolean");const l=new b;let d=0;const c=()=>{d<p&&l.size>0&&(d++,l.dequeue().run())},f=()=>{d--,c()},o=async(M,O,D)=>{const P=(async()=>M(...D))();O(P);try{await P}catch{}
f()},h=(M,O,D,P)=>{const n={reject:D};new Promise(r=>{n.run=r,l.enqueue(n)}).then(o.bind(void 0,M,O,P)),d<p&&c()},v=(M,...O)=>new Promise((D,P)=>{h(M,D,P,O)});return Object.defineProperties(v,{activeCount:{
get:()=>d},pendingCount:{get:()=>l.size},clearQueue:{value(){if(!y){l.clear();return}const M=AbortSignal.abort().reason;for(;l.size>0;)l.dequeue().reject(M)}},concurrency:{get:()=>p,set(M){g(M),p=M,queueMicrotask(
()=>{for(;d<p&&l.size>0;)c()})}},map:{async value(M,O){const D=[];try{Array.from(M,(P,n)=>{const r=v(O,P,n);return D.push(r),r})}catch(P){for(const n of D)n.catch(()=>{});throw P}return Promise.all(D)}}}),
v}function w(p,y){const l=m(y),d=(...c)=>l(()=>p(...c));return Object.defineProperty(d,"clearQueue",{value:l.clearQueue}),d}function g(p){if(!((Number.isInteger(p)||p===Number.POSITIVE_INFINITY)&&p>0))
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}})};

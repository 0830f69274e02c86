"use strict";exports.id=513,exports.ids=[513,7092],exports.modules={57092:((L,D,t)=>{t.d(D,{Script:()=>g,X:()=>v,c:()=>P});var I=t(95074),b=t(78552),h=t(59553),T=t(23992),w=t(40193),m=t(50110),E=t(27859);const u=1e4;
function d(n){const r=(0,h.D7)((0,h.D7)(n).properties);return Object.fromEntries(Object.entries(r).flatMap(([a,e])=>(0,h.OW)(e)?[[a,c(e)]]:[]))}function c(n){if(n.type==="boolean")return n.const??!0;const r=n.
const??n.default??f(n)[0];if(r!==void 0)return r;if(n.type==="array")return f(n.items).slice(0,o(1,n.minItems,n.maxItems));if(n.type==="number")return o(1,n.minimum,n.maximum);if(n.type==="integer")return Math.
ceil(o(1,n.minimum,n.maximum));const a=Math.min(o(7,n.minLength,n.maxLength),u);return E.j[String(n.format)]??"".padEnd(a,"example")}function f(n){const r=(0,h.OW)(n)?n.enum??n.oneOf??n.anyOf:void 0;return Array.
isArray(r)?r.flatMap(a=>(0,h.OW)(a)?a.const??[]:a):[]}function o(n,r,a){return Math.min(Math.max(n,Number(r??-1/0)),Number(a??1/0))}const p={elicit:"elicitation",sample:"sampling request"};class v extends Error{}
class g{asked={elicit:[],sample:[]};advice;refusals=[];#t;constructor(r,a=!1){const{elicit:e=a?y:void 0,sample:l=a?()=>"example":void 0}=r;this.#t={elicit:e,sample:l}}has(r){return this.#t[r]!==void 0}get isOrdered(){
return Object.values(this.#t).some(r=>r!==void 0&&typeof r!="function")}async elicit(r){const{action:a,content:e}=await this.#e("elicit",this.#t.elicit,r);if(a!=="accept")return{action:a};if(r.mode===
"url")return e?this.refuse("elicit",'The server asked to open a URL, which takes no "content"'):{action:a};const l=await A(r.requestedSchema??{},e??{});return l.length===0?{action:a,content:e??{}}:this.
refuse("elicit",`"elicit" does not fit the form that the server sent: ${(0,m.XT)(l)}`)}async sample(r){const a=await this.#e("sample",this.#t.sample,r),e=typeof a=="string"?{content:{type:"text",text:a}}:
a;return{role:"assistant",model:T.A.name,stopReason:"endTurn",...e}}refuse(r,a){throw this.refusals.push({key:r,message:a}),new v(a)}faults(r){return this.refusals.length>0?this.refusals:["elicit","sa\
mple"].flatMap(a=>{const e=this.#t[a],[l,i]=[typeof e=="function"?0:(0,w.c3)(e??[]).length,this.asked[a].length],O=i===0?`no ${p[a]}`:`only ${(0,m.U9)(i,p[a])}`,s=`"${a}" has ${(0,m.U9)(l,"answer")}, \
but the server sent ${O}`;return l>i?[{key:a,message:r?`${s}. The call gave an error: ${r}`:s}]:[]})}async#e(r,a,e){const l=this.asked[r].push(e)-1;if(typeof a=="function")return(async()=>a(e))().catch(
$=>this.refuse(r,`"${r}" threw: ${(0,b.bD)($)}`));const i=(0,w.c3)(a??[])[l];if(i!==void 0)return i;const O=r==="elicit"?`asked the user ${JSON.stringify(e.message)}`:"sent a sampling request",s=a===void 0?
`Add "${r}"`:`Add another answer to "${r}", as a list`;return this.refuse(r,`The server ${O}, and nothing answers it. ${s}.`)}}function y({mode:n,requestedSchema:r}){return n==="url"?{action:"accept"}:
{action:"accept",content:d(r)}}async function A(n,r){const a=Object.keys((0,h.D7)((0,h.D7)(n).properties)),e=Object.keys(r).filter(i=>!a.includes(i));return[...await(0,I.K3)(n,r).catch(i=>[`its schema\
 cannot be used: ${(0,b.bD)(i)}`]),...e.map(i=>`it has no field "${i}".${(0,m.au)(i,a)}`)]}function P(n){if(/elicit/i.test(n))return{key:"elicit",message:'The server may need to ask the user. Add "eli\
cit".'};if(/sampling/i.test(n))return{key:"sample",message:'The server may need to ask a model. Add "sample".'};if(/\broots\b/i.test(n))return{key:"roots",message:'The server may need roots. Add "root\
s" to the case.'}}}),69608:((L,D,t)=>{t.d(D,{M:()=>b,h:()=>h});var I=t(52396);async function b(T,w){const m=T.map(async E=>({connection:E,contract:await E.contract(w)}));return h(await Promise.all(m),
w)}function h(T,w){const m=new Map;for(const{connection:u,contract:d}of T)for(const c of d.tools.filter(f=>(0,I.S_)("model",f))){if((m.get(c.name)?.connection??u)!==u)throw new Error(`Two servers have\
 a tool named "${c.name}", so a model cannot tell them apart`);m.set(c.name,{connection:u,definition:c})}const E={tools:[...m.values()].map(({definition:u})=>u),instructions:T.flatMap(({contract:u})=>u.
instructions||[]),async call(u,d){const c=m.get(u);return c?c.connection.call("tool",u,d,{...w,definition:c.definition,script:E.script}):{output:`Unknown tool: ${u}`,error:"protocol",duration_ms:0}}};
return E}}),27859:((L,D,t)=>{t.d(D,{j:()=>I});const I={"date-time":"2026-01-15T12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.co\
m/",uuid:"00000000-0000-4000-8000-000000000000"}}),95966:((L,D,t)=>{t.d(D,{S:()=>b,X:()=>h});var I=t(78552);const b=Symbol.for("mcp-eval-action.evidence");function h(T){const w=T?.[b];if(!w)throw new I.
eb("expect.chat() takes the chat that `await start(\u2026)` gives.");return w()}}),14141:((L,D,t)=>{t.d(D,{l:()=>h,r:()=>b});var I=t(57137);async function b(T,w){return typeof T=="string"||typeof T=="\
object"&&"name"in T&&!("doGenerate"in T)?(0,I.AX)(T,w):T}function h(T){console.warn(`mcp-eval: ${T}`)}}),80513:((L,D,t)=>{t.r(D),t.d(D,{openChat:()=>r});var I=t(57092),b=t(69608),h=t(46749),T=t(46384),
w=t(21523),m=t(65328),E=t(15609),u=t(80844),d=t(78552),c=t(95966),f=t(14141),o=t(22557),p=t(61839),v=t(85229),g=t(12409),y=t(14229),A=t(52266);async function P(s,M,$,x){if(s.length===0)throw new d.eb(
"`server` must not be an empty list.");const R=await Promise.all(s.map(j=>n(j,M)));return(0,y.kr)(R.map(j=>(0,o.C)(M,j,$,x)),j=>j.close())}async function n(s,{cwd:M,config:$}){if(typeof s=="string")return(0,v.
Fm)(s,M,$);const x=(0,g.gh)((0,A.KD)("`server`",s,p.zU)),R=(0,g.Q0)(x);if(R.length>0)throw new d.eb(R.join(`
`));return x}async function r(s,M){const{signal:$}=M,x=await(0,T.openProject)({cwd:process.cwd(),env:process.env}),{variables:R,settings:j}=x,C=await(0,f.r)(s.model,R),_=a(s),K=s.server===void 0?[await(await Promise.
all([t.e(8343),t.e(9148),t.e(7562),t.e(1035),t.e(5312)]).then(t.bind(t,65312))).openApp(s.app,s.authInfo,(0,u.Zb)(_,x))]:await P([s.server].flat(),x,$,_),U=(0,m.o0)({token:s.authInfo?.token}),B=K.map(
({redactor:S})=>S??(0,w.l)(R,U)),W=S=>B.reduce((N,G)=>G.value(N),S);let F;async function V(){M.abort(new Error("The chat was closed.")),F??=Promise.all(K.map(S=>S.close())),await F}try{const S=await(0,b.
M)(K,{timeout:j.timeout,signal:$}),N=(0,h.R)({...s,model:C,toolbox:S,signal:$,notice:f.l}),G=new I.Script({elicit:e(s.elicit),sample:e(s.sample)});S.script=G;const z=()=>[...N.takeBreaches(),...G.faults()],
X={transcript:N.turns,tools:S.tools,model:C,variables:R,redact:W};return l({...N,faults:z},X,s.maxSteps??h.z,V)}catch(S){throw await V(),O(S,W)}}function a({elicit:s,sample:M,roots:$}){const x=M!==void 0||
void 0;return s||x||$?{elicitation:s&&["form","url"],sampling:x,roots:$}:void 0}function e(s){return s===void 0||typeof s=="function"?s:()=>s}function l(s,M,$,x){let R=!1,j,C;function _(){if(R)throw new d.
eb("The chat is still answering. Write `await chat.send(\u2026)`.");if(j!==void 0)throw new Error(`The conversation broke off: ${j}`)}const K={model:M.model,get toolCalls(){return(0,E.p)(s.turns).map(
i)},get assistantTurns(){return(0,E.a)(s.turns)},get turns(){return s.turns.map(U=>U.role==="tool"?{...U,call:i(U.call)}:U)},async send(U){if(typeof U!="string"||!U.trim())throw new d.eb("send() takes\
 the text that the user says.");_(),R=!0;try{const{reachedMaxSteps:B}=await s.send(U),W=s.faults();if(W.length>0)throw new Error(W.map(({message:F})=>F).join(`
`));C=B?`The model was stopped at maxSteps (${$}), still calling tools.`:void 0,B&&(0,f.l)(`the model was still calling tools when it reached maxSteps (${$})`)}catch(B){throw j=M.redact((0,d.bD)(B)),O(
B,M.redact)}finally{R=!1}},close:x};return Object.defineProperty(K,c.S,{value(){return _(),{...M,cutShort:C}}})}function i({name:s,arguments:M,failed:$}){return{name:s,arguments:M,...$!==void 0&&{failed:$}}}
function O(s,M){return new(s instanceof d.eb?d.eb:Error)(M((0,d.bD)(s)))}}),39057:((L,D,t)=>{t.d(D,{j2:()=>h,k8:()=>E,ut:()=>m});var I=t(59553),b=t(98046);class h extends Error{}const T=["stop","tool-\
calls","eos","eos_token","end_turn","unknown"],w={length:"was cut off at its token limit","content-filter":"refused to answer"};function m(o,{prompt:p},v){const g=o.content.flatMap(d),y=(0,b.y)(g).trim(),
A=u(o);if(!T.includes(A)){const P=w[A]??`stopped early (${A})`;throw new h(`${v} ${P}${y&&`: ${y}`}`)}if(y||g.some(({type:P})=>P==="tool-call"))return g;if(A==="stop"&&p.at(-1)?.role==="tool")return[{
type:"text",text:""}];throw new h(`${v} gave an empty reply`)}function E({usage:o}){const p=v=>(typeof v=="object"?v.total:v)??0;return{input:p(o?.inputTokens),output:p(o?.outputTokens)}}function u({finishReason:o}){
return typeof o=="string"?o:o.unified==="other"?o.raw??"unknown":o.unified}function d(o){const p=o.providerMetadata&&{providerOptions:c(o.providerMetadata)};if(o.type==="tool-call"){const{type:v,toolCallId:g,
toolName:y,input:A}=o;return[{type:v,toolCallId:g,toolName:y,input:f(A),...p}]}return o.type==="reasoning"||o.type==="text"&&o.text?[{type:o.type,text:o.text,...p}]:[]}function c(o){const p=Object.values(
o).find(({thoughtSignature:v})=>v);return p?{google:p,...o}:o}function f(o){return o.trim()?(0,I.qF)(o)??o:{}}}),46749:((L,D,t)=>{t.d(D,{R:()=>m,z:()=>w});var I=t(78552),b=t(41945),h=t(98046),T=t(33340);
const w=8;function m(u){const{model:d,toolbox:c,stubs:f={},systemPrompt:o,temperature:p=0,maxSteps:v=w}=u;if(!Number.isInteger(v)||v<1)throw new I.eb("maxSteps must be a whole number from 1");(0,T.PA)(
"A stub",Object.keys(f),c.tools);const{respond:g}=E(d)?d:(0,b.h)(d,u),y=c.tools.map(T.DF),A=[o,...c.instructions].filter(Boolean).join(`

`),P=A?[{role:"system",content:A}]:[],n=[],r=[];function a(i){P.push((0,h.R)(i)),r.push({role:"user",text:i})}async function e(i,O){const s=[];for(const M of i){O?.throwIfAborted();const{call:$,result:x,
breach:R}=await(0,T.Y8)(M,c,f);R&&!n.some(({message:C})=>C===R.message)&&n.push(R),r.push({role:"tool",call:$,result:x});const j={type:$.failed===void 0?"text":"error-text",value:x};s.push({type:"tool\
-result",toolCallId:M.toolCallId,toolName:M.toolName,output:j})}return s}async function l(i,O=u.signal){a(i);const s=[];for(let M=1;M<=v;M++){O?.throwIfAborted();const $=await g({prompt:[...P],tools:y,
temperature:p},O),x=(0,h.y)($),R=$.filter(j=>j.type==="tool-call");if((x||R.length>0)&&P.push({role:"assistant",content:$}),x.trim()&&(s.push(x),r.push({role:"assistant",text:x})),R.length===0)return{
text:s.join(`
`),reachedMaxSteps:!1};P.push({role:"tool",content:await e(R,O)})}return{text:s.join(`
`),reachedMaxSteps:!0}}return{turns:r,takeBreaches:()=>n.splice(0),tell:a,send:l}}function E(u){return typeof u?.respond=="function"}}),33340:((L,D,t)=>{t.d(D,{DF:()=>m,PA:()=>w,Y8:()=>E});var I=t(91449),
b=t(78552),h=t(59553),T=t(50110);function w(c,f,o){const p=o.map(({name:y})=>y),v=f.find(y=>!p.includes(y));if(v===void 0)return;const g=(0,T.au)(v,p)||` Its tools: ${(0,T.XT)(p,10)||"none"}.`;throw new b.
eb(`${c} names the tool "${v}", which the server does not have.${g}`)}function m({name:c,description:f,inputSchema:o}){const p={type:"object",properties:{},...(0,h.OW)(o)&&o};return{type:"function",name:c,
description:f,inputSchema:p}}async function E({toolName:c,input:f},o,p){if(!(0,h.OW)(f)){const a=(0,h.e1)(f);return d({name:c,arguments:{}},`The arguments are not a JSON object: ${a}`)}const v={name:c,
arguments:f},g=o.tools.find(a=>a.name===c);if(!g)return d(v,`There is no tool named "${c}"`);const y=Object.hasOwn(p,c)&&await u(v,p);if(y)return y;const{output:A,structured:P,error:n}=await o.call(c,
f);if(n)return d(v,A||"The tool reported an error");const r=g.outputSchema?await(0,I.zz)(g.outputSchema,P):void 0;return{call:v,result:A,breach:r&&{...r,type:"output_schema",message:`${c}: ${r.message}`}}}
async function u(c,f){const o={...c,stubbed:!0};try{const p=await f[c.name]?.(c.arguments);return p===void 0?void 0:{call:o,result:(0,h.e1)(p)}}catch(p){return d(o,(0,b.bD)(p)||"The stub threw an erro\
r")}}function d(c,f){return{call:{...c,failed:f},result:f}}}),89626:((L,D,t)=>{t.d(D,{Hp:()=>u,Jb:()=>E,ml:()=>d});const I=1e5,b=2e3,h=1e4,T=100,w="[shortened]",m=80;function E(f,o=I){const p=f.findLast(
({role:P})=>P==="assistant"),v=P=>f.map(n=>c(n,n===p?1/0:P)).join(`
`);let g=v(1/0);if(g.length<=o)return g;let y=o;for(;g.length>o&&y>T;)y=Math.max(T,Math.floor(y/2)),g=v(y);return`${`(This long conversation keeps every call and the final answer. Other texts are cut \
to ${y} characters where marked ${w}.)`}
${g}`}function u(f){return f.map(o=>{if(o.role!=="tool")return o;const p=d(o.result,h);return{...o,result:p,call:o.call.failed===void 0?o.call:{...o.call,failed:p}}})}function d(f,o){if(f.length<=o)return f;
const p=Math.max(0,o-m),v=f.slice(p,o).replace(/(?<=[\s",])[^\s",]*$|[\ud800-\udbff]$/,"");return`${f.slice(0,p)}${v}\u2026 ${w}`}function c(f,o){if(f.role!=="tool")return`${f.role}: ${JSON.stringify(
d(f.text,o))}`;const{name:p,primitive:v="tool",failed:g}=f.call,y=d(JSON.stringify(f.call.arguments),o),A=JSON.stringify(d(g??f.result,Math.min(o,b)));return`${v} call: ${JSON.stringify(p)} with ${y} ${g===
void 0?"returned":"FAILED with"} ${A}`}}),41945:((L,D,t)=>{t.d(D,{h:()=>f});var I=t(58500),b=t(78552),h=t(59553),T=t(39057),w=t(89626);const m=300,E=3,u=1e3,d=6e4,c=new WeakMap;function f(n,{notice:r,
onReply:a}={}){if(typeof n?.doGenerate!="function")throw new b.eb('The model must be an AI SDK language model, such as anthropic("claude-sonnet-5-5")');const e=c.get(n)??{};return c.set(n,e),{async respond(l,i){
const O={...e},s=await o(n,l,O,i);return a?.((0,T.k8)(s)),s.warnings?.some(M=>"feature"in M&&M.feature==="temperature")&&(O.temperature=!0),O.temperature&&!e.temperature&&r?.(`${p(n)} does not accept \
a temperature, so its own default applies`),Object.assign(e,O),(0,T.ut)(s,l,p(n))}}}async function o(n,r,a,e){let l=1;for(;;){const i=v(n,r,a,e);try{return await n.doGenerate(i)}catch(O){e?.throwIfAborted();
const s=O;if(i.temperature!==void 0&&y(s,/temperature/i))a.temperature=!0;else if(i.maxOutputTokens!==void 0&&y(s,/max_tokens/))a.tokenLimit=!0;else if(i.responseFormat&&y(s,/schema|format|grammar|json|tool_choice/i))
a.schema=!0;else if(s.isRetryable&&l<E)await(0,I.setTimeout)(A(s,l++),void 0,{signal:e}).catch(()=>e?.throwIfAborted());else throw new Error(`${p(n)} ${P(s,l)}`,{cause:O})}}}function p({provider:n,modelId:r}){
return`${n.split(".")[0]}/${r}`}function v(n,r,a,e){const{prompt:l,temperature:i,maxOutputTokens:O,schema:s}=r,M=n.provider.endsWith(".responses")?r.tools?.map($=>({...$,strict:!1})):r.tools;return{prompt:l.
map(g),...M?.length&&{tools:M,toolChoice:{type:"auto"}},...s&&!a.schema&&{responseFormat:{type:"json",schema:s}},temperature:a.temperature?void 0:i,maxOutputTokens:a.tokenLimit?void 0:O,providerOptions:{
openai:{store:!1}},abortSignal:e}}function g(n){if(n.role!=="assistant")return n;const r=n.content.map(a=>a.type==="tool-call"&&!(0,h.OW)(a.input)?{...a,input:{}}:a);return{...n,content:r}}function y({
statusCode:n,message:r,responseBody:a},e){return(n===400||n===422)&&e.test(`${r} ${a}`)}function A({responseHeaders:n},r){const a=Number.parseFloat(n?.["retry-after"]??"")*1e3;return a>=0?Math.min(a,d):
u*2**(r-1)*(1+Math.random()/2)}function P(n,r){const a=n.statusCode?`answered HTTP ${n.statusCode}`:"failed",e=!n.data&&n.responseBody?` ${(0,w.ml)(n.responseBody,m)}`:"";return`${a}${r>1?` (${r} atte\
mpts)`:""}: ${(0,b.bD)(n)}${e}`}}),57137:((L,D,t)=>{t.d(D,{fD:()=>v,Sn:()=>g,AX:()=>p,K0:()=>y});var I=t(21523),b=t(51917),h=t(78552),T=t(50110),w=t(36558);const m="https://api.openai.com/v1",E="11434",
u={anthropic:{keyVariables:w.A8.anthropic,needsKey:!0,urlVariables:["ANTHROPIC_BASE_URL"],defaultUrl:"https://api.anthropic.com",async create(e,{baseURL:l,...i}){const{createAnthropic:O}=await Promise.
all([t.e(8343),t.e(7318),t.e(5542),t.e(7401)]).then(t.bind(t,57401));return O({baseURL:d(l,"v1"),...i})(e)}},openai:{keyVariables:w.A8.openai,needsKey:!0,urlVariables:["OPENAI_BASE_URL"],defaultUrl:m,
async create(e,l){const i=(await Promise.all([t.e(8343),t.e(7318),t.e(6874)]).then(t.bind(t,66874))).createOpenAI(l);return l.baseURL===m?i.responses(e):i.chat(e)}},google:{keyVariables:w.A8.google,needsKey:!0,
urlVariables:["GOOGLE_GENERATIVE_AI_BASE_URL","GOOGLE_GEMINI_BASE_URL"],defaultUrl:"https://generativelanguage.googleapis.com",async create(e,{baseURL:l,...i}){const{googleModel:O}=await Promise.all([
t.e(8343),t.e(7318),t.e(5542),t.e(1984),t.e(9456)]).then(t.bind(t,39456));return O(e,{baseURL:d(l,"v1beta"),...i})}},ollama:{keyVariables:w.A8.ollama,needsKey:!1,urlVariables:["OLLAMA_BASE_URL","OLLAM\
A_HOST"],defaultUrl:`http://127.0.0.1:${E}`,create:(e,{baseURL:l,...i})=>c("ollama",e,{baseURL:d(l.replace(/\/api$/,""),"v1"),...i})},"openai-compatible":{keyVariables:[],needsKey:!1,urlVariables:[],create:(e,l)=>c(
"openai-compatible",e,l)}};function d(e,l){return/\/v\d\w*$/.test(e)?e:`${e}/${l}`}async function c(e,l,i){const{createOpenAICompatible:O}=await Promise.all([t.e(8343),t.e(7318),t.e(2323)]).then(t.bind(
t,92323));return O({name:e,supportsStructuredOutputs:!0,...i})(l)}const f=8,o=new Map;async function p(e,l){const i=y(e),O=Object.hasOwn(u,i.provider)?u[i.provider]:void 0;if(!O||!i.name){const x=Object.
keys(u);throw new h.eb(`Unknown model "${v(e)}": write provider/name, where the provider is one of ${x.join(", ")}.`+(0,T.au)(i.provider,x))}const s={baseURL:A(i,O,l),apiKey:P(i,O,l)},M=JSON.stringify(
[i.provider,i.name,s]),$=o.get(M)??O.create(i.name,{...s,fetch:a(s.apiKey)});return o.set(M,$),$}function v(e){return typeof e=="string"?e:`${e.provider}/${e.name}`}function g(e){return Object.hasOwn(
u,y(e).provider)}function y(e){if(typeof e!="string")return e;const[l="",...i]=e.split("/");return{provider:l,name:i.join("/")}}function A(e,l,i){const s=(e.base_url?n(e,"base_url",i):(0,w.v)(i,l.urlVariables))??
l.defaultUrl;if(!s)throw new h.eb(`${v(e)} needs a base_url: write { provider, name, base_url }`);const M=e.provider==="ollama"?r(s):s;if(!/^https?:\/\//i.test(M)||!URL.canParse(M))throw new h.eb(`The\
 base URL of ${v(e)} must be an http:// or https:// address, not "${s}"`);return M.replace(/\/+$/,"")}function P(e,{keyVariables:l,needsKey:i},O){if(e.api_key)return n(e,"api_key",O);const s=e.base_url?
void 0:(0,w.v)(O,l);if(s||!i)return s;const M=e.base_url?`a model with its own base_url needs its own api_key, such as "\${${l[0]}}"`:`set ${l.join(" or ")} in the environment or in .env`;throw new h.
Wz(`No key for ${v(e)}: ${M}`)}function n(e,l,i){const{text:O,unset:s}=(0,b.wy)(e[l]??"",i);if(s.length===0&&O.trim())return O.trim();const M=l==="api_key"?"key":"address",$=s.length>0?`${s.join(", ")}\
 is not set`:`${e[l]} is empty`;throw new h.Wz(`No ${M} for ${v(e)}: ${$}`)}function r(e){return e.includes("://")?e:`http://${e}${/:\d+$/.test(e)?"":`:${E}`}`}function a(e=""){return async(l,i)=>{const O=await fetch(
l,{...i,redirect:"manual"});return O.status<400||e.length<f?O:new Response((0,I.l)({},[e]).text(await O.text()),O)}}}),98046:((L,D,t)=>{t.d(D,{R:()=>I,y:()=>b});function I(h){return{role:"user",content:[
{type:"text",text:h}]}}function b(h){return h.map(T=>T.type==="text"?T.text:"").join("")}}),22557:((L,D,t)=>{t.d(D,{C:()=>d});var I=t(91307),b=t(2657),h=t(27851),T=t(56247),w=t(31589),m=t(78552),E=t(46384),
u=t(39201);async function d(c,f,o,p){const v={...c.config,servers:[f]},y=(0,I.n)({fixtures:[],selected:[],config:v,variables:c.variables,captureIdle:!0}).idle[0],{fixtures:A}=await(0,E.loadFixtures)(c).
catch(()=>({fixtures:[]})),P=(0,u.s)(c,A,[f]),n=($,x)=>{throw o?.throwIfAborted(),new m.eb([P.text((0,m.bD)($)),(0,b.RB)(x,P)].filter(Boolean).join(`
`))},r={...c.settings,probe:!1},a={...c,settings:r,env:(0,u.D)(c,A),redactor:P,signal:o},e={fixture:(0,w.DI)(y.id),servers:[y]},{surroundings:l,close:i}=await(0,T.E)(e,a,{client:p}).catch($=>n($,"")),
O=async()=>{const{spec:$,problems:x}=l.secrets?y.expand(l.secrets.variables):y;if(x.length>0)throw new Error(x.join(`
`));return(0,h.UD)($,a,l)},{connection:s,log:M}=await O().catch(async $=>(await i(),n($,$ instanceof h.D4?$.log:"")));return{...s,redactor:P,upstream:l.upstream,contract:$=>s.contract($).catch(x=>n(x,
M())),close:()=>s.close().finally(i)}}}),14229:((L,D,t)=>{t.d(D,{Cw:()=>b,Qt:()=>h,kr:()=>T});var I=t(70370);async function b(w){return await Promise.allSettled(w),Promise.all(w)}function h(w,m,E){const u=(0,I.
A)(m);return b(w.map(d=>u(E,d)))}async function T(w,m){const E=await Promise.allSettled(w),u=E.flatMap(c=>c.status==="fulfilled"?[c.value]:[]),d=E.find(c=>c.status==="rejected");if(!d)return u;throw await Promise.
all(u.map(m)),d.reason}}),23992:((L,D,t)=>{t.d(D,{A:()=>I});const I={name:"mcp-eval",version:"1.0.0"}}),70370:((L,D,t)=>{t.d(D,{A:()=>h});class I{value;next;constructor(E){this.value=E}}class b{#t;#e;#n;constructor(){
this.clear()}enqueue(E){const u=new I(E);this.#t?(this.#e.next=u,this.#e=u):(this.#t=u,this.#e=u),this.#n++}dequeue(){const E=this.#t;if(E)return this.#t=this.#t.next,this.#n--,this.#t||(this.#e=void 0),
E.value}peek(){if(this.#t)return this.#t.value}clear(){this.#t=void 0,this.#e=void 0,this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let E=this.#t;for(;E;)yield E.value,E=E.next}*drain(){for(;this.#t;)
yield this.dequeue()}}function h(m){let E=!1;if(typeof m=="object"&&({concurrency:m,rejectOnClear:E=!1}=m),w(m),typeof E!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const u=new b;
let d=0;const c=()=>{d<m&&u.size>0&&(d++,u.dequeue().run())},f=()=>{d--,c()},o=async(g,y,A)=>{const P=(async()=>g(...A))();y(P);try{await P}catch{}f()},p=(g,y,A,P)=>{const n={reject:A};new Promise(r=>{
n.run=r,u.enqueue(n)}).then(o.bind(void 0,g,y,P)),d<m&&c()},v=(g,...y)=>new Promise((A,P)=>{p(g,A,P,y)});return Object.defineProperties(v,{activeCount:{get:()=>d},pendingCount:{get:()=>u.size},clearQueue:{
value(){if(!E){u.clear();return}const g=AbortSignal.abort().reason;for(;u.size>0;)u.dequeue().reject(g)}},concurrency:{get:()=>m,set(g){w(g),m=g,queueMicrotask(()=>{for(;d<m&&u.size>0;)c()})}},map:{async value(g,y){
const A=[];try{Array.from(g,(P,n)=>{const r=v(y,P,n);return A.push(r),r})}catch(P){for(const n of A)n.catch(()=>{});throw P}return Promise.all(A)}}}),v}function T(m,E){const u=h(E),d=(...c)=>u(()=>m(...c));
return Object.defineProperty(d,"clearQueue",{value:u.clearQueue}),d}function w(m){if(!((Number.isInteger(m)||m===Number.POSITIVE_INFINITY)&&m>0))throw new TypeError("Expected `concurrency` to be a num\
ber from 1 and up")}})};

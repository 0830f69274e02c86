"use strict";exports.id=5372,exports.ids=[5372,3102,4106],exports.modules={21916:((B,$)=>{var e;e=!0,$.Io=$.kp=void 0;var u=new Uint32Array(65536),M=function(o,a){for(var l=o.length,n=a.length,c=1<<l-1,i=-1,S=0,p=l,
s=l;s--;)u[o.charCodeAt(s)]|=1<<s;for(s=0;s<n;s++){var t=u[a.charCodeAt(s)],m=t|S;t|=(t&i)+i^i,S|=~(t|i),i&=t,S&c&&p++,i&c&&p--,S=S<<1|1,i=i<<1|~(m|S),S&=m}for(s=l;s--;)u[o.charCodeAt(s)]=0;return p},
f=function(o,a){for(var l=a.length,n=o.length,c=[],i=[],S=Math.ceil(l/32),p=Math.ceil(n/32),s=0;s<S;s++)i[s]=-1,c[s]=0;for(var t=0;t<p-1;t++){for(var m=0,h=-1,E=t*32,g=Math.min(32,n)+E,T=E;T<g;T++)u[o.
charCodeAt(T)]|=1<<T;for(var s=0;s<l;s++){var O=u[a.charCodeAt(s)],d=i[s/32|0]>>>s&1,P=c[s/32|0]>>>s&1,j=O|m,I=((O|P)&h)+h^h|O|P,C=m|~(I|h),w=h&I;C>>>31^d&&(i[s/32|0]^=1<<s),w>>>31^P&&(c[s/32|0]^=1<<s),
C=C<<1|d,w=w<<1|P,h=w|~(j|C),m=C&j}for(var T=E;T<g;T++)u[o.charCodeAt(T)]=0}for(var R=0,L=-1,U=t*32,J=Math.min(32,n-U)+U,T=U;T<J;T++)u[o.charCodeAt(T)]|=1<<T;for(var Z=n,s=0;s<l;s++){var O=u[a.charCodeAt(
s)],d=i[s/32|0]>>>s&1,P=c[s/32|0]>>>s&1,j=O|R,I=((O|P)&L)+L^L|O|P,C=R|~(I|L),w=L&I;Z+=C>>>n-1&1,Z-=w>>>n-1&1,C>>>31^d&&(i[s/32|0]^=1<<s),w>>>31^P&&(c[s/32|0]^=1<<s),C=C<<1|d,w=w<<1|P,L=w|~(j|C),R=C&j}
for(var T=U;T<J;T++)u[o.charCodeAt(T)]=0;return Z},r=function(o,a){if(o.length<a.length){var l=a;a=o,o=l}return a.length===0?o.length:o.length<=32?M(o,a):f(o,a)};$.Io=r;var A=function(o,a){for(var l=1/0,
n=0,c=0;c<a.length;c++){var i=r(o,a[c]);i<l&&(l=i,n=c)}return a[n]};$.kp=A}),73546:((B,$,e)=>{e.d($,{T:()=>r,j:()=>f});var u=e(28139),M=e(59553);function f(n,c,i){if(n==="resource")return A(c.contents).
map(a).join(`
`);if(n==="prompt")return A(c.messages).flatMap(({content:m})=>A([m??null].flat())).map(o).join(`
`);const S=A(c.content),p=S.map(o);return S.some(({type:t,text:m})=>t==="text"&&m!=="")||c.structuredContent===void 0?p.join(`
`):[i??JSON.stringify(c.structuredContent),...p.filter(Boolean)].join(`
`)}function r({contents:n}){return[...new Set(A(n).flatMap(({mimeType:c})=>typeof c=="string"?c:[]))]}function A(n){return Array.isArray(n)?n.filter(M.OW):[]}function o(n){const{type:c,text:i,data:S,mimeType:p,
uri:s,resource:t}=n;if(c==="text")return String(i);if(c==="resource_link")return l([c,s,p]);if(c==="resource"&&(0,M.OW)(t)){const m=[c,t.uri,t.mimeType];return typeof t.text=="string"?`${l(m)}
${t.text}`:l(m,Buffer.from(String(t.blob),"base64"))}return l([c,p],Buffer.from(String(S),"base64"))}function a({text:n,blob:c,mimeType:i}){return typeof n=="string"?n:l(["blob",i],Buffer.from(String(
c),"base64"))}function l(n,c){const i=c?`, ${c.length} bytes, sha256 ${(0,u.s)(c).slice(0,16)}`:"";return`[${n.filter(Boolean).join(" ")}${i}]`}}),29251:((B,$,e)=>{e.d($,{f:()=>a});var u=e(33653),M=e(
87975),f=e(76071),r=e(59553),A=e(34384);const o=1e3;async function a({capabilities:i,instructions:S,protocolVersion:p},s){const t=async(d,P,j)=>{const{method:I,field:C}=u.m[P],w=d?await l(s,P,p):void 0,
R=w?.flatMap(U=>(0,u.u)(P,U,p))??[];return{entries:w?.flatMap(U=>U[C]).map(U=>n(U,j,I)),refusals:R}},m=!i.tools&&!i.resources&&!i.prompts,h=await Promise.all([t(i.tools||m,"tools",M.uc),t(i.resources,
"resources",M.WJ),t(i.resources,"resource_templates",M.SW),t(i.prompts,"prompts",M.MH)]),[E,g,T,O]=h;if(i.tools&&!E.entries)throw new Error("The server declares tools, but has no tools/list");return{capabilities:i,
instructions:S,tools:E.entries??[],resources:g.entries??[],resource_templates:T.entries??[],prompts:O.entries??[],refusals:h.flatMap(({refusals:d})=>d)}}async function l(i,S,p){const{method:s,field:t}=u.
m[S],m=[],h=new Set;let E;for(;m.length<o;){const g=await i(s,E);if(!g&&E===void 0)return;if(!g||!Array.isArray(g[t]))throw new Error(`The server's answer to ${s} has no "${t}" list`);if(E===""&&JSON.
stringify(g[t])===JSON.stringify(m[0]?.[t]))return m;m.push(g);const{nextCursor:T}=g;if(typeof T!="string"||T===""&&!(0,f.oy)(p))return m;if(h.has(T))throw new Error(`${s} never ends: the server repea\
ts the cursor "${T}"`);h.add(T),E=T}throw new Error(`${s} has more than the limit of ${o} pages`)}function n(i,S,p){const s=c(i),t=S.safeParse(s);if(t.success)return t.data;for(const{path:g}of t.error.
issues){const T=(0,A.xm)(s,g.slice(0,-1).map(String));(0,r.OW)(T)&&delete T[String(g.at(-1))]}const{data:m,error:h}=S.safeParse(s);if(!h)return m;const E=h.issues[0]?.path.join(".");throw new Error(`A\
n entry of ${p} has a missing or malformed "${E}": ${JSON.stringify(i)}`)}function c(i){if(!(0,r.OW)(i))return i;const S=Object.entries(i).filter(([,p])=>p!==null);return Object.fromEntries(S.map(([p,
s])=>[p,Array.isArray(s)?s.map(c):s]))}}),69934:((B,$,e)=>{e.d($,{Ag:()=>l,Fs:()=>r,_5:()=>o});var u=e(59553),M=e(35723);const f=new Map([["tools/call","tool"],["resources/read","resource"],["prompts/\
get","prompt"]]);function r(n,c){const i={tool:new Set,resource:new Set,prompt:new Set},S=new Map;for(const{mode:p,servers:s,steps:t,models:m}of c)if(!(p!=="live"||!s.includes(n.id))){for(const h of t){
const g=h.mode==="live"&&h.status!=="skip"&&(h.server??n.id)===n.id?A(h):void 0;g&&(i[g.primitive].add(g.name),h.mime_types&&S.set(g.name,[...S.get(g.name)??[],...h.mime_types]))}for(const h of m?.transcript??
[])h.role==="tool"&&!h.call.stubbed&&i[h.call.primitive??"tool"].add(h.call.name)}return{tools:i.tool,resources:i.resource,prompts:i.prompt,mimeTypes:S}}function A({kind:n,tool:c,input:i}){if(n!=="req\
uest"&&n!=="say")return{primitive:n,name:c};const S=f.get(c),p=(0,u.OW)(i)?i.name??i.uri:void 0;return S&&typeof p=="string"?{primitive:S,name:p}:void 0}function o(n,c){const i={tools:0,tools_covered:0,
tool_list_bytes:0,unused:[]},S=new Map(n.map(({id:p})=>[p,[]]));for(const p of c)for(const s of p.servers)S.get(s)?.push(p);for(const p of n){const{contract:s}=p;if(!s)continue;const t=[s,p.looks?.capable?.
contract].flatMap(E=>E?.tools??[]),m=[...new Map(t.map(E=>[E.name,E])).values()],h=a({...s,tools:m},r(p,S.get(p.id)??[]));i.tools+=m.length,i.tools_covered+=m.length-h.tools.length,i.tool_list_bytes+=
l(s),Object.values(h).some(E=>E.length>0)&&i.unused.push({server:p.id,...h})}return i}function a(n,c){const i=[...c.resources],S=n.resource_templates.map(({uriTemplate:p})=>p);return{tools:n.tools.map(
({name:p})=>p).filter(p=>!c.tools.has(p)),resources:[...n.resources.map(({uri:p})=>p).filter(p=>!c.resources.has(p)),...S.filter(p=>!i.some(s=>(0,M.Z5)(s,p)))],prompts:n.prompts.map(({name:p})=>p).filter(
p=>!c.prompts.has(p))}}function l({tools:n}){return n.length===0?0:Buffer.byteLength(JSON.stringify(n.map(({_meta:c,...i})=>i)))}}),61565:((B,$,e)=>{e.d($,{$J:()=>u,Tq:()=>M,j6:()=>f});const u={crash:"\
probe-crash",hang:"probe-hang",invalid:"probe-output-schema"};function M(r,A){return(r?.servers??[]).flatMap(({server:o,faults:a})=>a.flatMap(l=>{const n=A[l.rule]??"error";return n==="off"?[]:[{...l,
level:n,server:o}]}))}function f(r){return Object.values(u).includes(r)}}),35723:((B,$,e)=>{e.d($,{RK:()=>o,Tv:()=>A,Z5:()=>f});const u=/(\{[^{}]*\})/,M=/\{[?&]([^{}]*)\}/g;function f(a,l){if(!a.startsWith(
l.split("{",1)[0]??""))return!1;let n=[0];for(const c of l.split(u))n=u.test(c)?r(a,n,c.charAt(1)):n.filter(i=>a.startsWith(c,i)).map(i=>i+c.length);return n.includes(a.length)}function r(a,l,n){const c="\
#./;?&".includes(n)?n:"",i="+#/?&".includes(n),S=new Set(l),p=[];let s=!1;for(let t=0;t<=a.length;t++)(s||c&&S.has(t))&&p.push(t),s||=S.has(t)&&a.startsWith(c,t),s&&=i||a[t]!=="/";return p}function A(a){
return a.replace(M,"").replace(/\{([+#./]?)[\w.%-]+(\*?)\}/g,"{$1$2}")}function o(a){return[...a.matchAll(M)].flatMap(([,l=""])=>l.split(","))}}),52266:((B,$,e)=>{e.d($,{BC:()=>l,D8:()=>o,Jt:()=>a,KD:()=>n});
var u=e(94343),M=e(61839),f=e(11033),r=e(78552),A=e(59553);const o=u.lqM(u.L5J()),a=u.lqM(u.zMY()),l={systemPrompt:u.lqM(u.YjP()),temperature:M.Mi.shape.temperature,maxSteps:M.Mi.shape.max_steps};function n(i,S,p){
if(!(0,A.OW)(S))throw new r.eb(`${i} must be given as an object.`);const s={file:i,value:S,origins:new WeakMap,problems:[]},t=(0,f.e)(s,[],p);if(s.problems.length>0)throw new r.eb(s.problems.map(({message:m})=>`${i}\
: ${m}`).join(`
`));return c(t)}function c(i){return Object.fromEntries(Object.entries(i??{}).filter(([,S])=>S!=null))}}),37426:((B,$,e)=>{e.r($),e.d($,{ConversationalTestCase:()=>J,DeepEvalBaseLLM:()=>l,InvalidFilesError:()=>M.
$8,LLMTestCase:()=>L,MCPPromptCall:()=>C,MCPResourceCall:()=>I,MCPServer:()=>P,MCPTaskCompletionMetric:()=>s,MCPToolCall:()=>j,MCPUseMetric:()=>S,MissingTestCaseParamsError:()=>f.$,MultiTurnMCPUseMetric:()=>p,
ToolCall:()=>R,ToolCallType:()=>w,Turn:()=>U,UsageError:()=>M.eb,compareRuns:()=>De,evaluate:()=>m,evaluateDeploymentGate:()=>je,parseRecord:()=>u.parseRecord,renderReport:()=>$e,runSuite:()=>ye,start:()=>_e,
track:()=>le});var u=e(61760),M=e(78552),f=e(71204),r=e(94343),A=e(43759),o=e(40193),a=e(52266);class l{modelName;constructor(y){this.modelName=y}}function n(v){if(typeof v=="function")return v.name||
"custom";if(typeof v=="string"&&v.trim()!=="")return v;if(typeof v=="object"){if("generate"in v)return v.getModelName();if("modelId"in v)return`${v.provider}/${v.modelId}`;if("provider"in v)return`${v.
provider}/${v.name}`}throw new M.eb('model must be a name such as "anthropic/claude-sonnet-5-5", an AI SDK model or a function')}const c=r.rej({threshold:r.cl6(o.zO),strictMode:a.Jt,includeReason:a.Jt,
verboseMode:a.Jt,model:a.D8,showIndicator:a.Jt,flaky:a.Jt});class i{threshold;strictMode;includeReason;verboseMode;model;evaluationModel;score;reason;success;error;verboseLogs;constructor(y={}){(0,a.KD)(
"A metric's options",y,c);const{threshold:D=.5,strictMode:b=!1,includeReason:K=!0,verboseMode:W=!1}=y;this.threshold=b?1:D,this.strictMode=b,this.includeReason=K,this.verboseMode=W,this.model=y.model??
"gpt-5.4",this.evaluationModel=n(this.model)}async measure(y){const D={score:void 0,reason:void 0,error:void 0,verboseLogs:void 0};try{const{measureAlone:b}=await Promise.all([e.e(1258),e.e(9118),e.e(
6768)]).then(e.bind(e,69118)),{score:K,reason:W,success:_,verboseLogs:N}=await b(this,y);return Object.assign(this,D,{score:K,reason:W,success:_,verboseLogs:N}),K}catch(b){throw Object.assign(this,D,{
success:!1,error:(0,M.bD)(b)}),b}}isSuccessful(){return this.success}}class S extends i{name="MCP Use";formula="mcp_use";conversational=!1}class p extends i{name="Multi-Turn MCP Use";formula="multi_tu\
rn_mcp_use";conversational=!0}class s extends i{name="MCP Task Completion";formula="task_completion";conversational=!0}const t=r.OH3(r.rej({identifier:o.Uq.check(r.YPB(v=>v!=="default","must not be de\
fault, the YAML suite's name.")),mcpServers:a.D8,asyncConfig:r.rej({maxConcurrent:r.lqM(o.Cq),runAsync:a.Jt,throttleValue:r.lqM(r.aig().check(A.qm(0)))}),errorConfig:r.rej({ignoreErrors:a.Jt,skipOnMissingParams:a.
Jt}),cacheConfig:r.rej({writeCache:a.Jt,useCache:a.Jt}),displayConfig:r.rej({showIndicator:a.Jt,printResults:a.Jt,verboseMode:a.Jt,fileOutputDir:r.lqM(r.YjP()),fileType:r.lqM(r.k5n(["md","mdx"])),truncatePassingCases:a.
Jt}),hyperparameters:a.D8,official:a.Jt}));async function m(v,y,D={}){return h(v,y),(0,a.KD)("evaluate()'s options",D,t),(await Promise.all([e.e(7172),e.e(546),e.e(6384),e.e(9625),e.e(8466),e.e(1258),
e.e(9118),e.e(1628)]).then(e.bind(e,21628))).runEvaluation(v,y,D)}function h(v,y){if(!Array.isArray(v)||v.length===0)throw new M.eb("evaluate(testCases, metrics) needs a list of at least one test case");
if(!Array.isArray(y)||!y.every(D=>D instanceof i))throw new M.eb("evaluate(testCases, metrics) needs a list of MCPUseMetric, MultiTurnMCPUseMetric and MCPTaskCompletionMetric objects");if(y.every(({threshold:D})=>D===
null))throw new M.eb("evaluate needs at least one metric with a threshold, or no case could fail")}var E=e(74276),g=e(70313),T=e(14618),O=e(31792);function d(v){class y{constructor(b){v({testCase:b}),
Object.assign(this,b)}}return y}class P extends d(y=>(0,E.m6)(y,O.t)){}class j extends d(y=>(0,E.m6)(y,g.EB)){}class I extends d(y=>(0,E.m6)(y,g.UG)){}class C extends d(y=>(0,E.m6)(y,g.gz)){}const w={
FUNCTION:"FUNCTION",MCP:"MCP"};class R extends d(y=>(0,E.m6)(y,T.z4)){}class L extends d(T.J4){}class U extends d(T.oy){}class J extends d(T.Gt){}var Z=e(59553),Q=e(16698),ae=e(29251);const se=[{kind:"\
tool",shortcut:"callTool",method:"tools/call"},{kind:"resource",shortcut:"readResource",method:"resources/read"},{kind:"prompt",shortcut:"getPrompt",method:"prompts/get"}],ne=-32601,ie={parse:v=>v,safeParse:v=>({
success:!0,data:v}),"~standard":{version:1,vendor:"mcp-eval",validate:v=>({value:v})}};function oe(v,y){const D=v;if(typeof D?.request!="function"||typeof D.getServerCapabilities!="function")throw new M.
eb("track() takes a Client of @modelcontextprotocol/sdk or @modelcontextprotocol/client");const{callTool:b,readResource:K,getPrompt:W,request:_,close:N}=D,H={callTool:b,readResource:K,getPrompt:W,request:_,
close:N},F=q(D),k=new Q.AsyncLocalStorage;function V(Y,X,z){if(k.getStore())return z();const te=F.beforeCall().then(()=>k.run(!0,z)),ce=te.then(x).catch(ue=>G(Y,(0,M.bD)(ue)));return y({kind:Y,params:ee(
X),result:ce}),te.then(ue=>ue)}for(const{kind:Y,shortcut:X}of se)D[X]=(...z)=>V(Y,z[0],()=>H[X].apply(D,z));return D.request=(...Y)=>{const{method:X,params:z}=Y[0],te=se.find(ce=>ce.method===X)?.kind;
return te?V(te,z,()=>_.apply(D,Y)):_.apply(D,Y)},D.close=(...Y)=>F.refresh().then(()=>N.apply(D,Y)),{takeListing:F.take,stop:()=>{Object.assign(D,H)}}}function q(v){let y=[],D="server",b="the client w\
as never connected",K;const W=(F,k)=>v.request({method:F,params:k?{cursor:k}:{}},ie).catch(V=>{if(V?.code!==ne)throw V});let _;async function N(){if(v.transport){D=v.getServerVersion()?.name??D;try{_=
await(0,ae.f)({capabilities:v.getServerCapabilities()??{}},W),y.push(_)}catch(F){b=(0,M.bD)(F)}}}async function H(){if(await N(),!_)throw new Error(`track() could not list what ${D} offers: ${b}`);const F=de(
[...y,_]);return y=[],K=void 0,{name:D,contract:F}}return{beforeCall:()=>K??=N(),refresh:N,take:H}}function de(v){const y=(D,b)=>[...new Map(v.flatMap(D).map(K=>[K[b],K])).values()];return{capabilities:{},
tools:y(({tools:D})=>D,"name"),resources:y(({resources:D})=>D,"uri"),resource_templates:y(({resource_templates:D})=>D,"uriTemplate"),prompts:y(({prompts:D})=>D,"name")}}const ee=v=>JSON.parse(JSON.stringify(
v??{}));function x(v){return v.task!==void 0&&v.content===void 0?{content:[{type:"text",text:"(It ran as a task, whose result was not recorded.)"}]}:ee(v)}function G(v,y){return{isError:!0,message:y,[{
tool:"content",resource:"contents",prompt:"messages"}[v]]:[]}}function le(...v){if(v.length===0)throw new M.eb("track() needs at least one MCP client");const y=[],D=[],b=[...new Set(v)].map(W=>oe(W,_=>y.
push(_)));async function K(){return(await Promise.all(b.map(({takeListing:_})=>_()))).map(({name:_,contract:N})=>new P({serverName:_,availableTools:N.tools,availableResources:N.resources,availableResourceTemplates:N.
resource_templates,availablePrompts:N.prompts}))}return{async testCase(W){const _=await fe(y.splice(0));return new L({...W,..._,mcpServers:await K()})},turn({input:W,actualOutput:_}){D.push({input:W,actualOutput:_,
calls:y.splice(0)})},async conversation(W){if(D.length===0||y.length>0)throw new M.eb("End each exchange with turn({ input, actualOutput }) before you call conversation()");const _=await Promise.all(D.
splice(0).map(async N=>[new U({role:"user",content:N.input}),new U({role:"assistant",content:N.actualOutput,...await fe(N.calls)})]));return new J({...W,turns:_.flat(),mcpServers:await K()})},stop(){for(const{
stop:W}of b)W()}}}async function fe(v){const y=[],D=[],b=[];for(const[K,{kind:W,params:_,result:N}]of v.entries()){const H={result:await N,order:K},F={name:String(_.name),args:(0,Z.D7)(_.arguments)};W===
"tool"?y.push(new j({...F,...H})):W==="prompt"?b.push(new C({...F,...H})):D.push(new I({uri:String(_.uri),...H}))}return{mcpToolsCalled:y,mcpResourcesCalled:D,mcpPromptsCalled:b}}var Pe=e(76760),me=e(
72932),pe=e(15382),he=e(27518),ve=e(61839),Ce=e(36458);const ge=r.lqM(r.YjP()),re=r.IeY(v=>v?.format_version===pe.Hp,"must be a run record, such as an outcome's `record`."),Te=r.rej({cwd:ge,env:a.D8,config:ge,
settings:r.lqM(r.cJW(ve.n$,{setup:!0})),names:r.lqM(r.YOg(r.YjP())),baseline:r.lqM(re),updateSnapshots:a.Jt,signal:a.D8,onEvent:a.D8}),Ae=r.rej({record:re,baseline:r.lqM(re),history:r.lqM(r.YOg(r._H3(
{run_id:r.YjP()}))),settings:r.lqM(r.UpN(ve.n$,{min_pass_rate:!0,lookback_runs:!0,fail_on:!0,tool_list_budget:!0}))}),Se=r.Ikc({format:r.k5n(he.E),outcome:r._H3({record:re})});async function ye(v={}){
const{cwd:y=".",env:D=process.env,config:b,settings:K,baseline:W,..._}=(0,a.KD)("runSuite()",v,Te),[{openProject:N},{withHistory:H},{evaluateProject:F}]=await Promise.all([Promise.all([e.e(7172),e.e(6384)]).
then(e.bind(e,46384)),Promise.all([e.e(7172),e.e(546),e.e(6384),e.e(9625),e.e(8466)]).then(e.bind(e,58466)),Promise.all([e.e(7172),e.e(546),e.e(6384),e.e(9625),e.e(8466),e.e(8642)]).then(e.bind(e,38642))]),
k=await N({cwd:(0,Pe.resolve)(y),env:D,config:b,overrides:(0,me.sb)(K??{})});return H(k,Y=>_.onEvent?.({type:"notice",message:Y}),Y=>F(k,Y,{..._,baseline:Oe(W),withTrend:!0}))}function De(v,y,D){if(!v)
throw new M.eb("compareRuns() takes two run records.");return Me("compareRuns()",{record:y,baseline:v,settings:D})}function je(v){return Me("evaluateDeploymentGate()",v).verdict}function Me(v,y){const{
record:D,baseline:b,history:K=D.history??[],settings:W}=(0,a.KD)(v,y,Ae);return(0,Ce.decideOutcome)({record:D,baseline:Oe(b),overridden:Object.keys(W??{}),history:K.map(_=>"cases"in _?(0,pe.lj)(_):_),
settings:{...D.settings,...(0,me.sb)(W??{})}})}function Oe(v){return v?{state:"found",record:v}:{state:"none"}}async function $e(v,y,D={}){return(0,a.KD)("renderReport()",{format:v,outcome:y},Se),(0,he.
B)(v,y,D)}var Ee=e(44555);const Ie=r.rej({action:r.k5n(["accept","decline","cancel"]),content:r.lqM(r.g1P(r.YjP(),r.L5J()))}),we=r.rej({...a.BC,app:a.D8,server:a.D8,model:r.IeY(Boolean,"must be provid\
er/name or an AI SDK model."),stubs:r.lqM(r.g1P(r.YjP(),r.lqM(r.IeY(v=>typeof v=="function","must be a function.")))),elicit:r.lqM(r.IeY(v=>typeof v=="function"||Ie.safeParse(v).success,"must be a fun\
ction, or { action, content } with an action of accept, decline or cancel.")),sample:r.lqM(r.IeY(v=>["function","string"].includes(typeof v),"must be text or a function.")),roots:r.lqM(r.YOg(r.YjP())),
authInfo:r.lqM(r._H3({token:r.YjP(),clientId:r.YjP(),scopes:r.YOg(r.YjP())}))});async function _e(v){const y={...(0,Ee.HM)(),...(0,a.KD)("start()",v,we)};if(y.app===void 0==(y.server===void 0))throw new M.
eb("start() takes either `app` or `server`.");if(y.server!==void 0&&y.authInfo!==void 0)throw new M.eb("`authInfo` reaches only an `app`. Give a `server` its credentials in `headers` or `env`.");const D=new AbortController,
b=Promise.all([e.e(7172),e.e(546),e.e(6384),e.e(9625),e.e(4076),e.e(513)]).then(e.bind(e,80513)).then(({openChat:K})=>K(y,D));return(0,Ee.JW)(async()=>{D.abort(new Error("The chat was closed, because \
its test ended.")),await(await b.catch(()=>{}))?.close()}),b}}),44555:((B,$,e)=>{e.d($,{HM:()=>A,JW:()=>r,bv:()=>f});const u=Symbol.for("mcp-eval-action.test-run"),M=globalThis;function f(a,l={}){const n={
defaults:l,running:0,afterTest:[],afterFile:[]};M[u]=n,a.aroundEach(()=>{n.running++},async()=>{n.running=Math.max(0,n.running-1),n.running===0&&await o(n.afterTest.splice(0))}),a.afterAll(()=>o([...n.
afterTest.splice(0),...n.afterFile.splice(0)]))}function r(a){const l=M[u];l?.[l.running>0?"afterTest":"afterFile"].push(a)}function A(){return M[u]?.defaults??{}}async function o(a){const l=await Promise.
allSettled(a.map(async n=>n()));for(const n of l)if(n.status==="rejected")throw n.reason}}),74276:((B,$,e)=>{e.d($,{FZ:()=>a,H$:()=>c,LW:()=>f,M8:()=>r,OA:()=>n,_F:()=>l,cM:()=>o,m6:()=>S,qV:()=>A,ux:()=>i,
x5:()=>p});var u=e(94343),M=e(59553);const f=t=>t.replace(/[A-Z]/g,m=>`_${m.toLowerCase()}`),r=u.YjP("a string"),A=u.IeY(M.OW,"an object");function o(t){return u.euz(t,`one of ${t.join(", ")}`)}function a(t){
return u.SdS(u.YOg(t,"a list"),[])}function l(t,m){return(0,M.OW)(t)?t[m]??t[f(m)]??void 0:void 0}function n(t,m="an object"){const h=E=>(0,M.OW)(E)?Object.fromEntries(Object.keys(t).map(g=>[g,l(E,g)])):
E;return u.FsL(u.pdi(h),u.Ikc(t,m))}function c(t,m){return u.FsL(t,u.pdi(m))}function i(t,...m){return{...t,path:[...t.path??[],...m]}}function S(t,m){const h=m.safeParse(p(t).found);if(h.success)return h.
data;const{path:E,message:g}=h.error.issues[0],{written:T,found:O}=p(i(t,...E));throw typeof E.at(-1)!="string"?new TypeError(`${T||"A test case"} must be an object, not ${s(O)}`):new TypeError(`${T} ${O===
void 0?"is missing: it ":""}must be ${g}`)}function p({testCase:t,path:m=[],spell:h=E=>E}){let E="",g=t;for(const T of m)if(typeof T=="string"){const O=[T,f(T)].find(d=>d in Object(g))??h(T);E+=E?`.${O}`:
O,g=l(g,T)}else E+=`[${String(T)}]`,g=g[T];return{written:E,found:g}}function s(t){return t==null?String(t):Array.isArray(t)?"a list":`a ${typeof t}`}}),71204:((B,$,e)=>{e.d($,{$:()=>M});var u=e(78552);
class M extends u.eb{name="MissingTestCaseParamsError"}}),70313:((B,$,e)=>{e.d($,{EB:()=>S,UG:()=>p,gz:()=>s,sS:()=>E});var u=e(94343),M=e(73546),f=e(59553),r=e(40193),A=e(50110),o=e(74276);const a=["\
mcpToolsCalled","mcpResourcesCalled","mcpPromptsCalled","toolsCalled"].flatMap(d=>[d,(0,o.LW)(d)]),l=u.lqM(r.P8),n=u.pdi(d=>Number(d??Number.MAX_SAFE_INTEGER)),c=(0,o.FZ)(o.qV);function i(d,P){const j=Object.
keys(P),I=C=>j.some(w=>(0,o._F)(C,w)!==void 0);return u.FsL(u.IeY(I,`the ${d}'s whole result, an object with ${j.join(" or ")}`),(0,o.OA)({...P,isError:l,message:l}))}const S=(0,o.H$)((0,o.OA)({name:o.
M8,result:i("tool",{content:c,structuredContent:l}),args:o.qV,order:n}),({name:d,args:P,result:j,order:I})=>{const{content:C,structuredContent:w}=j,R=(0,M.j)("tool",{content:C,...w!==void 0&&{structuredContent:w}});
return{order:I,turn:O({name:d,arguments:P},j,R)}}),p=(0,o.H$)((0,o.OA)({uri:o.M8,result:i("server",{contents:c}),order:n}),({uri:d,result:P,order:j})=>{const I=(0,M.j)("resource",{contents:P.contents});
return{order:j,turn:O({name:d,arguments:{},primitive:"resource"},P,I)}}),s=(0,o.H$)((0,o.OA)({name:o.M8,result:i("server",{messages:c}),args:u.lqM(o.qV),order:n}),({name:d,args:P={},result:j,order:I})=>{
const C=(0,M.j)("prompt",{messages:j.messages});return{order:I,turn:O({name:d,arguments:P,primitive:"prompt"},j,C)}}),t=(0,o.H$)((0,o.OA)({name:o.M8,inputParameters:u.lqM(o.qV),output:l,order:n}),({name:d,
inputParameters:P={},output:j="",order:I})=>({order:I,turn:{role:"tool",call:{name:d,arguments:P},result:(0,f.e1)(j)}})),m=(0,o.OA)({mcpToolsCalled:(0,o.FZ)(S),mcpPromptsCalled:(0,o.FZ)(s),mcpResourcesCalled:(0,o.
FZ)(p)}),h=(0,o.OA)({toolsCalled:(0,o.FZ)(o.qV)});function E(d,P){T(d);const{mcpToolsCalled:j,mcpPromptsCalled:I,mcpResourcesCalled:C}=(0,o.m6)(d,m),w=j.length>0?j:g(d,P);return[...I,...w,...C].sort((R,L)=>R.
order-L.order).map(({turn:R})=>R)}function g(d,P){return(0,o.m6)(d,h).toolsCalled.map((I,C)=>(0,o.ux)(d,"toolsCalled",C)).filter(P).map(I=>(0,o.m6)(I,t))}function T(d){for(const[P,j]of Object.entries(
(0,o.m6)(d,o.qV))){const I=Array.isArray(j)&&!a.includes(P)&&(0,A.au)(P,a);if(I)throw new TypeError(`${(0,o.x5)((0,o.ux)(d,P)).written} is not a field.${I}`)}}function O(d,{isError:P,message:j},I){if(P!==
!0)return{role:"tool",call:d,result:I};const C=I||(0,f.e1)(j??"")||"The call failed.";return{role:"tool",call:{...d,failed:C},result:C}}}),14618:((B,$,e)=>{e.d($,{Gt:()=>m,J4:()=>t,St:()=>E,TM:()=>s,oy:()=>h,
z4:()=>p});var u=e(94343),M=e(43759),f=e(74276),r=e(71204),A=e(70313),o=e(31792);const a="a list of at least one turn",l=(0,f.OA)({mcpServers:(0,f.FZ)(o.t)}),n=(0,f.OA)({turns:u.YOg(f.qV,a).check(M.m9(
1,a))}),c=(0,f.OA)({input:f.M8,actualOutput:u.lqM(f.M8)}),i=(0,f.OA)({role:(0,f.cM)(["user","assistant"]),content:f.M8}),S=(0,f.OA)({type:u.lqM((0,f.cM)(["FUNCTION","MCP"]))}),p=(0,f.OA)({name:f.M8});
function s(g){return(0,f._F)(g,"turns")!==void 0}function t(g){if(s(g.testCase))return m(g);const T=(0,f.m6)(g,l).mcpServers,{input:O,actualOutput:d=""}=(0,f.m6)(g,c),P=(0,A.sS)(g,()=>!0);return{servers:T,
transcript:[{role:"user",text:O},...P,{role:"assistant",text:d}]}}function m(g){const T=(0,f.m6)(g,l).mcpServers,O=new Set(T.flatMap(({contract:P})=>P.tools.map(({name:j})=>j))),{turns:d}=(0,f.m6)(g,n);
return{servers:T,transcript:d.flatMap((P,j)=>h((0,f.ux)(g,"turns",j),O))}}function h(g,T=new Set){const{role:O,content:d}=(0,f.m6)(g,i),P=(0,A.sS)(g,j=>{const{type:I}=(0,f.m6)(j,S);return I?I==="MCP":
T.has((0,f.m6)(j,p).name)});return O==="user"?[{role:O,text:d},...P]:P.length>0&&d===""?P:[...P,{role:O,text:d}]}function E(g){const T=t(g),O=(j,I)=>new r.$(`${(0,f.x5)((0,f.ux)(g,j)).written} is miss\
ing or empty: ${I}`),d=!s(g.testCase);if(!(d?(0,f._F)(g.testCase,"mcpServers")!==void 0:T.servers.length>0))throw O("mcpServers","the judge must see what the assistant could use");if(d&&!(0,f.m6)(g,c).
actualOutput?.trim())throw O("actualOutput","the judge must see the assistant's answer");return T}}),31792:((B,$,e)=>{e.d($,{t:()=>n});var u=e(94343),M=e(40193),f=e(74276);const r=u.lqM(f.M8),A={name:f.
M8,description:r},o={name:r,description:r},a=(0,f.OA)({...A,inputSchema:u.lqM(M.P8),outputSchema:u.lqM(M.P8)}),l=(0,f.OA)({...A,required:u.pdi(c=>c===!0)}),n=(0,f.H$)((0,f.OA)({serverName:f.M8,transport:u.
lqM((0,f.cM)(["stdio","sse","streamable-http"])),availableTools:(0,f.FZ)(a),availableResources:(0,f.FZ)((0,f.OA)({uri:f.M8,...o})),availableResourceTemplates:(0,f.FZ)((0,f.OA)({uriTemplate:f.M8,...o})),
availablePrompts:(0,f.FZ)((0,f.OA)({...A,arguments:(0,f.FZ)(l)}))}),c=>({name:c.serverName,contract:{capabilities:{},tools:c.availableTools,resources:c.availableResources.map(i=>({...i,name:i.name??i.
uri})),resource_templates:c.availableResourceTemplates.map(i=>({...i,name:i.name??i.uriTemplate})),prompts:c.availablePrompts}}))}),72932:((B,$,e)=>{e.d($,{Ce:()=>f,K$:()=>P,P$:()=>j,Rp:()=>M,a$:()=>T,
aI:()=>d,fS:()=>O,sb:()=>I,t$:()=>r,wn:()=>g});var u=e(49813);const M=["regression","breaking","lint","removed","changed","weakened"],f=["fresh","auto","shared"],r=10,A=2**31-2,o={kind:"text",parse:String},
a={kind:"path",parse:String},l={kind:"count",parse:C=>(0,u.oA)(C,1e6)},n={kind:"rate",parse:u.WN},c={kind:"lint levels"},i={kind:"milliseconds",parse:C=>(0,u.oA)(C,A,"a whole number of milliseconds")},
S={kind:"count or auto",parse:C=>C==="auto"?C:(0,u.oA)(C,1e3,'"auto" or a whole number')},p=C=>(0,u.HU)(C,["true","false"])==="true",s={kind:"switch",parse:p},t={kind:"switch or auto",choices:["auto",
"true","false"],parse:C=>(0,u.HU)(C,["auto","true","false"])==="auto"?"auto":p(C)},m={kind:"rules",choices:M,parse:C=>C==="none"?[]:(C.match(/[^\s,]+/g)??[C]).map(w=>(0,u.HU)(w,M))};function h(C){return{
kind:"choice",choices:C,parse:w=>(0,u.HU)(w,C)}}const E={fixtures:{value:a,default:"evals",help:"The folder of fixtures.",affects:"run",flag:"<dir>",alias:"fixtures-dir",isInput:!0},timeout:{value:i,default:3e4,
help:"Milliseconds that a step may take.",affects:"run",flag:"<ms>",isInput:!0},concurrency:{value:S,help:"How many cases run at once.",affects:"run",flag:"<n|auto>",isInput:!0},isolation:{value:h(f),
default:"fresh",help:"Which cases share a server process.",affects:"run",flag:"<mode>",isInput:!0},sandbox:{value:t,default:"auto",help:"Which cases run in the sandbox.",affects:"run",flag:"[mode]",isInput:!0},
probe:{value:s,default:!1,help:"Also call every tool with generated input, in the sandbox.",affects:"run",flag:"",isInput:!0},model_calls:{value:h(["changed","live","none"]),default:"changed",help:"Wh\
en to ask a model instead of reusing the baseline's answer.",affects:"run",flag:"<mode>",isInput:!0},on_missing_key:{value:h(["error","skip"]),default:"error",help:"What becomes of a case that needs a\
 model and has no key.",affects:"run"},setup:{value:o,help:"The shell command that builds a checkout of the base commit.",affects:"run",flag:"<command>",isInput:!0},min_pass_rate:{value:n,default:1,help:"\
The lowest pass rate that passes the gate, such as 0.95 or 95%.",affects:"gate",flag:"<rate>",isInput:!0},lookback_runs:{value:l,default:1,help:"How many of the newest runs the pass rate is also poole\
d over.",affects:"gate",flag:"<n>",isInput:!0},fail_on:{value:m,default:["regression","breaking","lint","removed","weakened"],help:"The differences from the baseline that fail the gate.",affects:"gate",
flag:"<rules>",isInput:!0},lint:{value:c,default:{},help:"A level for each lint rule to change.",affects:"gate"},tool_list_budget:{value:l,help:"The most bytes that one server's tool definitions may t\
ake.",affects:"gate"},history_dir:{value:a,default:".mcp-eval",help:"The folder of stored runs.",affects:"storage",flag:"<dir>"},db:{value:a,help:"A SQLite file to store runs in instead.",affects:"sto\
rage",flag:"<file>",alias:"db-path"}},g=Object.entries(E),T=Object.fromEntries(g.flatMap(([C,w])=>"default"in w?[[C,w.default]]:[]));function O(C){return C.replaceAll("_","-")}function d(C,w){return Object.
fromEntries(g.flatMap(([R,{affects:L}])=>L===C?[[R,w[R]]]:[]))}function P(C){return d("gate",C)}function j(C){const w=g.flatMap(([R,L])=>{const U=C(O(R),L)?.trim(),{parse:J}=L.value;return U&&J?[[R,(0,u.
ZY)(O(R),U,J)]]:[]});return Object.fromEntries(w)}function I(C){const w=g.flatMap(([R,{value:L}])=>{const U=C[R]??void 0;return U===void 0?[]:L.kind==="switch"?[[R,U!==!1]]:[[R,L.kind==="rate"&&typeof U==
"string"?(0,u.WN)(U):U]]});return Object.fromEntries(w)}}),15382:((B,$,e)=>{e.d($,{DI:()=>f,Hp:()=>u,lj:()=>A,sc:()=>r,sf:()=>M,xS:()=>o});const u=1,M=["pass","fail","error","known_failure","skip"];function f({
status:a}){return a==="fail"||a==="error"}function r({passed:a,total_cases:l}){return l===0?null:a/l}function A(a){const{run_id:l,suite_name:n,fixtures:c,partial:i,commit:S,started_at:p,ended_at:s,total_cases:t,
passed:m,failed:h}=a,E=a.cases.filter(f).map(({case_name:g})=>g);return{run_id:l,suite_name:n,fixtures:c,partial:i,commit:S,started_at:p,ended_at:s,total_cases:t,passed:m,failed:h,failing_cases:E}}function o(a){
return a.reduce((l,{folded:n})=>l+(n?.length??1),0)}}),27518:((B,$,e)=>{e.d($,{B:()=>f,E:()=>M});const u={console:async()=>(await Promise.all([e.e(5725),e.e(1597),e.e(3173),e.e(4335)]).then(e.bind(e,64335))).
renderConsole,json:async()=>(await e.e(3106).then(e.bind(e,63106))).renderJson,markdown:async()=>(await Promise.all([e.e(5725),e.e(1597),e.e(3173),e.e(8324)]).then(e.bind(e,58324))).renderMarkdown,html:async()=>(await Promise.
all([e.e(5725),e.e(1597),e.e(3173),e.e(6030)]).then(e.bind(e,36030))).renderHtml,junit:async()=>(await Promise.all([e.e(5725),e.e(3489),e.e(1597),e.e(3173),e.e(7954)]).then(e.bind(e,17954))).renderJunit},
M=Object.keys(u);async function f(r,A,o={}){return(await u[r]())(A,o)}}),54090:((B,$,e)=>{e.d($,{$z:()=>M,Oy:()=>f,ph:()=>u});function u(r,A,o){return r.has(A)||r.set(A,o()),r.get(A)}function M(r,A){const o=new Map;
for(const a of r)u(o,A(a),()=>[]).push(a);return o}function f(r,A){let o=0;for(;o<r.length&&r[o]===A[o];)o++;return o}}),40848:((B,$,e)=>{e.d($,{N:()=>l});var u=e(85725),M=e(54090),f=e(50110);const r=2,
A=200,o=400,a=400;function l(s,t){if(s===t)return"";const{removed:m,added:h}=i(n(s),n(t)),E={context:r,maxEditLength:a},T=(0,u.YB)("","",c(m),c(h),"","",E)?.hunks.flatMap((O,d)=>d===0?O.lines:["@@",...O.
lines])??[...S(m,A/4,"-"),...S(h,A/4,"+")];return S(p(T),A).join(`
`)}const n=s=>s===""?[]:s.split(`
`),c=s=>s.map(t=>`${t}
`).join("");function i(s,t){const m=(0,M.Oy)(s,t),h=(0,M.Oy)(s.slice(m).reverse(),t.slice(m).reverse()),E=g=>g.slice(Math.max(0,m-r),g.length-h+r);return{removed:E(s),added:E(t)}}function S(s,t,m=""){
const h=s.slice(0,t).map(E=>m+E);return s.length>t?[...h,`@@ ${(0,f.U9)(s.length-t,"more line")} @@`]:h}function p(s){const t=new Map,m=[];return s.forEach((h,E)=>{h.startsWith("-")?m.push(E):h.startsWith(
"+")||(m.length=0);const g=h.startsWith("+")?m.shift():void 0;if(g===void 0)return;const T=(0,M.Oy)(h.slice(1),s[g]?.slice(1)??"");T<o*.75||t.set(E,T-40).set(g,T-40)}),s.map((h,E)=>{const g=t.get(E),T=g?
`${h[0]}\u2026${h.slice(g).replace(/^[\udc00-\udfff]/,"")}`:h;return(0,f.$Q)(T,o)})}}),78552:((B,$,e)=>{e.d($,{$8:()=>M,Wz:()=>f,bD:()=>r,eb:()=>u});class u extends Error{name="UsageError"}class M extends u{problems;constructor(o){
super(o.map(({file:a,line:l,message:n})=>`${a}${l?`:${l}`:""}: ${n}`).join(`
`)),this.problems=o}}class f extends Error{name="ModelUnavailableError"}function r(A){return A?.message??String(A)}}),49813:((B,$,e)=>{e.d($,{HU:()=>r,WN:()=>o,ZY:()=>f,oA:()=>A,uK:()=>a});var u=e(78552),
M=e(50110);function f(l,n,c){try{return c(n)}catch(i){throw i instanceof u.eb?new u.eb(`${l} ${i.message}`):i}}function r(l,n){const c=n.find(i=>i===l);if(c)return c;throw new u.eb(`must be one of ${n.
join(", ")}, not "${l}".${(0,M.au)(l,n)}`)}function A(l,n,c="a whole number",i=1){if(/^\d+$/.test(l)&&Number(l)>=i&&Number(l)<=n)return Number(l);throw new u.eb(`must be ${c} from ${i} to ${n}, not "${l}\
".`)}function o(l){const[,n,c]=/^(\d*\.?\d+) ?(%?)$/.exec(l)??[],i=Number(c?`${n}e-2`:n);if(i<=1)return i;throw new u.eb(`must be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${l}".`)}
function a(l){const[n=0,c=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(l.trim())?.slice(1).map(Number)??[];if(n>=1&&n<=c)return{index:n,total:c};throw new u.eb(`shard must be i/n with i from 1 to n, such as 2/4, no\
t "${l}".`)}}),50110:((B,$,e)=>{e.d($,{$Q:()=>r,KN:()=>f,U9:()=>M,XT:()=>A,Z9:()=>a,au:()=>o});var u=e(21916);function M(l,n,c=`${n}s`){return`${l} ${l===1?n:c}`}function f(l){return`${Math.floor(l*1e3+
1e-9)/10}%`}function r(l,n){return l.length<=n?l:`${l.slice(0,n).replace(/[\ud800-\udbff]$/,"")}\u2026`}function A(l,n=3){const c=l.slice(0,n).join(", ");return l.length>n?`${c} and ${l.length-n} more`:
c}function o(l,n){if(n.length===0)return"";const c=(0,u.kp)(l.toLowerCase(),n);return(0,u.Io)(l.toLowerCase(),c.toLowerCase())<=Math.max(2,l.length/3)?` Did you mean "${c}"?`:""}function a(l=""){return l.
replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}}),70475:((B,$,e)=>{e.d($,{An:()=>i,As:()=>S,D0:()=>c,FG:()=>p,W5:()=>n,gk:()=>o});var u=e(69934),
M=e(54090),f=e(28139),r=e(59553),A=e(50110);function o(s,t,m,h){return{id:(0,f.s)((0,r.dj)([s,m])).slice(0,8),rule:s,noun:h,subject:t}}const a=({steps:s},t)=>s.filter(({change:m})=>m===t).map(({step_id:m})=>m),
l={regression:{noun:"regression",hits:({cases:s})=>s.filter(({change:t})=>t==="regression").map(t=>[t.case_name,a(t,"regression")])},breaking:{noun:"breaking change",hits:({contract:s})=>s.filter(({severity:t})=>t===
"breaking").flatMap(({subject:t,message:m,folded:h=[m]})=>h.map(E=>[t,E]))},lint:{noun:"new lint error",hits:({new_lint:s})=>s.filter(({level:t})=>t==="error").map(({subject:t,rule:m})=>[t,m])},removed:{
noun:"removed case",hits:({cases:s})=>s.filter(({change:t,base_status:m="pass"})=>t==="removed"&&m==="pass").map(({case_name:t})=>[t])},changed:{noun:"changed output",hits:({cases:s})=>s.flatMap(t=>a(
t,"changed").map(m=>[t.case_name,m]))},weakened:{noun:"weakened test",hits:({edits:s})=>s.filter(({weakened:t})=>t).map(({case_name:t,message:m})=>[t??"the gate's settings",m])}},n={regression:"behavi\
our regression",changed:"behaviour change"};function c(s,t){const m=new Set(s.includes("removed")?l.removed.hits(t).map(([h])=>h):[]);return[...new Set(s)].flatMap(h=>[...l[h].hits(t).filter(([E])=>h!==
"weakened"||!m.has(E)).map(E=>o(h,E[0],E,l[h].noun)),...(t.behaviour??[]).filter(({severity:E})=>E===h).map(({subject:E,message:g,severity:T})=>o(h,E,[E,g],n[T]))])}function i(s,t,m){const h=m?.uncompared??
[];if(t?.state!=="missing"&&h.length===0)return[];const E=t?.state==="missing"?`there is no baseline: ${t.cause}`:`the baseline has no contract of ${(0,A.XT)(h)}, which did not start there. Give a set\
up that builds the base, or accept the change unseen`,g=s.servers.map(({contract:T})=>T?.tools.map(({name:O,inputSchema:d,outputSchema:P})=>[O,d,P]));return[o("baseline",E,g)]}function S({servers:s},{
tool_list_budget:t}){return t===void 0?[]:s.flatMap(({id:m,contract:h})=>{const E=h?(0,u.Ag)(h):0,g=`the tool list of ${m} takes ${E} bytes, over the budget of ${t}`;return E>t?[o("budget",g,[m,E])]:[]})}
function p(s){return[...(0,M.$z)(s,({noun:t,id:m})=>t??m).values()].flatMap(t=>t.slice(0,1).map(({rule:m,noun:h,subject:E})=>{const g=(0,A.XT)([...new Set(t.map(T=>T.subject))]);return{rule:m,message:h?
`${(0,A.U9)(t.length,h)} (${g})`:E}}))}}),53698:((B,$,e)=>{e.d($,{A6:()=>i,Au:()=>A,K6:()=>p,Mr:()=>o});var u=e(15382),M=e(50110),f=e(70475);const r="to be restored, or accepted with the label mcp-eva\
l:accept or --fail-on";function A(O){const{record:d,settings:P,stricter:j=P,history:I=[],baseline:C,comparison:w,waivedBy:R,covered:L}=O,{min_pass_rate:U}=j;if(!d)return o("there is no run to judge",U);
const J=p(d,I),Z=l(d,J,P),Q=l(d,J,j),ae=C?.state==="missing"&&!d.configured?.overridden.includes("fail_on"),se=j.fail_on.length>0||ae,ne=[...w?(0,f.D0)(j.fail_on,w):[],...se?(0,f.An)(d,C,w):[],...(0,f.
As)(d,j),...(c(d)?[]:n(d)).map(({rule:x,message:G})=>(0,f.gk)(x,G,x)),...(Z.reasons.length>0?[]:Q.reasons).map(({rule:x,message:G})=>(0,f.gk)(x,`${G}, by the base's settings`,(0,u.lj)(d).failing_cases))],
ie=L&&new Set(L),oe=({id:x})=>!!R&&(ie?.has(x)??!0),q=ne.filter(oe),ee=[...(0,f.FG)(ne.filter(x=>!oe(x))).map((x,G,le)=>R?G<le.length-1?x:a(x,`new since ${R} was given: remove it and add it again`):x.
rule==="weakened"?a(x,r):x),...g(C),...T(d),...c(d)?n(d):[],...Z.reasons,...O.isCi?S(d):[]];return{passed:ee.length===0,reasons:ee,waived:R&&q.length>0?{by:R,reasons:(0,f.FG)(q),findings:q.map(({id:x})=>x)}:
void 0,pass_rate:Q.rate,min_pass_rate:U,runs:Q.runs}}function o(O,d){return{passed:!1,reasons:[{rule:"no_run",message:O}],pass_rate:null,min_pass_rate:d,runs:0}}function a({rule:O,message:d},P){return{
rule:O,message:d.replace(/\.?(?=\n|$)/,()=>`, ${P}`)}}function l(O,d,{min_pass_rate:P,lookback_runs:j}){const I=[O,...d].slice(0,j),C={passed:t(I,"passed"),total_cases:t(I,"total_cases")},w=h(O,P);return w.
length===0&&m(C,P)&&w.push(E(C,I.length,P)),{reasons:w,rate:(0,u.sc)(C),runs:I.length}}function n({probes:O}){return O?.unavailable?.fails?[{rule:"probes",message:`the probes could not run: ${O.unavailable.
reason}`}]:[]}function c({configured:O}){return!O||O.probe||O.overridden.includes("probe")}function i({cases:O,probes:d}){return!!d?.tools||O.some(({mode:P,status:j})=>P==="live"&&j!=="skip")}function S(O){
const d=O.cases.filter(({status:I})=>I!=="skip");if(O.shard||d.length===0||i(O))return[];const P=O.cases.some(({mode:I})=>I==="live");return!P&&d.every(({mode:I,simulation_asked:C})=>I==="transcript"||
C)?[]:[{rule:"untested",message:P?"every case that has a server was skipped. Give one of them what it needs":"no case has a server. Give them one, or ask for simulation with `server: simulated`"}]}function p(O,d){
return d.filter(P=>P.run_id!==O.run_id&&s(P,O))}function s(O,d){return O.suite_name===d.suite_name&&O.fixtures===d.fixtures&&O.partial===d.partial}const t=(O,d)=>O.reduce((P,j)=>P+j[d],0),m=(O,d)=>((0,u.
sc)(O)??1)<d;function h(O,d){const{failed:P,total_cases:j,shard:I,cases:C,probes:w}=O;if(C.length===0&&(w?.tools||w?.unavailable?.fails))return[];if(w?.reached&&C.every(({status:L})=>L==="skip"))return[];
if(j===0&&!I)return[{rule:"no_run",message:`no case was judged: ${C.length>0?"all were skipped or are known failures":w?.unavailable?.reason??"there is none"}`}];if(!m(O,d))return[];const R=`pass rate\
 ${(0,M.KN)((0,u.sc)(O)??0)}, needs ${(0,M.KN)(d)}`;return[{rule:"pass_rate",message:`${P} of ${(0,M.U9)(j,"case")} failed (${R})`}]}function E(O,d,P){return{rule:"lookback",message:`the pass rate ove\
r the last ${d} runs is ${(0,M.KN)((0,u.sc)(O)??0)}, needs ${(0,M.KN)(P)}`}}function g(O){return O?.state==="unreadable"?[{rule:"baseline",message:`the baseline could not be read: ${O.cause}`}]:[]}function T({
servers:O}){const[d,...P]=O.filter(({error:I})=>I!==void 0);return d?[{rule:"server",message:`${`${d.name??`the ${d.id}`}${P.length>0?` and ${(0,M.U9)(P.length,"other server")}`:""}`} could not be tes\
ted: ${d.error}`}]:[]}}),61318:((B,$,e)=>{e.d($,{E:()=>r});var u=e(86311);class M extends u.A{tokenize(o){return o.slice()}join(o){return o}removeEmpty(o){return o}}const f=new M;function r(A,o,a){return f.
diff(A,o,a)}}),73102:((B,$,e)=>{e.d($,{w$:()=>o});var u=e(88532),M=e(56985),f=e(43759),r=e(94343);const A=u.xI("ZodMiniISODateTime",(p,s)=>{M.Ko.init(p,s),r.zUr.init(p,s)});function o(p){return f.G1(A,
p)}const a=null;function l(p){return core._isoDate(a,p)}const n=null;function c(p){return core._isoTime(n,p)}const i=null;function S(p){return core._isoDuration(i,p)}})};

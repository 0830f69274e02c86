"use strict";exports.id=5489,exports.ids=[5489,1760,1318],exports.modules={21916:((K,y)=>{var t;t=!0,y.Io=y.kp=void 0;var i=new Uint32Array(65536),m=function(a,c){for(var o=a.length,n=c.length,u=1<<o-1,s=-1,E=0,p=o,
l=o;l--;)i[a.charCodeAt(l)]|=1<<l;for(l=0;l<n;l++){var d=i[c.charCodeAt(l)],M=d|E;d|=(d&s)+s^s,E|=~(d|s),s&=d,E&u&&p++,s&u&&p--,E=E<<1|1,s=s<<1|~(M|E),E&=M}for(l=o;l--;)i[a.charCodeAt(l)]=0;return p},
e=function(a,c){for(var o=c.length,n=a.length,u=[],s=[],E=Math.ceil(o/32),p=Math.ceil(n/32),l=0;l<E;l++)s[l]=-1,u[l]=0;for(var d=0;d<p-1;d++){for(var M=0,T=-1,I=d*32,g=Math.min(32,n)+I,v=I;v<g;v++)i[a.
charCodeAt(v)]|=1<<v;for(var l=0;l<o;l++){var S=i[c.charCodeAt(l)],h=s[l/32|0]>>>l&1,C=u[l/32|0]>>>l&1,A=S|M,D=((S|C)&T)+T^T|S|C,P=M|~(D|T),b=T&D;P>>>31^h&&(s[l/32|0]^=1<<l),b>>>31^C&&(u[l/32|0]^=1<<l),
P=P<<1|h,b=b<<1|C,T=b|~(A|P),M=P&A}for(var v=I;v<g;v++)i[a.charCodeAt(v)]=0}for(var R=0,x=-1,U=d*32,z=Math.min(32,n-U)+U,v=U;v<z;v++)i[a.charCodeAt(v)]|=1<<v;for(var Z=n,l=0;l<o;l++){var S=i[c.charCodeAt(
l)],h=s[l/32|0]>>>l&1,C=u[l/32|0]>>>l&1,A=S|R,D=((S|C)&x)+x^x|S|C,P=R|~(D|x),b=x&D;Z+=P>>>n-1&1,Z-=b>>>n-1&1,P>>>31^h&&(s[l/32|0]^=1<<l),b>>>31^C&&(u[l/32|0]^=1<<l),P=P<<1|h,b=b<<1|C,x=b|~(A|P),R=P&A}
for(var v=U;v<z;v++)i[a.charCodeAt(v)]=0;return Z},r=function(a,c){if(a.length<c.length){var o=c;c=a,a=o}return c.length===0?a.length:a.length<=32?m(a,c):e(a,c)};y.Io=r;var O=function(a,c){for(var o=1/0,
n=0,u=0;u<c.length;u++){var s=r(a,c[u]);s<o&&(o=s,n=u)}return c[n]};y.kp=O}),73546:((K,y,t)=>{t.d(y,{T:()=>r,j:()=>e});var i=t(28139),m=t(59553);function e(n,u,s){if(n==="resource")return O(u.contents).
map(c).join(`
`);if(n==="prompt")return O(u.messages).flatMap(({content:M})=>O([M??null].flat())).map(a).join(`
`);const E=O(u.content),p=E.map(a);return E.some(({type:d,text:M})=>d==="text"&&M!=="")||u.structuredContent===void 0?p.join(`
`):[s??JSON.stringify(u.structuredContent),...p.filter(Boolean)].join(`
`)}function r({contents:n}){return[...new Set(O(n).flatMap(({mimeType:u})=>typeof u=="string"?u:[]))]}function O(n){return Array.isArray(n)?n.filter(m.OW):[]}function a(n){const{type:u,text:s,data:E,mimeType:p,
uri:l,resource:d}=n;if(u==="text")return String(s);if(u==="resource_link")return o([u,l,p]);if(u==="resource"&&(0,m.OW)(d)){const M=[u,d.uri,d.mimeType];return typeof d.text=="string"?`${o(M)}
${d.text}`:o(M,Buffer.from(String(d.blob),"base64"))}return o([u,p],Buffer.from(String(E),"base64"))}function c({text:n,blob:u,mimeType:s}){return typeof n=="string"?n:o(["blob",s],Buffer.from(String(
u),"base64"))}function o(n,u){const s=u?`, ${u.length} bytes, sha256 ${(0,i.s)(u).slice(0,16)}`:"";return`[${n.filter(Boolean).join(" ")}${s}]`}}),29251:((K,y,t)=>{t.d(y,{f:()=>c});var i=t(33653),m=t(
87975),e=t(76071),r=t(59553),O=t(34384);const a=1e3;async function c({capabilities:s,instructions:E,protocolVersion:p},l){const d=async(h,C,A)=>{const{method:D,field:P}=i.m[C],b=h?await o(l,C,p):void 0,
R=b?.flatMap(U=>(0,i.u)(C,U,p))??[];return{entries:b?.flatMap(U=>U[P]).map(U=>n(U,A,D)),refusals:R}},M=!s.tools&&!s.resources&&!s.prompts,T=await Promise.all([d(s.tools||M,"tools",m.uc),d(s.resources,
"resources",m.WJ),d(s.resources,"resource_templates",m.SW),d(s.prompts,"prompts",m.MH)]),[I,g,v,S]=T;if(s.tools&&!I.entries)throw new Error("The server declares tools, but has no tools/list");return{capabilities:s,
instructions:E,tools:I.entries??[],resources:g.entries??[],resource_templates:v.entries??[],prompts:S.entries??[],refusals:T.flatMap(({refusals:h})=>h)}}async function o(s,E,p){const{method:l,field:d}=i.
m[E],M=[],T=new Set;let I;for(;M.length<a;){const g=await s(l,I);if(!g&&I===void 0)return;if(!g||!Array.isArray(g[d]))throw new Error(`The server's answer to ${l} has no "${d}" list`);if(I===""&&JSON.
stringify(g[d])===JSON.stringify(M[0]?.[d]))return M;M.push(g);const{nextCursor:v}=g;if(typeof v!="string"||v===""&&!(0,e.oy)(p))return M;if(T.has(v))throw new Error(`${l} never ends: the server repea\
ts the cursor "${v}"`);T.add(v),I=v}throw new Error(`${l} has more than the limit of ${a} pages`)}function n(s,E,p){const l=u(s),d=E.safeParse(l);if(d.success)return d.data;for(const{path:g}of d.error.
issues){const v=(0,O.xm)(l,g.slice(0,-1).map(String));(0,r.OW)(v)&&delete v[String(g.at(-1))]}const{data:M,error:T}=E.safeParse(l);if(!T)return M;const I=T.issues[0]?.path.join(".");throw new Error(`A\
n entry of ${p} has a missing or malformed "${I}": ${JSON.stringify(s)}`)}function u(s){if(!(0,r.OW)(s))return s;const E=Object.entries(s).filter(([,p])=>p!==null);return Object.fromEntries(E.map(([p,
l])=>[p,Array.isArray(l)?l.map(u):l]))}}),52396:((K,y,t)=>{t.d(y,{S_:()=>a,cK:()=>r,pg:()=>c,sy:()=>O});var i=t(78552),m=t(59553);const e=({_meta:o})=>(0,m.D7)(o?.ui);function r(o){const n={"MCP Apps":e(
o).resourceUri??o._meta?.["ui/resourceUri"],"Apps SDK":o._meta?.["openai/outputTemplate"]};return new Map(Object.entries(n).flatMap(([u,s])=>typeof s=="string"?[[u,s]]:[]))}function O({tools:o}){return[
...new Set(o.flatMap(n=>[...r(n).values()]))]}function a(o,n){const{visibility:u}=e(n);return o==="model"&&n._meta?.["openai/visibility"]==="private"?!1:!Array.isArray(u)||u.includes(o)}function c(o,n){
const u=async s=>{const{contents:E}=await n(s),[p]=(0,m.Of)(E);if(!(0,m.OW)(p))return{uri:s,error:"it has no contents"};const{mimeType:l,_meta:d}=p;return{uri:s,...typeof l=="string"&&{mimeType:l},...(0,m.
OW)(d)&&{_meta:d}}};return Promise.all(O(o).map(s=>u(s).catch(E=>({uri:s,error:(0,i.bD)(E)}))))}}),96639:((K,y,t)=>{t.d(y,{$z:()=>r,Po:()=>o,V2:()=>O,zO:()=>c});var i=t(67637),m=t(54090),e=t(28139);const r=s=>(0,e.
s)(s).slice(0,2),O=s=>s==="enum"||s==="const",a=s=>s.slice(-2).join(`
`);function c(s,E,p=[]){if(typeof s=="string")return E(s,p);if(Array.isArray(s))return s.map(d=>c(d,E,p));if(typeof s!="object"||s===null)return s;const l=Object.entries(s).map(([d,M])=>[d,c(M,E,[...p,
d])]);return Object.fromEntries(l)}function o(s,E){const[p,l]=[u(s),u(E)];return[n(s,p,l,E.hidden_values),n(E,l,p,s.hidden_values)]}function n(s,E,p,l){const d=new Map;for(const[M,T]of p){const I=O(M.
split(`
`).at(-1))?l:void 0,g=[...T].filter(S=>S.includes(i.RG)),v=g.length>0?[...E.get(M)??[]].filter(S=>!T.has(S)):[];for(const S of g.filter(h=>!E.get(M)?.has(h))){const h=I?v.filter(C=>I.includes(r(C))&&(0,i.
er)(C,S,i.vE)===S):v.filter(C=>(0,i.er)(C,S)===S).slice(0,1);for(const C of h)d.set(`${M}
${C}`,S)}}return d.size===0?s:c(s,(M,T)=>d.get(`${a(T)}
${M}`)??M)}function u(s){const E=new Map,p=[[s,[]]];for(const[l,d]of p)if(typeof l=="string"&&(0,m.ph)(E,a(d),()=>new Set).add(l),!(typeof l!="object"||l===null))for(const[M,T]of Object.entries(l))p.push(
[T,Array.isArray(l)?d:[...d.slice(-1),M]]);return E}}),52266:((K,y,t)=>{t.d(y,{BC:()=>o,D8:()=>a,Jt:()=>c,KD:()=>n});var i=t(94343),m=t(61839),e=t(11033),r=t(78552),O=t(59553);const a=i.lqM(i.L5J()),c=i.
lqM(i.zMY()),o={systemPrompt:i.lqM(i.YjP()),temperature:m.Mi.shape.temperature,maxSteps:m.Mi.shape.max_steps};function n(s,E,p){if(!(0,O.OW)(E))throw new r.eb(`${s} must be given as an object.`);const l={
file:s,value:E,origins:new WeakMap,problems:[]},d=(0,e.e)(l,[],p);if(l.problems.length>0)throw new r.eb(l.problems.map(({message:M})=>`${s}: ${M}`).join(`
`));return u(d)}function u(s){return Object.fromEntries(Object.entries(s??{}).filter(([,E])=>E!=null))}}),37426:((K,y,t)=>{t.r(y),t.d(y,{ConversationalTestCase:()=>z,DeepEvalBaseLLM:()=>o,InvalidFilesError:()=>m.
$8,LLMTestCase:()=>x,MCPPromptCall:()=>P,MCPResourceCall:()=>D,MCPServer:()=>C,MCPTaskCompletionMetric:()=>l,MCPToolCall:()=>A,MCPUseMetric:()=>E,MissingTestCaseParamsError:()=>e.$,MultiTurnMCPUseMetric:()=>p,
ToolCall:()=>R,ToolCallType:()=>b,Turn:()=>U,UsageError:()=>m.eb,compareRuns:()=>Te,evaluate:()=>M,evaluateDeploymentGate:()=>Ie,parseRecord:()=>i.parseRecord,renderReport:()=>Ae,runSuite:()=>ye,start:()=>$e,
track:()=>ue});var i=t(61760),m=t(78552),e=t(71204),r=t(94343),O=t(43759),a=t(40193),c=t(52266);class o{modelName;constructor(j){this.modelName=j}}function n(f){if(typeof f=="function")return f.name||
"custom";if(typeof f=="string"&&f.trim()!=="")return f;if(typeof f=="object"){if("generate"in f)return f.getModelName();if("modelId"in f)return`${f.provider}/${f.modelId}`;if("provider"in f)return`${f.
provider}/${f.name}`}throw new m.eb('model must be a name such as "anthropic/claude-sonnet-5-5", an AI SDK model or a function')}const u=r.rej({threshold:r.cl6(a.zO),strictMode:c.Jt,includeReason:c.Jt,
verboseMode:c.Jt,model:c.D8,showIndicator:c.Jt,flaky:c.Jt});class s{threshold;strictMode;includeReason;verboseMode;model;evaluationModel;score;reason;success;error;verboseLogs;constructor(j={}){(0,c.KD)(
"A metric's options",j,u);const{threshold:Y=.5,strictMode:w=!1,includeReason:W=!0,verboseMode:L=!1}=j;this.threshold=w?1:Y,this.strictMode=w,this.includeReason=W,this.verboseMode=L,this.model=j.model??
"gpt-5.4",this.evaluationModel=n(this.model)}async measure(j){const Y={score:void 0,reason:void 0,error:void 0,verboseLogs:void 0};try{const{measureAlone:w}=await Promise.all([t.e(1258),t.e(9118),t.e(
6768)]).then(t.bind(t,69118)),{score:W,reason:L,success:$,verboseLogs:k}=await w(this,j);return Object.assign(this,Y,{score:W,reason:L,success:$,verboseLogs:k}),W}catch(w){throw Object.assign(this,Y,{
success:!1,error:(0,m.bD)(w)}),w}}isSuccessful(){return this.success}}class E extends s{name="MCP Use";formula="mcp_use";conversational=!1}class p extends s{name="Multi-Turn MCP Use";formula="multi_tu\
rn_mcp_use";conversational=!0}class l extends s{name="MCP Task Completion";formula="task_completion";conversational=!0}const d=r.OH3(r.rej({identifier:a.Uq.check(r.YPB(f=>f!=="default","must not be de\
fault, the YAML suite's name.")),mcpServers:c.D8,asyncConfig:r.rej({maxConcurrent:r.lqM(a.Cq),runAsync:c.Jt,throttleValue:r.lqM(r.aig().check(O.qm(0)))}),errorConfig:r.rej({ignoreErrors:c.Jt,skipOnMissingParams:c.
Jt}),cacheConfig:r.rej({writeCache:c.Jt,useCache:c.Jt}),displayConfig:r.rej({showIndicator:c.Jt,printResults:c.Jt,verboseMode:c.Jt,fileOutputDir:r.lqM(r.YjP()),fileType:r.lqM(r.k5n(["md","mdx"])),truncatePassingCases:c.
Jt}),hyperparameters:c.D8,official:c.Jt}));async function M(f,j,Y={}){return T(f,j),(0,c.KD)("evaluate()'s options",Y,d),(await Promise.all([t.e(7172),t.e(546),t.e(6384),t.e(255),t.e(9035),t.e(1258),t.
e(9118),t.e(1628)]).then(t.bind(t,21628))).runEvaluation(f,j,Y)}function T(f,j){if(!Array.isArray(f)||f.length===0)throw new m.eb("evaluate(testCases, metrics) needs a list of at least one test case");
if(!Array.isArray(j)||!j.every(Y=>Y instanceof s))throw new m.eb("evaluate(testCases, metrics) needs a list of MCPUseMetric, MultiTurnMCPUseMetric and MCPTaskCompletionMetric objects");if(j.every(({threshold:Y})=>Y===
null))throw new m.eb("evaluate needs at least one metric with a threshold, or no case could fail")}var I=t(74276),g=t(70313),v=t(14618),S=t(31792);function h(f){class j{constructor(w){f({testCase:w}),
Object.assign(this,w)}}return j}class C extends h(j=>(0,I.m6)(j,S.t)){}class A extends h(j=>(0,I.m6)(j,g.EB)){}class D extends h(j=>(0,I.m6)(j,g.UG)){}class P extends h(j=>(0,I.m6)(j,g.gz)){}const b={
FUNCTION:"FUNCTION",MCP:"MCP"};class R extends h(j=>(0,I.m6)(j,v.z4)){}class x extends h(v.J4){}class U extends h(v.oy){}class z extends h(v.Gt){}var Z=t(59553),se=t(16698),oe=t(29251);const ee=[{kind:"\
tool",shortcut:"callTool",method:"tools/call"},{kind:"resource",shortcut:"readResource",method:"resources/read"},{kind:"prompt",shortcut:"getPrompt",method:"prompts/get"}],ae=-32601,ie={parse:f=>f,safeParse:f=>({
success:!0,data:f}),"~standard":{version:1,vendor:"mcp-eval",validate:f=>({value:f})}};function le(f,j){const Y=f;if(typeof Y?.request!="function"||typeof Y.getServerCapabilities!="function")throw new m.
eb("track() takes a Client of @modelcontextprotocol/sdk or @modelcontextprotocol/client");const{callTool:w,readResource:W,getPrompt:L,request:$,close:k}=Y,J={callTool:w,readResource:W,getPrompt:L,request:$,
close:k},B=ce(Y),_=new se.AsyncLocalStorage;function Q(N,q,G){if(_.getStore())return G();const te=B.beforeCall().then(()=>_.run(!0,G)),de=te.then(H).catch(fe=>X(N,(0,m.bD)(fe)));return j({kind:N,params:F(
q),result:de}),te.then(fe=>fe)}for(const{kind:N,shortcut:q}of ee)Y[q]=(...G)=>Q(N,G[0],()=>J[q].apply(Y,G));return Y.request=(...N)=>{const{method:q,params:G}=N[0],te=ee.find(de=>de.method===q)?.kind;
return te?Q(te,G,()=>$.apply(Y,N)):$.apply(Y,N)},Y.close=(...N)=>B.refresh().then(()=>k.apply(Y,N)),{takeListing:B.take,stop:()=>{Object.assign(Y,J)}}}function ce(f){let j=[],Y="server",w="the client \
was never connected",W;const L=(B,_)=>f.request({method:B,params:_?{cursor:_}:{}},ie).catch(Q=>{if(Q?.code!==ae)throw Q});let $;async function k(){if(f.transport){Y=f.getServerVersion()?.name??Y;try{$=
await(0,oe.f)({capabilities:f.getServerCapabilities()??{}},L),j.push($)}catch(B){w=(0,m.bD)(B)}}}async function J(){if(await k(),!$)throw new Error(`track() could not list what ${Y} offers: ${w}`);const B=V(
[...j,$]);return j=[],W=void 0,{name:Y,contract:B}}return{beforeCall:()=>W??=k(),refresh:k,take:J}}function V(f){const j=(Y,w)=>[...new Map(f.flatMap(Y).map(W=>[W[w],W])).values()];return{capabilities:{},
tools:j(({tools:Y})=>Y,"name"),resources:j(({resources:Y})=>Y,"uri"),resource_templates:j(({resource_templates:Y})=>Y,"uriTemplate"),prompts:j(({prompts:Y})=>Y,"name")}}const F=f=>JSON.parse(JSON.stringify(
f??{}));function H(f){return f.task!==void 0&&f.content===void 0?{content:[{type:"text",text:"(It ran as a task, whose result was not recorded.)"}]}:F(f)}function X(f,j){return{isError:!0,message:j,[{
tool:"content",resource:"contents",prompt:"messages"}[f]]:[]}}function ue(...f){if(f.length===0)throw new m.eb("track() needs at least one MCP client");const j=[],Y=[],w=[...new Set(f)].map(L=>le(L,$=>j.
push($)));async function W(){return(await Promise.all(w.map(({takeListing:$})=>$()))).map(({name:$,contract:k})=>new C({serverName:$,availableTools:k.tools,availableResources:k.resources,availableResourceTemplates:k.
resource_templates,availablePrompts:k.prompts}))}return{async testCase(L){const $=await ne(j.splice(0));return new x({...L,...$,mcpServers:await W()})},turn({input:L,actualOutput:$}){Y.push({input:L,actualOutput:$,
calls:j.splice(0)})},async conversation(L){if(Y.length===0||j.length>0)throw new m.eb("End each exchange with turn({ input, actualOutput }) before you call conversation()");const $=await Promise.all(Y.
splice(0).map(async k=>[new U({role:"user",content:k.input}),new U({role:"assistant",content:k.actualOutput,...await ne(k.calls)})]));return new z({...L,turns:$.flat(),mcpServers:await W()})},stop(){for(const{
stop:L}of w)L()}}}async function ne(f){const j=[],Y=[],w=[];for(const[W,{kind:L,params:$,result:k}]of f.entries()){const J={result:await k,order:W},B={name:String($.name),args:(0,Z.D7)($.arguments)};L===
"tool"?j.push(new A({...B,...J})):L==="prompt"?w.push(new P({...B,...J})):Y.push(new D({uri:String($.uri),...J}))}return{mcpToolsCalled:j,mcpResourcesCalled:Y,mcpPromptsCalled:w}}var je=t(76760),me=t(
72932),pe=t(15382),he=t(27518),ge=t(61839),Ee=t(22542);const Me=r.lqM(r.YjP()),re=r.IeY(f=>f?.format_version===pe.Hp,"must be a run record, such as an outcome's `record`."),Ce=r.rej({cwd:Me,env:c.D8,config:Me,
settings:r.lqM(r.cJW(ge.n$,{setup:!0})),names:r.lqM(r.YOg(r.YjP())),baseline:r.lqM(re),updateSnapshots:c.Jt,signal:c.D8,onEvent:c.D8}),Ye=r.rej({record:re,baseline:r.lqM(re),history:r.lqM(r.YOg(r._H3(
{run_id:r.YjP()}))),settings:r.lqM(r.UpN(ge.n$,{min_pass_rate:!0,lookback_runs:!0,fail_on:!0,tool_list_budget:!0}))}),Se=r.Ikc({format:r.k5n(he.E),outcome:r._H3({record:re})});async function ye(f={}){
const{cwd:j=".",env:Y=process.env,config:w,settings:W,baseline:L,...$}=(0,c.KD)("runSuite()",f,Ce),[{openProject:k},{withHistory:J},{evaluateProject:B}]=await Promise.all([Promise.all([t.e(7172),t.e(6384)]).
then(t.bind(t,46384)),Promise.all([t.e(7172),t.e(546),t.e(6384),t.e(255),t.e(9035),t.e(6315)]).then(t.bind(t,58466)),Promise.all([t.e(7172),t.e(546),t.e(6384),t.e(255),t.e(9035),t.e(3611)]).then(t.bind(
t,38642))]),_=await k({cwd:(0,je.resolve)(j),env:Y,config:w,overrides:(0,me.sb)(W??{})});return J(_,N=>$.onEvent?.({type:"notice",message:N}),N=>B(_,N,{...$,baseline:Pe(L),withTrend:!0}))}function Te(f,j,Y){
if(!f)throw new m.eb("compareRuns() takes two run records.");return ve("compareRuns()",{record:j,baseline:f,settings:Y})}function Ie(f){return ve("evaluateDeploymentGate()",f).verdict}function ve(f,j){
const{record:Y,baseline:w,history:W=Y.history??[],settings:L}=(0,c.KD)(f,j,Ye);return(0,Ee.decideOutcome)({record:Y,baseline:Pe(w),overridden:Object.keys(L??{}),history:W.map($=>"cases"in $?(0,pe.lj)(
$):$),settings:{...Y.settings,...(0,me.sb)(L??{})}})}function Pe(f){return f?{state:"found",record:f}:{state:"none"}}async function Ae(f,j,Y={}){return(0,c.KD)("renderReport()",{format:f,outcome:j},Se),
(0,he.B)(f,j,Y)}var Oe=t(44555);const De=r.rej({action:r.k5n(["accept","decline","cancel"]),content:r.lqM(r.g1P(r.YjP(),r.L5J()))}),be=r.rej({...c.BC,app:c.D8,server:c.D8,model:r.IeY(Boolean,"must be \
provider/name or an AI SDK model."),stubs:r.lqM(r.g1P(r.YjP(),r.lqM(r.IeY(f=>typeof f=="function","must be a function.")))),elicit:r.lqM(r.IeY(f=>typeof f=="function"||De.safeParse(f).success,"must be\
 a function, or { action, content } with an action of accept, decline or cancel.")),sample:r.lqM(r.IeY(f=>["function","string"].includes(typeof f),"must be text or a function.")),roots:r.lqM(r.YOg(r.YjP())),
authInfo:r.lqM(r._H3({token:r.YjP(),clientId:r.YjP(),scopes:r.YOg(r.YjP())}))});async function $e(f){const j={...(0,Oe.HM)(),...(0,c.KD)("start()",f,be)};if(j.app===void 0==(j.server===void 0))throw new m.
eb("start() takes either `app` or `server`.");if(j.server!==void 0&&j.authInfo!==void 0)throw new m.eb("`authInfo` reaches only an `app`. Give a `server` its credentials in `headers` or `env`.");const Y=new AbortController,
w=Promise.all([t.e(7172),t.e(546),t.e(6384),t.e(255),t.e(513)]).then(t.bind(t,80513)).then(({openChat:W})=>W(j,Y));return(0,Oe.JW)(async()=>{Y.abort(new Error("The chat was closed, because its test en\
ded.")),await(await w.catch(()=>{}))?.close()}),w}}),44555:((K,y,t)=>{t.d(y,{HM:()=>O,JW:()=>r,bv:()=>e});const i=Symbol.for("mcp-eval-action.test-run"),m=globalThis;function e(c,o={}){const n={defaults:o,
running:0,afterTest:[],afterFile:[]};m[i]=n,c.aroundEach(()=>{n.running++},async()=>{n.running=Math.max(0,n.running-1),n.running===0&&await a(n.afterTest.splice(0))}),c.afterAll(()=>a([...n.afterTest.
splice(0),...n.afterFile.splice(0)]))}function r(c){const o=m[i];o?.[o.running>0?"afterTest":"afterFile"].push(c)}function O(){return m[i]?.defaults??{}}async function a(c){const o=await Promise.allSettled(
c.map(async n=>n()));for(const n of o)if(n.status==="rejected")throw n.reason}}),74276:((K,y,t)=>{t.d(y,{FZ:()=>c,H$:()=>u,LW:()=>e,M8:()=>r,OA:()=>n,_F:()=>o,cM:()=>a,m6:()=>E,qV:()=>O,ux:()=>s,x5:()=>p});
var i=t(94343),m=t(59553);const e=d=>d.replace(/[A-Z]/g,M=>`_${M.toLowerCase()}`),r=i.YjP("a string"),O=i.IeY(m.OW,"an object");function a(d){return i.euz(d,`one of ${d.join(", ")}`)}function c(d){return i.
SdS(i.YOg(d,"a list"),[])}function o(d,M){return(0,m.OW)(d)?d[M]??d[e(M)]??void 0:void 0}function n(d,M="an object"){const T=I=>(0,m.OW)(I)?Object.fromEntries(Object.keys(d).map(g=>[g,o(I,g)])):I;return i.
FsL(i.pdi(T),i.Ikc(d,M))}function u(d,M){return i.FsL(d,i.pdi(M))}function s(d,...M){return{...d,path:[...d.path??[],...M]}}function E(d,M){const T=M.safeParse(p(d).found);if(T.success)return T.data;const{
path:I,message:g}=T.error.issues[0],{written:v,found:S}=p(s(d,...I));throw typeof I.at(-1)!="string"?new TypeError(`${v||"A test case"} must be an object, not ${l(S)}`):new TypeError(`${v} ${S===void 0?
"is missing: it ":""}must be ${g}`)}function p({testCase:d,path:M=[],spell:T=I=>I}){let I="",g=d;for(const v of M)if(typeof v=="string"){const S=[v,e(v)].find(h=>h in Object(g))??T(v);I+=I?`.${S}`:S,g=
o(g,v)}else I+=`[${String(v)}]`,g=g[v];return{written:I,found:g}}function l(d){return d==null?String(d):Array.isArray(d)?"a list":`a ${typeof d}`}}),71204:((K,y,t)=>{t.d(y,{$:()=>m});var i=t(78552);class m extends i.
eb{name="MissingTestCaseParamsError"}}),70313:((K,y,t)=>{t.d(y,{EB:()=>E,UG:()=>p,gz:()=>l,sS:()=>I});var i=t(94343),m=t(73546),e=t(59553),r=t(40193),O=t(50110),a=t(74276);const c=["mcpToolsCalled","m\
cpResourcesCalled","mcpPromptsCalled","toolsCalled"].flatMap(h=>[h,(0,a.LW)(h)]),o=i.lqM(r.P8),n=i.pdi(h=>Number(h??Number.MAX_SAFE_INTEGER)),u=(0,a.FZ)(a.qV);function s(h,C){const A=Object.keys(C),D=P=>A.
some(b=>(0,a._F)(P,b)!==void 0);return i.FsL(i.IeY(D,`the ${h}'s whole result, an object with ${A.join(" or ")}`),(0,a.OA)({...C,isError:o,message:o}))}const E=(0,a.H$)((0,a.OA)({name:a.M8,result:s("t\
ool",{content:u,structuredContent:o}),args:a.qV,order:n}),({name:h,args:C,result:A,order:D})=>{const{content:P,structuredContent:b}=A,R=(0,m.j)("tool",{content:P,...b!==void 0&&{structuredContent:b}});
return{order:D,turn:S({name:h,arguments:C},A,R)}}),p=(0,a.H$)((0,a.OA)({uri:a.M8,result:s("server",{contents:u}),order:n}),({uri:h,result:C,order:A})=>{const D=(0,m.j)("resource",{contents:C.contents});
return{order:A,turn:S({name:h,arguments:{},primitive:"resource"},C,D)}}),l=(0,a.H$)((0,a.OA)({name:a.M8,result:s("server",{messages:u}),args:i.lqM(a.qV),order:n}),({name:h,args:C={},result:A,order:D})=>{
const P=(0,m.j)("prompt",{messages:A.messages});return{order:D,turn:S({name:h,arguments:C,primitive:"prompt"},A,P)}}),d=(0,a.H$)((0,a.OA)({name:a.M8,inputParameters:i.lqM(a.qV),output:o,order:n}),({name:h,
inputParameters:C={},output:A="",order:D})=>({order:D,turn:{role:"tool",call:{name:h,arguments:C},result:(0,e.e1)(A)}})),M=(0,a.OA)({mcpToolsCalled:(0,a.FZ)(E),mcpPromptsCalled:(0,a.FZ)(l),mcpResourcesCalled:(0,a.
FZ)(p)}),T=(0,a.OA)({toolsCalled:(0,a.FZ)(a.qV)});function I(h,C){v(h);const{mcpToolsCalled:A,mcpPromptsCalled:D,mcpResourcesCalled:P}=(0,a.m6)(h,M),b=A.length>0?A:g(h,C);return[...D,...b,...P].sort((R,x)=>R.
order-x.order).map(({turn:R})=>R)}function g(h,C){return(0,a.m6)(h,T).toolsCalled.map((D,P)=>(0,a.ux)(h,"toolsCalled",P)).filter(C).map(D=>(0,a.m6)(D,d))}function v(h){for(const[C,A]of Object.entries(
(0,a.m6)(h,a.qV))){const D=Array.isArray(A)&&!c.includes(C)&&(0,O.au)(C,c);if(D)throw new TypeError(`${(0,a.x5)((0,a.ux)(h,C)).written} is not a field.${D}`)}}function S(h,{isError:C,message:A},D){if(C!==
!0)return{role:"tool",call:h,result:D};const P=D||(0,e.e1)(A??"")||"The call failed.";return{role:"tool",call:{...h,failed:P},result:P}}}),14618:((K,y,t)=>{t.d(y,{Gt:()=>M,J4:()=>d,St:()=>I,TM:()=>l,oy:()=>T,
z4:()=>p});var i=t(94343),m=t(43759),e=t(74276),r=t(71204),O=t(70313),a=t(31792);const c="a list of at least one turn",o=(0,e.OA)({mcpServers:(0,e.FZ)(a.t)}),n=(0,e.OA)({turns:i.YOg(e.qV,c).check(m.m9(
1,c))}),u=(0,e.OA)({input:e.M8,actualOutput:i.lqM(e.M8)}),s=(0,e.OA)({role:(0,e.cM)(["user","assistant"]),content:e.M8}),E=(0,e.OA)({type:i.lqM((0,e.cM)(["FUNCTION","MCP"]))}),p=(0,e.OA)({name:e.M8});
function l(g){return(0,e._F)(g,"turns")!==void 0}function d(g){if(l(g.testCase))return M(g);const v=(0,e.m6)(g,o).mcpServers,{input:S,actualOutput:h=""}=(0,e.m6)(g,u),C=(0,O.sS)(g,()=>!0);return{servers:v,
transcript:[{role:"user",text:S},...C,{role:"assistant",text:h}]}}function M(g){const v=(0,e.m6)(g,o).mcpServers,S=new Set(v.flatMap(({contract:C})=>C.tools.map(({name:A})=>A))),{turns:h}=(0,e.m6)(g,n);
return{servers:v,transcript:h.flatMap((C,A)=>T((0,e.ux)(g,"turns",A),S))}}function T(g,v=new Set){const{role:S,content:h}=(0,e.m6)(g,s),C=(0,O.sS)(g,A=>{const{type:D}=(0,e.m6)(A,E);return D?D==="MCP":
v.has((0,e.m6)(A,p).name)});return S==="user"?[{role:S,text:h},...C]:C.length>0&&h===""?C:[...C,{role:S,text:h}]}function I(g){const v=d(g),S=(A,D)=>new r.$(`${(0,e.x5)((0,e.ux)(g,A)).written} is miss\
ing or empty: ${D}`),h=!l(g.testCase);if(!(h?(0,e._F)(g.testCase,"mcpServers")!==void 0:v.servers.length>0))throw S("mcpServers","the judge must see what the assistant could use");if(h&&!(0,e.m6)(g,u).
actualOutput?.trim())throw S("actualOutput","the judge must see the assistant's answer");return v}}),31792:((K,y,t)=>{t.d(y,{t:()=>n});var i=t(94343),m=t(40193),e=t(74276);const r=i.lqM(e.M8),O={name:e.
M8,description:r},a={name:r,description:r},c=(0,e.OA)({...O,inputSchema:i.lqM(m.P8),outputSchema:i.lqM(m.P8)}),o=(0,e.OA)({...O,required:i.pdi(u=>u===!0)}),n=(0,e.H$)((0,e.OA)({serverName:e.M8,transport:i.
lqM((0,e.cM)(["stdio","sse","streamable-http"])),availableTools:(0,e.FZ)(c),availableResources:(0,e.FZ)((0,e.OA)({uri:e.M8,...a})),availableResourceTemplates:(0,e.FZ)((0,e.OA)({uriTemplate:e.M8,...a})),
availablePrompts:(0,e.FZ)((0,e.OA)({...O,arguments:(0,e.FZ)(o)}))}),u=>({name:u.serverName,contract:{capabilities:{},tools:u.availableTools,resources:u.availableResources.map(s=>({...s,name:s.name??s.
uri})),resource_templates:u.availableResourceTemplates.map(s=>({...s,name:s.name??s.uriTemplate})),prompts:u.availablePrompts}}))}),61760:((K,y,t)=>{t.d(y,{parseRecord:()=>le});var i=t(78552),m=t(59553),
e=t(94343),r=t(43759),O=t(87975);const a=e.Ikc({server:e.YjP(),tools:e.aig(),reached:e.aig(),calls:e.aig(),unreached:e.YOg(e.Ikc({name:e.YjP(),hint:e.YjP()})),faults:e.YOg(e.Ikc({rule:e.YjP(),subject:e.
YjP(),message:e.YjP()})),duration_ms:e.aig(),starting_ms:e.aig(),left_out:e.lqM(e.YjP()),packed:e.lqM(e.YjP())}),c=e.Ikc({tools:e.aig(),reached:e.aig(),servers:e.YOg(a),unavailable:e.lqM(e.Ikc({reason:e.
YjP(),fails:e.zMY()}))}),o=e.Ikc({severity:e.k5n(["regression","changed"]),server:e.YjP(),subject:e.YjP(),message:e.YjP(),call:e.YjP(),diff:e.YjP(),fixture:e.YjP()});var n=t(15382);const u=e.k5n(["reg\
ression","fixed","new","removed","changed","unchanged"]),s=e.Ikc({step_id:e.YjP(),change:u,diff:e.lqM(e.YjP()),latency:e.lqM(e.Ikc({base_ms:e.aig(),head_ms:e.aig()}))}),E=e.Ikc({case_name:e.YjP(),change:u,
renamed_from:e.lqM(e.YjP()),base_status:e.lqM(e.k5n(n.sf)),head_status:e.lqM(e.k5n([...n.sf,"draft"])),detail:e.lqM(e.YjP()),steps:e.YOg(s),metrics:e.YOg(e.Ikc({name:e.YjP(),base:e.aig(),head:e.aig()}))}),
p=e.Ikc({severity:e.k5n(["breaking","routing","compatible"]),server:e.YjP(),subject:e.YjP(),message:e.YjP(),before:e.lqM(e.YjP()),after:e.lqM(e.YjP()),folded:e.lqM(e.YOg(e.YjP()))}),l=e.Ikc({case_name:e.
lqM(e.YjP()),weakened:e.zMY(),message:e.YjP()}),d=e.Ikc({cases:e.YOg(E),contract:e.YOg(p),behaviour:e.lqM(e.YOg(o)),edits:e.YOg(l),new_lint:e.YOg(O.S3),uncompared:e.lqM(e.YOg(e.YjP()))});var M=t(72932);
const T=e.Ikc({min_pass_rate:e.aig(),lookback_runs:e.aig(),fail_on:e.YOg(e.k5n(M.Rp)),lint:e.g1P(e.YjP(),e.k5n(["error","warning","off"])),tool_list_budget:e.lqM(e.aig())}),I=e.Ikc({gate:T,timeout:e.aig(),
mask:e.YOg(e.YjP()),probe:e.zMY(),probe_skip:e.YOg(e.YjP()),overridden:e.YOg(e.YjP())}),g=e.Ikc({contract:e.lqM(O.ML),error:e.lqM(e.YjP()),http_status:e.lqM(e.aig())}),v=e.Ikc({capable:e.lqM(g),other_generation:e.
lqM(g),second_session:e.lqM(g),anonymous:e.lqM(g),revisions:e.lqM(e.YOg(e.YjP()))});var S=t(73811);const h=e.Ikc({name:e.YjP(),arguments:O.pr,failed:e.lqM(e.YjP()),primitive:e.lqM(e.k5n(["resource","p\
rompt"])),stubbed:e.lqM(e.zMY())}),C=e.KCZ([e.Ikc({role:e.k5n(["user","assistant"]),text:e.YjP()}),e.Ikc({role:e.euz("tool"),call:h,result:e.YjP()})]),A=e.Ikc({request_hash:e.YjP(),answer:O.Sm}),D=e.Ikc(
{model:e.lqM(e.YjP()),transcript:e.YOg(C),live_calls:e.aig(),reused_calls:e.aig(),input_tokens:e.aig(),output_tokens:e.aig(),answers:e.YOg(A)}),P=e.Ikc({name:e.YjP(),score:e.mee(e.aig()),threshold:e.mee(
e.aig()),passed:e.zMY(),reason:e.lqM(e.YjP()),error:e.lqM(e.YjP())}),b=e.Ikc({type:e.YjP(),passed:e.zMY(),message:e.YjP(),line:e.lqM(e.aig()),expected:e.lqM(e.YjP()),received:e.lqM(e.YjP())}),R=e.Ikc(
{step_id:e.YjP(),unnamed:e.lqM(e.euz(!0)),phase:e.lqM(e.k5n(["before","after"])),kind:e.k5n([...O.J3,"request","say"]),tool:e.YjP(),status:e.k5n(["pass","fail","error","skip"]),mode:e.k5n(["live","sim\
ulation"]),duration_ms:e.aig(),output:e.YjP(),mime_types:e.lqM(e.YOg(e.YjP())),size:e.lqM(e.aig()),hidden_words:e.lqM(e.YjP()),structured:e.lqM(e.YjP()),truncated:e.lqM(e.Ikc({bytes:e.aig(),sha256:e.YjP(),
stable_start:e.YjP(),stable_sha256:e.YjP(),exact_sha256:e.lqM(e.YjP())})),requests:e.lqM(e.YOg(S.zE)),assertions:e.YOg(b),error:e.lqM(e.YjP()),error_kind:e.lqM(e.k5n(["start","timeout","crash","refusa\
l","protocol"])),file:e.lqM(e.YjP()),line:e.lqM(e.aig()),server:e.lqM(e.YjP()),input:O.Sm,client:e.lqM(O.pr),expect:O.pr}),x=e.Ikc({literals:e.g1P(e.YjP(),e.YjP()),patterns:e.YOg(e.YjP()),at:e.aig()}),
U=e.Ikc({case_name:e.YjP(),status:e.k5n(n.sf),mode:e.k5n(["live","simulation","transcript"]),duration_ms:e.aig(),steps:e.YOg(R),error:e.lqM(e.YjP()),file:e.lqM(e.YjP()),row:e.lqM(e.Ikc({line:e.aig(),digest:e.
YjP()})),simulation_asked:e.lqM(e.euz(!0)),needs_env:e.lqM(e.YOg(e.YjP())),servers:e.YOg(e.YjP()),stderr:e.lqM(e.YjP()),known_failure:e.lqM(e.YjP()),notes:e.lqM(e.YOg(e.YjP())),requests:e.lqM(e.YOg(S.
zE)),volatile:x,models:e.lqM(D),reused:e.lqM(e.zMY()),metrics:e.lqM(e.YOg(P)),trials:e.lqM(e.Ikc({passed:e.aig(),total:e.aig(),required:e.aig()}))}),z=e.Ikc({id:e.YjP(),name:e.lqM(e.YjP()),cases:e.YOg(
e.YjP()),contract:e.lqM(O.ML),error:e.lqM(e.YjP()),looks:e.lqM(v),protocol_version:e.lqM(e.YjP()),stdout_noise:e.YOg(e.YjP()),outlives_input:e.lqM(e.zMY()),starts:e.aig(),startup_ms:e.aig()}),Z=e.Ikc(
{index:e.aig(),total:e.aig()}),se=e.Ikc({rule:e.k5n([...M.Rp,"pass_rate","lookback","no_run","server","baseline","budget","untested","probes"]),message:e.YjP()}),oe=e.Ikc({passed:e.zMY(),reasons:e.YOg(
se),waived:e.lqM(e.Ikc({by:e.YjP(),reasons:e.YOg(se),findings:e.lqM(e.YOg(e.YjP()))})),pass_rate:e.mee(e.aig()),min_pass_rate:e.aig(),runs:e.aig()}),ee=e.Ikc({run_id:e.YjP().check(r.Fk(/^[\w-]{1,100}$/)),
suite_name:e.YjP(),fixtures:e.YjP(),partial:e.zMY(),commit:e.mee(e.YjP()),started_at:e.aig(),ended_at:e.aig(),total_cases:e.aig(),passed:e.aig(),failed:e.aig()}),ae=e.Ikc({...ee.shape,failing_cases:e.
YOg(e.YjP())}),ie=e.Ikc({...ee.shape,format_version:e.euz(n.Hp),dirty:e.zMY(),shard:e.lqM(Z),isolation:e.lqM(e.k5n(M.Ce)),cases:e.YOg(U),not_run:e.YOg(e.Ikc({case_name:e.YjP(),reason:e.k5n(["draft","f\
ilter","shard"])})),servers:e.YOg(z),probes:e.lqM(c),lint:e.YOg(O.S3),coverage:O.iU,settings:T,configured:e.lqM(I),history:e.lqM(e.YOg(ae)),comparison:e.lqM(e.Ikc({...d.shape,base_run_id:e.YjP(),base_commit:e.
mee(e.YjP())})),gate:e.lqM(oe)});function le(V){const F=(0,m.qF)(V);if(!(0,m.OW)(F))throw new i.eb("it is not a run record: it is not a JSON object, or was cut short");if(typeof F.format_version=="num\
ber"&&F.format_version>n.Hp)throw new i.eb(`it has format version ${F.format_version}, which needs a newer mcp-eval than this one`);const H=ie.safeParse(F).error?.issues[0]?.path;if(H)throw new i.eb(`\
it is not a valid run record: ${H.join(".")} is missing or wrong`);const X=F;if(!ce(X))throw new i.eb("it is not a valid run record: its totals disagree with its cases");return X}function ce({cases:V,
passed:F,failed:H,total_cases:X}){const ue=V.filter(({status:ne})=>ne==="pass");return F===ue.length&&H===V.filter(n.DI).length&&X===F+H}}),72932:((K,y,t)=>{t.d(y,{Ce:()=>e,K$:()=>C,P$:()=>A,Rp:()=>m,
a$:()=>v,aI:()=>h,fS:()=>S,sb:()=>D,t$:()=>r,wn:()=>g});var i=t(49813);const m=["regression","breaking","lint","removed","changed","weakened"],e=["fresh","auto","shared"],r=10,O=2**31-2,a={kind:"text",
parse:String},c={kind:"path",parse:String},o={kind:"count",parse:P=>(0,i.oA)(P,1e6)},n={kind:"rate",parse:i.WN},u={kind:"lint levels"},s={kind:"milliseconds",parse:P=>(0,i.oA)(P,O,"a whole number of m\
illiseconds")},E={kind:"count or auto",parse:P=>P==="auto"?P:(0,i.oA)(P,1e3,'"auto" or a whole number')},p=P=>(0,i.HU)(P,["true","false"])==="true",l={kind:"switch",parse:p},d={kind:"switch or auto",choices:[
"auto","true","false"],parse:P=>(0,i.HU)(P,["auto","true","false"])==="auto"?"auto":p(P)},M={kind:"rules",choices:m,parse:P=>P==="none"?[]:(P.match(/[^\s,]+/g)??[P]).map(b=>(0,i.HU)(b,m))};function T(P){
return{kind:"choice",choices:P,parse:b=>(0,i.HU)(b,P)}}const I={fixtures:{value:c,default:"evals",help:"The folder of fixtures.",affects:"run",flag:"<dir>",alias:"fixtures-dir",isInput:!0},timeout:{value:s,
default:3e4,help:"Milliseconds that a step may take.",affects:"run",flag:"<ms>",isInput:!0},concurrency:{value:E,help:"How many cases run at once.",affects:"run",flag:"<n|auto>",isInput:!0},isolation:{
value:T(e),default:"fresh",help:"Which cases share a server process.",affects:"run",flag:"<mode>",isInput:!0},sandbox:{value:d,default:"auto",help:"Which cases run in the sandbox.",affects:"run",flag:"\
[mode]",isInput:!0},probe:{value:l,default:!1,help:"Also call every tool with generated input, in the sandbox.",affects:"run",flag:"",isInput:!0},model_calls:{value:T(["changed","live","none"]),default:"\
changed",help:"When to ask a model instead of reusing the baseline's answer.",affects:"run",flag:"<mode>",isInput:!0},on_missing_key:{value:T(["error","skip"]),default:"error",help:"What becomes of a \
case that needs a model and has no key.",affects:"run"},setup:{value:a,help:"The shell command that builds a checkout of the base commit.",affects:"run",flag:"<command>",isInput:!0},min_pass_rate:{value:n,
default:1,help:"The lowest pass rate that passes the gate, such as 0.95 or 95%.",affects:"gate",flag:"<rate>",isInput:!0},lookback_runs:{value:o,default:1,help:"How many of the newest runs the pass ra\
te is also pooled over.",affects:"gate",flag:"<n>",isInput:!0},fail_on:{value:M,default:["regression","breaking","lint","removed","weakened"],help:"The differences from the baseline that fail the gate\
.",affects:"gate",flag:"<rules>",isInput:!0},lint:{value:u,default:{},help:"A level for each lint rule to change.",affects:"gate"},tool_list_budget:{value:o,help:"The most bytes that one server's tool\
 definitions may take.",affects:"gate"},history_dir:{value:c,default:".mcp-eval",help:"The folder of stored runs.",affects:"storage",flag:"<dir>"},db:{value:c,help:"A SQLite file to store runs in inst\
ead.",affects:"storage",flag:"<file>",alias:"db-path"}},g=Object.entries(I),v=Object.fromEntries(g.flatMap(([P,b])=>"default"in b?[[P,b.default]]:[]));function S(P){return P.replaceAll("_","-")}function h(P,b){
return Object.fromEntries(g.flatMap(([R,{affects:x}])=>x===P?[[R,b[R]]]:[]))}function C(P){return h("gate",P)}function A(P){const b=g.flatMap(([R,x])=>{const U=P(S(R),x)?.trim(),{parse:z}=x.value;return U&&
z?[[R,(0,i.ZY)(S(R),U,z)]]:[]});return Object.fromEntries(b)}function D(P){const b=g.flatMap(([R,{value:x}])=>{const U=P[R]??void 0;return U===void 0?[]:x.kind==="switch"?[[R,U!==!1]]:[[R,x.kind==="ra\
te"&&typeof U=="string"?(0,i.WN)(U):U]]});return Object.fromEntries(b)}}),27518:((K,y,t)=>{t.d(y,{B:()=>e,E:()=>m});const i={console:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(4335)]).
then(t.bind(t,64335))).renderConsole,json:async()=>(await t.e(3106).then(t.bind(t,63106))).renderJson,markdown:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(8324)]).then(t.bind(t,58324))).
renderMarkdown,html:async()=>(await Promise.all([t.e(5725),t.e(3698),t.e(3173),t.e(6030)]).then(t.bind(t,36030))).renderHtml,junit:async()=>(await Promise.all([t.e(5725),t.e(3489),t.e(3698),t.e(3173),
t.e(7954)]).then(t.bind(t,17954))).renderJunit},m=Object.keys(i);async function e(r,O,a={}){return(await i[r]())(O,a)}}),78552:((K,y,t)=>{t.d(y,{$8:()=>m,Wz:()=>e,bD:()=>r,eb:()=>i});class i extends Error{name="\
UsageError"}class m extends i{problems;constructor(a){super(a.map(({file:c,line:o,message:n})=>`${c}${o?`:${o}`:""}: ${n}`).join(`
`)),this.problems=a}}class e extends Error{name="ModelUnavailableError"}function r(O){return O?.message??String(O)}}),49813:((K,y,t)=>{t.d(y,{HU:()=>r,WN:()=>a,ZY:()=>e,oA:()=>O,uK:()=>c});var i=t(78552),
m=t(50110);function e(o,n,u){try{return u(n)}catch(s){throw s instanceof i.eb?new i.eb(`${o} ${s.message}`):s}}function r(o,n){const u=n.find(s=>s===o);if(u)return u;throw new i.eb(`must be one of ${n.
join(", ")}, not "${o}".${(0,m.au)(o,n)}`)}function O(o,n,u="a whole number",s=1){if(/^\d+$/.test(o)&&Number(o)>=s&&Number(o)<=n)return Number(o);throw new i.eb(`must be ${u} from ${s} to ${n}, not "${o}\
".`)}function a(o){const[,n,u]=/^(\d*\.?\d+) ?(%?)$/.exec(o)??[],s=Number(u?`${n}e-2`:n);if(s<=1)return s;throw new i.eb(`must be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${o}".`)}
function c(o){const[n=0,u=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(o.trim())?.slice(1).map(Number)??[];if(n>=1&&n<=u)return{index:n,total:u};throw new i.eb(`shard must be i/n with i from 1 to n, such as 2/4, no\
t "${o}".`)}}),50110:((K,y,t)=>{t.d(y,{$Q:()=>r,KN:()=>e,U9:()=>m,XT:()=>O,Z9:()=>c,au:()=>a});var i=t(21916);function m(o,n,u=`${n}s`){return`${o} ${o===1?n:u}`}function e(o){return`${Math.floor(o*1e3+
1e-9)/10}%`}function r(o,n){return o.length<=n?o:`${o.slice(0,n).replace(/[\ud800-\udbff]$/,"")}\u2026`}function O(o,n=3){const u=o.slice(0,n).join(", ");return o.length>n?`${u} and ${o.length-n} more`:
u}function a(o,n){if(n.length===0)return"";const u=(0,i.kp)(o.toLowerCase(),n);return(0,i.Io)(o.toLowerCase(),u.toLowerCase())<=Math.max(2,o.length/3)?` Did you mean "${u}"?`:""}function c(o=""){return o.
replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}}),61318:((K,y,t)=>{t.d(y,{E:()=>r});var i=t(86311);class m extends i.A{tokenize(a){return a.slice()}join(a){
return a}removeEmpty(a){return a}}const e=new m;function r(O,a,c){return e.diff(O,a,c)}}),73102:((K,y,t)=>{t.d(y,{w$:()=>a});var i=t(88532),m=t(56985),e=t(43759),r=t(94343);const O=i.xI("ZodMiniISODat\
eTime",(p,l)=>{m.Ko.init(p,l),r.zUr.init(p,l)});function a(p){return e.G1(O,p)}const c=null;function o(p){return core._isoDate(c,p)}const n=null;function u(p){return core._isoTime(n,p)}const s=null;function E(p){
return core._isoDuration(s,p)}})};

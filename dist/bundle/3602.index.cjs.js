"use strict";exports.id=3602,exports.ids=[3602],exports.modules={13915:((S,D,t)=>{t.d(D,{R:()=>c,z:()=>s});var E=t(66904),v=t(12193),f=t(62791),T=t(61835);const s=8;function c(d){const{model:i,toolbox:o,stubs:n={},
systemPrompt:m,temperature:O=0,maxSteps:p=s}=d;if(!Number.isInteger(p)||p<1)throw new f.eb("maxSteps must be a whole number from 1");(0,T.PA)("A stub",Object.keys(n),o.tools);const{respond:P}=u(i)?i:(0,E.
h)(i,d),M=o.tools.map(T.DF),h=m?[{role:"system",content:m}]:[],e=[];function _(r){h.push((0,v.R)(r)),e.push({role:"user",text:r})}async function A(r,l){const g=[];for(const y of r){l?.throwIfAborted();
const{call:R,result:w}=await(0,T.Y8)(y,o,n);e.push({role:"tool",call:R,result:w});const L={type:R.failed===void 0?"text":"error-text",value:w};g.push({type:"tool-result",toolCallId:y.toolCallId,toolName:y.
toolName,output:L})}return g}async function a(r,l=d.signal){_(r);const g=[];for(let y=1;y<=p;y++){l?.throwIfAborted();const R=await P({prompt:[...h],tools:M,temperature:O},l),w=(0,v.b)(R),L=R.filter(I=>I.
type==="tool-call");if((w||L.length>0)&&h.push({role:"assistant",content:R}),w.trim()&&(g.push(w),e.push({role:"assistant",text:w})),L.length===0)return{text:g.join(`
`),reachedMaxSteps:!1};h.push({role:"tool",content:await A(L,l)})}return{text:g.join(`
`),reachedMaxSteps:!0}}return{turns:e,tell:_,send:a}}function u(d){return typeof d?.respond=="function"}}),61835:((S,D,t)=>{t.d(D,{DF:()=>c,PA:()=>s,Y8:()=>u});var E=t(62791),v=t(13856),f=t(74942),T=t(
2837);function s(o,n,m){const O=m.map(({name:M})=>M),p=n.find(M=>!O.includes(M));if(p===void 0)return;const P=(0,f.a)(p,O)||` Its tools: ${(0,T.XT)(O,10)||"none"}.`;throw new E.eb(`${o} names the tool\
 "${p}", which the server does not have.${P}`)}function c({name:o,description:n,inputSchema:m}){const O={type:"object",properties:{},...(0,v.OW)(m)&&m};return{type:"function",name:o,description:n,inputSchema:O}}
async function u({toolName:o,input:n},m,O){if(!(0,v.OW)(n)){const e=(0,v.e1)(n);return i({name:o,arguments:{}},`The arguments are not a JSON object: ${e}`)}const p={name:o,arguments:n};if(!m.tools.some(
e=>e.name===o))return i(p,`There is no tool named "${o}"`);const P=Object.hasOwn(O,o)&&await d(p,O);if(P)return P;const{output:M,error:h}=await m.call(o,n);return h?i(p,M||"The tool reported an error"):
{call:p,result:M}}async function d(o,n){const m={...o,stubbed:!0};try{const O=await n[o.name]?.(o.arguments);return O===void 0?void 0:{call:m,result:(0,v.e1)(O)}}catch(O){return i(m,(0,E.bD)(O)||"The \
stub threw an error")}}function i(o,n){return{call:{...o,failed:n},result:n}}}),15729:((S,D,t)=>{t.d(D,{$Y:()=>c,Re:()=>u,Yc:()=>d,ZH:()=>T,_K:()=>s});var E=t(31421),v=t(73024),f=t(76760);const T=/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;
function s(i=process.env){const o=Object.entries(i).filter(([n])=>!T.test(n));return{...Object.fromEntries(o),GIT_TERMINAL_PROMPT:"0"}}function c(i,o,n){const m={cwd:i,env:s(n),maxBuffer:268435456,windowsHide:!0};
return new Promise((O,p)=>{(0,E.execFile)("git",o,m,(P,M,h)=>{P?p(new Error(h.trim()||P.message)):O(M.trim())})})}function u(i){return(0,v.existsSync)((0,f.join)(i,".git"))?i:(0,f.dirname)(i)===i?void 0:
u((0,f.dirname)(i))}async function d(i){if(!u(i))return{commit:null,dirty:!1};const n=await c(i,["--no-optional-locks","status","--porcelain=v2","--branch","--no-ahead-behind"]).catch(()=>"");return{commit:/^# branch\.oid ([0-9a-f]+)$/m.
exec(n)?.[1]??null,dirty:/^[^#\n]/m.test(n)}}}),77989:((S,D,t)=>{t.d(D,{S:()=>v,X:()=>f});var E=t(62791);const v=Symbol.for("mcp-eval-action.evidence");function f(T){const s=T?.[v];if(!s)throw new E.eb(
"expect.chat() takes the chat that `await start(\u2026)` gives.");return s()}}),73602:((S,D,t)=>{t.r(D),t.d(D,{openChat:()=>h});var E=t(13915),v=t(83842),f=t(7820),T=t(91928),s=t(62791),c=t(33551),u=t(
15871),d=t(77989),i=t(62734),o=t(8408),n=t(43536),m=t(2237),O=t(91249),p=t(14911);async function P(a,r,l){if(a.length===0)throw new s.eb("`server` must not be an empty list.");const g=await Promise.all(
a.map(I=>M(I,r))),y={...r,timeout:r.settings.timeout,signal:l},R=await Promise.allSettled(g.map(I=>(0,O.C)(I,y))),w=R.flatMap(I=>I.status==="fulfilled"?[I.value]:[]),L=R.find(I=>I.status==="rejected");
if(!L)return w;throw await Promise.all(w.map(I=>I.close())),L.reason}async function M(a,{cwd:r,config:l}){if(typeof a=="string")return(0,m.F)(a,r,l);const g=(0,n.g)((0,p.KD)("`server`",a,o.zU)),y=(0,n.
Q)(g);if(y.length>0)throw new s.eb(y.join(`
`));return g}async function h(a,r){const{signal:l}=r,g=await(0,T.openProject)({cwd:process.cwd(),env:process.env}),{variables:y,settings:R}=g,w=await(0,i.r)(a.model,y),L=a.server===void 0?[await(await Promise.
all([t.e(8343),t.e(9148),t.e(7562),t.e(8173)]).then(t.bind(t,8173))).openApp(a.app,a.authInfo)]:await P([a.server].flat(),g,l),I=(0,u.o0)({token:a.authInfo?.token}),C=L.map(({redactor:x})=>x??(0,c.l)(
y,I)),U=x=>C.reduce((j,B)=>B.value(j),x);let W;async function $(){r.abort(new Error("The chat was closed.")),W??=Promise.all(L.map(x=>x.close())),await W}try{const x=await(0,v.M)(L,{timeout:R.timeout,
signal:l}),j=(0,E.R)({...a,model:w,toolbox:x,signal:l,notice:i.l}),B={transcript:j.turns,tools:x.tools,model:w,variables:y,redact:U};return e(j,B,a.maxSteps??E.z,$)}catch(x){throw await $(),A(x,U)}}function e(a,r,l,g){
let y=!1,R;function w(){if(y)throw new s.eb("The chat is still answering. Write `await chat.send(\u2026)`.");if(R!==void 0)throw new Error(`The conversation broke off: ${R}`)}const L={model:r.model,get toolCalls(){
return(0,f.p)(a.turns).map(_)},get assistantTurns(){return(0,f.a)(a.turns)},get turns(){return a.turns.map(I=>I.role==="tool"?{...I,call:_(I.call)}:I)},async send(I){if(typeof I!="string"||!I.trim())throw new s.
eb("send() takes the text that the user says.");w(),y=!0;try{const{reachedMaxSteps:C}=await a.send(I);C&&(0,i.l)(`the model was still calling tools when it reached maxSteps (${l})`)}catch(C){throw R=r.
redact((0,s.bD)(C)),A(C,r.redact)}finally{y=!1}},close:g};return Object.defineProperty(L,d.S,{value(){return w(),r}})}function _({name:a,arguments:r,failed:l}){return{name:a,arguments:r,...l!==void 0&&
{failed:l}}}function A(a,r){return new(a instanceof s.eb?s.eb:Error)(r((0,s.bD)(a)))}}),14551:((S,D,t)=>{t.d(D,{UB:()=>T,VE:()=>v,fv:()=>E});const E=100*1024*1024;function v(){return new Error(`The se\
rver sent a message over the size limit of ${E/1024/1024} MB`)}const f=10;function T(s){let c=[],u=0;const d=i=>{if(u+=i.length,u>E)throw c=[],v();c.push(i)};return i=>{let o=0;for(let n=i.indexOf(f);n!==
-1;n=i.indexOf(f,o)){d(i.subarray(o,n));const m=Buffer.concat(c).toString().trim();c=[],u=0,o=n+1,m&&s(m)}o<i.length&&d(i.subarray(o))}}}),17081:((S,D,t)=>{t.d(D,{pe:()=>T,pw:()=>v,sL:()=>f,sR:()=>E});
const E=150;class v extends Error{constructor(c,u,d=""){super(`Timed out after ${u} ms during ${c}${d}`)}}const f=5;function T(s){return[...new Set(s)].slice(0,f)}}),885:((S,D,t)=>{t.d(D,{T:()=>M});var E=t(
73024),v=t(58500),f=t(80546),T=t(31421);const s=process.platform!=="win32";function c(h){return u(h).flatMap(e=>[e,...c(e)])}function u(h){if(!s)return[];try{return(process.platform==="linux"?(0,E.readdirSync)(
`/proc/${h}/task`).map(_=>(0,E.readFileSync)(`/proc/${h}/task/${_}/children`,"utf8")):[(0,T.spawnSync)("pgrep",["-P",String(h)],{encoding:"utf8"}).stdout]).join(" ").match(/\d+/g)?.map(Number)??[]}catch{
return[]}}function d(h,e,_){return[-h,...e.flatMap(a=>[-a,..._==="SIGTERM"?[]:[a]])].filter(a=>i(a,_)).length>0}function i(h,e){try{return process.kill(h,e)}catch{return!1}}function o(h){(0,T.spawnSync)(
"taskkill",["/pid",String(h),"/T","/F"],{windowsHide:!0})}const n=64*1024,m=1500,O=100,p=new Set,P=()=>{for(const h of p)h.kill()};class M{child;ended;#s;#n=Buffer.alloc(0);#t=[];#o;constructor({command:e,
args:_,cwd:A,env:a,shell:r}){if(!(0,E.existsSync)(A))throw new Error(`The working directory ${A} does not exist`);const l={cwd:A,env:a,shell:r,detached:s,windowsHide:!0};this.child=f(e,_,l),this.child.
stdin.on("error",()=>{}),this.keepLog(this.child.stderr),this.#s=new Promise(g=>this.child.on("close",g)),this.ended=new Promise(g=>{this.child.on("error",y=>g(`could not be started (${y.code==="ENOEN\
T"?`command not found: ${e}`:y.message})`)),this.child.on("exit",async()=>{await this.#i(O),g(this.#r())})}),p.size===0&&process.on("exit",P),p.add(this)}keepLog(e){e.on("data",_=>{this.#n=Buffer.concat(
[this.#n,_]).subarray(-n)})}log(){return this.#n.toString()}crash(){return this.#e()||this.child.exitCode===0?void 0:this.#r()}stop(){return this.#o??=this.#c(),this.#o}kill(){const{pid:e}=this.child;
e!==void 0&&(s?d(e,[...this.#t,...this.#a()],"SIGKILL"):this.#e()&&o(e))}async#c(){const{pid:e,stdin:_,stdout:A,stderr:a}=this.child;if(e!==void 0){this.#t=this.#a(),_.end(),s?d(e,this.#t,"SIGTERM"):this.
kill(),await this.#i(m),this.kill(),await this.ended;for(let r=0;r<10&&s&&d(e,this.#t,0);r++)await(0,v.setTimeout)(3)}for(const r of[_,A,a])r.destroy();p.delete(this),p.size===0&&process.off("exit",P)}#r(){
const{signalCode:e,exitCode:_}=this.child;return e?`was ended by ${e}`:`exited with code ${_}`}#e(){return this.child.exitCode===null&&this.child.signalCode===null}#a(){return this.child.pid!==void 0&&
this.#e()?c(this.child.pid):[]}#i(e){return Promise.race([this.#s,(0,v.setTimeout)(e,void 0,{ref:!1})])}}}),83842:((S,D,t)=>{t.d(D,{M:()=>v,h:()=>f});var E=t(13856);async function v(s,c){const u=s.map(
async d=>({connection:d,contract:await d.contract(c)}));return f(await Promise.all(u),c)}function f(s,c){const u=new Map;for(const{connection:d,contract:i}of s)for(const o of i.tools.filter(T)){if((u.
get(o.name)?.connection??d)!==d)throw new Error(`Two servers have a tool named "${o.name}", so a model cannot tell them apart`);u.set(o.name,{connection:d,definition:o})}return{tools:[...u.values()].map(
({definition:d})=>d),async call(d,i){const o=u.get(d);return o?o.connection.call("tool",d,i,{...c,definition:o.definition}):{output:`Unknown tool: ${d}`,error:"protocol",duration_ms:0}}}}function T({_meta:s}){
const c=(0,E.OW)(s?.ui)?s.ui.visibility:void 0;return!Array.isArray(c)||c.includes("model")}}),82415:((S,D,t)=>{t.d(D,{L4:()=>m,RB:()=>p,UP:()=>o,Wo:()=>n});var E=t(62791),v=t(85273),f=t(82498),T=t(84470),
s=t(2837);const c=1e5,u=2e3,d=2e3,i=1e3;function o({output:P,structured:M},h,e){const _=M===void 0?void 0:JSON.stringify(M),[A,a]=[h.text(P),_&&h.text(_)],r={output:(0,s.$Q)(A,c),structured:a&&(0,s.$Q)(
a,c)};if(Math.max(A.length,a?.length??0)<=c)return r;const l=(0,T.Zp)(A,e),g=(0,f.s)(l),R=a&&(P===_||P===JSON.stringify(M,null,2)?g:(0,f.s)((0,T.Zp)(a,e))),w={bytes:Buffer.byteLength(A),sha256:(0,f.s)(
A),stable_start:(0,s.$Q)(l,c),stable_sha256:(0,f.s)(`${g} ${R}`)};return{...r,truncated:w}}function n(P,M){return(0,s.$Q)(M.text((0,E.bD)(P)),u)}function m(P,M){const{message:h,expected:e,received:_,...A}=M.
value(P),a=Math.max(e?.length??0,_?.length??0)>c?O(e,_):0,r=l=>l&&(0,s.$Q)(l.slice(a),c);return{...A,message:(0,s.$Q)(h,u*5),expected:r(e),received:r(_)}}function O(P="",M=""){return Math.max(0,(0,v.Oy)(
P,M)-i)}function p(P,M){const h=M.text(P).trimEnd();return h.length>d?`\u2026${h.slice(-d)}`:h}}),66085:((S,D,t)=>{t.d(D,{a:()=>T});var E=t(15729),v=t(6985);const f=/^(?:(?:INPUT|STATE|ACTIONS)_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/i;
function T(s){const c=u=>f.test(u)||E.ZH.test(u)||v.MD.includes(u);return Object.fromEntries(Object.entries(s).filter(([u])=>!c(u)))}}),36434:((S,D,t)=>{t.d(D,{l:()=>m});var E=t(76760),v=t(73739),f=t(
57988),T=t(13856),s=t(14551),c=t(17081),u=t(885);function d(O){const p=new u.T(O),{stdin:P,stdout:M}=p.child,h=[];let e;const _=(0,s.UB)(r=>{const l=r.startsWith("{")?(0,T.qF)(r):void 0;(0,T.OW)(l)&&l.
jsonrpc==="2.0"?e?.onmessage?.(l):h.length<c.sL&&h.push(r)}),A=new Promise(r=>{p.ended.then(l=>r(new Error(`The server ${l}`))),M.on("data",l=>{try{_(l)}catch(g){r(g),M.destroy()}})});async function a(){
const r={start:async()=>{},send:async l=>{P.write(`${JSON.stringify(l)}
`)},close:async()=>r.onclose?.()};return e=r,r}return{openTransport:a,lost:A,noise:h,crash:()=>p.crash(),log:()=>p.log(),close:()=>p.stop()}}var i=t(28128),o=t(66085),n=t(51225);async function m(O,p,P,M){
const h=(0,n.wy)("port",O)?await(await t.e(6201).then(t.bind(t,26201))).freePort():void 0,e=(0,f.oS)(O,y=>(0,v.BB)(y,{tmp:M,port:h})),_={command:e.command??"",args:e.args,cwd:(0,E.resolve)(p,e.cwd??""),
env:{...(0,o.a)(P),...e.env}},{url:A,headers:a,transport:r}=e,l=A===void 0?d(_):await(await t.e(6398).then(t.bind(t,46398))).linkOverHttp({url:A,headers:a,transport:r},e.command?_:void 0);async function g({
timeout:y,signal:R}){const w=await Promise.all([t.e(8343),t.e(9148),t.e(7562),t.e(84)]).then(t.bind(t,30084));return setImmediate(i.YB),w.connect(l,e.protocol??"auto",{timeout:e.startup_timeout??y,signal:R})}
return{link:l,port:h,connect:g}}}),68765:((S,D,t)=>{t.d(D,{s:()=>f});var E=t(57988),v=t(15871);function f(T,s){const{spec:c,passed:u,unset:d}=(0,E.i7)(T,s),i=[...(0,v.c_)(u),...[c.env,c.headers,{url:c.
url}].flatMap(v.o0),...(0,v.T_)(c.args)],o=c.name?`The server "${c.name}"`:"The server",n=d.map(m=>`${o} needs the environment variable ${m}, which is not set. Set it, or give a default: \${${m}:-valu\
e}`);return{spec:c,secrets:i,problems:n}}}),91249:((S,D,t)=>{t.d(D,{C:()=>d});var E=t(62791),v=t(33551),f=t(59329),T=t(82415),s=t(36434),c=t(68765),u=t(51225);async function d(i,o){const{cwd:n,env:m,variables:O=m,
timeout:p=f.a$.timeout,signal:P}=o,{spec:M,secrets:h,problems:e}=(0,c.s)(i,O);if(e.length>0)throw new E.eb(e.join(`
`));const _=(0,v.l)(O,h),A=(0,u.wy)("tmp",M)?(0,u.ql)():void 0;let a;const r=l=>{throw P?.throwIfAborted(),new E.eb([_.text((0,E.bD)(l)),(0,T.RB)(a?.log()??"",_)].filter(Boolean).join(`
`))};try{const l=await(0,s.l)(M,n,m,A);a=l.link;const g=await l.connect({timeout:p,signal:P});return{...g,redactor:_,contract:y=>g.contract(y).catch(r),close:()=>g.close().finally(()=>(0,u.wI)(A))}}catch(l){
return await a?.close(),(0,u.wI)(A),r(l)}}}),51225:((S,D,t)=>{t.d(D,{A2:()=>i,U8:()=>o,ql:()=>u,wI:()=>d,wy:()=>c});var E=t(73024),v=t(48161),f=t(76760),T=t(73739),s=t(13856);function c(n,m){return new RegExp(
`\\{\\{\\s*${n}\\s*\\}\\}`).test(JSON.stringify(m))}function u(n={}){const m=E.realpathSync.native((0,E.mkdtempSync)((0,f.join)((0,v.tmpdir)(),"mcp-eval-")));try{for(const[O,p]of Object.entries(n))(0,E.
mkdirSync)((0,f.dirname)((0,f.join)(m,O)),{recursive:!0}),(0,E.writeFileSync)((0,f.join)(m,O),(0,T.BB)(p,{tmp:m}))}catch(O){throw d(m),O}return m}function d(n){try{n&&(0,E.rmSync)(n,{recursive:!0,force:!0,
maxRetries:3})}catch{}}function i(n,m){if(n===void 0||(0,f.dirname)(n)===n)return{};const O=[n,(0,s.AF)(n),encodeURI(n.replaceAll("\\","/"))];return Object.fromEntries(O.map(p=>[p,m]))}function o(n){return n===
void 0?{}:{...i(n,"tmp"),[(0,f.basename)(n)]:"tmp"}}})};

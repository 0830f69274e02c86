"use strict";exports.id=3602,exports.ids=[3602],exports.modules={13915:((R,P,t)=>{t.d(P,{R:()=>c,z:()=>s});var h=t(66904),v=t(12193),m=t(62791),O=t(61835);const s=8;function c(u){const{model:a,toolbox:n,stubs:o={},
systemPrompt:p,temperature:T=0,maxSteps:d=s}=u;if(!Number.isInteger(d)||d<1)throw new m.eb("maxSteps must be a whole number from 1");(0,O.PA)("A stub",Object.keys(o),n.tools);const{respond:g}=l(a)?a:(0,h.
h)(a,u),_=n.tools.map(O.DF),E=p?[{role:"system",content:p}]:[],e=[];function M(r){E.push((0,v.R)(r)),e.push({role:"user",text:r})}async function w(r,f){const y=[];for(const D of r){f?.throwIfAborted();
const{call:I,result:S}=await(0,O.Y8)(D,n,o);e.push({role:"tool",call:I,result:S});const L={type:I.failed===void 0?"text":"error-text",value:S};y.push({type:"tool-result",toolCallId:D.toolCallId,toolName:D.
toolName,output:L})}return y}async function i(r,f=u.signal){M(r);const y=[];for(let D=1;D<=d;D++){f?.throwIfAborted();const I=await g({prompt:[...E],tools:_,temperature:T},f),S=(0,v.b)(I),L=I.filter(A=>A.
type==="tool-call");if((S||L.length>0)&&E.push({role:"assistant",content:I}),S.trim()&&(y.push(S),e.push({role:"assistant",text:S})),L.length===0)return{text:y.join(`
`),reachedMaxSteps:!1};E.push({role:"tool",content:await w(L,f)})}return{text:y.join(`
`),reachedMaxSteps:!0}}return{turns:e,tell:M,send:i}}function l(u){return typeof u?.respond=="function"}}),61835:((R,P,t)=>{t.d(P,{DF:()=>c,PA:()=>s,Y8:()=>l});var h=t(62791),v=t(13856),m=t(74942),O=t(
2837);function s(n,o,p){const T=p.map(({name:_})=>_),d=o.find(_=>!T.includes(_));if(d===void 0)return;const g=(0,m.a)(d,T)||` Its tools: ${(0,O.XT)(T,10)||"none"}.`;throw new h.eb(`${n} names the tool\
 "${d}", which the server does not have.${g}`)}function c({name:n,description:o,inputSchema:p}){const T={type:"object",properties:{},...(0,v.OW)(p)&&p};return{type:"function",name:n,description:o,inputSchema:T}}
async function l({toolName:n,input:o},p,T){if(!(0,v.OW)(o)){const e=typeof o=="string"?o:JSON.stringify(o);return a({name:n,arguments:{}},`The arguments are not a JSON object: ${e}`)}const d={name:n,arguments:o};
if(!p.tools.some(e=>e.name===n))return a(d,`There is no tool named "${n}"`);const g=Object.hasOwn(T,n)&&await u(d,T);if(g)return g;const{output:_,error:E}=await p.call(n,o);return E?a(d,_||"The tool r\
eported an error"):{call:d,result:_}}async function u(n,o){const p={...n,stubbed:!0};try{const T=await o[n.name]?.(n.arguments);return T===void 0?void 0:{call:p,result:typeof T=="string"?T:JSON.stringify(
T)}}catch(T){return a(p,(0,h.bD)(T)||"The stub threw an error")}}function a(n,o){return{call:{...n,failed:o},result:o}}}),15729:((R,P,t)=>{t.d(P,{$Y:()=>c,Re:()=>l,Yc:()=>u,ZH:()=>O,_K:()=>s});var h=t(
31421),v=t(73024),m=t(76760);const O=/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;function s(a=process.env){const n=Object.entries(a).filter(([o])=>!O.
test(o));return{...Object.fromEntries(n),GIT_TERMINAL_PROMPT:"0"}}function c(a,n,o){const p={cwd:a,env:s(o),maxBuffer:268435456,windowsHide:!0};return new Promise((T,d)=>{(0,h.execFile)("git",n,p,(g,_,E)=>{
g?d(new Error(E.trim()||g.message)):T(_.trim())})})}function l(a){return(0,v.existsSync)((0,m.join)(a,".git"))?a:(0,m.dirname)(a)===a?void 0:l((0,m.dirname)(a))}async function u(a){if(!l(a))return{commit:null,
dirty:!1};const o=await c(a,["--no-optional-locks","status","--porcelain=v2","--branch","--no-ahead-behind"]).catch(()=>"");return{commit:/^# branch\.oid ([0-9a-f]+)$/m.exec(o)?.[1]??null,dirty:/^[^#\n]/m.
test(o)}}}),77989:((R,P,t)=>{t.d(P,{S:()=>v,X:()=>m});var h=t(62791);const v=Symbol.for("mcp-eval-action.evidence");function m(O){const s=O?.[v];if(!s)throw new h.eb("expect.chat() takes the chat that\
 `await start(\u2026)` gives.");return s()}}),73602:((R,P,t)=>{t.r(P),t.d(P,{openChat:()=>E});var h=t(13915),v=t(83842),m=t(7820),O=t(91928),s=t(62791),c=t(33551),l=t(15871),u=t(77989),a=t(62734),n=t(
8408),o=t(43536),p=t(2237),T=t(91249),d=t(14911);async function g(i,r,f){if(i.length===0)throw new s.eb("`server` must not be an empty list.");const y=await Promise.all(i.map(A=>_(A,r))),D={...r,timeout:r.
settings.timeout,signal:f},I=await Promise.allSettled(y.map(A=>(0,T.C)(A,D))),S=I.flatMap(A=>A.status==="fulfilled"?[A.value]:[]),L=I.find(A=>A.status==="rejected");if(!L)return S;throw await Promise.
all(S.map(A=>A.close())),L.reason}async function _(i,{cwd:r,config:f}){if(typeof i=="string")return(0,p.F)(i,r,f);const y=(0,o.g)((0,d.KD)("`server`",i,n.zU)),D=(0,o.Q)(y);if(D.length>0)throw new s.eb(
D.join(`
`));return y}async function E(i,r){const{signal:f}=r,y=await(0,O.openProject)({cwd:process.cwd(),env:process.env}),{variables:D,settings:I}=y,S=await(0,a.r)(i.model,D),L=i.server===void 0?[await(await Promise.
all([t.e(8343),t.e(9148),t.e(7562),t.e(8173)]).then(t.bind(t,8173))).openApp(i.app,i.authInfo)]:await g([i.server].flat(),y,f),A=(0,l.o0)({token:i.authInfo?.token}),C=L.map(({redactor:x})=>x??(0,c.l)(
D,A)),U=x=>C.reduce((B,j)=>j.value(B),x);let W;async function $(){r.abort(new Error("The chat was closed.")),W??=Promise.all(L.map(x=>x.close())),await W}try{const x=await(0,v.M)(L,{timeout:I.timeout,
signal:f}),B=(0,h.R)({...i,model:S,toolbox:x,signal:f,notice:a.l}),j={transcript:B.turns,tools:x.tools,model:S,variables:D,redact:U};return e(B,j,i.maxSteps??h.z,$)}catch(x){throw await $(),w(x,U)}}function e(i,r,f,y){
let D=!1,I;function S(){if(D)throw new s.eb("The chat is still answering. Write `await chat.send(\u2026)`.");if(I!==void 0)throw new Error(`The conversation broke off: ${I}`)}const L={model:r.model,get toolCalls(){
return(0,m.p)(i.turns).map(M)},get assistantTurns(){return(0,m.a)(i.turns)},get turns(){return i.turns.map(A=>A.role==="tool"?{...A,call:M(A.call)}:A)},async send(A){if(typeof A!="string"||!A.trim())throw new s.
eb("send() takes the text that the user says.");S(),D=!0;try{const{reachedMaxSteps:C}=await i.send(A);C&&(0,a.l)(`the model was still calling tools when it reached maxSteps (${f})`)}catch(C){throw I=r.
redact((0,s.bD)(C)),w(C,r.redact)}finally{D=!1}},close:y};return Object.defineProperty(L,u.S,{value(){return S(),r}})}function M({name:i,arguments:r,failed:f}){return{name:i,arguments:r,...f!==void 0&&
{failed:f}}}function w(i,r){return new(i instanceof s.eb?s.eb:Error)(r((0,s.bD)(i)))}}),14551:((R,P,t)=>{t.d(P,{UB:()=>O,VE:()=>v,fv:()=>h});const h=100*1024*1024;function v(){return new Error(`The se\
rver sent a message over the size limit of ${h/1024/1024} MB`)}const m=10;function O(s){let c=[],l=0;const u=a=>{if(l+=a.length,l>h)throw c=[],v();c.push(a)};return a=>{let n=0;for(let o=a.indexOf(m);o!==
-1;o=a.indexOf(m,n)){u(a.subarray(n,o));const p=Buffer.concat(c).toString().trim();c=[],l=0,n=o+1,p&&s(p)}n<a.length&&u(a.subarray(n))}}}),17081:((R,P,t)=>{t.d(P,{pe:()=>O,pw:()=>v,sL:()=>m,sR:()=>h});
const h=150;class v extends Error{constructor(c,l,u=""){super(`Timed out after ${l} ms during ${c}${u}`)}}const m=5;function O(s){return[...new Set(s)].slice(0,m)}}),885:((R,P,t)=>{t.d(P,{T:()=>_});var h=t(
73024),v=t(58500),m=t(80546),O=t(31421);const s=process.platform!=="win32";function c(E){return l(E).flatMap(e=>[e,...c(e)])}function l(E){if(!s)return[];try{return(process.platform==="linux"?(0,h.readdirSync)(
`/proc/${E}/task`).map(M=>(0,h.readFileSync)(`/proc/${E}/task/${M}/children`,"utf8")):[(0,O.spawnSync)("pgrep",["-P",String(E)],{encoding:"utf8"}).stdout]).join(" ").match(/\d+/g)?.map(Number)??[]}catch{
return[]}}function u(E,e,M){return[-E,...e.flatMap(i=>[-i,...M==="SIGTERM"?[]:[i]])].filter(i=>a(i,M)).length>0}function a(E,e){try{return process.kill(E,e)}catch{return!1}}function n(E){(0,O.spawnSync)(
"taskkill",["/pid",String(E),"/T","/F"],{windowsHide:!0})}const o=64*1024,p=1500,T=100,d=new Set,g=()=>{for(const E of d)E.kill()};class _{child;ended;#s;#n=Buffer.alloc(0);#t=[];#o;constructor({command:e,
args:M,cwd:w,env:i,shell:r}){if(!(0,h.existsSync)(w))throw new Error(`The working directory ${w} does not exist`);const f={cwd:w,env:i,shell:r,detached:s,windowsHide:!0};this.child=m(e,M,f),this.child.
stdin.on("error",()=>{}),this.keepLog(this.child.stderr),this.#s=new Promise(y=>this.child.on("close",y)),this.ended=new Promise(y=>{this.child.on("error",D=>y(`could not be started (${D.code==="ENOEN\
T"?`command not found: ${e}`:D.message})`)),this.child.on("exit",async()=>{await this.#i(T),y(this.#r())})}),d.size===0&&process.on("exit",g),d.add(this)}keepLog(e){e.on("data",M=>{this.#n=Buffer.concat(
[this.#n,M]).subarray(-o)})}log(){return this.#n.toString()}crash(){return this.#e()||this.child.exitCode===0?void 0:this.#r()}stop(){return this.#o??=this.#c(),this.#o}kill(){const{pid:e}=this.child;
e!==void 0&&(s?u(e,[...this.#t,...this.#a()],"SIGKILL"):this.#e()&&n(e))}async#c(){const{pid:e,stdin:M,stdout:w,stderr:i}=this.child;if(e!==void 0){this.#t=this.#a(),M.end(),s?u(e,this.#t,"SIGTERM"):this.
kill(),await this.#i(p),this.kill(),await this.ended;for(let r=0;r<10&&s&&u(e,this.#t,0);r++)await(0,v.setTimeout)(3)}for(const r of[M,w,i])r.destroy();d.delete(this),d.size===0&&process.off("exit",g)}#r(){
const{signalCode:e,exitCode:M}=this.child;return e?`was ended by ${e}`:`exited with code ${M}`}#e(){return this.child.exitCode===null&&this.child.signalCode===null}#a(){return this.child.pid!==void 0&&
this.#e()?c(this.child.pid):[]}#i(e){return Promise.race([this.#s,(0,v.setTimeout)(e,void 0,{ref:!1})])}}}),83842:((R,P,t)=>{t.d(P,{M:()=>v,h:()=>m});var h=t(13856);async function v(s,c){const l=s.map(
async u=>({connection:u,contract:await u.contract(c)}));return m(await Promise.all(l),c)}function m(s,c){const l=new Map;for(const{connection:u,contract:a}of s)for(const n of a.tools.filter(O)){if((l.
get(n.name)?.connection??u)!==u)throw new Error(`Two servers have a tool named "${n.name}", so a model cannot tell them apart`);l.set(n.name,{connection:u,definition:n})}return{tools:[...l.values()].map(
({definition:u})=>u),async call(u,a){const n=l.get(u);return n?n.connection.call("tool",u,a,{...c,definition:n.definition}):{output:`Unknown tool: ${u}`,error:"protocol",duration_ms:0}}}}function O({_meta:s}){
const c=(0,h.OW)(s?.ui)?s.ui.visibility:void 0;return!Array.isArray(c)||c.includes("model")}}),82415:((R,P,t)=>{t.d(P,{L4:()=>o,RB:()=>T,UP:()=>a,Wo:()=>n});var h=t(62791),v=t(82498),m=t(84470),O=t(2837);
const s=1e5,c=2e3,l=2e3,u=1e3;function a({output:d,structured:g},_,E){const e=g===void 0?void 0:JSON.stringify(g),[M,w]=[_.text(d),e&&_.text(e)],i={output:(0,O.$Q)(M,s),structured:w&&(0,O.$Q)(w,s)};if(Math.
max(M.length,w?.length??0)<=s)return i;const r=(0,m.Zp)(M,E),f=(0,v.s)(r),D=w&&(d===e||d===JSON.stringify(g,null,2)?f:(0,v.s)((0,m.Zp)(w,E))),I={bytes:Buffer.byteLength(M),sha256:(0,v.s)(M),stable_start:(0,O.
$Q)(r,s),stable_sha256:(0,v.s)(`${f} ${D}`)};return{...i,truncated:I}}function n(d,g){return(0,O.$Q)(g.text((0,h.bD)(d)),c)}function o(d,g){const{message:_,expected:E,received:e,...M}=g.value(d),w=Math.
max(E?.length??0,e?.length??0)>s?p(E,e):0,i=r=>r&&(0,O.$Q)(r.slice(w),s);return{...M,message:(0,O.$Q)(_,c*5),expected:i(E),received:i(e)}}function p(d="",g=""){let _=0;for(;_<d.length&&d[_]===g[_];)_++;
return Math.max(0,_-u)}function T(d,g){const _=g.text(d).trimEnd();return _.length>l?`\u2026${_.slice(-l)}`:_}}),66085:((R,P,t)=>{t.d(P,{a:()=>O});var h=t(15729),v=t(6985);const m=/^(?:(?:INPUT|STATE|ACTIONS)_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/i;
function O(s){const c=l=>m.test(l)||h.ZH.test(l)||v.MD.includes(l);return Object.fromEntries(Object.entries(s).filter(([l])=>!c(l)))}}),36434:((R,P,t)=>{t.d(P,{l:()=>p});var h=t(76760),v=t(73739),m=t(
57988),O=t(13856),s=t(14551),c=t(17081),l=t(885);function u(T){const d=new l.T(T),{stdin:g,stdout:_}=d.child,E=[];let e;const M=(0,s.UB)(r=>{const f=r.startsWith("{")?(0,O.qF)(r):void 0;(0,O.OW)(f)&&f.
jsonrpc==="2.0"?e?.onmessage?.(f):E.length<c.sL&&E.push(r)}),w=new Promise(r=>{d.ended.then(f=>r(new Error(`The server ${f}`))),_.on("data",f=>{try{M(f)}catch(y){r(y),_.destroy()}})});async function i(){
const r={start:async()=>{},send:async f=>{g.write(`${JSON.stringify(f)}
`)},close:async()=>r.onclose?.()};return e=r,r}return{openTransport:i,lost:w,noise:E,crash:()=>d.crash(),log:()=>d.log(),close:()=>d.stop()}}var a=t(28128),n=t(66085),o=t(51225);async function p(T,d,g,_){
const E=(0,o.wy)("port",T)?await(await t.e(6201).then(t.bind(t,26201))).freePort():void 0,e=(0,m.oS)(T,D=>(0,v.BB)(D,{tmp:_,port:E})),M={command:e.command??"",args:e.args,cwd:(0,h.resolve)(d,e.cwd??""),
env:{...(0,n.a)(g),...e.env}},{url:w,headers:i,transport:r}=e,f=w===void 0?u(M):await(await t.e(6398).then(t.bind(t,46398))).linkOverHttp({url:w,headers:i,transport:r},e.command?M:void 0);async function y({
timeout:D,signal:I}){const S=await Promise.all([t.e(8343),t.e(9148),t.e(7562),t.e(84)]).then(t.bind(t,30084));return setImmediate(a.YB),S.connect(f,e.protocol??"auto",{timeout:e.startup_timeout??D,signal:I})}
return{link:f,port:E,connect:y}}}),68765:((R,P,t)=>{t.d(P,{s:()=>m});var h=t(57988),v=t(15871);function m(O,s){const{spec:c,passed:l,unset:u}=(0,h.i7)(O,s),a=[...(0,v.c_)(l),...[c.env,c.headers,{url:c.
url}].flatMap(v.o0),...(0,v.T_)(c.args)],n=c.name?`The server "${c.name}"`:"The server",o=u.map(p=>`${n} needs the environment variable ${p}, which is not set. Set it, or give a default: \${${p}:-valu\
e}`);return{spec:c,secrets:a,problems:o}}}),91249:((R,P,t)=>{t.d(P,{C:()=>u});var h=t(62791),v=t(33551),m=t(59329),O=t(82415),s=t(36434),c=t(68765),l=t(51225);async function u(a,n){const{cwd:o,env:p,variables:T=p,
timeout:d=m.a$.timeout,signal:g}=n,{spec:_,secrets:E,problems:e}=(0,c.s)(a,T);if(e.length>0)throw new h.eb(e.join(`
`));const M=(0,v.l)(T,E),w=(0,l.wy)("tmp",_)?(0,l.ql)():void 0;let i;const r=f=>{throw g?.throwIfAborted(),new h.eb([M.text((0,h.bD)(f)),(0,O.RB)(i?.log()??"",M)].filter(Boolean).join(`
`))};try{const f=await(0,s.l)(_,o,p,w);i=f.link;const y=await f.connect({timeout:d,signal:g});return{...y,redactor:M,contract:D=>y.contract(D).catch(r),close:()=>y.close().finally(()=>(0,l.wI)(w))}}catch(f){
return await i?.close(),(0,l.wI)(w),r(f)}}}),51225:((R,P,t)=>{t.d(P,{A2:()=>u,U8:()=>a,ql:()=>c,wI:()=>l,wy:()=>s});var h=t(73024),v=t(48161),m=t(76760),O=t(73739);function s(n,o){return new RegExp(`\\\
{\\{\\s*${n}\\s*\\}\\}`).test(JSON.stringify(o))}function c(n={}){const o=h.realpathSync.native((0,h.mkdtempSync)((0,m.join)((0,v.tmpdir)(),"mcp-eval-")));try{for(const[p,T]of Object.entries(n))(0,h.mkdirSync)(
(0,m.dirname)((0,m.join)(o,p)),{recursive:!0}),(0,h.writeFileSync)((0,m.join)(o,p),(0,O.BB)(T,{tmp:o}))}catch(p){throw l(o),p}return o}function l(n){try{n&&(0,h.rmSync)(n,{recursive:!0,force:!0,maxRetries:3})}catch{}}
function u(n,o){if(n===void 0||(0,m.dirname)(n)===n)return{};const p=[n,JSON.stringify(n).slice(1,-1),encodeURI(n.replaceAll("\\","/"))];return Object.fromEntries(p.map(T=>[T,o]))}function a(n){return n===
void 0?{}:{...u(n,"tmp"),[(0,m.basename)(n)]:"tmp"}}})};

"use strict";exports.id=2001,exports.ids=[2001],exports.modules={9906:((A,f,t)=>{t.d(f,{w:()=>i});var c=t(58587),_=t(91928);function i(n){const s=(0,c.P$)({fixtures:n.fixtures??n.fixturesDir,history_dir:n.historyDir,
db:n.db??n.dbPath,timeout:n.timeout,concurrency:n.concurrency,isolation:n.isolation,model_calls:n.modelCalls,min_pass_rate:n.minPassRate,lookback_runs:n.lookbackRuns,fail_on:n.failOn,setup:n.setup});return(0,_.
openProject)({cwd:process.cwd(),env:process.env,config:n.config,overrides:s})}}),7462:((A,f,t)=>{t.d(f,{N:()=>i});var c=t(2237),_=t(62791);async function i([n,...s],{url:o,server:d},{cwd:D,config:a}){
const T=n!==void 0||o!==void 0;if(T&&d!==void 0)throw new _.eb("Give either --server, or a command or --url, not both.");if(T)return{command:n,args:s,url:o,env:{},headers:{}};if(d!==void 0)return(0,c.
F)(d,D,a);const[r,...m]=a.servers;if(r&&m.length===0)return r;throw new _.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}}),15729:((A,f,t)=>{t.d(f,{$Y:()=>o,Re:()=>d,Yc:()=>D,
ZH:()=>n,_K:()=>s});var c=t(31421),_=t(73024),i=t(76760);const n=/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;function s(a=process.env){const T=Object.
entries(a).filter(([r])=>!n.test(r));return{...Object.fromEntries(T),GIT_TERMINAL_PROMPT:"0"}}function o(a,T,r){const m={cwd:a,env:s(r),maxBuffer:268435456,windowsHide:!0};return new Promise((I,v)=>{(0,c.
execFile)("git",T,m,(O,M,l)=>{O?v(new Error(l.trim()||O.message)):I(M.trim())})})}function d(a){return(0,_.existsSync)((0,i.join)(a,".git"))?a:(0,i.dirname)(a)===a?void 0:d((0,i.dirname)(a))}async function D(a){
if(!d(a))return{commit:null,dirty:!1};const r=await o(a,["--no-optional-locks","status","--porcelain=v2","--branch","--no-ahead-behind"]).catch(()=>"");return{commit:/^# branch\.oid ([0-9a-f]+)$/m.exec(
r)?.[1]??null,dirty:/^[^#\n]/m.test(r)}}}),14551:((A,f,t)=>{t.d(f,{UB:()=>n,VE:()=>_,fv:()=>c});const c=100*1024*1024;function _(){return new Error(`The server sent a message over the size limit of ${c/
1024/1024} MB`)}const i=10;function n(s){let o=[],d=0;const D=a=>{if(d+=a.length,d>c)throw o=[],_();o.push(a)};return a=>{let T=0;for(let r=a.indexOf(i);r!==-1;r=a.indexOf(i,T)){D(a.subarray(T,r));const m=Buffer.
concat(o).toString().trim();o=[],d=0,T=r+1,m&&s(m)}T<a.length&&D(a.subarray(T))}}}),17081:((A,f,t)=>{t.d(f,{pe:()=>n,pw:()=>_,sL:()=>i,sR:()=>c});const c=150;class _ extends Error{constructor(o,d,D=""){
super(`Timed out after ${d} ms during ${o}${D}`)}}const i=5;function n(s){return[...new Set(s)].slice(0,i)}}),885:((A,f,t)=>{t.d(f,{T:()=>M});var c=t(73024),_=t(58500),i=t(80546),n=t(31421);const s=process.
platform!=="win32";function o(l){return d(l).flatMap(e=>[e,...o(e)])}function d(l){if(!s)return[];try{return(process.platform==="linux"?(0,c.readdirSync)(`/proc/${l}/task`).map(u=>(0,c.readFileSync)(`\
/proc/${l}/task/${u}/children`,"utf8")):[(0,n.spawnSync)("pgrep",["-P",String(l)],{encoding:"utf8"}).stdout]).join(" ").match(/\d+/g)?.map(Number)??[]}catch{return[]}}function D(l,e,u){return[-l,...e.
flatMap(p=>[-p,...u==="SIGTERM"?[]:[p]])].filter(p=>a(p,u)).length>0}function a(l,e){try{return process.kill(l,e)}catch{return!1}}function T(l){(0,n.spawnSync)("taskkill",["/pid",String(l),"/T","/F"],
{windowsHide:!0})}const r=64*1024,m=1500,I=100,v=new Set,O=()=>{for(const l of v)l.kill()};class M{child;ended;#s;#n=Buffer.alloc(0);#t=[];#o;constructor({command:e,args:u,cwd:P,env:p,shell:h}){if(!(0,c.
existsSync)(P))throw new Error(`The working directory ${P} does not exist`);const E={cwd:P,env:p,shell:h,detached:s,windowsHide:!0};this.child=i(e,u,E),this.child.stdin.on("error",()=>{}),this.keepLog(
this.child.stderr),this.#s=new Promise(R=>this.child.on("close",R)),this.ended=new Promise(R=>{this.child.on("error",S=>R(`could not be started (${S.code==="ENOENT"?`command not found: ${e}`:S.message}\
)`)),this.child.on("exit",async()=>{await this.#c(I),R(this.#r())})}),v.size===0&&process.on("exit",O),v.add(this)}keepLog(e){e.on("data",u=>{this.#n=Buffer.concat([this.#n,u]).subarray(-r)})}log(){return this.#n.
toString()}crash(){return this.#e()||this.child.exitCode===0?void 0:this.#r()}stop(){return this.#o??=this.#d(),this.#o}kill(){const{pid:e}=this.child;e!==void 0&&(s?D(e,[...this.#t,...this.#i()],"SIG\
KILL"):this.#e()&&T(e))}async#d(){const{pid:e,stdin:u,stdout:P,stderr:p}=this.child;if(e!==void 0){this.#t=this.#i(),u.end(),s?D(e,this.#t,"SIGTERM"):this.kill(),await this.#c(m),this.kill(),await this.
ended;for(let h=0;h<10&&s&&D(e,this.#t,0);h++)await(0,_.setTimeout)(3)}for(const h of[u,P,p])h.destroy();v.delete(this),v.size===0&&process.off("exit",O)}#r(){const{signalCode:e,exitCode:u}=this.child;
return e?`was ended by ${e}`:`exited with code ${u}`}#e(){return this.child.exitCode===null&&this.child.signalCode===null}#i(){return this.child.pid!==void 0&&this.#e()?o(this.child.pid):[]}#c(e){return Promise.
race([this.#s,(0,_.setTimeout)(e,void 0,{ref:!1})])}}}),86041:((A,f,t)=>{t.d(f,{P:()=>i,j:()=>_});var c=t(48161);class _ extends Error{exitCode;constructor(s){super(`Stopped by ${s}`),this.exitCode=128+
c.constants.signals[s]}}function i(){const n=new AbortController;for(const s of["SIGINT","SIGTERM","SIGHUP"])process.on(s,()=>{const o=new _(s);n.signal.aborted&&process.exit(o.exitCode),n.abort(o)});
return n.signal}}),82415:((A,f,t)=>{t.d(f,{L4:()=>m,RB:()=>v,UP:()=>T,Wo:()=>r});var c=t(62791),_=t(85273),i=t(82498),n=t(84470),s=t(2837);const o=1e5,d=2e3,D=2e3,a=1e3;function T({output:O,structured:M},l,e){
const u=M===void 0?void 0:JSON.stringify(M),[P,p]=[l.text(O),u&&l.text(u)],h={output:(0,s.$Q)(P,o),structured:p&&(0,s.$Q)(p,o)};if(Math.max(P.length,p?.length??0)<=o)return h;const E=(0,n.Zp)(P,e),R=(0,i.
s)(E),g=p&&(O===u||O===JSON.stringify(M,null,2)?R:(0,i.s)((0,n.Zp)(p,e))),L={bytes:Buffer.byteLength(P),sha256:(0,i.s)(P),stable_start:(0,s.$Q)(E,o),stable_sha256:(0,i.s)(`${R} ${g}`)};return{...h,truncated:L}}
function r(O,M){return(0,s.$Q)(M.text((0,c.bD)(O)),d)}function m(O,M){const{message:l,expected:e,received:u,...P}=M.value(O),p=Math.max(e?.length??0,u?.length??0)>o?I(e,u):0,h=E=>E&&(0,s.$Q)(E.slice(p),
o);return{...P,message:(0,s.$Q)(l,d*5),expected:h(e),received:h(u)}}function I(O="",M=""){return Math.max(0,(0,_.Oy)(O,M)-a)}function v(O,M){const l=M.text(O).trimEnd();return l.length>D?`\u2026${l.slice(
-D)}`:l}}),66085:((A,f,t)=>{t.d(f,{a:()=>n});var c=t(15729),_=t(6985);const i=/^(?:(?:INPUT|STATE|ACTIONS)_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/i;
function n(s){const o=d=>i.test(d)||c.ZH.test(d)||_.MD.includes(d);return Object.fromEntries(Object.entries(s).filter(([d])=>!o(d)))}}),36434:((A,f,t)=>{t.d(f,{l:()=>m});var c=t(76760),_=t(73739),i=t(
57988),n=t(13856),s=t(14551),o=t(17081),d=t(885);function D(I){const v=new d.T(I),{stdin:O,stdout:M}=v.child,l=[];let e;const u=(0,s.UB)(h=>{const E=h.startsWith("{")?(0,n.qF)(h):void 0;(0,n.OW)(E)&&E.
jsonrpc==="2.0"?e?.onmessage?.(E):l.length<o.sL&&l.push(h)}),P=new Promise(h=>{v.ended.then(E=>h(new Error(`The server ${E}`))),M.on("data",E=>{try{u(E)}catch(R){h(R),M.destroy()}})});async function p(){
const h={start:async()=>{},send:async E=>{O.write(`${JSON.stringify(E)}
`)},close:async()=>h.onclose?.()};return e=h,h}return{openTransport:p,lost:P,noise:l,crash:()=>v.crash(),log:()=>v.log(),close:()=>v.stop()}}var a=t(28128),T=t(66085),r=t(51225);async function m(I,v,O,M){
const l=(0,r.wy)("port",I)?await(await t.e(6201).then(t.bind(t,26201))).freePort():void 0,e=(0,i.oS)(I,S=>(0,_.BB)(S,{tmp:M,port:l})),u={command:e.command??"",args:e.args,cwd:(0,c.resolve)(v,e.cwd??""),
env:{...(0,T.a)(O),...e.env}},{url:P,headers:p,transport:h}=e,E=P===void 0?D(u):await(await t.e(6398).then(t.bind(t,46398))).linkOverHttp({url:P,headers:p,transport:h},e.command?u:void 0);async function R({
timeout:S,signal:g}){const L=await Promise.all([t.e(8343),t.e(9148),t.e(7562),t.e(84)]).then(t.bind(t,30084));return setImmediate(a.YB),L.connect(E,e.protocol??"auto",{timeout:e.startup_timeout??S,signal:g})}
return{link:E,port:l,connect:R}}}),91249:((A,f,t)=>{t.d(f,{C:()=>D});var c=t(62791),_=t(33551),i=t(59329),n=t(82415),s=t(36434),o=t(68765),d=t(51225);async function D(a,T){const{cwd:r,env:m,variables:I=m,
timeout:v=i.a$.timeout,signal:O}=T,{spec:M,secrets:l,problems:e}=(0,o.s)(a,I);if(e.length>0)throw new c.eb(e.join(`
`));const u=(0,_.l)(I,l),P=(0,d.wy)("tmp",M)?(0,d.ql)():void 0;let p;const h=E=>{throw O?.throwIfAborted(),new c.eb([u.text((0,c.bD)(E)),(0,n.RB)(p?.log()??"",u)].filter(Boolean).join(`
`))};try{const E=await(0,s.l)(M,r,m,P);p=E.link;const R=await E.connect({timeout:v,signal:O});return{...R,redactor:u,contract:S=>R.contract(S).catch(h),close:()=>R.close().finally(()=>(0,d.wI)(P))}}catch(E){
return await p?.close(),(0,d.wI)(P),h(E)}}}),51225:((A,f,t)=>{t.d(f,{A2:()=>a,U8:()=>T,ql:()=>d,wI:()=>D,wy:()=>o});var c=t(73024),_=t(48161),i=t(76760),n=t(73739),s=t(13856);function o(r,m){return new RegExp(
`\\{\\{\\s*${r}\\s*\\}\\}`).test(JSON.stringify(m))}function d(r={}){const m=c.realpathSync.native((0,c.mkdtempSync)((0,i.join)((0,_.tmpdir)(),"mcp-eval-")));try{for(const[I,v]of Object.entries(r))(0,c.
mkdirSync)((0,i.dirname)((0,i.join)(m,I)),{recursive:!0}),(0,c.writeFileSync)((0,i.join)(m,I),(0,n.BB)(v,{tmp:m}))}catch(I){throw D(m),I}return m}function D(r){try{r&&(0,c.rmSync)(r,{recursive:!0,force:!0,
maxRetries:3})}catch{}}function a(r,m){if(r===void 0||(0,i.dirname)(r)===r)return{};const I=[r,(0,s.AF)(r),encodeURI(r.replaceAll("\\","/"))];return Object.fromEntries(I.map(v=>[v,m]))}function T(r){return r===
void 0?{}:{...a(r,"tmp"),[(0,i.basename)(r)]:"tmp"}}}),85273:((A,f,t)=>{t.d(f,{$z:()=>_,Oy:()=>i,ph:()=>c});function c(n,s,o){return n.has(s)||n.set(s,o()),n.get(s)}function _(n,s){const o=new Map;for(const d of n)
c(o,s(d),()=>[]).push(d);return o}function i(n,s){let o=0;for(;o<n.length&&n[o]===s[o];)o++;return o}})};

"use strict";exports.id=2001,exports.ids=[2001],exports.modules={9906:((A,v,t)=>{t.d(v,{w:()=>d});var c=t(58587),u=t(91928);function d(n){const o=(0,c.P$)({fixtures:n.fixtures??n.fixturesDir,history_dir:n.historyDir,
db:n.db??n.dbPath,timeout:n.timeout,concurrency:n.concurrency,isolation:n.isolation,model_calls:n.modelCalls,min_pass_rate:n.minPassRate,lookback_runs:n.lookbackRuns,fail_on:n.failOn,setup:n.setup});return(0,u.
openProject)({cwd:process.cwd(),env:process.env,config:n.config,overrides:o})}}),7462:((A,v,t)=>{t.d(v,{N:()=>d});var c=t(2237),u=t(62791);async function d([n,...o],{url:E,server:r},{cwd:D,config:i}){
const s=n!==void 0||E!==void 0;if(s&&r!==void 0)throw new u.eb("Give either --server, or a command or --url, not both.");if(s)return{command:n,args:o,url:E,env:{},headers:{}};if(r!==void 0)return(0,c.
F)(r,D,i);const[a,...M]=i.servers;if(a&&M.length===0)return a;throw new u.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}}),15729:((A,v,t)=>{t.d(v,{$Y:()=>E,Re:()=>r,Yc:()=>D,
ZH:()=>n,_K:()=>o});var c=t(31421),u=t(73024),d=t(76760);const n=/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;function o(i=process.env){const s=Object.
entries(i).filter(([a])=>!n.test(a));return{...Object.fromEntries(s),GIT_TERMINAL_PROMPT:"0"}}function E(i,s,a){const M={cwd:i,env:o(a),maxBuffer:268435456,windowsHide:!0};return new Promise((I,_)=>{(0,c.
execFile)("git",s,M,(O,m,l)=>{O?_(new Error(l.trim()||O.message)):I(m.trim())})})}function r(i){return(0,u.existsSync)((0,d.join)(i,".git"))?i:(0,d.dirname)(i)===i?void 0:r((0,d.dirname)(i))}async function D(i){
if(!r(i))return{commit:null,dirty:!1};const a=await E(i,["--no-optional-locks","status","--porcelain=v2","--branch","--no-ahead-behind"]).catch(()=>"");return{commit:/^# branch\.oid ([0-9a-f]+)$/m.exec(
a)?.[1]??null,dirty:/^[^#\n]/m.test(a)}}}),14551:((A,v,t)=>{t.d(v,{UB:()=>n,VE:()=>u,fv:()=>c});const c=100*1024*1024;function u(){return new Error(`The server sent a message over the size limit of ${c/
1024/1024} MB`)}const d=10;function n(o){let E=[],r=0;const D=i=>{if(r+=i.length,r>c)throw E=[],u();E.push(i)};return i=>{let s=0;for(let a=i.indexOf(d);a!==-1;a=i.indexOf(d,s)){D(i.subarray(s,a));const M=Buffer.
concat(E).toString().trim();E=[],r=0,s=a+1,M&&o(M)}s<i.length&&D(i.subarray(s))}}}),17081:((A,v,t)=>{t.d(v,{pe:()=>n,pw:()=>u,sL:()=>d,sR:()=>c});const c=150;class u extends Error{constructor(E,r,D=""){
super(`Timed out after ${r} ms during ${E}${D}`)}}const d=5;function n(o){return[...new Set(o)].slice(0,d)}}),885:((A,v,t)=>{t.d(v,{T:()=>m});var c=t(73024),u=t(58500),d=t(80546),n=t(31421);const o=process.
platform!=="win32";function E(l){return r(l).flatMap(e=>[e,...E(e)])}function r(l){if(!o)return[];try{return(process.platform==="linux"?(0,c.readdirSync)(`/proc/${l}/task`).map(h=>(0,c.readFileSync)(`\
/proc/${l}/task/${h}/children`,"utf8")):[(0,n.spawnSync)("pgrep",["-P",String(l)],{encoding:"utf8"}).stdout]).join(" ").match(/\d+/g)?.map(Number)??[]}catch{return[]}}function D(l,e,h){return[-l,...e.
flatMap(P=>[-P,...h==="SIGTERM"?[]:[P]])].filter(P=>i(P,h)).length>0}function i(l,e){try{return process.kill(l,e)}catch{return!1}}function s(l){(0,n.spawnSync)("taskkill",["/pid",String(l),"/T","/F"],
{windowsHide:!0})}const a=64*1024,M=1500,I=100,_=new Set,O=()=>{for(const l of _)l.kill()};class m{child;ended;#s;#n=Buffer.alloc(0);#t=[];#o;constructor({command:e,args:h,cwd:p,env:P,shell:f}){if(!(0,c.
existsSync)(p))throw new Error(`The working directory ${p} does not exist`);const T={cwd:p,env:P,shell:f,detached:o,windowsHide:!0};this.child=d(e,h,T),this.child.stdin.on("error",()=>{}),this.keepLog(
this.child.stderr),this.#s=new Promise(R=>this.child.on("close",R)),this.ended=new Promise(R=>{this.child.on("error",S=>R(`could not be started (${S.code==="ENOENT"?`command not found: ${e}`:S.message}\
)`)),this.child.on("exit",async()=>{await this.#c(I),R(this.#r())})}),_.size===0&&process.on("exit",O),_.add(this)}keepLog(e){e.on("data",h=>{this.#n=Buffer.concat([this.#n,h]).subarray(-a)})}log(){return this.#n.
toString()}crash(){return this.#e()||this.child.exitCode===0?void 0:this.#r()}stop(){return this.#o??=this.#d(),this.#o}kill(){const{pid:e}=this.child;e!==void 0&&(o?D(e,[...this.#t,...this.#i()],"SIG\
KILL"):this.#e()&&s(e))}async#d(){const{pid:e,stdin:h,stdout:p,stderr:P}=this.child;if(e!==void 0){this.#t=this.#i(),h.end(),o?D(e,this.#t,"SIGTERM"):this.kill(),await this.#c(M),this.kill(),await this.
ended;for(let f=0;f<10&&o&&D(e,this.#t,0);f++)await(0,u.setTimeout)(3)}for(const f of[h,p,P])f.destroy();_.delete(this),_.size===0&&process.off("exit",O)}#r(){const{signalCode:e,exitCode:h}=this.child;
return e?`was ended by ${e}`:`exited with code ${h}`}#e(){return this.child.exitCode===null&&this.child.signalCode===null}#i(){return this.child.pid!==void 0&&this.#e()?E(this.child.pid):[]}#c(e){return Promise.
race([this.#s,(0,u.setTimeout)(e,void 0,{ref:!1})])}}}),86041:((A,v,t)=>{t.d(v,{P:()=>d,j:()=>u});var c=t(48161);class u extends Error{exitCode;constructor(o){super(`Stopped by ${o}`),this.exitCode=128+
c.constants.signals[o]}}function d(){const n=new AbortController;for(const o of["SIGINT","SIGTERM","SIGHUP"])process.on(o,()=>{const E=new u(o);n.signal.aborted&&process.exit(E.exitCode),n.abort(E)});
return n.signal}}),82415:((A,v,t)=>{t.d(v,{L4:()=>a,RB:()=>I,UP:()=>i,Wo:()=>s});var c=t(62791),u=t(82498),d=t(84470),n=t(2837);const o=1e5,E=2e3,r=2e3,D=1e3;function i({output:_,structured:O},m,l){const e=O===
void 0?void 0:JSON.stringify(O),[h,p]=[m.text(_),e&&m.text(e)],P={output:(0,n.$Q)(h,o),structured:p&&(0,n.$Q)(p,o)};if(Math.max(h.length,p?.length??0)<=o)return P;const f=(0,d.Zp)(h,l),T=(0,u.s)(f),S=p&&
(_===e||_===JSON.stringify(O,null,2)?T:(0,u.s)((0,d.Zp)(p,l))),g={bytes:Buffer.byteLength(h),sha256:(0,u.s)(h),stable_start:(0,n.$Q)(f,o),stable_sha256:(0,u.s)(`${T} ${S}`)};return{...P,truncated:g}}function s(_,O){
return(0,n.$Q)(O.text((0,c.bD)(_)),E)}function a(_,O){const{message:m,expected:l,received:e,...h}=O.value(_),p=Math.max(l?.length??0,e?.length??0)>o?M(l,e):0,P=f=>f&&(0,n.$Q)(f.slice(p),o);return{...h,
message:(0,n.$Q)(m,E*5),expected:P(l),received:P(e)}}function M(_="",O=""){let m=0;for(;m<_.length&&_[m]===O[m];)m++;return Math.max(0,m-D)}function I(_,O){const m=O.text(_).trimEnd();return m.length>
r?`\u2026${m.slice(-r)}`:m}}),66085:((A,v,t)=>{t.d(v,{a:()=>n});var c=t(15729),u=t(6985);const d=/^(?:(?:INPUT|STATE|ACTIONS)_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/i;
function n(o){const E=r=>d.test(r)||c.ZH.test(r)||u.MD.includes(r);return Object.fromEntries(Object.entries(o).filter(([r])=>!E(r)))}}),36434:((A,v,t)=>{t.d(v,{l:()=>M});var c=t(76760),u=t(73739),d=t(
57988),n=t(13856),o=t(14551),E=t(17081),r=t(885);function D(I){const _=new r.T(I),{stdin:O,stdout:m}=_.child,l=[];let e;const h=(0,o.UB)(f=>{const T=f.startsWith("{")?(0,n.qF)(f):void 0;(0,n.OW)(T)&&T.
jsonrpc==="2.0"?e?.onmessage?.(T):l.length<E.sL&&l.push(f)}),p=new Promise(f=>{_.ended.then(T=>f(new Error(`The server ${T}`))),m.on("data",T=>{try{h(T)}catch(R){f(R),m.destroy()}})});async function P(){
const f={start:async()=>{},send:async T=>{O.write(`${JSON.stringify(T)}
`)},close:async()=>f.onclose?.()};return e=f,f}return{openTransport:P,lost:p,noise:l,crash:()=>_.crash(),log:()=>_.log(),close:()=>_.stop()}}var i=t(28128),s=t(66085),a=t(51225);async function M(I,_,O,m){
const l=(0,a.wy)("port",I)?await(await t.e(6201).then(t.bind(t,26201))).freePort():void 0,e=(0,d.oS)(I,S=>(0,u.BB)(S,{tmp:m,port:l})),h={command:e.command??"",args:e.args,cwd:(0,c.resolve)(_,e.cwd??""),
env:{...(0,s.a)(O),...e.env}},{url:p,headers:P,transport:f}=e,T=p===void 0?D(h):await(await t.e(6398).then(t.bind(t,46398))).linkOverHttp({url:p,headers:P,transport:f},e.command?h:void 0);async function R({
timeout:S,signal:g}){const y=await Promise.all([t.e(8343),t.e(9148),t.e(7562),t.e(84)]).then(t.bind(t,30084));return setImmediate(i.YB),y.connect(T,e.protocol??"auto",{timeout:e.startup_timeout??S,signal:g})}
return{link:T,port:l,connect:R}}}),91249:((A,v,t)=>{t.d(v,{C:()=>D});var c=t(62791),u=t(33551),d=t(59329),n=t(82415),o=t(36434),E=t(68765),r=t(51225);async function D(i,s){const{cwd:a,env:M,variables:I=M,
timeout:_=d.a$.timeout,signal:O}=s,{spec:m,secrets:l,problems:e}=(0,E.s)(i,I);if(e.length>0)throw new c.eb(e.join(`
`));const h=(0,u.l)(I,l),p=(0,r.wy)("tmp",m)?(0,r.ql)():void 0;let P;const f=T=>{throw O?.throwIfAborted(),new c.eb([h.text((0,c.bD)(T)),(0,n.RB)(P?.log()??"",h)].filter(Boolean).join(`
`))};try{const T=await(0,o.l)(m,a,M,p);P=T.link;const R=await T.connect({timeout:_,signal:O});return{...R,redactor:h,contract:S=>R.contract(S).catch(f),close:()=>R.close().finally(()=>(0,r.wI)(p))}}catch(T){
return await P?.close(),(0,r.wI)(p),f(T)}}}),51225:((A,v,t)=>{t.d(v,{A2:()=>D,U8:()=>i,ql:()=>E,wI:()=>r,wy:()=>o});var c=t(73024),u=t(48161),d=t(76760),n=t(73739);function o(s,a){return new RegExp(`\\\
{\\{\\s*${s}\\s*\\}\\}`).test(JSON.stringify(a))}function E(s={}){const a=c.realpathSync.native((0,c.mkdtempSync)((0,d.join)((0,u.tmpdir)(),"mcp-eval-")));try{for(const[M,I]of Object.entries(s))(0,c.mkdirSync)(
(0,d.dirname)((0,d.join)(a,M)),{recursive:!0}),(0,c.writeFileSync)((0,d.join)(a,M),(0,n.BB)(I,{tmp:a}))}catch(M){throw r(a),M}return a}function r(s){try{s&&(0,c.rmSync)(s,{recursive:!0,force:!0,maxRetries:3})}catch{}}
function D(s,a){if(s===void 0||(0,d.dirname)(s)===s)return{};const M=[s,JSON.stringify(s).slice(1,-1),encodeURI(s.replaceAll("\\","/"))];return Object.fromEntries(M.map(I=>[I,a]))}function i(s){return s===
void 0?{}:{...D(s,"tmp"),[(0,d.basename)(s)]:"tmp"}}})};

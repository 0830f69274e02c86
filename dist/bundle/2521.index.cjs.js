"use strict";exports.id=2521,exports.ids=[2521],exports.modules={9906:((I,P,t)=>{t.d(P,{w:()=>l});var a=t(58587),E=t(91928);function l(e){const i=(0,a.P$)({fixtures:e.fixtures??e.fixturesDir,history_dir:e.historyDir,
db:e.db??e.dbPath,timeout:e.timeout,concurrency:e.concurrency,isolation:e.isolation,model_calls:e.modelCalls,min_pass_rate:e.minPassRate,lookback_runs:e.lookbackRuns,fail_on:e.failOn,setup:e.setup});return(0,E.
openProject)({cwd:process.cwd(),env:process.env,config:e.config,overrides:i})}}),7462:((I,P,t)=>{t.d(P,{N:()=>l});var a=t(2237),E=t(62791);async function l([e,...i],{url:f,server:o},{cwd:D,config:r}){
const s=e!==void 0||f!==void 0;if(s&&o!==void 0)throw new E.eb("Give either --server, or a command or --url, not both.");if(s)return{command:e,args:i,url:f,env:{},headers:{}};if(o!==void 0)return(0,a.
F)(o,D,r);const[c,...M]=r.servers;if(c&&M.length===0)return c;throw new E.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}}),15729:((I,P,t)=>{t.d(P,{$Y:()=>f,Re:()=>o,Yc:()=>D,
ZH:()=>e,_K:()=>i});var a=t(31421),E=t(73024),l=t(76760);const e=/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;function i(r=process.env){const s=Object.
entries(r).filter(([c])=>!e.test(c));return{...Object.fromEntries(s),GIT_TERMINAL_PROMPT:"0"}}function f(r,s,c){const M={cwd:r,env:i(c),maxBuffer:268435456,windowsHide:!0};return new Promise((R,u)=>{(0,a.
execFile)("git",s,M,(O,m,d)=>{O?u(new Error(d.trim()||O.message)):R(m.trim())})})}function o(r){return(0,E.existsSync)((0,l.join)(r,".git"))?r:(0,l.dirname)(r)===r?void 0:o((0,l.dirname)(r))}async function D(r){
if(!o(r))return{commit:null,dirty:!1};const c=await f(r,["--no-optional-locks","status","--porcelain=v2","--branch","--no-ahead-behind"]).catch(()=>"");return{commit:/^# branch\.oid ([0-9a-f]+)$/m.exec(
c)?.[1]??null,dirty:/^[^#\n]/m.test(c)}}}),14551:((I,P,t)=>{t.d(P,{UB:()=>e,VE:()=>E,fv:()=>a});const a=100*1024*1024;function E(){return new Error(`The server sent a message over the size limit of ${a/
1024/1024} MB`)}const l=10;function e(i){let f=[],o=0;const D=r=>{if(o+=r.length,o>a)throw f=[],E();f.push(r)};return r=>{let s=0;for(let c=r.indexOf(l);c!==-1;c=r.indexOf(l,s)){D(r.subarray(s,c));const M=Buffer.
concat(f).toString().trim();f=[],o=0,s=c+1,M&&i(M)}s<r.length&&D(r.subarray(s))}}}),17081:((I,P,t)=>{t.d(P,{pe:()=>e,pw:()=>E,sL:()=>l,sR:()=>a});const a=150;class E extends Error{constructor(f,o,D=""){
super(`Timed out after ${o} ms during ${f}${D}`)}}const l=5;function e(i){return[...new Set(i)].slice(0,l)}}),885:((I,P,t)=>{t.d(P,{T:()=>m});var a=t(73024),E=t(58500),l=t(80546),e=t(31421);const i=process.
platform!=="win32";function f(d){return o(d).flatMap(n=>[n,...f(n)])}function o(d){if(!i)return[];try{return(process.platform==="linux"?(0,a.readdirSync)(`/proc/${d}/task`).map(h=>(0,a.readFileSync)(`\
/proc/${d}/task/${h}/children`,"utf8")):[(0,e.spawnSync)("pgrep",["-P",String(d)],{encoding:"utf8"}).stdout]).join(" ").match(/\d+/g)?.map(Number)??[]}catch{return[]}}function D(d,n,h){return[-d,...n.
flatMap(p=>[-p,...h==="SIGTERM"?[]:[p]])].filter(p=>r(p,h)).length>0}function r(d,n){try{return process.kill(d,n)}catch{return!1}}function s(d){(0,e.spawnSync)("taskkill",["/pid",String(d),"/T","/F"],
{windowsHide:!0})}const c=64*1024,M=1500,R=100,u=new Set,O=()=>{for(const d of u)d.kill()};class m{child;ended;#s;#n=Buffer.alloc(0);#t=[];#o;constructor({command:n,args:h,cwd:T,env:p,shell:_}){if(!(0,a.
existsSync)(T))throw new Error(`The working directory ${T} does not exist`);const v={cwd:T,env:p,shell:_,detached:i,windowsHide:!0};this.child=l(n,h,v),this.child.stdin.on("error",()=>{}),this.keepLog(
this.child.stderr),this.#s=new Promise(A=>this.child.on("close",A)),this.ended=new Promise(A=>{this.child.on("error",S=>A(`could not be started (${S.code==="ENOENT"?`command not found: ${n}`:S.message}\
)`)),this.child.on("exit",async()=>{await this.#c(R),A(this.#r())})}),u.size===0&&process.on("exit",O),u.add(this)}keepLog(n){n.on("data",h=>{this.#n=Buffer.concat([this.#n,h]).subarray(-c)})}log(){return this.#n.
toString()}crash(){return this.#e()||this.child.exitCode===0?void 0:this.#r()}stop(){return this.#o??=this.#d(),this.#o}kill(){const{pid:n}=this.child;n!==void 0&&(i?D(n,[...this.#t,...this.#i()],"SIG\
KILL"):this.#e()&&s(n))}async#d(){const{pid:n,stdin:h,stdout:T,stderr:p}=this.child;if(n!==void 0){this.#t=this.#i(),h.end(),i?D(n,this.#t,"SIGTERM"):this.kill(),await this.#c(M),this.kill(),await this.
ended;for(let _=0;_<10&&i&&D(n,this.#t,0);_++)await(0,E.setTimeout)(3)}for(const _ of[h,T,p])_.destroy();u.delete(this),u.size===0&&process.off("exit",O)}#r(){const{signalCode:n,exitCode:h}=this.child;
return n?`was ended by ${n}`:`exited with code ${h}`}#e(){return this.child.exitCode===null&&this.child.signalCode===null}#i(){return this.child.pid!==void 0&&this.#e()?f(this.child.pid):[]}#c(n){return Promise.
race([this.#s,(0,E.setTimeout)(n,void 0,{ref:!1})])}}}),82415:((I,P,t)=>{t.d(P,{L4:()=>c,RB:()=>R,UP:()=>r,Wo:()=>s});var a=t(62791),E=t(82498),l=t(84470),e=t(2837);const i=1e5,f=2e3,o=2e3,D=1e3;function r({
output:u,structured:O},m,d){const n=O===void 0?void 0:JSON.stringify(O),[h,T]=[m.text(u),n&&m.text(n)],p={output:(0,e.$Q)(h,i),structured:T&&(0,e.$Q)(T,i)};if(Math.max(h.length,T?.length??0)<=i)return p;
const _=(0,l.Zp)(h,d),v=(0,E.s)(_),S=T&&(u===n||u===JSON.stringify(O,null,2)?v:(0,E.s)((0,l.Zp)(T,d))),g={bytes:Buffer.byteLength(h),sha256:(0,E.s)(h),stable_start:(0,e.$Q)(_,i),stable_sha256:(0,E.s)(
`${v} ${S}`)};return{...p,truncated:g}}function s(u,O){return(0,e.$Q)(O.text((0,a.bD)(u)),f)}function c(u,O){const{message:m,expected:d,received:n,...h}=O.value(u),T=Math.max(d?.length??0,n?.length??0)>
i?M(d,n):0,p=_=>_&&(0,e.$Q)(_.slice(T),i);return{...h,message:(0,e.$Q)(m,f*5),expected:p(d),received:p(n)}}function M(u="",O=""){let m=0;for(;m<u.length&&u[m]===O[m];)m++;return Math.max(0,m-D)}function R(u,O){
const m=O.text(u).trimEnd();return m.length>o?`\u2026${m.slice(-o)}`:m}}),66085:((I,P,t)=>{t.d(P,{a:()=>e});var a=t(15729),E=t(6985);const l=/^(?:(?:INPUT|STATE|ACTIONS)_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/i;
function e(i){const f=o=>l.test(o)||a.ZH.test(o)||E.MD.includes(o);return Object.fromEntries(Object.entries(i).filter(([o])=>!f(o)))}}),36434:((I,P,t)=>{t.d(P,{l:()=>M});var a=t(76760),E=t(73739),l=t(
57988),e=t(13856),i=t(14551),f=t(17081),o=t(885);function D(R){const u=new o.T(R),{stdin:O,stdout:m}=u.child,d=[];let n;const h=(0,i.UB)(_=>{const v=_.startsWith("{")?(0,e.qF)(_):void 0;(0,e.OW)(v)&&v.
jsonrpc==="2.0"?n?.onmessage?.(v):d.length<f.sL&&d.push(_)}),T=new Promise(_=>{u.ended.then(v=>_(new Error(`The server ${v}`))),m.on("data",v=>{try{h(v)}catch(A){_(A),m.destroy()}})});async function p(){
const _={start:async()=>{},send:async v=>{O.write(`${JSON.stringify(v)}
`)},close:async()=>_.onclose?.()};return n=_,_}return{openTransport:p,lost:T,noise:d,crash:()=>u.crash(),log:()=>u.log(),close:()=>u.stop()}}var r=t(28128),s=t(66085),c=t(51225);async function M(R,u,O,m){
const d=(0,c.wy)("port",R)?await(await t.e(6201).then(t.bind(t,26201))).freePort():void 0,n=(0,l.oS)(R,S=>(0,E.BB)(S,{tmp:m,port:d})),h={command:n.command??"",args:n.args,cwd:(0,a.resolve)(u,n.cwd??""),
env:{...(0,s.a)(O),...n.env}},{url:T,headers:p,transport:_}=n,v=T===void 0?D(h):await(await t.e(6398).then(t.bind(t,46398))).linkOverHttp({url:T,headers:p,transport:_},n.command?h:void 0);async function A({
timeout:S,signal:g}){const y=await Promise.all([t.e(8343),t.e(9148),t.e(7562),t.e(84)]).then(t.bind(t,30084));return setImmediate(r.YB),y.connect(v,n.protocol??"auto",{timeout:n.startup_timeout??S,signal:g})}
return{link:v,port:d,connect:A}}}),91249:((I,P,t)=>{t.d(P,{C:()=>D});var a=t(62791),E=t(33551),l=t(59329),e=t(82415),i=t(36434),f=t(68765),o=t(51225);async function D(r,s){const{cwd:c,env:M,variables:R=M,
timeout:u=l.a$.timeout,signal:O}=s,{spec:m,secrets:d,problems:n}=(0,f.s)(r,R);if(n.length>0)throw new a.eb(n.join(`
`));const h=(0,E.l)(R,d),T=(0,o.wy)("tmp",m)?(0,o.ql)():void 0;let p;const _=v=>{throw O?.throwIfAborted(),new a.eb([h.text((0,a.bD)(v)),(0,e.RB)(p?.log()??"",h)].filter(Boolean).join(`
`))};try{const v=await(0,i.l)(m,c,M,T);p=v.link;const A=await v.connect({timeout:u,signal:O});return{...A,redactor:h,contract:S=>A.contract(S).catch(_),close:()=>A.close().finally(()=>(0,o.wI)(T))}}catch(v){
return await p?.close(),(0,o.wI)(T),_(v)}}}),51225:((I,P,t)=>{t.d(P,{A2:()=>D,U8:()=>r,ql:()=>f,wI:()=>o,wy:()=>i});var a=t(73024),E=t(48161),l=t(76760),e=t(73739);function i(s,c){return new RegExp(`\\\
{\\{\\s*${s}\\s*\\}\\}`).test(JSON.stringify(c))}function f(s={}){const c=a.realpathSync.native((0,a.mkdtempSync)((0,l.join)((0,E.tmpdir)(),"mcp-eval-")));try{for(const[M,R]of Object.entries(s))(0,a.mkdirSync)(
(0,l.dirname)((0,l.join)(c,M)),{recursive:!0}),(0,a.writeFileSync)((0,l.join)(c,M),(0,e.BB)(R,{tmp:c}))}catch(M){throw o(c),M}return c}function o(s){try{s&&(0,a.rmSync)(s,{recursive:!0,force:!0,maxRetries:3})}catch{}}
function D(s,c){if(s===void 0||(0,l.dirname)(s)===s)return{};const M=[s,JSON.stringify(s).slice(1,-1),encodeURI(s.replaceAll("\\","/"))];return Object.fromEntries(M.map(R=>[R,c]))}function r(s){return s===
void 0?{}:{...D(s,"tmp"),[(0,l.basename)(s)]:"tmp"}}})};

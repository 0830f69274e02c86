"use strict";exports.id=5235,exports.ids=[5235],exports.modules={45235:((T,u,t)=>{t.r(u),t.d(u,{run:()=>l});var p=t(90221),e=t(38642),r=t(58466),a=t(78552),i=t(49813),E=t(99890),M=t(25659),P=t(13633),h=t(84980);async function l(n,s){
const m={names:n,tags:s.tag,skipTags:s.skipTag},c=await(0,M.T)((0,r.attemptName)({...m,shard:s.shard}),s);(0,p.r)();const{withTrend:f,show:O}=(0,P.D)(s,c),D=s.shard===void 0?void 0:(0,i.uK)(s.shard),v=(0,E.
P)();return(0,r.withHistory)(c,h.R8,async d=>{const{updateSnapshots:_,recordUpstream:y}=s,I={...m,shard:D,signal:v,updateSnapshots:_,recordUpstream:y,onEvent:h.Rh},R={...I,withTrend:f,...await o(s,c,d,
I)};return s.watch?(await Promise.all([t.e(4432),t.e(4221)]).then(t.bind(t,14221))).runAndWatch(c,d,R,O):O(await(0,e.evaluateProject)(c,d,R))})}async function o(n,s,m,c){if(s.options.overrides?.setup!==
void 0&&n.base===void 0)throw new a.eb("--setup builds the --base commit, so it needs --base.");if(n.baseline!==void 0)return{baseline:{state:"found",record:await m.load(n.baseline)}};if(n.base===void 0)
return{baseline:e.NO_BASELINE};if(n.base.trim()==="")throw new a.eb("--base is empty. Is the variable that names the commit set?");const{runBase:f}=await Promise.all([t.e(1027),t.e(370)]).then(t.bind(
t,31027)),{prepareHeadStart:O}=await Promise.all([t.e(5725),t.e(6783)]).then(t.bind(t,69164));s.settings.setup&&(0,h.R8)("setup builds only the base. Your checkout is run as it is, so build it first i\
f it needs that.");const D=O(s,c),v=!n.watch&&!n.updateSnapshots&&!n.recordUpstream,d=await f(s,{ref:n.base,tags:n.tag,skipTags:n.skipTag,store:m.bases,signal:c.signal,onEvent:h.Rh,meanwhile:v?D.begin:
void 0});if(d.state==="unreadable")throw new a.eb(`--base: ${d.cause}`);return{baseline:d,made:await D.finish(d.state==="found"?d.record:void 0)}}}),90221:((T,u,t)=>{t.d(u,{p:()=>M,r:()=>P});var p=t(31421),
e=t(73024),r=t(48161),a=t(76760),i=t(28139);function E(){const o=(0,e.existsSync)("/proc/self/ns/pid")?(0,e.readlinkSync)("/proc/self/ns/pid"):"";return`mcp-eval-base-${(0,i.s)(`${(0,r.hostname)()} ${o}\
 ${process.getuid?.()}`).slice(0,6)}-`}async function M(o){P();const n=e.realpathSync.native((0,e.mkdtempSync)((0,a.join)((0,r.tmpdir)(),`${E()}${process.pid}-`))),s=()=>l(n);process.once("exit",s);try{
return await o(n)}finally{process.off("exit",s),l(n)}}function P(){const o=E();for(const n of(0,e.existsSync)((0,r.tmpdir)())?(0,e.readdirSync)((0,r.tmpdir)()):[])n.startsWith(o)&&h(Number.parseInt(n.
slice(o.length),10))&&l((0,a.join)((0,r.tmpdir)(),n))}function h(o){try{return!process.kill(o,0)}catch(n){return n.code==="ESRCH"}}function l(o){for(const n of[!1,!0])try{(0,e.rmSync)(o,{recursive:!0,
force:!0,maxRetries:2});return}catch{n||(0,p.spawnSync)("chmod",["-R","u+w",o])}}}),99890:((T,u,t)=>{t.d(u,{P:()=>r,j:()=>e});var p=t(48161);class e extends Error{exitCode;constructor(i){super(`Stoppe\
d by ${i}`),this.exitCode=128+p.constants.signals[i]}}function r(){const a=new AbortController;for(const i of["SIGINT","SIGTERM","SIGHUP"])process.on(i,()=>{const E=new e(i);a.signal.aborted&&process.
exit(E.exitCode),a.abort(E)});return a.signal}})};

"use strict";exports.id=5401,exports.ids=[5401,8454,3533],exports.modules={55401:((Z,U,o)=>{o.r(U),o.d(U,{main:()=>$n});var g=o(33838),d=o(62791),a=o(86041),E=o(73024),p=o(76760);class x extends Error{name="ApiErr\
or";status;constructor(e,n){super(e),this.status=n}}const D=90;function c(t){return async(e,n)=>{const r=await t(e,n),s=new Response(r.body&&await r.arrayBuffer(),r);return Object.defineProperty(s,"ur\
l",{value:r.url})}}async function b(t,e){const[{getOctokit:n},{defaults:r},{retry:s},{throttling:i}]=await Promise.all([Promise.all([o.e(8282),o.e(1351)]).then(o.bind(o,61351)),o.e(8282).then(o.bind(o,
48282)),Promise.all([o.e(3251),o.e(9735)]).then(o.bind(o,49735)),Promise.all([o.e(3251),o.e(6856)]).then(o.bind(o,86856))]),u=(w,I,L,S)=>w<=D&&S<2,l={request:{signal:e,fetch:c(r.request?.fetch)},retry:{
retryAfterBaseValue:500},throttle:{onRateLimit:u,onSecondaryRateLimit:u}};return n(t,l,s,i)}function f(t,e){const{status:n,response:r}=t;if(!r)return new x(`GitHub could not be reached (${(0,d.bD)(t)}\
)`);const s=r.data?.message??"no reason given",i=n===403&&!/rate limit/i.test(s);return new x(`GitHub answered ${n} (${s})${i?`: the job needs \`${e}\``:""}`,n)}function $(t,e,n){const[r="",s=""]=t.split(
"/");let i;return async(u,l)=>{if(!e)throw new x("the input github-token is empty");i??=b(e,n);try{return await l(await i,{owner:r,repo:s})}catch(w){throw n.throwIfAborted(),f(w,u)}}}function m(t){if(!(t instanceof
x&&(t.status===404||t.status===410)))throw t}var T=o(58587);const M=["fixtures","min_pass_rate","lookback_runs","fail_on","setup","timeout","concurrency","isolation","model_calls"],v=t=>(0,g.V4)(t)||void 0;
function h(t,e){return(0,T.ZY)(`The input ${t}`,v(t)??e[0],n=>(0,T.HU)(n,e))}function y(){try{const t=h("mode",["run","merge","comment"]),e=v("shard");if(e&&t!=="run")throw new d.eb(`The input shard c\
annot be used with mode: ${t}.`);return{mode:t,history:h("history",["artifact","cache","none"]),comment:h("comment",["always","on-change","never"]),shard:e?(0,T.uK)(e):void 0}}catch(t){if(!(t instanceof
d.eb))throw t;return{mode:"run",history:"none",comment:v("comment")==="never"?"never":"always",invalid:t}}}function O(){const t=v("working-directory")??".";return{...y(),token:(0,g.V4)("github-token"),
workingDirectory:t,key:v("key")??p.posix.normalize(`${(0,g.kb)(t)}/`).replace(/^\.\/$|\/$/,""),config:v("config"),shardResult:v("shard-result")}}function N(){const t=M.map(e=>[e,v(e.replaceAll("_","-"))]);
return(0,T.P$)(Object.fromEntries(t.filter(([,e])=>e)))}const A=["push","schedule","workflow_dispatch"],V=t=>/^refs\/heads\/(.+)$/.exec(t)?.[1];function et(t,e,n){if(t==="pull_request_target"||t==="wo\
rkflow_run")return{kind:"privileged",finishedRun:n.workflow_run};if(n.pull_request){const{number:r,head:s,base:i}=n.pull_request;return{kind:"pull_request",branch:i.ref,number:r,headSha:s.sha,baseSha:i.
sha}}if(n.merge_group){const{base_sha:r,base_ref:s,head_ref:i}=n.merge_group,u=Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(i)?.[1])||void 0;return{kind:"merge_group",branch:V(s)??s,number:u,baseSha:r}}return t!==
"push"?{kind:"standing",branch:V(e)}:{kind:"push",branch:V(e),before:/^0*$/.test(n.before??"")?void 0:n.before}}function P(t){const e=process.env[t];if(e)return e;throw new d.eb(`${t} is not set. Outs\
ide GitHub Actions, use the mcp-eval command.`)}function at(t){return/\.github\/workflows\/.+?\.ya?ml(?=@|$)/i.exec(t)?.[0]??t}function ft(t){const{env:e}=process,n=P("GITHUB_EVENT_NAME"),r=JSON.parse(
(0,E.readFileSync)(P("GITHUB_EVENT_PATH"),"utf8")),s=P("GITHUB_REPOSITORY"),i=Number(P("GITHUB_RUN_ID")),u=e.GITHUB_SERVER_URL||"https://github.com",l=e.GITHUB_WORKSPACE||process.cwd(),w=O();return{inputs:w,
event:n,trigger:et(n,e.GITHUB_REF??"",r),run:{id:i,attempt:Number(e.GITHUB_RUN_ATTEMPT||1),url:`${u}/${s}/actions/runs/${i}`,workflow:at(e.GITHUB_WORKFLOW_REF||P("GITHUB_WORKFLOW"))},sha:P("GITHUB_SHA"),
serverUrl:u,workspace:l,cwd:(0,p.resolve)(l,w.workingDirectory),api:$(s,w.token,t),signal:t}}var ht=o(33551),it=o(15871),j=o(15270),ot=o(6774),k=o(2837);const H=4e3;let z;function F(t){return z??=(0,ht.
l)(process.env,(0,it._Z)((0,g.V4)("setup"))),z.text(t)}const B=t=>(0,ot.F0)(F(t)),W=t=>(0,g.pq)(B(t)),C=t=>(0,g.$e)((0,k.$Q)(B(t),H));function K(t,{title:e,...n}={}){(0,g.z3)((0,k.$Q)(B(t),H),{...n,title:e&&
(0,k.$Q)(B(e),200)})}function J(t){const e=(0,j.o)(t,!0);e&&(0,g.pq)(e)}var st=o(66095),q=o(91928),rt=o(36880),tt=o(56147),Q=o(15729);async function X(t,e){return(await t("contents: read",(r,s)=>r.rest.
repos.listCommits({...s,sha:e,per_page:100}))).data.map(({sha:r})=>r)}async function mt(t,e,n){const r=await t("contents: read",(s,i)=>s.rest.repos.compareCommitsWithBasehead({...i,basehead:`${e}...${n}`,
per_page:1})).catch(m);return r&&{commit:r.data.merge_base_commit.sha,behindHead:r.data.ahead_by}}async function nt(t,e,n){const r=await(0,Q.$Y)(t.cwd,["cat-file","commit","HEAD"]).catch(()=>""),[s=""]=r.
split(`

`),[i,u]=Array.from(s.matchAll(/^parent (\w+)$/gm),([,I])=>I);return i&&u===e?i:await(0,Q.$Y)(t.cwd,["rev-parse","HEAD"]).catch(()=>"")!==e?n:(await mt(t.api,n,e).catch(()=>{}))?.commit??n}async function ut(t){
const{trigger:e}=t;switch(e.kind){case"pull_request":return nt(t,e.headSha,e.baseSha);case"merge_group":return e.baseSha;case"push":return e.before;default:return t.sha}}var vt=o(63533);function _t({serverUrl:t,
inputs:e}){const n=`http.${t}/.extraheader`,r=Buffer.from(`x-access-token:${e.token}`).toString("base64"),s=Number(process.env.GIT_CONFIG_COUNT??0);return{...process.env,GIT_CONFIG_COUNT:String(s+2),[`\
GIT_CONFIG_KEY_${s}`]:n,[`GIT_CONFIG_VALUE_${s}`]:"",[`GIT_CONFIG_KEY_${s+1}`]:n,[`GIT_CONFIG_VALUE_${s+1}`]:`AUTHORIZATION: basic ${r}`}}function pt(t,e,n){const r=t.inputs.token?_t(t):void 0;return(0,vt.
runBase)(e,{ref:n,setup:e.settings.setup,fetchEnv:r,signal:t.signal,onEvent:J})}var yt=o(48454);const Ut=(t,e)=>!!(t&&e&&t!==e);function Bt(t,e,n){return n.id!==t.run.id&&A.includes(n.event)&&!Ut(n.head_repository?.
id,n.repository?.id)&&n.head_branch===e&&[at(n.path),n.name].includes(t.run.workflow)}async function Ft(t,e,n){const{data:r}=await t.api("actions: read",(s,i)=>s.rest.actions.listWorkflowRunsForRepo({
...i,head_sha:n,branch:e,per_page:100}));return r.workflow_runs.filter(s=>s.head_sha===(n??s.head_sha)&&Bt(t,e,s))}var pe=o(38321),Wt=o(82498);const Ot=256,Yt=Ot*2**20;async function Et(t,e,n){return(await t(
"actions: read",(s,i)=>s.paginate(s.rest.actions.listWorkflowRunArtifacts,{...i,run_id:e,name:n,per_page:100}))).sort((s,i)=>i.id-s.id)}async function we(t,{id:e,expired:n,size_in_bytes:r,digest:s}){if(r>
Yt)throw new d.eb(`The artifact is over the limit of ${Ot} MB.`);const i={parseSuccessResponseBody:!1},u=n?void 0:await t("actions: read",(w,I)=>w.rest.actions.downloadArtifact({...I,artifact_id:e,archive_format:"\
zip",request:i})).catch(m);if(!u)throw new d.eb("The artifact has expired.");const l=await(0,pe.buffer)(u.data);if(s&&s!==`sha256:${(0,Wt.s)(l)}`)throw new d.eb("The artifact is damaged: its digest di\
ffers.");return l}async function It(t,e){const[n,{unzipSync:r}]=await Promise.all([we(t,e),o.e(1306).then(o.bind(o,51306))]);return s=>{let i=!1;const u=({name:l,originalSize:w})=>{if(i||l!==s)return!1;
if(w>Yt)throw new Error(`${s} is over the limit of ${Ot} MB`);return i=!0,!0};try{const l=r(n,{filter:u})[s];if(!l)throw new Error(`it has no ${s}`);return new TextDecoder().decode(l)}catch(l){throw new d.
eb(`The artifact is damaged: ${(0,d.bD)(l)}.`)}}}const Tt=(...t)=>(0,Wt.s)(JSON.stringify(t)).slice(0,12);function St(t,e,...n){const r=e.replace(/[^\w.]+/g,"-").slice(0,60),s=e||n.length>0?Tt(e,...n):
"";return["mcp-eval",t,r,s].filter(Boolean).join("-")}const kt=(t,e,n)=>St("history",t,e,n),Ht=t=>St("results",t),Gt=(t,{index:e,total:n})=>`${St("shard",t)}-${e}-of-${n}`;function ge(t,e){const[,n,r]=/-(\d+)-of-(\d+)$/.
exec(e)??[],s={index:Number(n),total:Number(r)};return n&&Gt(t,s)===e?s:void 0}const dt="record.json",bt="baseline.json",Kt=10;function ve(t,e){const{api:n}=t,r=kt(t.inputs.key,t.run.workflow,e);let s;
function i(){return s??=u(),s}async function u(){const{data:S}=await n("actions: read",(R,_)=>R.rest.actions.listArtifactsForRepo({..._,name:r,per_page:100})),Y=S.artifacts.filter(({workflow_run:R})=>(R?.
head_branch??e)===e&&!Ut(R?.head_repository_id,R?.repository_id)),G=Y.flatMap(({workflow_run:R,..._})=>R?.id&&R.head_sha?[{artifact:_,runId:R.id,commit:R.head_sha}]:[]);return G.sort((R,_)=>_.runId-R.
runId||_.artifact.id-R.artifact.id),{candidates:G,isComplete:S.total_count<=S.artifacts.length&&G.length===Y.length}}const l=(S,Y)=>({commit:S,read:async()=>(await It(n,Y))(dt)});async function*w(S){for(const{
artifact:Y,runId:G,commit:R}of S.slice(0,Kt)){const _=await n("actions: read",(lt,gt)=>lt.rest.actions.getWorkflowRun({...gt,run_id:G})).catch(m);_&&Bt(t,e,_.data)&&(yield l(R,Y))}}async function*I(S){
for(const Y of(await Ft(t,e,S)).slice(0,Kt))for(const G of await Et(n,Y.id,r))yield l(Y.head_sha,G)}async function*L(S){const{candidates:Y}=await i();yield*w(S.flatMap(G=>Y.filter(({commit:R})=>R===G)))}
return{async*runsOf([S,...Y]){if(!S)return;try{yield*L([S])}catch(_){throw yield*I(S),_}const{candidates:G,isComplete:R}=await i();!R&&!G.some(({commit:_})=>_===S)&&(yield*I(S)),yield*L(Y)},async*newest(){
const{candidates:S,isComplete:Y}=await i();yield*S.length>0||Y?w(S):I()}}}var ct=o(51455);const zt=9,ye=2*zt,$e=/^(?:::(?:warning|error)::Failed to restore|Cache restore skipped): (.+)/,At=".mcp-eval-\
cache",xt=`${At}/record.json`,Vt=(t,e)=>`${kt(t.inputs.key,t.run.workflow,e)}-`;async function Jt(t,e){const n=await Promise.all([o.e(3489),o.e(3104),o.e(8091)]).then(o.bind(o,18091));if(!n.isFeatureAvailable())
throw new Error("this runner has no cache service");await(0,ct.mkdir)((0,p.join)(t.workspace,At),{recursive:!0});try{return await e(n,(0,p.join)(t.workspace,xt))}finally{await(0,ct.rm)((0,p.join)(t.workspace,
At),{recursive:!0,force:!0})}}async function Oe(t,e){const{write:n}=process.stdout;let r;process.stdout.write=(...s)=>(r??=$e.exec(String(s[0]))?.[1],n.apply(process.stdout,s));try{const s=await t.restoreCache(
[xt],e[0]??"",e);if(r)throw new Error(`the cache could not be read (${r})`);return s}finally{process.stdout.write=n}}function Ee(t,e){const n=Vt(t,e),r=s=>Jt(t,async(i,u)=>{const l=await Oe(i,s);if(!l)
return;const w=await(0,ct.readFile)(u,"utf8").catch(()=>{});return{commit:l.slice(n.length).replace(/-.*/,""),read:async()=>w??Promise.reject(new d.eb("The cache entry holds no record."))}});return{async*runsOf(s){
const i=s.slice(0,ye);for(;i.length>0;){const u=i.slice(0,zt),l=await r(u.map(I=>`${n}${I}-`)),w=l?u.indexOf(l.commit):-1;l&&w>=0&&(yield l),i.splice(0,w+1||u.length)}},async*newest(){const s=await r(
[n]);s&&(yield s)}}}function Ie(t,e,n){return Jt(t,async(r,s)=>{await(0,ct.writeFile)(s,JSON.stringify(n));const i=`${Vt(t,e)}${n.commit??t.sha}-${t.run.id}-${t.run.attempt}`;if(await r.saveCache([xt],
i)===-1)throw new Error("the cache did not take it. If matrix legs share a `key`, give each its own")})}const Te=5,Qt=t=>t.slice(0,7);async function Se({commit:t,read:e}){const n=(0,yt.parseRecord)(await e());
if(n.partial||n.shard)throw new d.eb("It holds only a part of the suite.");if(n.commit&&n.commit!==t)throw new d.eb("Its job checked out another commit.");return{...n,commit:t,dirty:!1}}async function ke({
cwd:t},e){return(await(0,Q.$Y)(t,["rev-list","--max-count=100","--end-of-options",e]).catch(()=>e)).split(`
`)}function be(t,e,n){const r=t.inputs.history==="cache"?Ee(t,e):ve(t,e);async function s(l){let w=0;for await(const I of l)try{return await Se(I)}catch(L){if(!(L instanceof d.eb))throw L;if(n.add(`Th\
e stored run of ${Qt(I.commit)} was passed over. ${L.message}`),++w===Te)break}}async function i(l){const w=await s(r.runsOf(l.slice(1)));return w&&{record:w,behind:(0,k.U9)(l.indexOf(w.commit??""),"c\
ommit")}}async function u(l){const w=await s(r.newest()),I=w?.commit?await mt(t.api,w.commit,l):void 0;if(!(!w||!I||I.commit!==w.commit))return{record:w,behind:(0,k.U9)(I.behindHead,"commit")}}return{
of:l=>s(r.runsOf([l])),newest:()=>s(r.newest()),async nearestAncestorOf(l){const{value:w}=await r.newest()[Symbol.asyncIterator]().next();if(!w)return;let I;const L=await X(t.api,l).catch(Y=>(I=Y,ke(t,
l))),S=await i(L)??await u(l);if(!S&&I)throw I;return S}}}var Ae=o(58500);const xe=6e4,Re=1e4;async function Pe(t,{branch:e,commit:n,since:r},s){for(let i=1e3;;i=Math.min(2*i,Re)){const u=await Ft(t,e,
n).catch(()=>[]),l=await s(),w=r+xe-Date.now();if(l||w<=0||u.every(({status:I})=>I==="completed"))return l;W(`Waiting up to ${Math.ceil(w/1e3)} s for the run of the base commit.`),await(0,Ae.setTimeout)(
Math.min(i,w),void 0,{signal:t.signal})}}const Me=100,Rt=t=>({record:t,stored:t});async function Pt(t,e,n){const r="branch"in t.trigger&&t.trigger.branch;if(!(!r||t.inputs.history==="none"||e.storeFault))
try{return await n(be(t,r,e.notes))}catch(s){t.signal.throwIfAborted(),e.storeFault=F((0,d.bD)(s));return}}async function Ne(t,e,n,r){const s=await pt(t,e,n).catch(i=>{if(t.signal.throwIfAborted(),i instanceof
d.$8)throw i;return{state:"unreadable",cause:(0,d.bD)(i)}});return s.state==="unreadable"?r.buildFault=F(s.cause):s.note&&r.notes.add(F(s.note)),s.state==="found"?s.record:void 0}function Mt(t,e,n,{record:r,
stored:s}){const{lookback_runs:i}=e.settings,{notes:u,storeFault:l,buildFault:w}=n,I=s?[(0,tt.lj)(s),...s.history??[]]:[];I.splice(Math.max(Me,i));const L=l??w,S=!r&&t.trigger.kind!=="push",Y=l&&i>1;if(L&&
(S||Y))return{baseline:{state:"unreadable",cause:L},history:I};if(L){const R=l?`Earlier runs could not be read: ${l}.`:`The base could not be built: ${L}`;C(R),u.add(R)}const G=[...u].join(" ")||void 0;
return{baseline:r?{state:"found",record:r,note:G}:{state:"none",note:G},history:I}}async function Ce(t){const e=await ut(t);return e?Pt(t,{notes:new Set},n=>n.of(e)):void 0}async function Zt(t,e){const{
trigger:n}=t,r=Date.now(),s={notes:new Set},i=_=>Pt(t,s,_),u=_=>({provisional:_.record,conclude:async()=>Mt(t,e,s,_)}),l=await ut(t);if(!l||n.kind==="privileged"||!n.branch)return e.settings.lookback_runs>
1&&s.notes.add("A tag or a new branch has no earlier runs to pool."),u({});const{branch:w}=n,I=await i(_=>_.of(l));if(I)return u(Rt(I));const L=n.kind!=="standing",S=L&&e.settings.setup?await Ne(t,e,l,
s):void 0;if(S)return u({record:S,stored:await i(_=>_.newest())});const Y={...s},G=await Pt(t,Y,_=>_.nearestAncestorOf(l)),R=async()=>{const _=()=>i(gt=>gt.of(l)),lt=L?await i(()=>Pe(t,{branch:w,commit:l,
since:r},_)):void 0;if(lt)return Mt(t,e,s,Rt(lt));if(s.storeFault??=Y.storeFault,G){const gt=L?" Once it has one, a re-run may help.":"";s.notes.add(`The baseline is ${G.behind} behind \`${Qt(l)}\`, wh\
ich has no stored run.${gt}`)}else L&&n.kind!=="push"&&t.inputs.history!=="none"&&!e.settings.setup&&s.notes.add(`No run of this workflow is stored for \`${w}\`. A push to it stores one; \`setup\` builds\
 the base instead.`);return Mt(t,e,s,Rt(G?.record))};return{provisional:G?.record,conclude:R}}const Nt="mcp-eval:accept";async function Xt(t,e){try{return(await t("pull-requests: read",(r,s)=>r.rest.pulls.
get({...s,pull_number:e}))).data}catch(n){C(`The pull request's labels could not be read, so ${Nt} waives nothing: ${(0,d.bD)(n)}.`);return}}function jt(t){return t?.labels.some(({name:e})=>e.toLowerCase()===
Nt)?`the label ${Nt}`:void 0}var wt=o(24121),De=o(56705),Le=o(48161);async function qt(t){const e=await(0,ct.mkdtemp)((0,p.join)(process.env.RUNNER_TEMP||(0,Le.tmpdir)(),"mcp-eval-"));return await Promise.
all(Object.entries(t).map(([n,r])=>(0,ct.writeFile)((0,p.join)(e,n),r))),e}async function Ct({run:t},e,n){const{default:r}=await Promise.all([o.e(8282),o.e(3489),o.e(3251),o.e(3104),o.e(6518)]).then(o.
bind(o,56518)),s=(await(0,ct.readdir)(n)).map(i=>(0,p.join)(n,i));try{await r.uploadArtifact(e,s,n)}catch(i){if(i.name==="GHESNotSupportedError")throw new Error("GitHub Enterprise Server does not have\
 this artifact service: use `history: cache`, without shards");if(!(0,d.bD)(i).includes("(409)"))throw i;if(t.attempt===1)throw new d.eb(`This workflow run already has an artifact named ${e}. Give eac\
h matrix leg or step its own \`key\`.`);await r.deleteArtifact(e),await r.uploadArtifact(e,s,n)}}var _e=o(94849);const te=9;function ee({workspace:t,cwd:e},n){for(const{file:r,line:s,message:i,title:u}of n.
slice(0,te))K(i,{title:u,file:(0,g.kb)((0,p.relative)(t,(0,p.resolve)(e,r))),startLine:s})}function Ue(t){const{file:e,case_name:n,steps:r}=t;if(!e)return[];const s=r.filter(tt.DI).map(({step_id:i,error:u,
assertions:l,line:w})=>{const I=l.filter(({passed:S})=>!S),L=u??I.map(S=>S.message).join(`
`);return{file:e,line:I[0]?.line??w,title:`${n}: ${i}`,message:L}});return s.length>0?s:[{file:e,line:1,title:n,message:(0,_e.AX)(t)}]}function Be(t,{record:e,comparison:n}){const r=n?.cases.filter(({
change:u})=>u==="regression")??[],s=new Set(r.map(({case_name:u})=>u)),i=e.cases.filter(tt.DI).sort((u,l)=>Number(s.has(l.case_name))-Number(s.has(u.case_name))).slice(0,te).map(Ue);ee(t,[...i.flatMap(
u=>u.slice(0,1)),...i.flatMap(u=>u.slice(1))])}function Fe(t,e,n){return`<!-- mcp-eval ${Tt(t,e.workflow)} run=${e.id}.${e.attempt} commit=${n} -->`}function We(t,e,{workflow:n}){const r=/<!-- mcp-eval (\w+) run=(\d+)\.(\d+) commit=(\w+) -->$/.
exec(t.trimEnd().slice(-200));if(r?.[1]===Tt(e,n))return{run:Number(r[2]),attempt:Number(r[3]),commit:r[4]??""}}const Ye=65300,ne=t=>t.replace(/\[bot\]$/,"");async function He(t){const e=await t("pull\
-requests: read",n=>n.graphql("{ viewer { login } }")).catch(()=>{});return e&&ne(e.viewer.login)}async function Ge({api:t,inputs:e},{number:n,run:r}){const i=(await t("pull-requests: write",(w,I)=>w.
paginate(w.rest.issues.listComments,{...I,issue_number:n,per_page:100}))).flatMap(({id:w,user:I,body:L=""})=>{const S=We(L,e.key,r);return S&&I?[{id:w,author:I.login,stamp:S}]:[]}),u=i.filter(({author:w})=>w===
"github-actions[bot]");if(u.length>0||i.length===0)return u;const l=await He(t);return i.filter(({author:w})=>ne(w)===l)}async function Ke(t,e,n){const{api:r,inputs:s}=t,{number:i,run:u,commit:l,latestCommit:w=l}=e,
I=await Ge(t,e),L=I.some(({stamp:R})=>R.run>u.id&&(R.commit!==l||u.attempt===1));if(w!==l||L)return W("The comment is left to the pull request's newer run.");const S=I.some(({stamp:R})=>R.run===u.id&&
R.attempt===u.attempt);if(s.mode==="comment"&&S)return W("That run has written its own comment.");const Y=`${await n.render(Ye)}
${Fe(s.key,u,l)}`;for(const{id:R}of I)await r("pull-requests: write",(_,lt)=>_.rest.issues.updateComment({...lt,comment_id:R,body:Y}));const G=n.weight==="news"||n.weight==="routine"&&s.comment==="alw\
ays";I.length>0||!G||await r("pull-requests: write",(R,_)=>R.rest.issues.createComment({..._,issue_number:i,body:Y}))}async function se(t,e,n){try{return t.inputs.comment!=="never"&&await Ke(t,e,n),{isRefused:!1}}catch(r){
const s=r instanceof x&&r.status===403,i=s?" Forks and Dependabot get a read-only token; `mode: comment` can post for them.":"";return C(`The comment could not be posted: ${(0,d.bD)(r)}.${i} The job s\
ummary has the report.`),{isRefused:s}}}var ze=o(34853);const re="report.html",oe="junit.xml";async function Ve(t,e,n){return qt({[dt]:await(0,wt.B)("json",t),[re]:await(0,wt.B)("html",t,{reproduce:n}),
[oe]:await(0,wt.B)("junit",t),...e&&{[bt]:JSON.stringify(t.baseline)}})}function Je({record:t,verdict:e,comparison:n},r){const s={passed:e.passed,"pass-rate":(0,tt.sc)(t),total:t.total_cases,failed:t.
failed,regressions:n?.cases.filter(({change:i})=>i==="regression").length??0,breaking:(0,ze.x)(n?.contract.filter(({severity:i})=>i==="breaking")??[]),"run-id":t.run_id,"json-report":(0,p.join)(r,dt),
"html-report":(0,p.join)(r,re),"junit-report":(0,p.join)(r,oe)};for(const[i,u]of Object.entries(s))(0,g.uH)(i,u)}var Qe=o(60081),Ze=o(46952);const Xe=34e4,je=1e4;function qe({verdict:t,comparison:e}){
if(!t.passed||t.waived)return!0;if(!e)return!1;const{cases:n,contract:r,edits:s,new_lint:i}=e;return n.some(({change:u})=>u!=="unchanged")||r.length+s.length+i.length>0}function ae(t,e,n,r){return{render:i=>(0,wt.
B)("markdown",t,{maxLength:i,reproduce:r,runUrl:n.url,subject:e}),weight:qe(t)?"news":"routine"}}function ie(t,e,n){const r=(0,k.$Q)((0,ot.jQ)(F(t)),je).split(`
`),s=[`${(0,Qe.Ur)("bad","MCP evals failed",e)}: nothing could be judged.`,(0,Ze.DV)(r,"text"),`[Log](<${n.url}>)
`];return{render:async()=>s.join(`

`),weight:"news"}}async function Dt(t){const e=process.env.GITHUB_STEP_SUMMARY;e&&await(0,ct.appendFile)(e,await t.render(Xe))}var ce=o(36714);function tn(t){return t.length<=200&&t.split(" ").every(n=>/^(?:[a-z./:-]{0,19}|&&)$/.
test(n))?t:"<your setup command>"}function en({workingDirectory:t},e,n){const{setup:r,...s}=e.options.overrides??{},i={...e.options,overrides:{...s,setup:r&&tn(r)}};return(t==="."?"":`cd ${(0,ce.e)(t)}\
 && `)+(0,ce.n)({...e,options:i},n)}function $t(t){K(t),process.exitCode=1}async function ue(t,e,n){const{trigger:r,run:s}=t;return r.kind!=="pull_request"?{isRefused:!1}:se(t,{number:r.number,run:s,commit:r.
headSha,latestCommit:n?.head.sha},e)}async function nn(t,{settings:e},n,{record:r},s){const{history:i,key:u}=t.inputs;try{i==="cache"&&await Ie(t,n,r),i==="artifact"&&await Ct(t,kt(u,t.run.workflow,n),
s)}catch(l){const w=l instanceof d.eb;(e.setup&&e.lookback_runs===1&&!w?C:$t)(`This run could not be stored as the baseline for ${n}: ${(0,d.bD)(l)}`)}}async function de(t,e){try{await Ct(t,Ht(t.inputs.
key),e)}catch(n){if(n instanceof d.eb)throw n;C(`The results could not be uploaded: ${(0,d.bD)(n)}`)}}async function sn(t,e,n,r){const{inputs:s,trigger:i}=t,u=en(s,e,n.baseline),l=ae(n,s.key,t.run,u);
(0,g.pq)(await(0,wt.B)("console",n,{color:!0,reproduce:u}));const w=await Ve(n,i.kind==="pull_request",u),I=A.includes(t.event)&&"branch"in i&&i.branch;I?await nn(t,e,I,n,w):s.history==="artifact"&&await de(
t,w);const{isRefused:L}=await ue(t,l,r);L&&s.history!=="artifact"&&await de(t,w),await Dt(l);const{baseline:S}=n;!I&&S.state==="none"&&S.note&&C(`This run was judged alone. ${S.note}`),Be(t,n),Je(n,w),
n.verdict.passed||$t((0,De.P)(n))}async function rn(t,e){const{inputs:n,trigger:r}=t,s=ie((0,d.bD)(e),n.key,t.run);if(e instanceof d.$8&&ee(t,e.problems),await Dt(s),r.kind!=="pull_request"||n.shard||
n.comment==="never")return;const i=n.invalid?"correction":s.weight;await ue(t,{...s,weight:i},await Xt(t.api,r.number))}var on=o(7925);async function an(t,e,n){const r=await qt({[dt]:JSON.stringify(n)});
await Ct(t,Gt(t.inputs.key,e),r),W(`Shard ${e.index}/${e.total}: ${n.passed} of ${(0,k.U9)(n.total_cases,"case")} passed. The job with \`mode: merge\` gives the verdict, so that is the check to require.`)}
async function cn({api:t,run:e,inputs:n}){const r=new Map;let s;for(const i of await Et(t,e.id)){const u=ge(n.key,i.name);s??=u?.total,u&&u.total===s&&!r.has(u.index)&&r.set(u.index,i)}return[...r.values()]}
async function un({api:t},e){try{return(0,yt.parseRecord)((await It(t,e))(dt))}catch(n){throw new d.eb(`${e.name} could not be read: ${(0,d.bD)(n)}`)}}async function dn(t){const{shardResult:e="success"}=t.
inputs;if(e!=="success")throw new d.eb(`The build or a shard's job did not succeed: its result is "${e}".`);const n=await cn(t);if(n.length===0)throw new d.eb("This workflow run has no shard to merge.\
 The shard jobs must finish first, with the same `key`.");return(0,on.O)(await Promise.all(n.map(r=>un(t,r))))}async function ln(t,e){try{return await dn(t)}catch(n){const r=await(0,q.loadFixtures)(e).
catch(s=>s);throw r instanceof d.$8?r:n}}function Lt(t){if(t.trigger.kind==="privileged")throw new d.eb(`Servers are not started under ${t.event}, where a pull request's code would get this repository\
's secrets. Run the suite under pull_request, and post for forks with \`mode: comment\` under workflow_run.`);if(!(0,E.existsSync)(t.cwd))throw new d.eb(`The working-directory ${t.inputs.workingDirectory}\
 does not exist. Is the repository checked out?`);return(0,q.openProject)({cwd:t.cwd,env:process.env,config:t.inputs.config,overrides:N()})}const le=({trigger:t})=>t.kind!=="standing";async function fe(t,e,n,r){
const{trigger:s}=t,{baseline:i,history:u}=await r.conclude(),l="number"in s&&s.number?await Xt(t.api,s.number):void 0;t.signal.throwIfAborted();const w=s.kind==="push"?"the push, which is already merg\
ed":jt(l),I=(0,st.judgeRun)({record:{...n,history:u},baseline:i,history:u,settings:e.settings,waivedBy:w});await sn(t,e,I,l)}async function fn(t){const e=await Lt(t),n=await Zt(t,e),r=le(t)?n.provisional:
void 0,s=await(0,rt.o)(e,{baseline:r,signal:t.signal,onEvent:J});await fe(t,e,s,n)}async function hn(t,e){const n=await Lt(t),r=le(t)?await Ce(t):void 0;await an(t,e,await(0,rt.o)(n,{shard:e,baseline:r,
signal:t.signal,onEvent:J}))}async function mn(t){const e=await Lt(t),n=await ln(t,e);await fe(t,e,n,await Zt(t,e))}var he=o(13856);const me=2e3;async function pn({api:t},e){const{head_repository:n,head_branch:r,
head_sha:s}=e;if(!n)return[];const{data:i}=await t("pull-requests: read",(u,l)=>u.rest.pulls.list({...l,state:"open",head:`${n.owner.login}:${r}`,per_page:100}));return i.filter(({head:u})=>u.sha===s&&
u.repo?.id===n.id)}function wn(t){const e=(0,he.qF)(t),{state:n,record:r,note:s,cause:i}=(0,he.OW)(e)?e:{},u=typeof s=="string"?(0,k.$Q)(s,me):void 0;if(n==="found")return{state:n,record:(0,yt.parseRecord)(
JSON.stringify(r??null)),note:u};if(n==="none")return{state:n,note:u};if(n==="unreadable"&&typeof i=="string")return{state:n,cause:(0,k.$Q)(i,me)};throw new d.eb(`${bt} is damaged.`)}async function gn(t,e,n){
const{api:r,inputs:s}=t,[i]=await Et(r,e.id,Ht(s.key));if(!i)return;const u=await It(r,i),l=(0,yt.parseRecord)(u(dt)),w=wn(u(bt)),{history:I=[],settings:L}=l;return ae((0,st.judgeRun)({record:l,baseline:w,
history:I,settings:L,waivedBy:jt(n)}),s.key,e)}async function vn(t){const e=t.trigger.kind==="privileged"&&t.trigger.finishedRun;if(!e)throw new d.eb(`\`mode: comment\` works under workflow_run, and thi\
s event is ${t.event}.`);if(e.event!=="pull_request")return W(`That run's event was ${e.event}, which gets no comment.`);const[n,r]=await pn(t,e);if(!n)return W("No open pull request is at that run's \
commit.");if(r)return C("Several open pull requests are at that run's commit, so its results are posted on none.");const{id:s,run_attempt:i,html_url:u,path:l,head_sha:w,conclusion:I}=e,L={id:s,attempt:i,
url:u,workflow:at(l)},S=R=>se(t,{number:n.number,run:L,commit:w},R),Y=R=>S({...ie(R,t.inputs.key,L),weight:"correction"}),G=await gn(t,L,n).catch(async R=>{const _=`The uploaded results could not be u\
sed: ${(0,d.bD)(R)}`;throw await Y(_),new d.eb(_)});if(G){await Dt(G),await S(G);return}W("That run uploaded no results for this `key`."),I==="failure"&&await Y("The run failed before it had any resul\
ts.")}function yn(t){const{mode:e,shard:n,invalid:r}=t.inputs;if(r)throw r;return e==="comment"?vn(t):e==="merge"?mn(t):n?hn(t,n):fn(t)}async function $n(){const t=(0,a.P)(),e=()=>$t("The Action stopp\
ed before it had a verdict.");process.once("beforeExit",e);let n;try{n=ft(t),await yn(n)}catch(r){const s=t.aborted;n&&!s&&await rn(n,r).catch(i=>C((0,d.bD)(i))),$t(s?"The run was cancelled.":(0,d.bD)(
r)),(0,g.uH)("passed",!1)}process.off("beforeExit",e)}}),7820:((Z,U,o)=>{o.d(U,{a:()=>d,p:()=>g});function g(a){return a.flatMap(E=>E.role==="tool"?[E.call]:[])}function d(a){return a.flatMap(E=>E.role===
"assistant"?[E.text]:[])}}),63533:((Z,U,o)=>{o.d(U,{runBase:()=>it});var g=o(73024),d=o(51455),a=o(76760),E=o(57988),p=o(15729),x=o(31421),D=o(48161),c=o(62791);async function b(k,H,z){const F=K=>(0,p.
$Y)(k,["rev-parse","--verify","--end-of-options",`${K}^{commit}`]),B=await F(H).catch(()=>F(`origin/${H}`)).catch(()=>{});if(B)return B;const W=await(0,p.$Y)(k,["rev-parse","--is-shallow-repository"])===
"true",C=(...K)=>(0,p.$Y)(k,["fetch","--quiet","--no-tags",...K],z);return W&&/[~^]/.test(H)?C("--deepen=50","origin").then(()=>F(H)):(await C(...W?["--depth=1"]:[],"--","origin",H.replace(/^origin\//,
"")),F("FETCH_HEAD"))}async function f(k,H,z){const F=await(0,d.realpath)(await(0,d.mkdtemp)((0,a.join)((0,D.tmpdir)(),"mcp-eval-base-"))),B=()=>{(0,x.spawnSync)("git",["worktree","remove","--force",F],
{cwd:k,env:(0,p._K)(),windowsHide:!0}),(0,g.rmSync)(F,{recursive:!0,force:!0})};process.once("exit",B);try{return await(0,p.$Y)(k,["-c",`core.hooksPath=${D.devNull}`,"worktree","add","--quiet","--deta\
ch",F,H]).catch(W=>Promise.reject(new c.eb(`The base commit could not be checked out: ${(0,c.bD)(W)}`))),await z(F)}finally{process.off("exit",B),B()}}var $=o(48006),m=o(82498),T=o(13856),M=o(19634),v=o(
91928),h=o(95721),y=o(68765),O=o(84470);const N=/^(?:PATH|NODE_PATH|PYTHONPATH|VIRTUAL_ENV|INIT_CWD|GITHUB_WORKSPACE)$/i;function A(k,H){const z=B=>(0,O.hM)(B,{[k]:""},()=>H),F=B=>Object.fromEntries(Object.
entries(B).map(([W,C])=>[W,C&&N.test(W)?z(C):C]));return{path:z,environment:F,expandServer(B,W){const C=Object.fromEntries((0,E.i7)(B,W).unset.map(Q=>[Q,""])),K=(0,y.s)(B,{...W,...C}),{command:J,args:st,
cwd:q,env:rt}=K.spec,tt={command:J&&z(J),args:st.map(z),cwd:q&&z(q),env:F(rt)};return{...K,spec:{...K.spec,...tt}}}}}var V=o(36880),et=o(78474),P=o(885),at=o(82415),ft=o(66085);async function ht(k,{cwd:H,
env:z,redactor:F,signal:B}){B?.throwIfAborted();const W=process.platform==="win32"?{command:k,args:[],shell:!0}:{command:"bash",args:["-e","-c",k]},C=new P.T({...W,cwd:H,env:(0,ft.a)(z)});C.keepLog(C.
child.stdout),C.child.stdin.end();const K=B&&(0,et.addAbortListener)(B,()=>{C.stop()}),J=await C.ended;return K?.[Symbol.dispose](),await C.stop(),B?.throwIfAborted(),C.child.exitCode===0?void 0:`setu\
p ${J}
${(0,at.RB)(C.log(),F)}`.trim()}async function it(k,H){const{ref:z,setup:F,store:B,fetchEnv:W}=H,{fixtures:C}=await(0,v.loadFixtures)(k);let K;try{K=await b(k.cwd,z,W)}catch(X){return{state:"unreadabl\
e",cause:`"${z}" is not a commit here, and fetching it failed: ${(0,c.bD)(X)}`}}const J=`base commit ${K.slice(0,7)}`,st=X=>H.onEvent?.({type:"notice",message:X}),q=j(k,C,F),rt=B&&await(0,M.newestIn)(
B,X=>X.commit===K&&X.suite_name===q);if(rt)return st(`Reusing the stored run of the ${J}`),{state:"found",record:rt};st(`Running the ${J} in a temporary worktree`);const tt=(0,h.s)(k,C),Q=await f(k.cwd,
K,X=>ot(k,X,tt,H));return typeof Q=="string"?{state:"none",note:`The ${J} ${Q}`}:(Q.cases.every(({status:X})=>X!=="error")&&await B?.save({...Q,suite_name:q}),{state:"found",record:Q})}function j({cwd:k,
config:H,settings:z,variables:F},B,W){const{fixtures:C,model_calls:K,isolation:J,timeout:st}=z,q=[H,...B].flatMap(({servers:Q})=>Q),rt=(0,T.dj)(Object.assign({},...q.map(Q=>(0,E.i7)(Q,F).passed))),tt=[
$.A.version,k,H.file,C,K,J,st,W,rt];return`base ${(0,m.s)(JSON.stringify(tt)).slice(0,12)}`}async function ot(k,H,z,{setup:F,signal:B}){const W=A(await(0,d.realpath)(await(0,p.$Y)(k.cwd,["rev-parse","\
--show-toplevel"])),H),C=await(0,p.$Y)(k.cwd,["rev-parse","--show-prefix"]),K=(0,a.resolve)(H,C);if(!(0,g.existsSync)(K))return`has no folder ${C}.`;const[J={},st={}]=[k.env,k.variables].map(nt=>({...W.
environment(nt),PWD:K})),q=F&&await ht(F,{cwd:K,env:J,redactor:z,signal:B});if(q)return`did not build: ${q}`;const rt=await(0,d.realpath)(k.cwd),tt=nt=>nt&&W.path((0,a.resolve)(rt,(0,v.projectPath)(k.
cwd,nt))),{config:Q,overrides:X}=k.options,mt=tt(X?.fixtures);try{const nt=await(0,v.openProject)({cwd:K,env:J,config:tt(Q),overrides:{...X,...mt&&{fixtures:mt}}}),ut=await(0,V.o)({...nt,variables:st},
{signal:B,expand:W.expandServer}),[vt]=ut.servers.map(pt=>pt.error);return!F&&vt&&ut.servers.every(pt=>pt.error!==void 0)?`could not be tested. If it must be installed or built first, say how with set\
up. ${vt}`:{...ut,dirty:!1}}catch(nt){if(nt instanceof c.eb)return`has no suite to run: ${nt.message}`;throw nt}}}),34853:((Z,U,o)=>{o.d(U,{x:()=>g});function g(d){return d.reduce((a,{folded:E})=>a+(E?.
length??1),0)}}),2166:((Z,U,o)=>{o.d(U,{MH:()=>$,ML:()=>m,SW:()=>f,Sm:()=>x,WJ:()=>b,pr:()=>D,uc:()=>c});var g=o(94343),d=o(13856);const a=g.YjP(),E=g.lqM,p={name:a,title:E(a),description:E(a)},x=g.IeY(
T=>T!==void 0),D=g.IeY(d.OW),c=g.Ikc({...p,inputSchema:E(x),outputSchema:E(x),annotations:E(D),execution:E(D),_meta:E(D)}),b=g.Ikc({...p,uri:a,mimeType:E(a)}),f=g.Ikc({...p,uriTemplate:a,mimeType:E(a)}),
$=g.Ikc({...p,arguments:E(g.YOg(g.Ikc({...p,required:E(g.zMY())})))}),m=g.Ikc({capabilities:D,instructions:E(a),tools:g.YOg(c),resources:g.YOg(b),resource_templates:g.YOg(f),prompts:g.YOg($)})}),62791:((Z,U,o)=>{
o.d(U,{$8:()=>d,Wz:()=>a,bD:()=>E,eb:()=>g});class g extends Error{name="UsageError"}class d extends g{problems;constructor(x){super(x.map(({file:D,line:c,message:b})=>`${D}${c?`:${c}`:""}: ${b}`).join(
`
`)),this.problems=x}}class a extends Error{name="ModelUnavailableError"}function E(p){return p?.message??String(p)}}),48454:((Z,U,o)=>{o.d(U,{parseRecord:()=>ft});var g=o(13856),d=o(62791),a=o(94343),
E=o(43759),p=o(2166),x=o(56147),D=o(59329);const c=a.YjP(),b=a.YOg(c),f=a.aig(),$=a.zMY(),m=a.lqM,T=a.Ikc({id:c,name:m(c),cases:b,contract:m(p.ML),error:m(c),protocol_version:m(c),stdout_noise:b,starts:f,
startup_ms:f}),M=a.Ikc({step_id:c,kind:a.k5n(["tool","resource","prompt","say"]),tool:c,status:a.k5n(["pass","fail","error","skip"]),mode:a.k5n(["live","simulation"]),duration_ms:f,output:c,structured:m(
c),truncated:m(a.Ikc({bytes:f,sha256:c,stable_start:c,stable_sha256:c})),assertions:a.YOg(a.Ikc({type:c,passed:$,message:c,line:m(f),expected:m(c),received:m(c)})),error:m(c),line:m(f),server:m(c),input:p.
Sm,expect:p.pr}),v=a.Ikc({name:c,arguments:p.pr,failed:m(c),primitive:m(a.k5n(["resource","prompt"])),stubbed:m($)}),h=a.Ikc({model:m(c),transcript:a.YOg(a.KCZ([a.Ikc({role:a.k5n(["user","assistant"]),
text:c}),a.Ikc({role:a.euz("tool"),call:v,result:c})])),live_calls:f,reused_calls:f,input_tokens:f,output_tokens:f,answers:a.YOg(a.Ikc({request_hash:c,answer:p.Sm}))}),y=a.k5n(["pass","fail","error","\
known_failure","skip"]),O=a.Ikc({case_name:c,status:y,mode:a.k5n(["live","simulation","transcript"]),duration_ms:f,steps:a.YOg(M),error:m(c),file:m(c),servers:b,stderr:m(c),known_failure:m(c),notes:m(
b),volatile:a.Ikc({literals:a.g1P(c,c),patterns:b,at:f}),models:m(h),reused:m($),metrics:m(a.YOg(a.Ikc({name:c,score:a.mee(f),threshold:a.mee(f),passed:$,reason:m(c),error:m(c)}))),trials:m(a.Ikc({passed:f,
total:f,required:f}))}),N={run_id:c.check(E.Fk(/^[\w-]{1,100}$/)),suite_name:c,fixtures:c,partial:$,commit:a.mee(c),started_at:f,ended_at:f,total_cases:f,passed:f,failed:f},A=a.YOg(a.Ikc({rule:a.k5n([
...D.Rp,"pass_rate","lookback","no_run","server","baseline","budget"]),message:c})),V=a.YOg(a.Ikc({rule:c,level:a.k5n(["error","warning"]),server:c,subject:c,message:c})),et=a.k5n(["regression","fixed",
"new","removed","changed","unchanged"]),P=a.Ikc({base_run_id:c,base_commit:a.mee(c),cases:a.YOg(a.Ikc({case_name:c,change:et,renamed_from:m(c),base_status:m(y),head_status:m(a.KCZ([y,a.euz("draft")])),
detail:m(c),steps:a.YOg(a.Ikc({step_id:c,change:et,diff:m(c),latency:m(a.Ikc({base_ms:f,head_ms:f}))})),metrics:a.YOg(a.Ikc({name:c,base:f,head:f}))})),contract:a.YOg(a.Ikc({severity:a.k5n(["breaking",
"routing","compatible"]),server:c,subject:c,message:c,before:m(c),after:m(c),folded:m(b)})),edits:a.YOg(a.Ikc({case_name:m(c),weakened:$,message:c})),new_lint:V}),at=a.Ikc({...N,format_version:a.euz(x.
Hp),dirty:$,shard:m(a.Ikc({index:f,total:f})),isolation:m(a.k5n(D.Ce)),cases:a.YOg(O),not_run:a.YOg(a.Ikc({case_name:c,reason:a.k5n(["draft","filter","shard"])})),servers:a.YOg(T),lint:V,coverage:a.Ikc(
{tools:f,tools_covered:f,tool_list_bytes:f,unused:a.YOg(a.Ikc({server:c,tools:b,resources:b,prompts:b}))}),settings:a.Ikc({min_pass_rate:f,lookback_runs:f,fail_on:a.YOg(a.k5n(D.Rp)),lint:a.g1P(c,a.k5n(
["error","warning","off"])),tool_list_budget:m(f)}),history:m(a.YOg(a.Ikc({...N,failing_cases:b}))),comparison:m(P),gate:m(a.Ikc({passed:$,reasons:A,waived:m(a.Ikc({by:c,reasons:A})),pass_rate:a.mee(f),
min_pass_rate:f,runs:f}))});function ft(it){const j=(0,g.qF)(it);if(!(0,g.OW)(j))throw new d.eb("it is not a run record: it is not a JSON object, or was cut short");if(typeof j.format_version=="number"&&
j.format_version>x.Hp)throw new d.eb(`it has format version ${j.format_version}, which needs a newer mcp-eval than this one`);const ot=at.safeParse(j).error?.issues[0]?.path;if(ot)throw new d.eb(`it i\
s not a valid run record: ${ot.join(".")} is missing or wrong`);const k=j;if(!ht(k))throw new d.eb("it is not a valid run record: its totals disagree with its cases");return k}function ht({cases:it,passed:j,
failed:ot,total_cases:k}){const H=it.filter(({status:z})=>z==="pass");return j===H.length&&ot===it.filter(x.DI).length&&k===j+ot}}),86041:((Z,U,o)=>{o.d(U,{P:()=>a,j:()=>d});var g=o(48161);class d extends Error{exitCode;constructor(p){
super(`Stopped by ${p}`),this.exitCode=128+g.constants.signals[p]}}function a(){const E=new AbortController;for(const p of["SIGINT","SIGTERM","SIGHUP"])process.on(p,()=>{const x=new d(p);E.signal.aborted&&
process.exit(x.exitCode),E.abort(x)});return E.signal}}),59329:((Z,U,o)=>{o.d(U,{Ce:()=>d,K$:()=>x,Rp:()=>g,a$:()=>E,o9:()=>a,t$:()=>p});const g=["regression","breaking","lint","removed","changed","we\
akened"],d=["fresh","auto","shared"],a=["changed","live","none"],E={fixtures:"evals",timeout:3e4,isolation:"fresh",model_calls:"changed",on_missing_key:"error",history_dir:".mcp-eval",min_pass_rate:1,
lookback_runs:1,fail_on:["regression","breaking","lint","removed"],lint:{}},p=10;function x({min_pass_rate:D,lookback_runs:c,fail_on:b,lint:f,tool_list_budget:$}){return{min_pass_rate:D,lookback_runs:c,
fail_on:b,lint:f,tool_list_budget:$}}}),48006:((Z,U,o)=>{o.d(U,{A:()=>g});const g={name:"mcp-eval",version:"1.0.0"}}),56705:((Z,U,o)=>{o.d(U,{$:()=>c,P:()=>b});var g=o(2837),d=o(6774);const a=6,E=240;
function p({message:f}){const[$=""]=f.trim().split(`
`,1);return(0,g.$Q)($.trimEnd(),E).replace(/[.:]$/,"")}function x(f){const $=f.slice(0,a).map(p);return f.length>a&&$.push((0,g.U9)(f.length-a,"more reason")),$.join("; ")}function D({passed:f,total_cases:$}){
return $===0?"no case was judged":`${f} of ${(0,g.U9)($,"case")} passed`}function c({verdict:f,record:$}){const T=$.cases.some(({mode:v,status:h})=>v==="live"&&h!=="skip")?"":`, ${f.passed?"but":"and"}\
 no server was tested`,M=[x(f.reasons)||D($)];return f.waived?.reasons.length&&M.push(`Waived by ${(0,g.$Q)(f.waived.by,E)}: ${x(f.waived.reasons)}`),{verdict:`MCP evals ${f.passed?"passed":"failed"}${T}`,
why:`${M.join(". ")}.`}}function b(f){const{verdict:$,why:m}=c(f);return(0,d.F0)(`${$}: ${m}`.replace(/\s+/g," "))}}),60081:((Z,U,o)=>{o.d(U,{AU:()=>x,IT:()=>f,Ur:()=>p,om:()=>c,tp:()=>D,wp:()=>b});var g=o(
82758),d=o(46952);const a={diff:30,code:15},E=12;function p($,m,T){return`${$==="good"?"\u2705":"\u274C"} **${m}**${T?` for ${(0,d.mG)([{name:T}])}`:""}`}function x($,m){return`<details><summary>${$}<\
/summary>

${m}

</details>`}function D([$=[],...m],T=()=>"---"){return[$.map(d.Hn),$.map((v,h)=>T(h)),...m.map(v=>v.map(d.Hn))].map(v=>`| ${v.join(" | ")} |`).join(`
`)}function c($){return $.kind==="text"?(0,d.FY)($.text):$.kind==="table"?D($.rows):(0,d.DV)((0,g.K)($,a[$.kind]),$.kind==="diff"?"diff":"text")}function b({title:$}){return`- ${(0,d.FY)($)}
`}function f($,m){const T=($.details?.()??[]).filter(({extra:v})=>!v);if(T.length===0)return b($);let M=$.result?`
**${(0,d.FY)($.title)}**

`:`${b($)}
`;for(const v of T){const y=`${!$.result&&v.kind==="diff"&&v.text.split(`
`).length>E?x("Diff",c(v)):c(v)}

`;if(M.length+y.length>m)return`${M}\u2026

`;M+=y}return M}}),46952:((Z,U,o)=>{o.d(U,{DV:()=>b,FY:()=>T,Hn:()=>M,mG:()=>m});var g=o(6774),d=o(61582);const a=/[@#$]|:\/\/|www\.|gh-\d|:[\w+-]+:|[\da-f]{7}/i,E=/[\\`*[\]<>&~]|(?<![a-z\d])_|_(?![a-z\d])/gi,
p=/^(\d*)([-+=:.)|])/,x=20;function D(v,h){let y=h-1;const O=v.replace(/`+/g,N=>(y=Math.max(y,Math.min(N.length,x)),N.length>x?`${N.slice(0,x)}\u2026`:N));return{fence:"`".repeat(y+1),content:O}}function c(v){
const{fence:h,content:y}=D(v,1),O=/^[` ]|[` ]$/.test(y)?" ":"";return`${h}${O}${y}${O}${h}`}function b(v,h){const{fence:y,content:O}=D(v.join(`
`),3);return`${y}${h}
${(0,g.pq)(O)}
${y}`}function f(v){const h=[];for(const y of v.filter(({text:O})=>O!=="")){const O=h.at(-1);O?.code===y.code?O.text+=y.text:h.push({...y})}return h}function $(v){return v.code||!a.test(v.text)?[v]:v.
text.split(/( +)/).map(h=>({text:h,code:a.test(h)}))}function m(v){const h=f((0,d.Xe)(v)).map(O=>({...O,text:(0,g.jQ)(O.text)})),y=f(h.flatMap($)).map(O=>O.code?c(O.text):O.text.replace(E,"\\$&")).join(
"");return(0,g.pq)(y)}function T(v){return m(v).trim().replace(p,(h,y,O)=>y&&!".)".includes(O)?h:`${y}\\${O}`)}function M(v){return m(v).replaceAll("\\|","\\\u200B|").replaceAll("|","\\|")}}),6774:((Z,U,o)=>{
o.d(U,{F0:()=>c,Vg:()=>p,jQ:()=>x,pq:()=>D});const g=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,d=String.raw`\p{Default_Ignorable_Code_Point}`,a=new RegExp(String.raw`^([\t\p{Zs}${d}]*:)(?=${d}*:.*:${d}*:)`,
"gmu"),E=new RegExp(String.raw`(#${d}*#${d}*(?:vso)?)\[`,"gu");function p(b){return`\\u${b.charCodeAt(0).toString(16).padStart(4,"0")}`}function x(b){return b.replace(g,f=>f==="\r"?"\\r":p(f))}function D(b){
return b.replace(a,"$1\\").replace(E,"$1\\[")}function c(b){return D(x(b.replaceAll(`\r
`,`
`)))}}),94849:((Z,U,o)=>{o.d(U,{AX:()=>v,X0:()=>f,aW:()=>M});var g=o(57975),d=o(56147),a=o(11309),E=o(2837),p=o(61582),x=o(24009);const D=20;function c({file:h},y,O=y.line){return[...h?[{place:O?`${h}\
:${O}`:h}," "]:[],"step ",{name:y.step_id},": "]}function b({expected:h,received:y},O){const N=h===void 0||y===void 0?"":(0,a.N)(h,y);return N?[{kind:"diff",from:"expected",to:"received",text:N,extra:O}]:
[]}function f({diff:h}){return h?[{kind:"diff",from:"base",to:"head",text:h}]:[]}function $(h,y,O){const N=O?f(O):[],A=O?.change==="regression"&&N.length>0,V=y.assertions.filter(({passed:P})=>!P),et=y.
expect.error?void 0:V.find(({type:P})=>P==="error");return[...y.error?(0,p.wW)(c(h,y),y.error):[],...(et?[et]:V).flatMap(P=>[...(0,p.wW)(c(h,y,P.line),P.message),...b(P,A)]),...N]}function m({error:h,
file:y,steps:O,metrics:N=[]}){return!h||[...O,...N].some(A=>A.error&&h.includes(A.error))?[]:(0,p.wW)(y?[{place:y},": "]:[],h)}function T({stderr:h="",error:y="",steps:O}){const N=h.trim();return!N||[
y,...O.map(A=>A.error)].some(A=>A?.includes(N))?[]:[(0,p.n8)("The server's stderr ends:"),{kind:"code",text:(0,g.stripVTControlCharacters)(N),tail:!0}]}function M(h,y){const O=new Map(y?.steps.map(P=>[
P.step_id,P])),N=P=>O.get(P.step_id)?.change==="regression",A=h.steps.filter(d.DI),V=A.toSorted((P,at)=>Number(N(at))-Number(N(P))).slice(0,D),et=h.steps.filter(({status:P})=>P==="skip").length;return[
...m(h),...V.flatMap(P=>$(h,P,O.get(P.step_id))),...A.length>V.length?[(0,p.n8)(`${(0,E.U9)(A.length-V.length,"more step")} failed.`)]:[],...A.length>0&&et>0?[(0,p.n8)(`${(0,E.U9)(et,"later step")} di\
d not run.`)]:[],...(h.metrics??[]).filter(({passed:P})=>!P).map(P=>(0,p.n8)(...(0,x.ir)(P,y))),...(h.notes??[]).flatMap(P=>(0,p.wW)(["Note: "],P)),...T(h)]}function v(h){const y=h.steps.find(d.DI),O=h.
metrics?.find(({passed:A})=>!A);return y?.error??y?.assertions.find(({passed:A})=>!A)?.message??h.error??(O?O.error??`${O.name} is under its threshold`:"Failed")}}),24009:((Z,U,o)=>{o.d(U,{PP:()=>m,Yg:()=>c,
e6:()=>$,ir:()=>D});var g=o(7820),d=o(2837),a=o(61582),E=o(31568);const p=20,x=3;function D(T,M){const v={name:T.name};if(T.score===null)return[v,` has no score: ${T.error??"the judge gave none"}`];const h=M?.
metrics.find(O=>O.name===T.name),y=[T.threshold===null?"no threshold":`threshold ${(0,E.fN)(T.threshold)}`,...h?[`${(0,E.x8)(h.head-h.base,E.fN)} from ${(0,E.fN)(h.base)} on base`]:[]];return[v,` scor\
ed ${(0,E.fN)(T.score)} (${y.join(", ")})`,T.reason?`: ${T.reason}`:""]}function c({failed:T,stubbed:M}){return[M?" (stubbed)":"",T===void 0?"":" (failed)"]}function b(T){return[{name:`${T.name} ${JSON.
stringify(T.arguments)}`},...c(T)]}function f(T,M){const v=Math.max(T.length,M.length,1),h=(N,A)=>{const V=N[A];return V?b(V):[A===0?"no calls":""]},y=Array.from({length:Math.min(v,p)},(N,A)=>[h(T,A),
h(M,A)]),O={kind:"table",rows:[[["Calls on base"],["Calls on head"]],...y]};return v>p?[O,(0,a.n8)(`${(0,d.U9)(v-p,"later call")} left out.`)]:[O]}function $(T,M,v){if(M.status==="error"||!T.models?.transcript.
length||!M.models?.transcript.length)return[];const[h,y]=[(0,g.p)(T.models.transcript),(0,g.p)(M.models.transcript)],O=new Set([...h,...y].map(({name:A})=>A)),N=v.filter(({server:A})=>M.servers.includes(
A)).sort((A,V)=>Number(O.has(V.subject))-Number(O.has(A.subject)));return[...f(h,y),...N.slice(0,x).map(({message:A})=>(0,a.n8)("Likely cause: ",A))]}function m(T){const M=O=>T.reduce((N,{models:A})=>N+
(A?.[O]??0),0),[v,h]=[M("live_calls"),M("reused_calls")];if(v+h===0)return[];const y=v>0?` Tokens: ${M("input_tokens")} in, ${M("output_tokens")} out.`:"";return[[`Model calls: ${v} live, ${h} reused.${y}`]]}})};

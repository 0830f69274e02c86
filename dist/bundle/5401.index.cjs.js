"use strict";exports.id=5401,exports.ids=[5401,8454,3533],exports.modules={55401:((X,B,o)=>{o.r(B),o.d(B,{main:()=>$n});var v=o(33838),l=o(62791),a=o(86041),T=o(73024),y=o(76760);class M extends Error{name="ApiErr\
or";status;constructor(e,n){super(e),this.status=n}}const F=90;function u(t){return async(e,n)=>{const r=await t(e,n),s=new Response(r.body&&await r.arrayBuffer(),r);return Object.defineProperty(s,"ur\
l",{value:r.url})}}async function U(t,e){const[{getOctokit:n},{defaults:r},{retry:s},{throttling:i}]=await Promise.all([Promise.all([o.e(8282),o.e(1351)]).then(o.bind(o,61351)),o.e(8282).then(o.bind(o,
48282)),Promise.all([o.e(3251),o.e(9735)]).then(o.bind(o,49735)),Promise.all([o.e(3251),o.e(6856)]).then(o.bind(o,86856))]),c=(p,E,C,S)=>p<=F&&S<2,d={request:{signal:e,fetch:u(r.request?.fetch)},retry:{
retryAfterBaseValue:500},throttle:{onRateLimit:c,onSecondaryRateLimit:c}};return n(t,d,s,i)}function h(t,e){const{status:n,response:r}=t;if(!r)return new M(`GitHub could not be reached (${(0,l.bD)(t)}\
)`);const s=r.data?.message??"no reason given",i=n===403&&!/rate limit/i.test(s);return new M(`GitHub answered ${n} (${s})${i?`: the job needs \`${e}\``:""}`,n)}function $(t,e,n){const[r="",s=""]=t.split(
"/");let i;return async(c,d)=>{if(!e)throw new M("the input github-token is empty");i??=U(e,n);try{return await d(await i,{owner:r,repo:s})}catch(p){throw n.throwIfAborted(),h(p,c)}}}function m(t){if(!(t instanceof
M&&(t.status===404||t.status===410)))throw t}var I=o(58587);const R=["fixtures","min_pass_rate","lookback_runs","fail_on","setup","timeout","concurrency","isolation","model_calls"],w=t=>(0,v.V4)(t)||void 0;
function f(t,e){return(0,I.ZY)(`The input ${t}`,w(t)??e[0],n=>(0,I.HU)(n,e))}function g(){try{const t=f("mode",["run","merge","comment"]),e=w("shard");if(e&&t!=="run")throw new l.eb(`The input shard c\
annot be used with mode: ${t}.`);return{mode:t,history:f("history",["artifact","cache","none"]),comment:f("comment",["always","on-change","never"]),shard:e?(0,I.uK)(e):void 0}}catch(t){if(!(t instanceof
l.eb))throw t;return{mode:"run",history:"none",comment:w("comment")==="never"?"never":"always",invalid:t}}}function O(){const t=w("working-directory")??".";return{...g(),token:(0,v.V4)("github-token"),
workingDirectory:t,key:w("key")??y.posix.normalize(`${(0,v.kb)(t)}/`).replace(/^\.\/$|\/$/,""),config:w("config"),shardResult:w("shard-result")}}function P(){const t=R.map(e=>[e,w(e.replaceAll("_","-"))]);
return(0,I.P$)(Object.fromEntries(t.filter(([,e])=>e)))}const b=["push","schedule","workflow_dispatch"],V=t=>/^refs\/heads\/(.+)$/.exec(t)?.[1];function et(t,e,n){if(t==="pull_request_target"||t==="wo\
rkflow_run")return{kind:"privileged",finishedRun:n.workflow_run};if(n.pull_request){const{number:r,head:s,base:i}=n.pull_request;return{kind:"pull_request",branch:i.ref,number:r,headSha:s.sha,baseSha:i.
sha}}if(n.merge_group){const{base_sha:r,base_ref:s,head_ref:i}=n.merge_group,c=Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(i)?.[1])||void 0;return{kind:"merge_group",branch:V(s)??s,number:c,baseSha:r}}return t!==
"push"?{kind:"standing",branch:V(e)}:{kind:"push",branch:V(e),before:/^0*$/.test(n.before??"")?void 0:n.before}}function x(t){const e=process.env[t];if(e)return e;throw new l.eb(`${t} is not set. Outs\
ide GitHub Actions, use the mcp-eval command.`)}function at(t){return/\.github\/workflows\/.+?\.ya?ml(?=@|$)/i.exec(t)?.[0]??t}function ft(t){const{env:e}=process,n=x("GITHUB_EVENT_NAME"),r=JSON.parse(
(0,T.readFileSync)(x("GITHUB_EVENT_PATH"),"utf8")),s=x("GITHUB_REPOSITORY"),i=Number(x("GITHUB_RUN_ID")),c=e.GITHUB_SERVER_URL||"https://github.com",d=e.GITHUB_WORKSPACE||process.cwd(),p=O();return{inputs:p,
event:n,trigger:et(n,e.GITHUB_REF??"",r),run:{id:i,attempt:Number(e.GITHUB_RUN_ATTEMPT||1),url:`${c}/${s}/actions/runs/${i}`,workflow:at(e.GITHUB_WORKFLOW_REF||x("GITHUB_WORKFLOW"))},sha:x("GITHUB_SHA"),
serverUrl:c,workspace:d,cwd:(0,y.resolve)(d,p.workingDirectory),api:$(s,p.token,t),signal:t}}var ht=o(33551),it=o(15871),j=o(15270),ot=o(6774),k=o(2837);const H=4e3;let z;function _(t){return z??=(0,ht.
l)(process.env,(0,it._Z)((0,v.V4)("setup"))),z.text(t)}const L=t=>(0,ot.F0)(_(t)),W=t=>(0,v.pq)(L(t)),N=t=>(0,v.$e)((0,k.$Q)(L(t),H));function K(t,{title:e,...n}={}){(0,v.z3)((0,k.$Q)(L(t),H),{...n,title:e&&
(0,k.$Q)(L(e),200)})}function J(t){const e=(0,j.o)(t,!0);e&&(0,v.pq)(e)}var st=o(66095),q=o(91928),rt=o(36880),tt=o(56147),Q=o(15729);async function Z(t,e){return(await t("contents: read",(r,s)=>r.rest.
repos.listCommits({...s,sha:e,per_page:100}))).data.map(({sha:r})=>r)}async function mt(t,e,n){const r=await t("contents: read",(s,i)=>s.rest.repos.compareCommitsWithBasehead({...i,basehead:`${e}...${n}`,
per_page:1})).catch(m);return r&&{commit:r.data.merge_base_commit.sha,behindHead:r.data.ahead_by}}async function nt(t,e,n){const r=await(0,Q.$Y)(t.cwd,["cat-file","commit","HEAD"]).catch(()=>""),[s=""]=r.
split(`

`),[i,c]=Array.from(s.matchAll(/^parent (\w+)$/gm),([,E])=>E);return i&&c===e?i:await(0,Q.$Y)(t.cwd,["rev-parse","HEAD"]).catch(()=>"")!==e?n:(await mt(t.api,n,e).catch(()=>{}))?.commit??n}async function ut(t){
const{trigger:e}=t;switch(e.kind){case"pull_request":return nt(t,e.headSha,e.baseSha);case"merge_group":return e.baseSha;case"push":return e.before;default:return t.sha}}var vt=o(63533);function Ut({serverUrl:t,
inputs:e}){const n=`http.${t}/.extraheader`,r=Buffer.from(`x-access-token:${e.token}`).toString("base64"),s=Number(process.env.GIT_CONFIG_COUNT??0);return{...process.env,GIT_CONFIG_COUNT:String(s+2),[`\
GIT_CONFIG_KEY_${s}`]:n,[`GIT_CONFIG_VALUE_${s}`]:"",[`GIT_CONFIG_KEY_${s+1}`]:n,[`GIT_CONFIG_VALUE_${s+1}`]:`AUTHORIZATION: basic ${r}`}}function pt(t,e,n){const r=t.inputs.token?Ut(t):void 0;return(0,vt.
runBase)(e,{ref:n,setup:e.settings.setup,fetchEnv:r,signal:t.signal,onEvent:J})}var yt=o(48454);const Bt=(t,e)=>!!(t&&e&&t!==e);function Ft(t,e,n){return n.id!==t.run.id&&b.includes(n.event)&&!Bt(n.head_repository?.
id,n.repository?.id)&&n.head_branch===e&&[at(n.path),n.name].includes(t.run.workflow)}async function _t(t,e,n){const{data:r}=await t.api("actions: read",(s,i)=>s.rest.actions.listWorkflowRunsForRepo({
...i,head_sha:n,branch:e,per_page:100}));return r.workflow_runs.filter(s=>s.head_sha===(n??s.head_sha)&&Ft(t,e,s))}var pe=o(38321),Wt=o(82498);const Ot=256,Yt=Ot*2**20;async function Et(t,e,n){return(await t(
"actions: read",(s,i)=>s.paginate(s.rest.actions.listWorkflowRunArtifacts,{...i,run_id:e,name:n,per_page:100}))).sort((s,i)=>i.id-s.id)}async function we(t,{id:e,expired:n,size_in_bytes:r,digest:s}){if(r>
Yt)throw new l.eb(`The artifact is over the limit of ${Ot} MB.`);const i={parseSuccessResponseBody:!1},c=n?void 0:await t("actions: read",(p,E)=>p.rest.actions.downloadArtifact({...E,artifact_id:e,archive_format:"\
zip",request:i})).catch(m);if(!c)throw new l.eb("The artifact has expired.");const d=await(0,pe.buffer)(c.data);if(s&&s!==`sha256:${(0,Wt.s)(d)}`)throw new l.eb("The artifact is damaged: its digest di\
ffers.");return d}async function Tt(t,e){const[n,{unzipSync:r}]=await Promise.all([we(t,e),o.e(1306).then(o.bind(o,51306))]);return s=>{let i=!1;const c=({name:d,originalSize:p})=>{if(i||d!==s)return!1;
if(p>Yt)throw new Error(`${s} is over the limit of ${Ot} MB`);return i=!0,!0};try{const d=r(n,{filter:c})[s];if(!d)throw new Error(`it has no ${s}`);return new TextDecoder().decode(d)}catch(d){throw new l.
eb(`The artifact is damaged: ${(0,l.bD)(d)}.`)}}}const It=(...t)=>(0,Wt.s)(JSON.stringify(t)).slice(0,12);function St(t,e,...n){const r=e.replace(/[^\w.]+/g,"-").slice(0,60),s=e||n.length>0?It(e,...n):
"";return["mcp-eval",t,r,s].filter(Boolean).join("-")}const kt=(t,e,n)=>St("history",t,e,n),Ht=t=>St("results",t),Gt=(t,{index:e,total:n})=>`${St("shard",t)}-${e}-of-${n}`;function ge(t,e){const[,n,r]=/-(\d+)-of-(\d+)$/.
exec(e)??[],s={index:Number(n),total:Number(r)};return n&&Gt(t,s)===e?s:void 0}const dt="record.json",bt="baseline.json",Kt=10;function ve(t,e){const{api:n}=t,r=kt(t.inputs.key,t.run.workflow,e);let s;
function i(){return s??=c(),s}async function c(){const{data:S}=await n("actions: read",(A,D)=>A.rest.actions.listArtifactsForRepo({...D,name:r,per_page:100})),Y=S.artifacts.filter(({workflow_run:A})=>(A?.
head_branch??e)===e&&!Bt(A?.head_repository_id,A?.repository_id)),G=Y.flatMap(({workflow_run:A,...D})=>A?.id&&A.head_sha?[{artifact:D,runId:A.id,commit:A.head_sha}]:[]);return G.sort((A,D)=>D.runId-A.
runId||D.artifact.id-A.artifact.id),{candidates:G,isComplete:S.total_count<=S.artifacts.length&&G.length===Y.length}}const d=(S,Y)=>({commit:S,read:async()=>(await Tt(n,Y))(dt)});async function*p(S){for(const{
artifact:Y,runId:G,commit:A}of S.slice(0,Kt)){const D=await n("actions: read",(lt,gt)=>lt.rest.actions.getWorkflowRun({...gt,run_id:G})).catch(m);D&&Ft(t,e,D.data)&&(yield d(A,Y))}}async function*E(S){
for(const Y of(await _t(t,e,S)).slice(0,Kt))for(const G of await Et(n,Y.id,r))yield d(Y.head_sha,G)}async function*C(S){const{candidates:Y}=await i();yield*p(S.flatMap(G=>Y.filter(({commit:A})=>A===G)))}
return{async*runsOf([S,...Y]){if(!S)return;try{yield*C([S])}catch(D){throw yield*E(S),D}const{candidates:G,isComplete:A}=await i();!A&&!G.some(({commit:D})=>D===S)&&(yield*E(S)),yield*C(Y)},async*newest(){
const{candidates:S,isComplete:Y}=await i();yield*S.length>0||Y?p(S):E()}}}var ct=o(51455);const zt=9,ye=2*zt,$e=/^(?:::(?:warning|error)::Failed to restore|Cache restore skipped): (.+)/,At=".mcp-eval-\
cache",xt=`${At}/record.json`,Vt=(t,e)=>`${kt(t.inputs.key,t.run.workflow,e)}-`;async function Jt(t,e){const n=await Promise.all([o.e(3489),o.e(3104),o.e(8091)]).then(o.bind(o,18091));if(!n.isFeatureAvailable())
throw new Error("this runner has no cache service");await(0,ct.mkdir)((0,y.join)(t.workspace,At),{recursive:!0});try{return await e(n,(0,y.join)(t.workspace,xt))}finally{await(0,ct.rm)((0,y.join)(t.workspace,
At),{recursive:!0,force:!0})}}async function Oe(t,e){const{write:n}=process.stdout;let r;process.stdout.write=(...s)=>(r??=$e.exec(String(s[0]))?.[1],n.apply(process.stdout,s));try{const s=await t.restoreCache(
[xt],e[0]??"",e);if(r)throw new Error(`the cache could not be read (${r})`);return s}finally{process.stdout.write=n}}function Ee(t,e){const n=Vt(t,e),r=s=>Jt(t,async(i,c)=>{const d=await Oe(i,s);if(!d)
return;const p=await(0,ct.readFile)(c,"utf8").catch(()=>{});return{commit:d.slice(n.length).replace(/-.*/,""),read:async()=>p??Promise.reject(new l.eb("The cache entry holds no record."))}});return{async*runsOf(s){
const i=s.slice(0,ye);for(;i.length>0;){const c=i.slice(0,zt),d=await r(c.map(E=>`${n}${E}-`)),p=d?c.indexOf(d.commit):-1;d&&p>=0&&(yield d),i.splice(0,p+1||c.length)}},async*newest(){const s=await r(
[n]);s&&(yield s)}}}function Te(t,e,n){return Jt(t,async(r,s)=>{await(0,ct.writeFile)(s,JSON.stringify(n));const i=`${Vt(t,e)}${n.commit??t.sha}-${t.run.id}-${t.run.attempt}`;if(await r.saveCache([xt],
i)===-1)throw new Error("the cache did not take it. If matrix legs share a `key`, give each its own")})}const Ie=5,Qt=t=>t.slice(0,7);async function Se({commit:t,read:e}){const n=(0,yt.parseRecord)(await e());
if(n.partial||n.shard)throw new l.eb("It holds only a part of the suite.");if(n.commit&&n.commit!==t)throw new l.eb("Its job checked out another commit.");return{...n,commit:t,dirty:!1}}async function ke({
cwd:t},e){return(await(0,Q.$Y)(t,["rev-list","--max-count=100","--end-of-options",e]).catch(()=>e)).split(`
`)}function be(t,e,n){const r=t.inputs.history==="cache"?Ee(t,e):ve(t,e);async function s(d){let p=0;for await(const E of d)try{return await Se(E)}catch(C){if(!(C instanceof l.eb))throw C;if(n.add(`Th\
e stored run of ${Qt(E.commit)} was passed over. ${C.message}`),++p===Ie)break}}async function i(d){const p=await s(r.runsOf(d.slice(1)));return p&&{record:p,behind:(0,k.U9)(d.indexOf(p.commit??""),"c\
ommit")}}async function c(d){const p=await s(r.newest()),E=p?.commit?await mt(t.api,p.commit,d):void 0;if(!(!p||!E||E.commit!==p.commit))return{record:p,behind:(0,k.U9)(E.behindHead,"commit")}}return{
of:d=>s(r.runsOf([d])),newest:()=>s(r.newest()),async nearestAncestorOf(d){const{value:p}=await r.newest()[Symbol.asyncIterator]().next();if(!p)return;let E;const C=await Z(t.api,d).catch(Y=>(E=Y,ke(t,
d))),S=await i(C)??await c(d);if(!S&&E)throw E;return S}}}var Ae=o(58500);const xe=6e4,Re=1e4;async function Pe(t,{branch:e,commit:n,since:r},s){for(let i=1e3;;i=Math.min(2*i,Re)){const c=await _t(t,e,
n).catch(()=>[]),d=await s(),p=r+xe-Date.now();if(d||p<=0||c.every(({status:E})=>E==="completed"))return d;W(`Waiting up to ${Math.ceil(p/1e3)} s for the run of the base commit.`),await(0,Ae.setTimeout)(
Math.min(i,p),void 0,{signal:t.signal})}}const Me=100,Rt=t=>({record:t,stored:t});async function Pt(t,e,n){const r="branch"in t.trigger&&t.trigger.branch;if(!(!r||t.inputs.history==="none"||e.storeFault))
try{return await n(be(t,r,e.notes))}catch(s){t.signal.throwIfAborted(),e.storeFault=_((0,l.bD)(s));return}}async function Ne(t,e,n,r){const s=await pt(t,e,n).catch(i=>{if(t.signal.throwIfAborted(),i instanceof
l.$8)throw i;return{state:"unreadable",cause:(0,l.bD)(i)}});return s.state==="unreadable"?r.buildFault=_(s.cause):s.note&&r.notes.add(_(s.note)),s.state==="found"?s.record:void 0}function Mt(t,e,n,{record:r,
stored:s}){const{lookback_runs:i}=e.settings,{notes:c,storeFault:d,buildFault:p}=n,E=s?[(0,tt.lj)(s),...s.history??[]]:[];E.splice(Math.max(Me,i));const C=d??p,S=!r&&t.trigger.kind!=="push",Y=d&&i>1;if(C&&
(S||Y))return{baseline:{state:"unreadable",cause:C},history:E};if(C){const A=d?`Earlier runs could not be read: ${d}.`:`The base could not be built: ${C}`;N(A),c.add(A)}const G=[...c].join(" ")||void 0;
return{baseline:r?{state:"found",record:r,note:G}:{state:"none",note:G},history:E}}async function Ce(t){const e=await ut(t);return e?Pt(t,{notes:new Set},n=>n.of(e)):void 0}async function Zt(t,e){const{
trigger:n}=t,r=Date.now(),s={notes:new Set},i=D=>Pt(t,s,D),c=D=>({provisional:D.record,conclude:async()=>Mt(t,e,s,D)}),d=await ut(t);if(!d||n.kind==="privileged"||!n.branch)return e.settings.lookback_runs>
1&&s.notes.add("A tag or a new branch has no earlier runs to pool."),c({});const{branch:p}=n,E=await i(D=>D.of(d));if(E)return c(Rt(E));const C=n.kind!=="standing",S=C&&e.settings.setup?await Ne(t,e,d,
s):void 0;if(S)return c({record:S,stored:await i(D=>D.newest())});const Y={...s},G=await Pt(t,Y,D=>D.nearestAncestorOf(d)),A=async()=>{const D=()=>i(gt=>gt.of(d)),lt=C?await i(()=>Pe(t,{branch:p,commit:d,
since:r},D)):void 0;if(lt)return Mt(t,e,s,Rt(lt));if(s.storeFault??=Y.storeFault,G){const gt=C?" Once it has one, a re-run may help.":"";s.notes.add(`The baseline is ${G.behind} behind \`${Qt(d)}\`, wh\
ich has no stored run.${gt}`)}else C&&n.kind!=="push"&&t.inputs.history!=="none"&&!e.settings.setup&&s.notes.add(`No run of this workflow is stored for \`${p}\`. A push to it stores one; \`setup\` builds\
 the base instead.`);return Mt(t,e,s,Rt(G?.record))};return{provisional:G?.record,conclude:A}}const Nt="mcp-eval:accept";async function Xt(t,e){try{return(await t("pull-requests: read",(r,s)=>r.rest.pulls.
get({...s,pull_number:e}))).data}catch(n){N(`The pull request's labels could not be read, so ${Nt} waives nothing: ${(0,l.bD)(n)}.`);return}}function jt(t){return t?.labels.some(({name:e})=>e.toLowerCase()===
Nt)?`the label ${Nt}`:void 0}var wt=o(24121),De=o(56705),Le=o(48161);async function qt(t){const e=await(0,ct.mkdtemp)((0,y.join)(process.env.RUNNER_TEMP||(0,Le.tmpdir)(),"mcp-eval-"));return await Promise.
all(Object.entries(t).map(([n,r])=>(0,ct.writeFile)((0,y.join)(e,n),r))),e}async function Ct({run:t},e,n){const{default:r}=await Promise.all([o.e(8282),o.e(3489),o.e(3251),o.e(3104),o.e(6518)]).then(o.
bind(o,56518)),s=(await(0,ct.readdir)(n)).map(i=>(0,y.join)(n,i));try{await r.uploadArtifact(e,s,n)}catch(i){if(i.name==="GHESNotSupportedError")throw new Error("GitHub Enterprise Server does not have\
 this artifact service: use `history: cache`, without shards");if(!(0,l.bD)(i).includes("(409)"))throw i;if(t.attempt===1)throw new l.eb(`This workflow run already has an artifact named ${e}. Give eac\
h matrix leg or step its own \`key\`.`);await r.deleteArtifact(e),await r.uploadArtifact(e,s,n)}}var Ue=o(94849);const te=9;function ee({workspace:t,cwd:e},n){for(const{file:r,line:s,message:i,title:c}of n.
slice(0,te))K(i,{title:c,file:(0,v.kb)((0,y.relative)(t,(0,y.resolve)(e,r))),startLine:s})}function Be(t){const{file:e,case_name:n,steps:r}=t;if(!e)return[];const s=r.filter(tt.DI).map(({step_id:i,error:c,
assertions:d,line:p})=>{const E=d.filter(({passed:S})=>!S),C=c??E.map(S=>S.message).join(`
`);return{file:e,line:E[0]?.line??p,title:`${n}: ${i}`,message:C}});return s.length>0?s:[{file:e,line:1,title:n,message:(0,Ue.AX)(t)}]}function Fe(t,{record:e,comparison:n}){const r=n?.cases.filter(({
change:c})=>c==="regression")??[],s=new Set(r.map(({case_name:c})=>c)),i=e.cases.filter(tt.DI).sort((c,d)=>Number(s.has(d.case_name))-Number(s.has(c.case_name))).slice(0,te).map(Be);ee(t,[...i.flatMap(
c=>c.slice(0,1)),...i.flatMap(c=>c.slice(1))])}function _e(t,e,n){return`<!-- mcp-eval ${It(t,e.workflow)} run=${e.id}.${e.attempt} commit=${n} -->`}function We(t,e,{workflow:n}){const r=/<!-- mcp-eval (\w+) run=(\d+)\.(\d+) commit=(\w+) -->$/.
exec(t.trimEnd().slice(-200));if(r?.[1]===It(e,n))return{run:Number(r[2]),attempt:Number(r[3]),commit:r[4]??""}}const Ye=65300,ne=t=>t.replace(/\[bot\]$/,"");async function He(t){const e=await t("pull\
-requests: read",n=>n.graphql("{ viewer { login } }")).catch(()=>{});return e&&ne(e.viewer.login)}async function Ge({api:t,inputs:e},{number:n,run:r}){const i=(await t("pull-requests: write",(p,E)=>p.
paginate(p.rest.issues.listComments,{...E,issue_number:n,per_page:100}))).flatMap(({id:p,user:E,body:C=""})=>{const S=We(C,e.key,r);return S&&E?[{id:p,author:E.login,stamp:S}]:[]}),c=i.filter(({author:p})=>p===
"github-actions[bot]");if(c.length>0||i.length===0)return c;const d=await He(t);return i.filter(({author:p})=>ne(p)===d)}async function Ke(t,e,n){const{api:r,inputs:s}=t,{number:i,run:c,commit:d,latestCommit:p=d}=e,
E=await Ge(t,e),C=E.some(({stamp:A})=>A.run>c.id&&(A.commit!==d||c.attempt===1));if(p!==d||C)return W("The comment is left to the pull request's newer run.");const S=E.some(({stamp:A})=>A.run===c.id&&
A.attempt===c.attempt);if(s.mode==="comment"&&S)return W("That run has written its own comment.");const Y=`${await n.render(Ye)}
${_e(s.key,c,d)}`;for(const{id:A}of E)await r("pull-requests: write",(D,lt)=>D.rest.issues.updateComment({...lt,comment_id:A,body:Y}));const G=n.weight==="news"||n.weight==="routine"&&s.comment==="alw\
ays";E.length>0||!G||await r("pull-requests: write",(A,D)=>A.rest.issues.createComment({...D,issue_number:i,body:Y}))}async function se(t,e,n){try{return t.inputs.comment!=="never"&&await Ke(t,e,n),{isRefused:!1}}catch(r){
const s=r instanceof M&&r.status===403,i=s?" Forks and Dependabot get a read-only token; `mode: comment` can post for them.":"";return N(`The comment could not be posted: ${(0,l.bD)(r)}.${i} The job s\
ummary has the report.`),{isRefused:s}}}var ze=o(34853);const re="report.html",oe="junit.xml";async function Ve(t,e,n){return qt({[dt]:await(0,wt.B)("json",t),[re]:await(0,wt.B)("html",t,{reproduce:n}),
[oe]:await(0,wt.B)("junit",t),...e&&{[bt]:JSON.stringify(t.baseline)}})}function Je({record:t,verdict:e,comparison:n},r){const s={passed:e.passed,"pass-rate":(0,tt.sc)(t),total:t.total_cases,failed:t.
failed,regressions:n?.cases.filter(({change:i})=>i==="regression").length??0,breaking:(0,ze.x)(n?.contract.filter(({severity:i})=>i==="breaking")??[]),"run-id":t.run_id,"json-report":(0,y.join)(r,dt),
"html-report":(0,y.join)(r,re),"junit-report":(0,y.join)(r,oe)};for(const[i,c]of Object.entries(s))(0,v.uH)(i,c)}var Qe=o(60081),Ze=o(46952);const Xe=34e4,je=1e4;function qe({verdict:t,comparison:e}){
if(!t.passed||t.waived)return!0;if(!e)return!1;const{cases:n,contract:r,edits:s,new_lint:i}=e;return n.some(({change:c})=>c!=="unchanged")||r.length+s.length+i.length>0}function ae(t,e,n,r){return{render:i=>(0,wt.
B)("markdown",t,{maxLength:i,reproduce:r,runUrl:n.url,subject:e}),weight:qe(t)?"news":"routine"}}function ie(t,e,n){const r=(0,k.$Q)((0,ot.jQ)(_(t)),je).split(`
`),s=[`${(0,Qe.Ur)("bad","MCP evals failed",e)}: nothing could be judged.`,(0,Ze.DV)(r,"text"),`[Log](<${n.url}>)
`];return{render:async()=>s.join(`

`),weight:"news"}}async function Dt(t){const e=process.env.GITHUB_STEP_SUMMARY;e&&await(0,ct.appendFile)(e,await t.render(Xe))}var ce=o(36714);function tn(t){return t.length<=200&&t.split(" ").every(n=>/^(?:[a-z./:-]{0,19}|&&)$/.
test(n))?t:"<your setup command>"}function en({workingDirectory:t},e,n){const{setup:r,...s}=e.options.overrides??{},i={...e.options,overrides:{...s,setup:r&&tn(r)}};return(t==="."?"":`cd ${(0,ce.e)(t)}\
 && `)+(0,ce.n)({...e,options:i},n)}function $t(t){K(t),process.exitCode=1}async function ue(t,e,n){const{trigger:r,run:s}=t;return r.kind!=="pull_request"?{isRefused:!1}:se(t,{number:r.number,run:s,commit:r.
headSha,latestCommit:n?.head.sha},e)}async function nn(t,{settings:e},n,{record:r},s){const{history:i,key:c}=t.inputs;try{i==="cache"&&await Te(t,n,r),i==="artifact"&&await Ct(t,kt(c,t.run.workflow,n),
s)}catch(d){const p=d instanceof l.eb;(e.setup&&e.lookback_runs===1&&!p?N:$t)(`This run could not be stored as the baseline for ${n}: ${(0,l.bD)(d)}`)}}async function de(t,e){try{await Ct(t,Ht(t.inputs.
key),e)}catch(n){if(n instanceof l.eb)throw n;N(`The results could not be uploaded: ${(0,l.bD)(n)}`)}}async function sn(t,e,n,r){const{inputs:s,trigger:i}=t,c=en(s,e,n.baseline),d=ae(n,s.key,t.run,c);
(0,v.pq)(await(0,wt.B)("console",n,{color:!0,reproduce:c}));const p=await Ve(n,i.kind==="pull_request",c),E=b.includes(t.event)&&"branch"in i&&i.branch;E?await nn(t,e,E,n,p):s.history==="artifact"&&await de(
t,p);const{isRefused:C}=await ue(t,d,r);C&&s.history!=="artifact"&&await de(t,p),await Dt(d);const{baseline:S}=n;!E&&S.state==="none"&&S.note&&N(`This run was judged alone. ${S.note}`),Fe(t,n),Je(n,p),
n.verdict.passed||$t((0,De.P)(n))}async function rn(t,e){const{inputs:n,trigger:r}=t,s=ie((0,l.bD)(e),n.key,t.run);if(e instanceof l.$8&&ee(t,e.problems),await Dt(s),r.kind!=="pull_request"||n.shard||
n.comment==="never")return;const i=n.invalid?"correction":s.weight;await ue(t,{...s,weight:i},await Xt(t.api,r.number))}var on=o(7925);async function an(t,e,n){const r=await qt({[dt]:JSON.stringify(n)});
await Ct(t,Gt(t.inputs.key,e),r),W(`Shard ${e.index}/${e.total}: ${n.passed} of ${(0,k.U9)(n.total_cases,"case")} passed. The job with \`mode: merge\` gives the verdict, so that is the check to require.`)}
async function cn({api:t,run:e,inputs:n}){const r=new Map;let s;for(const i of await Et(t,e.id)){const c=ge(n.key,i.name);s??=c?.total,c&&c.total===s&&!r.has(c.index)&&r.set(c.index,i)}return[...r.values()]}
async function un({api:t},e){try{return(0,yt.parseRecord)((await Tt(t,e))(dt))}catch(n){throw new l.eb(`${e.name} could not be read: ${(0,l.bD)(n)}`)}}async function dn(t){const{shardResult:e="success"}=t.
inputs;if(e!=="success")throw new l.eb(`The build or a shard's job did not succeed: its result is "${e}".`);const n=await cn(t);if(n.length===0)throw new l.eb("This workflow run has no shard to merge.\
 The shard jobs must finish first, with the same `key`.");return(0,on.O)(await Promise.all(n.map(r=>un(t,r))))}async function ln(t,e){try{return await dn(t)}catch(n){const r=await(0,q.loadFixtures)(e).
catch(s=>s);throw r instanceof l.$8?r:n}}function Lt(t){if(t.trigger.kind==="privileged")throw new l.eb(`Servers are not started under ${t.event}, where a pull request's code would get this repository\
's secrets. Run the suite under pull_request, and post for forks with \`mode: comment\` under workflow_run.`);if(!(0,T.existsSync)(t.cwd))throw new l.eb(`The working-directory ${t.inputs.workingDirectory}\
 does not exist. Is the repository checked out?`);return(0,q.openProject)({cwd:t.cwd,env:process.env,config:t.inputs.config,overrides:P()})}const le=({trigger:t})=>t.kind!=="standing";async function fe(t,e,n,r){
const{trigger:s}=t,{baseline:i,history:c}=await r.conclude(),d="number"in s&&s.number?await Xt(t.api,s.number):void 0;t.signal.throwIfAborted();const p=s.kind==="push"?"the push, which is already merg\
ed":jt(d),E=(0,st.judgeRun)({record:{...n,history:c},baseline:i,history:c,settings:e.settings,waivedBy:p});await sn(t,e,E,d)}async function fn(t){const e=await Lt(t),n=await Zt(t,e),r=le(t)?n.provisional:
void 0,s=await(0,rt.o)(e,{baseline:r,signal:t.signal,onEvent:J});await fe(t,e,s,n)}async function hn(t,e){const n=await Lt(t),r=le(t)?await Ce(t):void 0;await an(t,e,await(0,rt.o)(n,{shard:e,baseline:r,
signal:t.signal,onEvent:J}))}async function mn(t){const e=await Lt(t),n=await ln(t,e);await fe(t,e,n,await Zt(t,e))}var he=o(13856);const me=2e3;async function pn({api:t},e){const{head_repository:n,head_branch:r,
head_sha:s}=e;if(!n)return[];const{data:i}=await t("pull-requests: read",(c,d)=>c.rest.pulls.list({...d,state:"open",head:`${n.owner.login}:${r}`,per_page:100}));return i.filter(({head:c})=>c.sha===s&&
c.repo?.id===n.id)}function wn(t){const e=(0,he.qF)(t),{state:n,record:r,note:s,cause:i}=(0,he.OW)(e)?e:{},c=typeof s=="string"?(0,k.$Q)(s,me):void 0;if(n==="found")return{state:n,record:(0,yt.parseRecord)(
JSON.stringify(r??null)),note:c};if(n==="none")return{state:n,note:c};if(n==="unreadable"&&typeof i=="string")return{state:n,cause:(0,k.$Q)(i,me)};throw new l.eb(`${bt} is damaged.`)}async function gn(t,e,n){
const{api:r,inputs:s}=t,[i]=await Et(r,e.id,Ht(s.key));if(!i)return;const c=await Tt(r,i),d=(0,yt.parseRecord)(c(dt)),p=wn(c(bt)),{history:E=[],settings:C}=d;return ae((0,st.judgeRun)({record:d,baseline:p,
history:E,settings:C,waivedBy:jt(n)}),s.key,e)}async function vn(t){const e=t.trigger.kind==="privileged"&&t.trigger.finishedRun;if(!e)throw new l.eb(`\`mode: comment\` works under workflow_run, and thi\
s event is ${t.event}.`);if(e.event!=="pull_request")return W(`That run's event was ${e.event}, which gets no comment.`);const[n,r]=await pn(t,e);if(!n)return W("No open pull request is at that run's \
commit.");if(r)return N("Several open pull requests are at that run's commit, so its results are posted on none.");const{id:s,run_attempt:i,html_url:c,path:d,head_sha:p,conclusion:E}=e,C={id:s,attempt:i,
url:c,workflow:at(d)},S=A=>se(t,{number:n.number,run:C,commit:p},A),Y=A=>S({...ie(A,t.inputs.key,C),weight:"correction"}),G=await gn(t,C,n).catch(async A=>{const D=`The uploaded results could not be u\
sed: ${(0,l.bD)(A)}`;throw await Y(D),new l.eb(D)});if(G){await Dt(G),await S(G);return}W("That run uploaded no results for this `key`."),E==="failure"&&await Y("The run failed before it had any resul\
ts.")}function yn(t){const{mode:e,shard:n,invalid:r}=t.inputs;if(r)throw r;return e==="comment"?vn(t):e==="merge"?mn(t):n?hn(t,n):fn(t)}async function $n(){const t=(0,a.P)(),e=()=>$t("The Action stopp\
ed before it had a verdict.");process.once("beforeExit",e);let n;try{n=ft(t),await yn(n)}catch(r){const s=t.aborted;n&&!s&&await rn(n,r).catch(i=>N((0,l.bD)(i))),$t(s?"The run was cancelled.":(0,l.bD)(
r)),(0,v.uH)("passed",!1)}process.off("beforeExit",e)}}),7820:((X,B,o)=>{o.d(B,{a:()=>l,p:()=>v});function v(a){return a.flatMap(T=>T.role==="tool"?[T.call]:[])}function l(a){return a.flatMap(T=>T.role===
"assistant"?[T.text]:[])}}),63533:((X,B,o)=>{o.d(B,{runBase:()=>it});var v=o(73024),l=o(51455),a=o(76760),T=o(57988),y=o(15729),M=o(31421),F=o(48161),u=o(62791);async function U(k,H,z){const _=K=>(0,y.
$Y)(k,["rev-parse","--verify","--end-of-options",`${K}^{commit}`]),L=await _(H).catch(()=>_(`origin/${H}`)).catch(()=>{});if(L)return L;const W=await(0,y.$Y)(k,["rev-parse","--is-shallow-repository"])===
"true",N=(...K)=>(0,y.$Y)(k,["fetch","--quiet","--no-tags",...K],z);return W&&/[~^]/.test(H)?N("--deepen=50","origin").then(()=>_(H)):(await N(...W?["--depth=1"]:[],"--","origin",H.replace(/^origin\//,
"")),_("FETCH_HEAD"))}async function h(k,H,z){const _=await(0,l.realpath)(await(0,l.mkdtemp)((0,a.join)((0,F.tmpdir)(),"mcp-eval-base-"))),L=()=>{(0,M.spawnSync)("git",["worktree","remove","--force",_],
{cwd:k,env:(0,y._K)(),windowsHide:!0}),(0,v.rmSync)(_,{recursive:!0,force:!0})};process.once("exit",L);try{return await(0,y.$Y)(k,["-c",`core.hooksPath=${F.devNull}`,"worktree","add","--quiet","--deta\
ch",_,H]).catch(W=>Promise.reject(new u.eb(`The base commit could not be checked out: ${(0,u.bD)(W)}`))),await z(_)}finally{process.off("exit",L),L()}}var $=o(48006),m=o(82498),I=o(13856),R=o(19634),w=o(
91928),f=o(95721),g=o(68765),O=o(84470);const P=/^(?:PATH|NODE_PATH|PYTHONPATH|VIRTUAL_ENV|INIT_CWD|GITHUB_WORKSPACE)$/i;function b(k,H){const z=L=>(0,O.hM)(L,{[k]:""},()=>H),_=L=>Object.fromEntries(Object.
entries(L).map(([W,N])=>[W,N&&P.test(W)?z(N):N]));return{path:z,environment:_,expandServer(L,W){const N=Object.fromEntries((0,T.i7)(L,W).unset.map(Q=>[Q,""])),K=(0,g.s)(L,{...W,...N}),{command:J,args:st,
cwd:q,env:rt}=K.spec,tt={command:J&&z(J),args:st.map(z),cwd:q&&z(q),env:_(rt)};return{...K,spec:{...K.spec,...tt}}}}}var V=o(36880),et=o(78474),x=o(885),at=o(82415),ft=o(66085);async function ht(k,{cwd:H,
env:z,redactor:_,signal:L}){L?.throwIfAborted();const W=process.platform==="win32"?{command:k,args:[],shell:!0}:{command:"bash",args:["-e","-c",k]},N=new x.T({...W,cwd:H,env:(0,ft.a)(z)});N.keepLog(N.
child.stdout),N.child.stdin.end();const K=L&&(0,et.addAbortListener)(L,()=>{N.stop()}),J=await N.ended;return K?.[Symbol.dispose](),await N.stop(),L?.throwIfAborted(),N.child.exitCode===0?void 0:`setu\
p ${J}
${(0,at.RB)(N.log(),_)}`.trim()}async function it(k,H){const{ref:z,setup:_,store:L,fetchEnv:W}=H,{fixtures:N}=await(0,w.loadFixtures)(k);let K;try{K=await U(k.cwd,z,W)}catch(Z){return{state:"unreadabl\
e",cause:`"${z}" is not a commit here, and fetching it failed: ${(0,u.bD)(Z)}`}}const J=`base commit ${K.slice(0,7)}`,st=Z=>H.onEvent?.({type:"notice",message:Z}),q=j(k,N,_),rt=L&&await(0,R.newestIn)(
L,Z=>Z.commit===K&&Z.suite_name===q);if(rt)return st(`Reusing the stored run of the ${J}`),{state:"found",record:rt};st(`Running the ${J} in a temporary worktree`);const tt=(0,f.s)(k,N),Q=await h(k.cwd,
K,Z=>ot(k,Z,tt,H));return typeof Q=="string"?{state:"none",note:`The ${J} ${Q}`}:(Q.cases.every(({status:Z})=>Z!=="error")&&await L?.save({...Q,suite_name:q}),{state:"found",record:Q})}function j({cwd:k,
config:H,settings:z,variables:_},L,W){const{fixtures:N,model_calls:K,isolation:J,timeout:st}=z,q=[H,...L].flatMap(({servers:Q})=>Q),rt=(0,I.dj)(Object.assign({},...q.map(Q=>(0,T.i7)(Q,_).passed))),tt=[
$.A.version,k,H.file,N,K,J,st,W,rt];return`base ${(0,m.s)(JSON.stringify(tt)).slice(0,12)}`}async function ot(k,H,z,{setup:_,signal:L}){const W=b(await(0,l.realpath)(await(0,y.$Y)(k.cwd,["rev-parse","\
--show-toplevel"])),H),N=await(0,y.$Y)(k.cwd,["rev-parse","--show-prefix"]),K=(0,a.resolve)(H,N);if(!(0,v.existsSync)(K))return`has no folder ${N}.`;const[J={},st={}]=[k.env,k.variables].map(nt=>({...W.
environment(nt),PWD:K})),q=_&&await ht(_,{cwd:K,env:J,redactor:z,signal:L});if(q)return`did not build: ${q}`;const rt=await(0,l.realpath)(k.cwd),tt=nt=>nt&&W.path((0,a.resolve)(rt,(0,w.projectPath)(k.
cwd,nt))),{config:Q,overrides:Z}=k.options,mt=tt(Z?.fixtures);try{const nt=await(0,w.openProject)({cwd:K,env:J,config:tt(Q),overrides:{...Z,...mt&&{fixtures:mt}}}),ut=await(0,V.o)({...nt,variables:st},
{signal:L,expand:W.expandServer}),[vt]=ut.servers.map(pt=>pt.error);return!_&&vt&&ut.servers.every(pt=>pt.error!==void 0)?`could not be tested. If it must be installed or built first, say how with set\
up. ${vt}`:{...ut,dirty:!1}}catch(nt){if(nt instanceof u.eb)return`has no suite to run: ${nt.message}`;throw nt}}}),34853:((X,B,o)=>{o.d(B,{x:()=>v});function v(l){return l.reduce((a,{folded:T})=>a+(T?.
length??1),0)}}),2166:((X,B,o)=>{o.d(B,{MH:()=>$,ML:()=>m,SW:()=>h,Sm:()=>M,WJ:()=>U,pr:()=>F,uc:()=>u});var v=o(94343),l=o(13856);const a=v.YjP(),T=v.lqM,y={name:a,title:T(a),description:T(a)},M=v.IeY(
I=>I!==void 0),F=v.IeY(l.OW),u=v.Ikc({...y,inputSchema:T(M),outputSchema:T(M),annotations:T(F),execution:T(F),_meta:T(F)}),U=v.Ikc({...y,uri:a,mimeType:T(a)}),h=v.Ikc({...y,uriTemplate:a,mimeType:T(a)}),
$=v.Ikc({...y,arguments:T(v.YOg(v.Ikc({...y,required:T(v.zMY())})))}),m=v.Ikc({capabilities:F,instructions:T(a),tools:v.YOg(u),resources:v.YOg(U),resource_templates:v.YOg(h),prompts:v.YOg($)})}),48454:((X,B,o)=>{
o.d(B,{parseRecord:()=>ft});var v=o(13856),l=o(62791),a=o(94343),T=o(43759),y=o(2166),M=o(56147),F=o(59329);const u=a.YjP(),U=a.YOg(u),h=a.aig(),$=a.zMY(),m=a.lqM,I=a.Ikc({id:u,name:m(u),cases:U,contract:m(
y.ML),error:m(u),protocol_version:m(u),stdout_noise:U,starts:h,startup_ms:h}),R=a.Ikc({step_id:u,kind:a.k5n(["tool","resource","prompt","say"]),tool:u,status:a.k5n(["pass","fail","error","skip"]),mode:a.
k5n(["live","simulation"]),duration_ms:h,output:u,structured:m(u),truncated:m(a.Ikc({bytes:h,sha256:u,stable_start:u,stable_sha256:u})),assertions:a.YOg(a.Ikc({type:u,passed:$,message:u,line:m(h),expected:m(
u),received:m(u)})),error:m(u),line:m(h),server:m(u),input:y.Sm,expect:y.pr}),w=a.Ikc({name:u,arguments:y.pr,failed:m(u),primitive:m(a.k5n(["resource","prompt"])),stubbed:m($)}),f=a.Ikc({model:m(u),transcript:a.
YOg(a.KCZ([a.Ikc({role:a.k5n(["user","assistant"]),text:u}),a.Ikc({role:a.euz("tool"),call:w,result:u})])),live_calls:h,reused_calls:h,input_tokens:h,output_tokens:h,answers:a.YOg(a.Ikc({request_hash:u,
answer:y.Sm}))}),g=a.k5n(["pass","fail","error","known_failure","skip"]),O=a.Ikc({case_name:u,status:g,mode:a.k5n(["live","simulation","transcript"]),duration_ms:h,steps:a.YOg(R),error:m(u),file:m(u),
servers:U,stderr:m(u),known_failure:m(u),notes:m(U),volatile:a.Ikc({literals:a.g1P(u,u),patterns:U,at:h}),models:m(f),reused:m($),metrics:m(a.YOg(a.Ikc({name:u,score:a.mee(h),threshold:a.mee(h),passed:$,
reason:m(u),error:m(u)}))),trials:m(a.Ikc({passed:h,total:h,required:h}))}),P={run_id:u.check(T.Fk(/^[\w-]{1,100}$/)),suite_name:u,fixtures:u,partial:$,commit:a.mee(u),started_at:h,ended_at:h,total_cases:h,
passed:h,failed:h},b=a.YOg(a.Ikc({rule:a.k5n([...F.Rp,"pass_rate","lookback","no_run","server","baseline","budget"]),message:u})),V=a.YOg(a.Ikc({rule:u,level:a.k5n(["error","warning"]),server:u,subject:u,
message:u})),et=a.k5n(["regression","fixed","new","removed","changed","unchanged"]),x=a.Ikc({base_run_id:u,base_commit:a.mee(u),cases:a.YOg(a.Ikc({case_name:u,change:et,renamed_from:m(u),base_status:m(
g),head_status:m(a.KCZ([g,a.euz("draft")])),detail:m(u),steps:a.YOg(a.Ikc({step_id:u,change:et,diff:m(u),latency:m(a.Ikc({base_ms:h,head_ms:h}))})),metrics:a.YOg(a.Ikc({name:u,base:h,head:h}))})),contract:a.
YOg(a.Ikc({severity:a.k5n(["breaking","routing","compatible"]),server:u,subject:u,message:u,before:m(u),after:m(u),folded:m(U)})),edits:a.YOg(a.Ikc({case_name:m(u),weakened:$,message:u})),new_lint:V}),
at=a.Ikc({...P,format_version:a.euz(M.Hp),dirty:$,shard:m(a.Ikc({index:h,total:h})),isolation:m(a.k5n(F.Ce)),cases:a.YOg(O),not_run:a.YOg(a.Ikc({case_name:u,reason:a.k5n(["draft","filter","shard"])})),
servers:a.YOg(I),lint:V,coverage:a.Ikc({tools:h,tools_covered:h,tool_list_bytes:h,unused:a.YOg(a.Ikc({server:u,tools:U,resources:U,prompts:U}))}),settings:a.Ikc({min_pass_rate:h,lookback_runs:h,fail_on:a.
YOg(a.k5n(F.Rp)),lint:a.g1P(u,a.k5n(["error","warning","off"])),tool_list_budget:m(h)}),history:m(a.YOg(a.Ikc({...P,failing_cases:U}))),comparison:m(x),gate:m(a.Ikc({passed:$,reasons:b,waived:m(a.Ikc(
{by:u,reasons:b})),pass_rate:a.mee(h),min_pass_rate:h,runs:h}))});function ft(it){const j=(0,v.qF)(it);if(!(0,v.OW)(j))throw new l.eb("it is not a run record: it is not a JSON object, or was cut short");
if(typeof j.format_version=="number"&&j.format_version>M.Hp)throw new l.eb(`it has format version ${j.format_version}, which needs a newer mcp-eval than this one`);const ot=at.safeParse(j).error?.issues[0]?.
path;if(ot)throw new l.eb(`it is not a valid run record: ${ot.join(".")} is missing or wrong`);const k=j;if(!ht(k))throw new l.eb("it is not a valid run record: its totals disagree with its cases");return k}
function ht({cases:it,passed:j,failed:ot,total_cases:k}){const H=it.filter(({status:z})=>z==="pass");return j===H.length&&ot===it.filter(M.DI).length&&k===j+ot}}),86041:((X,B,o)=>{o.d(B,{P:()=>a,j:()=>l});
var v=o(48161);class l extends Error{exitCode;constructor(y){super(`Stopped by ${y}`),this.exitCode=128+v.constants.signals[y]}}function a(){const T=new AbortController;for(const y of["SIGINT","SIGTER\
M","SIGHUP"])process.on(y,()=>{const M=new l(y);T.signal.aborted&&process.exit(M.exitCode),T.abort(M)});return T.signal}}),59329:((X,B,o)=>{o.d(B,{Ce:()=>l,K$:()=>M,Rp:()=>v,a$:()=>T,o9:()=>a,t$:()=>y});
const v=["regression","breaking","lint","removed","changed","weakened"],l=["fresh","auto","shared"],a=["changed","live","none"],T={fixtures:"evals",timeout:3e4,isolation:"fresh",model_calls:"changed",
on_missing_key:"error",history_dir:".mcp-eval",min_pass_rate:1,lookback_runs:1,fail_on:["regression","breaking","lint","removed"],lint:{}},y=10;function M({min_pass_rate:F,lookback_runs:u,fail_on:U,lint:h,
tool_list_budget:$}){return{min_pass_rate:F,lookback_runs:u,fail_on:U,lint:h,tool_list_budget:$}}}),48006:((X,B,o)=>{o.d(B,{A:()=>v});const v={name:"mcp-eval",version:"1.0.0"}}),56705:((X,B,o)=>{o.d(B,
{$:()=>u,P:()=>U});var v=o(2837),l=o(6774);const a=6,T=240;function y({message:h}){const[$=""]=h.trim().split(`
`,1);return(0,v.$Q)($.trimEnd(),T).replace(/[.:]$/,"")}function M(h){const $=h.slice(0,a).map(y);return h.length>a&&$.push((0,v.U9)(h.length-a,"more reason")),$.join("; ")}function F({passed:h,total_cases:$}){
return $===0?"no case was judged":`${h} of ${(0,v.U9)($,"case")} passed`}function u({verdict:h,record:$}){const I=$.cases.some(({mode:w,status:f})=>w==="live"&&f!=="skip")?"":`, ${h.passed?"but":"and"}\
 no server was tested`,R=[M(h.reasons)||F($)];return h.waived?.reasons.length&&R.push(`Waived by ${(0,v.$Q)(h.waived.by,T)}: ${M(h.waived.reasons)}`),{verdict:`MCP evals ${h.passed?"passed":"failed"}${I}`,
why:`${R.join(". ")}.`}}function U(h){const{verdict:$,why:m}=u(h);return(0,l.F0)(`${$}: ${m}`.replace(/\s+/g," "))}}),60081:((X,B,o)=>{o.d(B,{AU:()=>M,IT:()=>h,Ur:()=>y,om:()=>u,tp:()=>F,wp:()=>U});var v=o(
82758),l=o(46952);const a={diff:30,code:15},T=12;function y($,m,I){return`${$==="good"?"\u2705":"\u274C"} **${m}**${I?` for ${(0,l.mG)([{name:I}])}`:""}`}function M($,m){return`<details><summary>${$}<\
/summary>

${m}

</details>`}function F([$=[],...m],I=()=>"---"){return[$.map(l.Hn),$.map((w,f)=>I(f)),...m.map(w=>w.map(l.Hn))].map(w=>`| ${w.join(" | ")} |`).join(`
`)}function u($){return $.kind==="text"?(0,l.FY)($.text):$.kind==="table"?F($.rows):(0,l.DV)((0,v.K)($,a[$.kind]),$.kind==="diff"?"diff":"text")}function U({title:$}){return`- ${(0,l.FY)($)}
`}function h($,m){const I=($.details?.()??[]).filter(({extra:w})=>!w);if(I.length===0)return U($);let R=$.result?`
**${(0,l.FY)($.title)}**

`:`${U($)}
`;for(const w of I){const g=`${!$.result&&w.kind==="diff"&&w.text.split(`
`).length>T?M("Diff",u(w)):u(w)}

`;if(R.length+g.length>m)return`${R}\u2026

`;R+=g}return R}}),46952:((X,B,o)=>{o.d(B,{DV:()=>U,FY:()=>I,Hn:()=>R,mG:()=>m});var v=o(6774),l=o(61582);const a=/[@#$]|:\/\/|www\.|gh-\d|:[\w+-]+:|[\da-f]{7}/i,T=/[\\`*[\]<>&~]|(?<![a-z\d])_|_(?![a-z\d])/gi,
y=/^(\d*)([-+=:.)|])/,M=20;function F(w,f){let g=f-1;const O=w.replace(/`+/g,P=>(g=Math.max(g,Math.min(P.length,M)),P.length>M?`${P.slice(0,M)}\u2026`:P));return{fence:"`".repeat(g+1),content:O}}function u(w){
const{fence:f,content:g}=F(w,1),O=/^[` ]|[` ]$/.test(g)?" ":"";return`${f}${O}${g}${O}${f}`}function U(w,f){const{fence:g,content:O}=F(w.join(`
`),3);return`${g}${f}
${(0,v.pq)(O)}
${g}`}function h(w){const f=[];for(const g of w.filter(({text:O})=>O!=="")){const O=f.at(-1);O?.code===g.code?O.text+=g.text:f.push({...g})}return f}function $(w){return w.code||!a.test(w.text)?[w]:w.
text.split(/( +)/).map(f=>({text:f,code:a.test(f)}))}function m(w){const f=h((0,l.Xe)(w)).map(O=>({...O,text:(0,v.jQ)(O.text)})),g=h(f.flatMap($)).map(O=>O.code?u(O.text):O.text.replace(T,"\\$&")).join(
"");return(0,v.pq)(g)}function I(w){return m(w).trim().replace(y,(f,g,O)=>g&&!".)".includes(O)?f:`${g}\\${O}`)}function R(w){return m(w).replaceAll("\\|","\\\u200B|").replaceAll("|","\\|")}}),94849:((X,B,o)=>{
o.d(B,{AX:()=>w,X0:()=>h,aW:()=>R});var v=o(57975),l=o(56147),a=o(11309),T=o(2837),y=o(61582),M=o(24009);const F=20;function u({file:f},g,O=g.line){return[...f?[{place:O?`${f}:${O}`:f}," "]:[],"step ",
{name:g.step_id},": "]}function U({expected:f,received:g},O){const P=f===void 0||g===void 0?"":(0,a.N)(f,g);return P?[{kind:"diff",from:"expected",to:"received",text:P,extra:O}]:[]}function h({diff:f}){
return f?[{kind:"diff",from:"base",to:"head",text:f}]:[]}function $(f,g,O){const P=O?h(O):[],b=O?.change==="regression"&&P.length>0,V=g.assertions.filter(({passed:x})=>!x),et=g.expect.error?void 0:V.find(
({type:x})=>x==="error");return[...g.error?(0,y.wW)(u(f,g),g.error):[],...(et?[et]:V).flatMap(x=>[...(0,y.wW)(u(f,g,x.line),x.message),...U(x,b)]),...P]}function m({error:f,file:g,steps:O,metrics:P=[]}){
return!f||[...O,...P].some(b=>b.error&&f.includes(b.error))?[]:(0,y.wW)(g?[{place:g},": "]:[],f)}function I({stderr:f="",error:g="",steps:O}){const P=f.trim();return!P||[g,...O.map(b=>b.error)].some(b=>b?.
includes(P))?[]:[(0,y.n8)("The server's stderr ends:"),{kind:"code",text:(0,v.stripVTControlCharacters)(P),tail:!0}]}function R(f,g){const O=new Map(g?.steps.map(x=>[x.step_id,x])),P=x=>O.get(x.step_id)?.
change==="regression",b=f.steps.filter(l.DI),V=b.toSorted((x,at)=>Number(P(at))-Number(P(x))).slice(0,F),et=f.steps.filter(({status:x})=>x==="skip").length;return[...m(f),...V.flatMap(x=>$(f,x,O.get(x.
step_id))),...b.length>V.length?[(0,y.n8)(`${(0,T.U9)(b.length-V.length,"more step")} failed.`)]:[],...b.length>0&&et>0?[(0,y.n8)(`${(0,T.U9)(et,"later step")} did not run.`)]:[],...(f.metrics??[]).filter(
({passed:x})=>!x).map(x=>(0,y.n8)(...(0,M.ir)(x,g))),...(f.notes??[]).flatMap(x=>(0,y.wW)(["Note: "],x)),...I(f)]}function w(f){const g=f.steps.find(l.DI),O=f.metrics?.find(({passed:b})=>!b);return g?.
error??g?.assertions.find(({passed:b})=>!b)?.message??f.error??(O?O.error??`${O.name} is under its threshold`:"Failed")}}),24009:((X,B,o)=>{o.d(B,{PP:()=>m,Yg:()=>u,e6:()=>$,ir:()=>F});var v=o(7820),l=o(
2837),a=o(61582),T=o(31568);const y=20,M=3;function F(I,R){const w={name:I.name};if(I.score===null)return[w,` has no score: ${I.error??"the judge gave none"}`];const f=R?.metrics.find(O=>O.name===I.name),
g=[I.threshold===null?"no threshold":`threshold ${(0,T.fN)(I.threshold)}`,...f?[`${(0,T.x8)(f.head-f.base,T.fN)} from ${(0,T.fN)(f.base)} on base`]:[]];return[w,` scored ${(0,T.fN)(I.score)} (${g.join(
", ")})`,I.reason?`: ${I.reason}`:""]}function u({failed:I,stubbed:R}){return[R?" (stubbed)":"",I===void 0?"":" (failed)"]}function U(I){return[{name:`${I.name} ${JSON.stringify(I.arguments)}`},...u(I)]}
function h(I,R){const w=Math.max(I.length,R.length,1),f=(P,b)=>{const V=P[b];return V?U(V):[b===0?"no calls":""]},g=Array.from({length:Math.min(w,y)},(P,b)=>[f(I,b),f(R,b)]),O={kind:"table",rows:[[["C\
alls on base"],["Calls on head"]],...g]};return w>y?[O,(0,a.n8)(`${(0,l.U9)(w-y,"later call")} left out.`)]:[O]}function $(I,R,w){if(R.status==="error"||!I.models?.transcript.length||!R.models?.transcript.
length)return[];const[f,g]=[(0,v.p)(I.models.transcript),(0,v.p)(R.models.transcript)],O=new Set([...f,...g].map(({name:b})=>b)),P=w.filter(({server:b})=>R.servers.includes(b)).sort((b,V)=>Number(O.has(
V.subject))-Number(O.has(b.subject)));return[...h(f,g),...P.slice(0,M).map(({message:b})=>(0,a.n8)("Likely cause: ",b))]}function m(I){const R=O=>I.reduce((P,{models:b})=>P+(b?.[O]??0),0),[w,f]=[R("li\
ve_calls"),R("reused_calls")];if(w+f===0)return[];const g=w>0?` Tokens: ${R("input_tokens")} in, ${R("output_tokens")} out.`:"";return[[`Model calls: ${w} live, ${f} reused.${g}`]]}})};

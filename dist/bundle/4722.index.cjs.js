"use strict";exports.id=4722,exports.ids=[4722],exports.modules={87196:((K,C,a)=>{a.r(C),a.d(C,{main:()=>ds});var O=a(75919),T=a(33838),h=a(78552),S=a(99890),M=a(78474),I=a(38321);const w=/^(?:::(?:warning|error)::Failed to restore|Cache restore skipped): (.+)/m;
async function c(t){const e=new O.Worker(process.argv[1]??"",{workerData:t,stdout:!0}),[[n],r]=await Promise.all([(0,M.once)(e,"message"),(0,I.text)(e.stdout)]);process.stdout.write(r);const s=w.exec(
r)?.[1];if(s)throw new Error(`the cache could not be read (${s})`);return n}async function g(){const{file:t,prefixes:e}=O.workerData,{restoreCache:n}=await Promise.all([a.e(3489),a.e(3104),a.e(8091)]).
then(a.bind(a,18091));O.parentPort?.postMessage(await n([t],e[0]??"",e))}class m extends Error{name="ApiError";status;constructor(e,n){super(e),this.status=n}}const A=90;function d(t){return async(e,n)=>{
const r=await t(e,n),s=new Response(r.body&&await r.arrayBuffer(),r);return Object.defineProperty(s,"url",{value:r.url})}}async function y(t,e){const[{getOctokit:n},{defaults:r},{retry:s},{throttling:o}]=await Promise.
all([Promise.all([a.e(8282),a.e(1351)]).then(a.bind(a,61351)),a.e(8282).then(a.bind(a,48282)),Promise.all([a.e(3251),a.e(9735)]).then(a.bind(a,49735)),Promise.all([a.e(3251),a.e(6856)]).then(a.bind(a,
86856))]),i=(l,p,_,$)=>l<=A&&$<2,u={request:{signal:e,fetch:d(r.request?.fetch)},retry:{retryAfterBaseValue:500},throttle:{onRateLimit:i,onSecondaryRateLimit:i}};return n(t,u,s,o)}function D(t,e){const{
status:n,response:r}=t;if(!r)return new m(`GitHub could not be reached (${(0,h.bD)(t)})`);const s=r.data?.message??"no reason given",o=n===403&&!/rate limit/i.test(s);return new m(`GitHub answered ${n}\
 (${s})${o?`: the job needs \`${e}\``:""}`,n)}function P(t,e,n){const[r="",s=""]=t.split("/");let o;return async(i,u)=>{if(!e)throw new m("the input github-token is empty");o??=y(e,n);try{return await u(
await o,{owner:r,repo:s})}catch(l){throw n.throwIfAborted(),D(l,i)}}}function f(t){if(!(t instanceof m&&(t.status===404||t.status===410)))throw t}async function b(t,e){return(await t("contents: read",
(r,s)=>r.rest.repos.listCommits({...s,sha:e,per_page:100}))).data.map(({sha:r})=>r)}async function v(t,e,n){const r=await t("contents: read",(s,o)=>s.rest.repos.compareCommitsWithBasehead({...o,basehead:`${e}\
...${n}`,per_page:1})).catch(f);return r&&{commit:r.data.merge_base_commit.sha,behindHead:r.data.ahead_by}}async function E({trigger:t,defaultBranch:e,api:n,sha:r}){const s=(t.kind==="push"||t.kind===
"standing")&&t.branch;if(!s||!e||s===e)return t;const o=(R,x)=>n("pull-requests: read",async(U,W)=>{const nt=x==="head"?{head:`${W.owner}:${s}`}:{base:s};return(await U.rest.pulls.list({...W,state:R,...nt,
per_page:100})).data}).catch(()=>[]),[i,u]=await Promise.all([o("open","head"),o("closed","base")]),l=i.find(({head:R})=>R.ref===s),p=u.filter(({base:R,merged_at:x})=>R.ref===s&&x);if(l?p.some(({merge_commit_sha:R})=>R===
r):p.length>0)return t;const _=l?.base.ref??e,$=await v(n,_,r).catch(R=>{throw new h.eb(`Where ${s} left ${_} could not be read: ${(0,h.bD)(R)}`)});return{kind:"topic",branch:_,ownBranch:s,number:l?.number,
baseSha:$?.commit??_}}var L=a(73024),N=a(76760),k=a(72932),Y=a(49813);const F=t=>(0,T.V4)(t)||void 0;function X(t,e){return(0,Y.ZY)(`The input ${t}`,F(t)??e[0],n=>(0,Y.HU)(n,e))}function B(){try{const t=X(
"mode",["run","merge","comment"]),e=F("shard");if(e&&t!=="run")throw new h.eb(`The input shard cannot be used with mode: ${t}.`);return{mode:t,history:X("history",["artifact","cache","none"]),comment:X(
"comment",["always","on-change","never"]),shard:e?(0,Y.uK)(e):void 0}}catch(t){if(!(t instanceof h.eb))throw t;return{mode:"run",history:"none",comment:F("comment")==="never"?"never":"always",invalid:t}}}
function V(){const t=F("working-directory")??".";return{...B(),token:(0,T.V4)("github-token"),workingDirectory:t,key:F("key")??N.posix.normalize(`${(0,T.kb)(t)}/`).replace(/^\.\/$|\/$/,""),config:F("c\
onfig"),shardResult:F("shard-result"),filter:{tags:F("tag")?.split(`
`),skipTags:F("skip-tag")?.split(`
`)}}}function z(){return(0,k.P$)((t,{isInput:e})=>e&&F(t))}const J=["push","schedule","workflow_dispatch"],Q=t=>/^refs\/heads\/(.+)$/.exec(t)?.[1];function yt(t,e,n){if(t==="pull_request_target"||t===
"workflow_run")return{kind:"privileged",finishedRun:n.workflow_run};if(n.pull_request){const{number:r,head:s,base:o}=n.pull_request;return{kind:"pull_request",branch:o.ref,number:r,headSha:s.sha,baseSha:o.
sha}}if(n.merge_group){const{base_sha:r,base_ref:s,head_ref:o}=n.merge_group,i=Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(o)?.[1])||void 0;return{kind:"merge_group",branch:Q(s)??s,number:i,baseSha:r}}return t!==
"push"?{kind:"standing",branch:Q(e)}:{kind:"push",branch:Q(e),before:/^0*$/.test(n.before??"")?void 0:n.before}}function at(t){const e=process.env[t];if(e)return e;throw new h.eb(`${t} is not set. Out\
side GitHub Actions, use the mcp-eval command.`)}function Pt(t){return/\.github\/workflows\/.+?\.ya?ml(?=@|$)/i.exec(t)?.[0]??t}function xe(t){const{env:e}=process,n=at("GITHUB_EVENT_NAME"),r=JSON.parse(
(0,L.readFileSync)(at("GITHUB_EVENT_PATH"),"utf8")),s=at("GITHUB_REPOSITORY"),o=Number(at("GITHUB_RUN_ID")),i=e.GITHUB_SERVER_URL||"https://github.com",u=e.GITHUB_WORKSPACE||process.cwd(),l=V();return{
inputs:l,event:n,trigger:yt(n,e.GITHUB_REF??"",r),labelGiven:r.action==="labeled"?r.label?.name:void 0,defaultBranch:r.repository?.default_branch,run:{id:o,attempt:Number(e.GITHUB_RUN_ATTEMPT||1),url:`${i}\
/${s}/actions/runs/${o}`,workflow:Pt(e.GITHUB_WORKFLOW_REF||at("GITHUB_WORKFLOW"))},sha:at("GITHUB_SHA"),serverUrl:i,workspace:u,cwd:(0,N.resolve)(u,l.workingDirectory),api:P(s,l.token,t),signal:t}}var Ue=a(
21523),We=a(65328),ke=a(12563),Qt=a(6667),j=a(50110);const Xt=4e3;let Zt;function ot(t){return Zt??=(0,Ue.l)(process.env,(0,We._Z)((0,T.V4)("setup"))),Zt.text(t)}const Et=t=>(0,Qt.F0)(ot(t)),st=t=>(0,T.
pq)(Et(t)),q=t=>(0,T.$e)((0,j.$Q)(Et(t),Xt));function jt(t,{title:e,...n}={}){(0,T.z3)((0,j.$Q)(Et(t),Xt),{...n,title:e&&(0,j.$Q)(Et(e),200)})}function qt(t){const e=(0,ke.o)(t,!0);e&&(0,T.pq)(e)}var Fe=a(
69164),te=a(29709),it=a(46384),Ke=a(20521),ht=a(36458),Ot=a(59553),tt=a(51455),Ge=a(48161),ee=a(28139);const Rt=256,ne=Rt*2**20;async function Dt(t,e,n){const r=await t("actions: read",(s,o)=>s.paginate(
s.rest.actions.listWorkflowRunArtifacts,{...o,run_id:e,name:n,per_page:100}));return bt(r)}function bt(t){const e=({created_at:n})=>Date.parse(n??"")||0;return t.toSorted((n,r)=>e(r)-e(n)||r.id-n.id)}
async function He(t,{id:e,expired:n,size_in_bytes:r,digest:s}){if(r>ne)throw new h.eb(`The artifact is over the limit of ${Rt} MB.`);const o={parseSuccessResponseBody:!1},i=n?void 0:await t("actions: \
read",(l,p)=>l.rest.actions.downloadArtifact({...p,artifact_id:e,archive_format:"zip",request:o})).catch(f);if(!i)throw new h.eb("The artifact has expired.");const u=await(0,I.buffer)(i.data);if(s&&s!==
`sha256:${(0,ee.s)(u)}`)throw new h.eb("The artifact is damaged: its digest differs.");return u}async function $t(t,e){const[n,{unzipSync:r}]=await Promise.all([He(t,e),a.e(1306).then(a.bind(a,51306))]);
return(s,o)=>{let i=!1;const u=({name:l,originalSize:p})=>{if(i||l!==s)return!1;if(p>ne)throw new Error(`${s} is over the limit of ${Rt} MB`);return i=!0,!0};try{const l=r(n,{filter:u})[s];if(!l&&o!==
void 0)return o;if(!l)throw new Error(`it has no ${s}`);return new TextDecoder().decode(l)}catch(l){throw new h.eb(`The artifact is damaged: ${(0,h.bD)(l)}.`)}}}async function _t(t){const e=await(0,tt.
mkdtemp)((0,N.join)(process.env.RUNNER_TEMP||(0,Ge.tmpdir)(),"mcp-eval-"));return await Promise.all(Object.entries(t).map(([n,r])=>(0,tt.writeFile)((0,N.join)(e,n),r))),e}async function Tt({run:t},e,n){
const{default:r}=await Promise.all([a.e(8282),a.e(3489),a.e(3251),a.e(3104),a.e(6518)]).then(a.bind(a,56518)),s=(await(0,tt.readdir)(n)).map(o=>(0,N.join)(n,o));try{await r.uploadArtifact(e,s,n)}catch(o){
if(o.name==="GHESNotSupportedError")throw new Error("GitHub Enterprise Server does not have this artifact service: use `history: cache`, without shards");if(!(0,h.bD)(o).includes("(409)"))throw o;if(t.
attempt===1)throw new h.eb(`This workflow run already has an artifact named ${e}. Give each matrix leg or step its own \`key\`.`);await r.deleteArtifact(e),await r.uploadArtifact(e,s,n)}}const et="mcp\
-eval:accept";async function se(t,e){try{return(await t("pull-requests: read",(r,s)=>r.rest.pulls.get({...s,pull_number:e}))).data}catch(n){q(`The pull request's labels could not be read, so ${et} wai\
ves nothing: ${(0,h.bD)(n)}.`);return}}function re({labels:t}){return t.some(({name:e})=>e.toLowerCase()===et)}async function Ye(t,e){const r=(await t("pull-requests: read",(s,o)=>s.paginate(s.rest.issues.
listEvents,{...o,issue_number:e,per_page:100})).catch(()=>[])).filter(s=>s.event==="labeled"&&"label"in s&&s.label.name.toLowerCase()===et);return Math.max(0,...r.map(({id:s})=>s))}const Ct=(...t)=>(0,ee.
s)(JSON.stringify(t)).slice(0,12);function Mt(t,e,...n){const r=e.replace(/[^\w.]+/g,"-").slice(0,60),s=e||n.length>0?Ct(e,...n):"";return["mcp-eval",t,r,s].filter(Boolean).join("-")}const Lt=(t,e,n)=>Mt(
"history",t,e,n),ae=t=>Mt("results",t),oe=(t,e,n)=>Mt("accepted",t,e,String(n)),ie=(t,{index:e,total:n})=>`${Mt("shard",t)}-${e}-of-${n}`;function Ve(t,e){const[,n,r]=/-(\d+)-of-(\d+)$/.exec(e)??[],s={
index:Number(n),total:Number(r)};return n&&ie(t,s)===e?s:void 0}const ct="record.json",Nt="baseline.json",ce="base.json",ze=65400,Je=3500,ue=t=>t.replace(/\[bot\]$/,"");function Qe(t,e,n,r){const s=r?.
findings?.slice(0,Je).join()??"gone",o=r?` accepted=${r.run}.${r.labelling}.${s}`:"";return`<!-- mcp-eval ${Ct(t,e.workflow)} run=${e.id}.${e.attempt} commit=${n}${o} -->`}const Xe=/^<!-- mcp-eval (\w+) run=(\d+)\.(\d+) commit=(\w+)(?: accepted=(\d+)\.(\d+)\.([\w,]*))? -->$/;
function Ze(t,e,{workflow:n}){const[,r,s,o,i="",u,l,p]=Xe.exec(t.slice(t.lastIndexOf("<!-- mcp-eval ")).trimEnd())??[];if(r!==Ct(e,n))return;const _=p==="gone"?null:p?.match(/\w+/g)??[],$=u?{run:Number(
u),labelling:Number(l),findings:_}:void 0;return{run:Number(s),attempt:Number(o),commit:i,acceptance:$}}async function je(t){const e=await t("pull-requests: read",n=>n.graphql("{ viewer { login } }")).
catch(()=>{});return e&&ue(e.viewer.login)}async function de({api:t,inputs:e},{number:n,run:r}){const o=(await t("pull-requests: write",(l,p)=>l.paginate(l.rest.issues.listComments,{...p,issue_number:n,
per_page:100}))).flatMap(({id:l,user:p,body:_=""})=>{const $=Ze(_,e.key,r);return $&&p?[{id:l,author:p.login,stamp:$}]:[]}),i=o.filter(({author:l})=>l==="github-actions[bot]");if(i.length>0||o.length===
0)return i;const u=await je(t);return o.filter(({author:l})=>ue(l)===u)}async function qe(t,e){return(await de(t,{number:e,run:t.run}))[0]?.stamp.acceptance}async function tn(t,e,n){const{api:r,inputs:s}=t,
{number:o,run:i,commit:u,latestCommit:l=u}=e,p=await de(t,e),_=p.some(({stamp:G})=>G.run>i.id&&(G.commit!==u||i.attempt===1));if(l!==u||_)return st("The comment is left to the pull request's newer run\
.");const $=p.some(({stamp:G})=>G.run===i.id&&G.attempt===i.attempt);if(s.mode==="comment"&&$)return st("That run has written its own comment.");const R=p[0]?.stamp.acceptance,{acceptance:x=R}=e,U=Qe(
s.key,i,u,x?.findings||R?x:void 0),W=`${await n.render(ze-U.length)}
${U}`;for(const{id:G}of p)await r("pull-requests: write",(dt,Z)=>dt.rest.issues.updateComment({...Z,comment_id:G,body:W}));const nt=n.weight==="news"||e.acceptance?.findings||n.weight==="routine"&&s.comment===
"always";p.length>0||!nt||await r("pull-requests: write",(G,dt)=>G.rest.issues.createComment({...dt,issue_number:o,body:W}))}async function le(t,e,n){try{return t.inputs.comment!=="never"&&await tn(t,
e,n),{isRefused:!1}}catch(r){const s=r instanceof m&&r.status===403,o=s?" A fork gets a read-only token; `mode: comment` can post for it.":"";return q(`The comment could not be posted: ${(0,h.bD)(r)}.${o}\
 The job summary has the report.`),{isRefused:s}}}const fe="accepted.json",Bt={remember:async()=>{}};async function en(t,e){if(!e)return Bt;const n=t.run.id;if(!re(e))return{remember:async()=>({run:n,
labelling:0,findings:null})};const r=`the label ${et}`,[s,o,i]=await Promise.all([Ye(t.api,e.number),qe(t,e.number).catch($=>$),nn(t,e).catch($=>$)]);t.signal.throwIfAborted();const[u]=[o,i].filter($=>$!==
void 0&&"findings"in $).sort(($,R)=>R.run-$.run),l=t.labelGiven?.toLowerCase()===et&&t.run.attempt===1,p=s&&u?.labelling?s!==u.labelling:l;if(u?.findings&&!p)return{...Bt,waivedBy:r,covered:u.findings};
const _=t.inputs.comment!=="never"&&!(o instanceof Error);return!u&&!_&&i instanceof Error&&!l?(q(`What ${et} has accepted could not be read, so it waives nothing: ${i.message}.`),Bt):{waivedBy:r,async remember($){
const R={run:n,labelling:s,findings:$};return i instanceof Error||await sn(t,e,R),R}}}async function nn(t,e){const n=oe(t.inputs.key,t.run.workflow,e.number),r=await t.api("actions: read",(_,$)=>_.rest.
actions.listArtifactsForRepo({...$,name:n,per_page:100})).catch(f),[s]=bt(r?.data.artifacts??[]).filter(({workflow_run:_})=>[void 0,_?.repository_id,e.head.repo?.id].includes(_?.head_repository_id));if(!s)
return;const o=s.workflow_run?.id??0,i=s.expired?"":(await $t(t.api,s))(fe),u=(0,Ot.qF)(i),{labelling:l,findings:p}=(0,Ot.D7)(u);return{run:o,labelling:Number(l)||0,findings:Array.isArray(p)?p.map(String):
[]}}async function sn(t,{number:e},n){try{const r=await _t({[fe]:JSON.stringify(n)});await Tt(t,oe(t.inputs.key,t.run.workflow,e),r)}catch(r){q(`What ${et} accepts could not be uploaded: ${(0,h.bD)(r)}`)}}
var St=a(31027),mt=a(15382),It=a(52299);async function rn(t,e,n){const r=await(0,It.$Y)(t.cwd,["cat-file","commit","HEAD"]).catch(()=>""),[s=""]=r.split(`

`),[o,i]=Array.from(s.matchAll(/^parent (\w+)$/gm),([,p])=>p);return o&&i===e?o:await(0,It.$Y)(t.cwd,["rev-parse","HEAD"]).catch(()=>"")!==e?n:(await v(t.api,n,e).catch(()=>{}))?.commit??n}async function he(t){
const{trigger:e}=t;switch(e.kind){case"pull_request":return rn(t,e.headSha,e.baseSha);case"merge_group":case"topic":return e.baseSha;case"push":return e.before;default:return t.sha}}function an({serverUrl:t,
inputs:e}){const n=`http.${t}/.extraheader`,r=Buffer.from(`x-access-token:${e.token}`).toString("base64"),s=Number(process.env.GIT_CONFIG_COUNT??0);return{...process.env,GIT_CONFIG_COUNT:String(s+2),[`\
GIT_CONFIG_KEY_${s}`]:n,[`GIT_CONFIG_VALUE_${s}`]:"",[`GIT_CONFIG_KEY_${s+1}`]:n,[`GIT_CONFIG_VALUE_${s+1}`]:`AUTHORIZATION: basic ${r}`}}function xt(t,e){const n=t.inputs.token?an(t):void 0;return{ref:e,
...t.inputs.filter,fetchEnv:n,signal:t.signal,onEvent:qt}}function me(t,e,n,r){return(0,St.runBase)(e,{...xt(t,n),borrows:!0,meanwhile:r})}function on(t,e,n,r){return(0,St.Wd)(e,xt(t,r),n)}function cn(t,e,n){
const r=`\`${n.slice(0,7)}\` has a suite and no stored run. Give the Action a \`setup\` that builds it, or \`setup: "true"\` if it needs no build.`;return(0,St.Bn)(e,xt(t,n),r)}var pt=a(61760),un=a(87860);
const pe=(t,e)=>!!(t&&e&&t!==e);function ge(t,e,n){return n.id!==t.run.id&&J.includes(n.event)&&!pe(n.head_repository?.id,n.repository?.id)&&n.head_branch===e&&[Pt(n.path),n.name].includes(t.run.workflow)}
async function we(t,e,n){const{data:r}=await t.api("actions: read",(s,o)=>s.rest.actions.listWorkflowRunsForRepo({...o,head_sha:n,branch:e,per_page:100}));return r.workflow_runs.filter(s=>s.head_sha===
(n??s.head_sha)&&ge(t,e,s))}const ve=10;function dn(t,e){const{api:n}=t,r=Lt(t.inputs.key,t.run.workflow,e);let s;function o(){return s??=i(),s}async function i(){const{data:$}=await n("actions: read",
(U,W)=>U.rest.actions.listArtifactsForRepo({...W,name:r,per_page:100})),R=bt($.artifacts).filter(({workflow_run:U})=>(U?.head_branch??e)===e&&!pe(U?.head_repository_id,U?.repository_id)),x=R.flatMap(({
workflow_run:U,...W})=>U?.id&&U.head_sha?[{artifact:W,runId:U.id,commit:U.head_sha}]:[]);return x.sort((U,W)=>W.runId-U.runId),{candidates:x,isComplete:$.total_count<=$.artifacts.length&&x.length===R.
length}}const u=($,R)=>({commit:$,read:async()=>(await $t(n,R))(ct)});async function*l($){for(const{artifact:R,runId:x,commit:U}of $.slice(0,ve)){const W=await n("actions: read",(nt,G)=>nt.rest.actions.
getWorkflowRun({...G,run_id:x})).catch(f);W&&ge(t,e,W.data)&&(yield u(U,R))}}async function*p($){for(const R of(await we(t,e,$)).slice(0,ve))for(const x of await Dt(n,R.id,r))yield u(R.head_sha,x)}async function*_($){
const{candidates:R}=await o();yield*l($.flatMap(x=>R.filter(({commit:U})=>U===x)))}return{async*runsOf([$,...R]){if(!$)return;try{yield*_([$])}catch(W){throw yield*p($),W}const{candidates:x,isComplete:U}=await o();
!U&&!x.some(({commit:W})=>W===$)&&(yield*p($)),yield*_(R)},async*newest(){const{candidates:$,isComplete:R}=await o();yield*$.length>0||R?l($):p()}}}const ye=9,ln=2*ye,Ut=".mcp-eval-cache",Wt=`${Ut}/re\
cord.json`,Ee=(t,e)=>`${Lt(t.inputs.key,t.run.workflow,e)}-`;async function Oe(t,e){const n=await Promise.all([a.e(3489),a.e(3104),a.e(8091)]).then(a.bind(a,18091));if(!n.isFeatureAvailable())throw new Error(
"this runner has no cache service");await(0,tt.mkdir)((0,N.join)(t.workspace,Ut),{recursive:!0});try{return await e((0,N.join)(t.workspace,Wt),n)}finally{await(0,tt.rm)((0,N.join)(t.workspace,Ut),{recursive:!0,
force:!0})}}function fn(t,e){const n=Ee(t,e),r=s=>Oe(t,async o=>{const i=await c({file:Wt,prefixes:s});if(!i)return;const u=await(0,tt.readFile)(o,"utf8").catch(()=>{});return{commit:i.slice(n.length).
replace(/-.*/,""),read:async()=>u??Promise.reject(new h.eb("The cache entry holds no record."))}});return{async*runsOf(s){const o=s.slice(0,ln);for(;o.length>0;){const i=o.slice(0,ye),u=await r(i.map(
p=>`${n}${p}-`)),l=u?i.indexOf(u.commit):-1;u&&l>=0&&(yield u),o.splice(0,l+1||i.length)}},async*newest(){const s=await r([n]);s&&(yield s)}}}function hn(t,e,n){return Oe(t,async(r,s)=>{await(0,tt.writeFile)(
r,JSON.stringify(n));const o=`${Ee(t,e)}${n.commit??t.sha}-${t.run.id}-${t.run.attempt}`;if(await s.saveCache([Wt],o)===-1)throw new Error("the cache did not take it. If matrix legs share a `key`, giv\
e each its own")})}const mn=5,kt=t=>t.slice(0,7),ut=({servers:t})=>t.every(({contract:e,error:n})=>e||n===void 0);async function pn({commit:t,read:e},n){const r=(0,pt.parseRecord)(await e());if(r.shard||
r.partial&&r.suite_name!==n)throw new h.eb("It holds only a part of the suite.");if(r.commit&&r.commit!==t)throw new h.eb("Its job checked out another commit.");return{...r,commit:t,dirty:!1}}async function gn({
cwd:t},e){return(await(0,It.$Y)(t,["rev-list","--max-count=100","--end-of-options",e]).catch(()=>e)).split(`
`)}function wn(t,e,n){const r=t.inputs.history==="cache"?fn(t,e):dn(t,e);async function s(u,l=ut){let p=0,_;for await(const $ of u){try{const R=await pn($,(0,un.GT)(t.inputs.filter));if(l(R))return R;
_??=R}catch(R){if(!(R instanceof h.eb))throw R;n.add(`The stored run of ${kt($.commit)} was passed over. ${R.message}`)}if(++p===mn)break}return _}async function o(u){const l=await s(r.runsOf(u.slice(
1)));return l&&{record:l,behind:(0,j.U9)(u.indexOf(l.commit??""),"commit")}}async function i(u){const l=await s(r.newest()),p=l?.commit?await v(t.api,l.commit,u):void 0;if(!(!l||!p||p.commit!==l.commit))
return{record:l,behind:(0,j.U9)(p.behindHead,"commit")}}return{of:u=>s(r.runsOf([u])),newest:()=>s(r.newest(),()=>!0),async nearestAncestorOf(u){const{value:l}=await r.newest()[Symbol.asyncIterator]().
next();if(!l)return;let p;const _=await b(t.api,u).catch(R=>(p=R,gn(t,u))),$=await o(_)??await i(u);if(!$&&p)throw p;return $}}}var vn=a(992),yn=a(34731);const En=/^(?:node|tsx|ts-node|bun|deno|python[\d.]*|uv|poetry|go|cargo|ruby|php|npx (?:tsx|ts-node)|(?:npm|pnpm|yarn) (?:run|start))(?: |$)/,
On=/\b(?:https?|wss?):\/\/(?:localhost|127\.|0\.0\.0\.0|\[::1\])/,$n=[/^(?:docs\/.*|[^/]*)\.(?:md|mdx|rst|png|jpg|gif|svg)$/i,/^(?!requirements|constraints|CMakeLists)[^/]*\.txt$/,/(?:^|\/)(?:README|CHANGELOG|CONTRIBUTING|LICENSE|NOTICE|CODEOWNERS)(?:\.(?:md|rst|txt))?$/,
/^\.(?:github|vscode|changeset)\/|(?:^|\/)\.(?:gitignore|editorconfig)$/,/\.(?:test|spec)\.[cm]?[jt]sx?$|_test\.(?:go|py)$|(?:^|\/)test_[^/]*\.py$/];async function Tn(t){const{fixtures:e}=await(0,it.loadFixtures)(
t),n=(0,It.Re)(t.cwd)??t.cwd,r=({command:s="",args:o,cwd:i=""})=>{const u=o.filter(p=>!p.startsWith("-")),l=[i,...u.filter((p,_)=>_===0||/\.(?:[cm]?[jt]s|py|rb|php)$/.test(p))];return(En.test([(0,N.basename)(
s),...u].join(" "))||/^(?:\.\/)?\.?venv\//.test(s))&&l.every(p=>!/^https?:/.test(p)&&(!(0,N.isAbsolute)(p)||(0,vn.FK)(n,p)))&&!o.some(p=>On.test(p))};return[t.config,...e].flatMap(({servers:s})=>s).every(
s=>r((0,yn.sO)(s,t.variables).spec))}const $e=t=>!$n.some(e=>e.test(t));async function Mn(t,e,n,r){const s=await on(t,e,n,r);if(!s)return"git could not tell what has changed since";const o=s.sinceAncestor.
filter($e);return o.length>0&&s.inHead.some($e)?`${(0,j.XT)(o)} changed since`:void 0}function Sn(t,e){return[(0,ht.compareRuns)(t,e),(0,ht.compareRuns)(e,t)].every(({cases:n,contract:r,edits:s,new_lint:o,
behaviour:i=[]})=>[...r,...s,...o,...i].length===0&&n.every(({change:u})=>u==="unchanged"))}var In=a(58500);const An=6e4,Pn=1e4;async function Rn(t,{branch:e,commit:n,since:r},s){for(let o=1e3;;o=Math.
min(2*o,Pn)){const i=await we(t,e,n).catch(()=>[]),u=await s(),l=r+An-Date.now();if(u||l<=0||i.every(({status:p})=>p==="completed"))return u;st(`Waiting up to ${Math.ceil(l/1e3)} s for the run of the \
base commit.`),await(0,In.setTimeout)(Math.min(o,l),void 0,{signal:t.signal})}}const Dn=100,Ft=t=>({record:t,stored:t});async function Kt(t,e,n){const r="branch"in t.trigger&&t.trigger.branch;if(!(!r||
t.inputs.history==="none"||e.storeFault))try{return await n(wn(t,r,e.notes))}catch(s){t.signal.throwIfAborted(),e.storeFault=ot((0,h.bD)(s));return}}async function Gt(t,e){const n=await e.catch(r=>{if(t.
signal.throwIfAborted(),r instanceof h.$8||r instanceof St.Tp)throw r;return{state:"unreadable",cause:`The base could not be built: ${(0,h.bD)(r)}`}});return"cause"in n?{state:"missing",cause:ot(n.cause)}:
n}async function bn(t,e,n,r){const{record:s,behind:o}=r,i=await Tn(e)?await Gt(t,me(t,e,n)):void 0;if(i?.state==="none")return i;if(i?.state==="found"&&ut(i.record))return Sn(s,i.record)?void 0:i;const u=await Mn(
t,e,s.commit??"",n);return u?{state:"missing",cause:[`\`${kt(n)}\` has no stored run, and cannot be run without \`setup\`. Give the Action a \`setup\` that builds it, or re-run once it has a run.`,`Th\
e nearest stored run is ${o} behind, and ${u}.`,...i?.state==="missing"?[`Without \`setup\`, ${i.cause}`]:[]].join(`
`)}:void 0}function gt(t,e,n,{record:r,stored:s}){const{lookback_runs:o}=e.settings,{notes:i,storeFault:u,unbuilt:l}=n,p=s?[(0,mt.lj)(s),...s.history??[]]:[];p.splice(Math.max(Dn,o));const _=!r&&t.trigger.
kind!=="push"&&l?.state!=="none";if(u&&(_||o>1))return{baseline:{state:"unreadable",cause:u},history:p};if(l?.state==="missing"&&_)return{baseline:{state:"missing",cause:[l.cause,...i].join(`
`)},history:p};const $=[u&&`Earlier runs could not be read: ${u}.`,l?.state==="missing"&&l.cause];for(const x of $)x&&(q(x),i.add(x));l?.state==="none"&&l.note&&!r&&i.add(l.note);const R=[...i].join("\
 ")||void 0;return{baseline:r?{state:"found",record:r,note:R}:{state:"none",note:R},history:p}}async function _n(t){const e=await he(t);return e?Kt(t,{notes:new Set},n=>n.of(e)):void 0}async function Ht(t,e,{
prebuilt:n,meanwhile:r}={}){const{trigger:s}=t,o=Date.now(),i={notes:new Set},u=H=>Kt(t,i,H),l=H=>({provisional:H.record,conclude:async()=>gt(t,e,i,H)}),p=await he(t);if(!p||s.kind==="privileged"||!s.
branch)return e.settings.lookback_runs>1&&i.notes.add("A tag or a new branch has no earlier runs to pool."),l({});const{branch:_}=s,$=await u(H=>H.of(p)),R=(0,it.hasProbes)(e)&&!($&&(0,ht.isProbed)($)),
x=s.kind!=="standing",U=x&&s.kind!=="push",W=x&&!!(n??e.settings.setup),nt=$!==void 0&&ut($);if(nt&&!(R&&W))return l(Ft($));let G=n?.commit===p?n:void 0;if(W&&!G){const H=await Gt(t,me(t,e,p,r));H.state!==
"found"?i.unbuilt=H:H.note&&i.notes.add(ot(H.note)),G=H.state==="found"?H.record:void 0}if(G&&ut(G))return{...l({record:G,stored:$??await u(H=>H.newest())}),isBuilt:!0};if(nt)return l(Ft($));const dt={
...i},Z=await Kt(t,dt,H=>H.nearestAncestorOf(p)),Ne=G??$,Be=async()=>{const H=()=>u(Jt=>Jt.of(p)),lt=x&&!$?await u(()=>Rn(t,{branch:_,commit:p,since:o},H)):void 0;if(lt&&ut(lt))return gt(t,e,i,Ft(lt));
i.storeFault??=dt.storeFault;const ft=Ne??lt,rt=Z&&!ft&&U&&!W&&await bn(t,e,p,Z);if(rt)return rt.state!=="found"?i.unbuilt=rt:rt.note&&i.notes.add(ot(rt.note)),G=rt.state==="found"?rt.record:void 0,gt(
t,e,i,{record:G,stored:Z.record});if(Z&&(!ft||ut(Z.record))){const Jt=ft?"where a server did not start.":"which has no stored run.",ls=x&&!ft?" Once it has one, a re-run may help.":"";return i.notes.add(
`The baseline is ${Z.behind} behind \`${kt(p)}\`, ${Jt}${ls}`),gt(t,e,i,{record:Z.record,stored:$??lt??Z.record})}return!ft&&U&&(i.unbuilt??=await Gt(t,cn(t,e,p))),gt(t,e,i,{record:ft,stored:$??lt})};
if(!(0,it.hasProbes)(e))return{provisional:Z?.record??Ne,conclude:Be};const vt=await Be();return{provisional:vt.baseline.state==="found"?vt.baseline.record:void 0,isBuilt:vt.baseline.state==="found"&&
vt.baseline.record===G,conclude:async()=>vt}}var wt=a(27518),Cn=a(64312),Ln=a(66936);const Te=9;function Me({workspace:t,cwd:e},n){for(const{file:r,line:s,message:o,title:i}of n.slice(0,Te))jt(o,{title:i,
file:(0,T.kb)((0,N.relative)(t,(0,N.resolve)(e,r))),startLine:s})}function Nn(t){const{file:e,case_name:n,steps:r}=t;if(!e)return[];const s=r.filter(mt.DI).map(o=>{const{step_id:i,error:u,assertions:l,
line:p}=o,_=l.filter(({passed:R})=>!R),$=u??_.map(R=>R.message).join(`
`);return{file:o.file??e,line:_[0]?.line??p,title:`${n}: ${i}`,message:$}});return s.length>0?s:[{file:e,line:1,title:n,message:(0,Ln.AX)(t)}]}function Bn(t,{record:e,comparison:n}){const r=n?.cases.filter(
({change:i})=>i==="regression")??[],s=new Set(r.map(({case_name:i})=>i)),o=e.cases.filter(mt.DI).sort((i,u)=>Number(s.has(u.case_name))-Number(s.has(i.case_name))).slice(0,Te).map(Nn);Me(t,[...o.flatMap(
i=>i.slice(0,1)),...o.flatMap(i=>i.slice(1))])}var xn=a(70475);const Se="report.html",Ie="junit.xml";async function Un(t,e,n){return _t({[ct]:await(0,wt.B)("json",t),[Se]:await(0,wt.B)("html",t,{reproduce:n}),
[Ie]:await(0,wt.B)("junit",t),...e&&{[Nt]:JSON.stringify(t.baseline)}})}function Wn({record:t,verdict:e,comparison:n},r){const s={passed:e.passed,"pass-rate":(0,mt.sc)(t),total:t.total_cases,failed:t.
failed,regressions:n?(0,xn.D0)(["regression"],n).length:0,breaking:(0,mt.xS)(n?.contract.filter(({severity:o})=>o==="breaking")??[]),"run-id":t.run_id,"json-report":(0,N.join)(r,ct),"html-report":(0,N.
join)(r,Se),"junit-report":(0,N.join)(r,Ie)};for(const[o,i]of Object.entries(s))(0,T.uH)(o,i)}var Yt=a(85810),kn=a(90398),Fn=a(88859);const Kn=34e4,Gn=1e4;function Hn({verdict:t,comparison:e}){if(!t.passed||
t.waived)return!0;if(!e)return!1;const{cases:n,contract:r,edits:s,new_lint:o,behaviour:i=[]}=e;return n.some(({change:u})=>u!=="unchanged")||r.length+s.length+o.length+i.length>0}function Ae(t,e,n,r){
return{render:o=>(0,wt.B)("markdown",t,{maxLength:o,reproduce:r,runUrl:n.url,subject:e}),weight:Hn(t)?"news":"routine"}}function Pe(t,e,n){const r=(0,j.$Q)((0,Qt.jQ)(ot(t)),Gn).split(`
`),s=[`${(0,kn.Ur)("bad","MCP evals failed",e)}: nothing could be judged.`,(0,Fn.DV)(r,"text"),`[Log](<${n.url}>)
`];return{render:async()=>s.join(`

`),weight:"news"}}async function Vt(t){const e=process.env.GITHUB_STEP_SUMMARY;e&&await(0,tt.appendFile)(e,await t.render(Kn))}function Yn(t){return t.length<=200&&t.split(" ").every(n=>/^(?:[a-z./:-]{0,19}|&&)$/.
test(n))?t:"<your setup command>"}function Vn({workingDirectory:t,filter:e},n,r){const{setup:s,...o}=n.options.overrides??{},i={...n.options,overrides:{...o,setup:s&&Yn(s)}},u=t==="."?"":`cd ${(0,Yt.e)(
t)} && `,l=Object.entries({"--tag":e.tags,"--skip-tag":e.skipTags}).map(([p,_])=>_?` ${p} ${(0,Yt.e)(_.join())}`:"");return u+(0,Yt.n)({...n,options:i},r)+l.join("")}function At(t){jt(t),process.exitCode=
1}async function Re(t,e,n,r){const{trigger:s,run:o}=t;return s.kind!=="pull_request"?{isRefused:!1}:le(t,{number:s.number,run:o,commit:s.headSha,latestCommit:n?.head.sha,acceptance:r},e)}async function zn(t,{
settings:e},n,{record:r},s){const{history:o,key:i}=t.inputs;try{o==="cache"&&await hn(t,n,r),o==="artifact"&&await Tt(t,Lt(i,t.run.workflow,n),s)}catch(u){const l=u instanceof h.eb;(e.setup&&e.lookback_runs===
1&&!l?q:At)(`This run could not be stored as the baseline for ${n}: ${(0,h.bD)(u)}`)}}async function De(t,e){try{await Tt(t,ae(t.inputs.key),e)}catch(n){if(n instanceof h.eb)throw n;q(`The results cou\
ld not be uploaded: ${(0,h.bD)(n)}`)}}async function Jn(t,e,n,r,s){const{inputs:o,trigger:i}=t,u=Vn(o,e,n.baseline),l=Ae(n,o.key,t.run,u);(0,T.pq)(await(0,wt.B)("console",n,{color:!0,reproduce:u}));const p=await Un(
n,i.kind==="pull_request",u),_=J.includes(t.event)&&(i.kind==="topic"?i.ownBranch:"branch"in i&&i.branch);_?await zn(t,e,_,n,p):o.history==="artifact"&&await De(t,p);const{isRefused:$}=await Re(t,l,r,
s);$&&o.history!=="artifact"&&await De(t,p),await Vt(l);const{baseline:R}=n;!_&&R.state==="none"&&R.note&&q(`This run was judged alone. ${R.note}`),Bn(t,n),Wn(n,p),n.verdict.passed||At((0,Cn.Pl)(n))}async function Qn(t,e){
const{inputs:n,trigger:r}=t,s=Pe((0,h.bD)(e),n.key,t.run);if(e instanceof h.$8&&Me(t,e.problems),await Vt(s),r.kind!=="pull_request"||n.shard||n.comment==="never")return;const o=n.invalid?"correction":
s.weight;await Re(t,{...s,weight:o},await se(t.api,r.number))}var Xn=a(75869);async function Zn(t,e,n,r){const s=await _t({[ct]:JSON.stringify(n),...r&&{[ce]:JSON.stringify(r)}});await Tt(t,ie(t.inputs.
key,e),s),st(`Shard ${e.index}/${e.total}: ${n.passed} of ${(0,j.U9)(n.total_cases,"case")} passed. The job with \`mode: merge\` gives the verdict, so that is the check to require.`)}async function jn({
api:t,run:e,inputs:n}){const r=new Map;let s;for(const o of await Dt(t,e.id)){const i=Ve(n.key,o.name);s??=i?.total,i&&i.total===s&&!r.has(i.index)&&r.set(i.index,o)}return[...r.values()]}async function qn({
api:t},e){try{const n=await $t(t,e),r=n(ce,"");return{record:(0,pt.parseRecord)(n(ct)),base:r?(0,pt.parseRecord)(r):void 0}}catch(n){throw new h.eb(`${e.name} could not be read: ${(0,h.bD)(n)}`)}}async function ts(t){
const{shardResult:e="success"}=t.inputs;if(e!=="success")throw new h.eb(`The build or a shard's job did not succeed: its result is "${e}".`);const n=await jn(t);if(n.length===0)throw new h.eb("This wo\
rkflow run has no shard to merge. The shard jobs must finish first, with the same `key`.");const r=await Promise.all(n.map(s=>qn(t,s)));return{record:(0,Xn.O)(r.map(({record:s})=>s)),base:r.find(({base:s})=>s)?.
base}}async function es(t,e){try{return await ts(t)}catch(n){const r=await(0,it.loadFixtures)(e).catch(s=>s);throw r instanceof h.$8?r:n}}function zt(t){if(t.trigger.kind==="privileged")throw new h.eb(
`Servers are not started under ${t.event}, where a pull request's code would get this repository's secrets. Run the suite under pull_request, and post for forks with \`mode: comment\` under workflow_run\
.`);if(!(0,L.existsSync)(t.cwd))throw new h.eb(`The working-directory ${t.inputs.workingDirectory} does not exist. Is the repository checked out?`);return(0,it.openProject)({cwd:t.cwd,env:process.env,
config:t.inputs.config,overrides:z()})}const be=({inputs:t,signal:e})=>({...t.filter,signal:e,onEvent:qt});async function _e(t,e,n,r){const s=(0,te.N)(n,e),i=!["pull_request","merge_group"].includes(t.
trigger.kind)&&t.event!=="push"&&s.settings.model_calls==="changed"?{...s.settings,model_calls:"live"}:s.settings;return(0,Ke.og)({...s,settings:i},{...be(t),shard:r,baseline:n})}async function Ce(t,e,n,r){
const{trigger:s}=t,{baseline:o,history:i}=await r.conclude(),u="number"in s&&s.number?await se(t.api,s.number):void 0,l=await en(t,u);t.signal.throwIfAborted();const p=(0,ht.decideOutcome)({record:{...n,
history:i,configured:(0,te.O)(e)},baseline:o,history:i,settings:e.settings,isCi:!0,waivedBy:s.kind==="push"?"the push, which is already merged":l.waivedBy,covered:l.covered}),_=await l.remember(p.verdict.
waived?.findings??[]);await Jn(t,e,p,u,_)}async function ns(t){const e=await zt(t),n=(0,Fe.prepareHeadStart)(e,be(t)),r=await Ht(t,e,{meanwhile:n.begin}),s=await n.finish(r.provisional)??await _e(t,e,
r.provisional);await Ce(t,e,s,r)}async function ss(t,e){const n=await zt(t),r=e.index===1&&(0,it.hasProbes)(n)?await Ht(t,n):void 0,s=r?r.provisional:await _n(t);await Zn(t,e,await _e(t,n,s,e),r?.isBuilt?
s:void 0)}async function rs(t){const e=await zt(t),{record:n,base:r}=await es(t,e);await Ce(t,e,n,await Ht(t,e,{prebuilt:r}))}const Le=2e3;async function as({api:t},e){const{head_repository:n,head_branch:r,
head_sha:s}=e;if(!n)return[];const{data:o}=await t("pull-requests: read",(i,u)=>i.rest.pulls.list({...u,state:"open",head:`${n.owner.login}:${r}`,per_page:100}));return o.filter(({head:i})=>i.sha===s&&
i.repo?.id===n.id)}function os(t){const e=(0,Ot.qF)(t),{state:n,record:r,note:s,cause:o}=(0,Ot.D7)(e),i=typeof s=="string"?(0,j.$Q)(s,Le):void 0;if(n==="found")return{state:n,record:(0,pt.parseRecord)(
JSON.stringify(r??null)),note:i};if(n==="none")return{state:n,note:i};if((n==="unreadable"||n==="missing")&&typeof o=="string")return{state:n,cause:(0,j.$Q)(o,Le)};throw new h.eb(`${Nt} is damaged.`)}
async function is(t,e,n){const{api:r,inputs:s}=t,[o]=await Dt(r,e.id,ae(s.key));if(!o)return;const i=await $t(r,o),u=(0,pt.parseRecord)(i(ct)),l=os(i(Nt)),{history:p=[],settings:_}=u,$=re(n)?u.gate?.waived?.
findings:void 0,R=$&&`the label ${et}`,x=(0,ht.decideOutcome)({record:u,baseline:l,history:p,settings:_,waivedBy:R,covered:$,isCi:!0});return Ae(x,s.key,e)}async function cs(t){const e=t.trigger.kind===
"privileged"&&t.trigger.finishedRun;if(!e)throw new h.eb(`\`mode: comment\` works under workflow_run, and this event is ${t.event}.`);if(e.event!=="pull_request")return st(`That run's event was ${e.event}\
, which gets no comment.`);const[n,r]=await as(t,e);if(!n)return st("No open pull request is at that run's commit.");if(r)return q("Several open pull requests are at that run's commit, so its results \
are posted on none.");const{id:s,run_attempt:o,html_url:i,path:u,head_sha:l,conclusion:p}=e,_={id:s,attempt:o,url:i,workflow:Pt(u)},$=U=>le(t,{number:n.number,run:_,commit:l},U),R=U=>$({...Pe(U,t.inputs.
key,_),weight:"correction"}),x=await is(t,_,n).catch(async U=>{const W=`The uploaded results could not be used: ${(0,h.bD)(U)}`;throw await R(W),new h.eb(W)});if(x){await Vt(x),await $(x);return}st("T\
hat run uploaded no results for this `key`."),p==="failure"&&await R("The run failed before it had any results.")}async function us(t){const{mode:e,shard:n,invalid:r}=t.inputs;if(r)throw r;if(e==="com\
ment")return cs(t);const s={...t,trigger:await E(t)};return e==="merge"?rs(s):n?ss(s,n):ns(s)}async function ds(){if(!O.isMainThread)return g();const t=(0,S.P)(),e=()=>At("The Action stopped before it\
 had a verdict.");process.once("beforeExit",e);let n;try{n=xe(t),await us(n)}catch(r){const s=t.aborted;n&&!s&&await Qn(n,r).catch(o=>q((0,h.bD)(o))),At(s?"The run was cancelled.":(0,h.bD)(r)),(0,T.uH)(
"passed",!1)}process.off("beforeExit",e)}}),69608:((K,C,a)=>{a.d(C,{M:()=>T,h:()=>h});var O=a(52396);async function T(S,M){const I=S.map(async w=>({connection:w,contract:await w.contract(M)}));return h(
await Promise.all(I),M)}function h(S,M){const I=new Map;for(const{connection:c,contract:g}of S)for(const m of g.tools.filter(A=>(0,O.S_)("model",A))){if((I.get(m.name)?.connection??c)!==c)throw new Error(
`Two servers have a tool named "${m.name}", so a model cannot tell them apart`);I.set(m.name,{connection:c,definition:m})}const w={tools:[...I.values()].map(({definition:c})=>c),instructions:S.flatMap(
({contract:c})=>c.instructions||[]),async call(c,g){const m=I.get(c);return m?m.connection.call("tool",c,g,{...M,definition:m.definition,script:w.script}):{output:`Unknown tool: ${c}`,error:"protocol",
duration_ms:0}}};return w}}),61565:((K,C,a)=>{a.d(C,{$J:()=>O,Tq:()=>T,j6:()=>h});const O={crash:"probe-crash",hang:"probe-hang",invalid:"probe-output-schema"};function T(S,M){return(S?.servers??[]).flatMap(
({server:I,faults:w})=>w.flatMap(c=>{const g=M[c.rule]??"error";return g==="off"?[]:[{...c,level:g,server:I}]}))}function h(S){return Object.values(O).includes(S)}}),69164:((K,C,a)=>{a.d(C,{prepareHeadStart:()=>g});
var O=a(15382),T=a(59415),h=a(59553),S=a(61509),M=a(67098),I=a(29709),w=a(46384),c=a(20521);function g(y,D){const P=(0,S.y)(),f=[];let b,v=0;return{async begin(){const{fixtures:E}=await(0,w.loadFixtures)(
y);if(E.some(k=>(0,T.$Y)(k)||k.repeat>1))return;const L=(0,S.y)();async function N(k){const Y=Date.now();L.resolve();const F=await P.promise;if(v=Date.now()-Y,(0,I.N)(F,y).settings.probe!==y.settings.
probe||m(k,F))throw new Error("This run is not kept");return F}b=(0,c.og)(y,{...D,afterCases:N,onEvent:k=>f.push(k)}).catch(()=>{}),await Promise.race([L.promise,b])},async finish(E){P.resolve(E);const L=await b;
if(L){for(const N of f)D.onEvent?.(N);return{...L,started_at:L.started_at+v}}}}}function m({cases:y,servers:D},P){if(y.some(v=>(0,O.DI)(v)&&!A(v)))return!1;if(y.some(O.DI)||D.some(({error:v})=>v!==void 0))
return!0;if(!P)return!1;const f=new Map(P.cases.map(v=>[v.case_name,v]));return y.some(v=>(0,M.b)(f.get(v.case_name)??v,v).some(({latency:E})=>E&&E.head_ms>E.base_ms))||d(D)!==d(P.servers)}function A({
steps:y,notes:D=[]}){const P=({error_kind:f,assertions:b})=>f==="timeout"||f==="start"||b.some(({type:v,passed:E})=>v==="latency_under"&&!E);return y.some(P)||D.some(f=>f.includes(" gave up after "))}
function d(y){const D=y.map(({looks:{revisions:P,...f}={},outlives_input:b=!1})=>{const v=Object.entries(f).flatMap(([E,L])=>L&&L.error===void 0?E:[]);return(0,h.dj)([v.sort(),P??[],b])});return[...new Set(
D)].sort().join()}}),90221:((K,C,a)=>{a.d(C,{p:()=>w,r:()=>c});var O=a(31421),T=a(73024),h=a(48161),S=a(76760),M=a(28139);function I(){const A=(0,T.existsSync)("/proc/self/ns/pid")?(0,T.readlinkSync)(
"/proc/self/ns/pid"):"";return`mcp-eval-base-${(0,M.s)(`${(0,h.hostname)()} ${A} ${process.getuid?.()}`).slice(0,6)}-`}async function w(A){c();const d=T.realpathSync.native((0,T.mkdtempSync)((0,S.join)(
(0,h.tmpdir)(),`${I()}${process.pid}-`))),y=()=>m(d);process.once("exit",y);try{return await A(d)}finally{process.off("exit",y),m(d)}}function c(){const A=I();for(const d of(0,T.existsSync)((0,h.tmpdir)())?
(0,T.readdirSync)((0,h.tmpdir)()):[])d.startsWith(A)&&g(Number.parseInt(d.slice(A.length),10))&&m((0,S.join)((0,h.tmpdir)(),d))}function g(A){try{return!process.kill(A,0)}catch(d){return d.code==="ESR\
CH"}}function m(A){for(const d of[!1,!0])try{(0,T.rmSync)(A,{recursive:!0,force:!0,maxRetries:2});return}catch{d||(0,O.spawnSync)("chmod",["-R","u+w",A])}}}),29709:((K,C,a)=>{a.d(C,{N:()=>h,O:()=>T});
var O=a(72932);function T({config:S,options:M}){const I={...O.a$,...S.settings};return{gate:(0,O.K$)(I),timeout:I.timeout,mask:S.mask,probe:I.probe,probe_skip:S.probe?.skip??[],overridden:Object.keys(
M.overrides??{})}}function h(S,M){return!S?.configured?.probe||M.options.overrides?.probe!==void 0?M:{...M,settings:{...M.settings,probe:!0}}}}),75869:((K,C,a)=>{a.d(C,{O:()=>w});var O=a(86531),T=a(57192),
h=a(75495),S=a(78552),M=a(50110),I=a(20521);function w(A){const d=c(A),[y]=d,D=d.find(E=>E.commit!==y.commit||E.suite_name!==y.suite_name||g(E)!==g(y));if(D)throw new S.eb(`Shard ${D.shard?.index} ran\
 another commit or other fixtures than shard 1.`);const P=y.cases.flatMap((E,L)=>d.flatMap(N=>N.cases[L]??[])),f=new Set(P.map(({case_name:E})=>E));if(d.flatMap(({not_run:E})=>E).filter(({case_name:E,
reason:L})=>L==="shard"&&!f.has(E)).length>0||f.size!==P.length)throw new S.eb("The shards did not run every case exactly once.");const v=d.map(({servers:E})=>new Map(E.map(L=>[L.id,L])));return(0,T.assembleRecord)(
{...y,shard:void 0,partial:y.suite_name!==I.HO||y.not_run.some(({reason:E})=>E==="filter"),dirty:d.some(({dirty:E})=>E),started_at:Math.min(...d.map(({started_at:E})=>E)),ended_at:Math.max(...d.map(({
ended_at:E})=>E)),cases:P,not_run:y.not_run.filter(({reason:E})=>E!=="shard"),servers:y.servers.map(E=>m(E,v.flatMap(L=>L.get(E.id)??[])))})}function c(A){const d=A[0]?.shard?.total;if(d===void 0||A.some(
({shard:f})=>f?.total!==d))throw new S.eb("Only the shards of one run, made with --shard i/n and the same n, can be merged.");const y=new Map(A.map(f=>[f.shard?.index,f]));if(y.size<A.length)throw new S.
eb("The same shard was given twice.");const D=Array.from({length:d},(f,b)=>b+1),P=D.filter(f=>!y.has(f));if(P.length>0)throw new S.eb(`Missing shard ${(0,M.XT)(P.map(f=>`${f}/${d}`),10)}.`);return D.flatMap(
f=>y.get(f)??[])}function g({cases:A,not_run:d}){return JSON.stringify([...A,...d].map(({case_name:y})=>y).sort())}function m(A,d){const[y,...D]=d.flatMap(f=>f.contract??[]),P=y&&D.reduce(h.t,y);return{
...A,contract:P,looks:d.find(({looks:f})=>f)?.looks,outlives_input:d.map(({outlives_input:f})=>f).sort()[0],protocol_version:d.find(f=>f.contract)?.protocol_version,error:P?void 0:d.find(({error:f})=>f)?.
error,stdout_noise:(0,O.pe)(d.flatMap(({stdout_noise:f})=>f)),starts:d.reduce((f,{starts:b})=>f+b,0),startup_ms:d.reduce((f,{startup_ms:b})=>f+b,0)}}}),85810:((K,C,a)=>{a.d(C,{e:()=>S,n:()=>h});var O=a(
72932),T=a(39201);function h(M,I){const{options:w,settings:c}=M,{history_dir:g,db:m,setup:A,...d}=w.overrides??{},y=I.state==="found"?I.record:void 0,D=y?.commit&&!y.dirty?{base:y.commit.slice(0,12),setup:w.
overrides?.setup}:{baseline:y?.run_id},P={config:w.config,...d,...D},f=Object.entries(P).flatMap(([b,v])=>{if(b==="probe")return v?"--probe":"--no-probe";const E=b==="fixtures"?c.fixtures:String(v)||"\
none";return v===void 0?[]:[`--${(0,O.fS)(b)}`,S(E)]});return(0,T.sD)(M).text(["mcp-eval run",...f].join(" "))}function S(M){return/^[\w./:=,@+-]+$/.test(M)?M:`'${M.replaceAll("'",String.raw`'\''`)}'`}}),
72932:((K,C,a)=>{a.d(C,{Ce:()=>h,K$:()=>Y,P$:()=>F,Rp:()=>T,a$:()=>L,aI:()=>k,fS:()=>N,sb:()=>X,t$:()=>S,wn:()=>E});var O=a(49813);const T=["regression","breaking","lint","removed","changed","weakened"],
h=["fresh","auto","shared"],S=10,M=2**31-2,I={kind:"text",parse:String},w={kind:"path",parse:String},c={kind:"count",parse:B=>(0,O.oA)(B,1e6)},g={kind:"rate",parse:O.WN},m={kind:"lint levels"},A={kind:"\
milliseconds",parse:B=>(0,O.oA)(B,M,"a whole number of milliseconds")},d={kind:"count or auto",parse:B=>B==="auto"?B:(0,O.oA)(B,1e3,'"auto" or a whole number')},y=B=>(0,O.HU)(B,["true","false"])==="tr\
ue",D={kind:"switch",parse:y},P={kind:"switch or auto",choices:["auto","true","false"],parse:B=>(0,O.HU)(B,["auto","true","false"])==="auto"?"auto":y(B)},f={kind:"rules",choices:T,parse:B=>B==="none"?
[]:(B.match(/[^\s,]+/g)??[B]).map(V=>(0,O.HU)(V,T))};function b(B){return{kind:"choice",choices:B,parse:V=>(0,O.HU)(V,B)}}const v={fixtures:{value:w,default:"evals",help:"The folder of fixtures.",affects:"\
run",flag:"<dir>",alias:"fixtures-dir",isInput:!0},timeout:{value:A,default:3e4,help:"Milliseconds that a step may take.",affects:"run",flag:"<ms>",isInput:!0},concurrency:{value:d,help:"How many case\
s run at once.",affects:"run",flag:"<n|auto>",isInput:!0},isolation:{value:b(h),default:"fresh",help:"Which cases share a server process.",affects:"run",flag:"<mode>",isInput:!0},sandbox:{value:P,default:"\
auto",help:"Which cases run in the sandbox.",affects:"run",flag:"[mode]",isInput:!0},probe:{value:D,default:!1,help:"Also call every tool with generated input, in the sandbox.",affects:"run",flag:"",isInput:!0},
model_calls:{value:b(["changed","live","none"]),default:"changed",help:"When to ask a model instead of reusing the baseline's answer.",affects:"run",flag:"<mode>",isInput:!0},on_missing_key:{value:b([
"error","skip"]),default:"error",help:"What becomes of a case that needs a model and has no key.",affects:"run"},setup:{value:I,help:"The shell command that builds a checkout of the base commit.",affects:"\
run",flag:"<command>",isInput:!0},min_pass_rate:{value:g,default:1,help:"The lowest pass rate that passes the gate, such as 0.95 or 95%.",affects:"gate",flag:"<rate>",isInput:!0},lookback_runs:{value:c,
default:1,help:"How many of the newest runs the pass rate is also pooled over.",affects:"gate",flag:"<n>",isInput:!0},fail_on:{value:f,default:["regression","breaking","lint","removed","weakened"],help:"\
The differences from the baseline that fail the gate.",affects:"gate",flag:"<rules>",isInput:!0},lint:{value:m,default:{},help:"A level for each lint rule to change.",affects:"gate"},tool_list_budget:{
value:c,help:"The most bytes that one server's tool definitions may take.",affects:"gate"},history_dir:{value:w,default:".mcp-eval",help:"The folder of stored runs.",affects:"storage",flag:"<dir>"},db:{
value:w,help:"A SQLite file to store runs in instead.",affects:"storage",flag:"<file>",alias:"db-path"}},E=Object.entries(v),L=Object.fromEntries(E.flatMap(([B,V])=>"default"in V?[[B,V.default]]:[]));
function N(B){return B.replaceAll("_","-")}function k(B,V){return Object.fromEntries(E.flatMap(([z,{affects:J}])=>J===B?[[z,V[z]]]:[]))}function Y(B){return k("gate",B)}function F(B){const V=E.flatMap(
([z,J])=>{const Q=B(N(z),J)?.trim(),{parse:yt}=J.value;return Q&&yt?[[z,(0,O.ZY)(N(z),Q,yt)]]:[]});return Object.fromEntries(V)}function X(B){const V=E.flatMap(([z,{value:J}])=>{const Q=B[z]??void 0;return Q===
void 0?[]:J.kind==="switch"?[[z,Q!==!1]]:[[z,J.kind==="rate"&&typeof Q=="string"?(0,O.WN)(Q):Q]]});return Object.fromEntries(V)}}),27518:((K,C,a)=>{a.d(C,{B:()=>h,E:()=>T});const O={console:async()=>(await Promise.
all([a.e(5725),a.e(1597),a.e(3173),a.e(4335)]).then(a.bind(a,64335))).renderConsole,json:async()=>(await a.e(3106).then(a.bind(a,63106))).renderJson,markdown:async()=>(await Promise.all([a.e(5725),a.e(
1597),a.e(3173),a.e(8324)]).then(a.bind(a,58324))).renderMarkdown,html:async()=>(await Promise.all([a.e(5725),a.e(1597),a.e(3173),a.e(6030)]).then(a.bind(a,36030))).renderHtml,junit:async()=>(await Promise.
all([a.e(5725),a.e(3489),a.e(1597),a.e(3173),a.e(7954)]).then(a.bind(a,17954))).renderJunit},T=Object.keys(O);async function h(S,M,I={}){return(await O[S]())(M,I)}}),90398:((K,C,a)=>{a.d(C,{AU:()=>w,IT:()=>A,
Qj:()=>c,Ur:()=>I,dI:()=>g,wp:()=>m});var O=a(84097),T=a(88859);const h={diff:30,code:15},S=12,M=6e3;function I(d,y,D){return`${d==="good"?"\u2705":"\u274C"} **${y}**${D?` for ${(0,T.p7)([{name:D}])}`:
""}`}function w(d,y){return`<details><summary>${d}</summary>

${y}

</details>`}function c([d=[],...y],D=()=>"---"){return[d.map(T.Hn),d.map((f,b)=>D(b)),...y.map(f=>f.map(T.Hn))].map(f=>`| ${f.join(" | ")} |`).join(`
`)}function g(d){return d.kind==="text"?(0,T.FY)(d.text):d.kind==="table"?c(d.rows):d.kind==="file"?w(d.title,(0,T.DV)((0,O.c0)(d),"yaml")):(0,T.DV)((0,O.TV)(d,h[d.kind]),d.kind==="diff"?"diff":"text")}
function m({title:d}){return`- ${(0,T.FY)(d)}
`}function A(d,y){const D=(d.details?.()??[]).filter(({extra:f})=>!f);if(D.length===0)return m(d);let P=d.result?`
**${(0,T.FY)(d.title)}**

`:`${m(d)}
`;for(const f of D){const v=`${!d.result&&f.kind==="diff"&&f.text.split(`
`).length>S?w("Diff",g(f)):g(f)}

`;if(!(f.kind==="file"&&v.length>Math.min(M,y-P.length))){if(P.length+v.length>y)return`${P}\u2026

`;P+=v}}return P}}),88859:((K,C,a)=>{a.d(C,{DV:()=>g,FY:()=>y,Hn:()=>D,p7:()=>d});var O=a(6667),T=a(84097);const h=/[@#$]|:\/\/|www\.|gh-\d|:[\w+-]+:|[\da-f]{7}/i,S=/[\\`*[\]<>&~]|(?<![a-z\d])_|_(?![a-z\d])/gi,
M=/^(\d*)([-+=:.)|])/,I=20;function w(P,f){let b=f-1;const v=P.replace(/`+/g,E=>(b=Math.max(b,Math.min(E.length,I)),E.length>I?`${E.slice(0,I)}\u2026`:E));return{fence:"`".repeat(b+1),content:v}}function c(P){
const{fence:f,content:b}=w(P,1),v=/^[` ]|[` ]$/.test(b)?" ":"";return`${f}${v}${b}${v}${f}`}function g(P,f){const{fence:b,content:v}=w(P.join(`
`),3);return`${b}${f}
${(0,O.pq)(v)}
${b}`}function m(P){const f=[];for(const b of P.filter(({text:v})=>v!=="")){const v=f.at(-1);v?.code===b.code?v.text+=b.text:f.push({...b})}return f}function A(P){return P.code||!h.test(P.text)?[P]:P.
text.split(/( +)/).map(f=>({text:f,code:h.test(f)}))}function d(P){const f=m((0,T.Xe)(P)).map(v=>({...v,text:(0,O.jQ)(v.text)})),b=m(f.flatMap(A)).map(v=>v.code?c(v.text):v.text.replace(S,"\\$&")).join(
"");return(0,O.pq)(b)}function y(P){return d(P).trim().replace(M,(f,b,v)=>b&&!".)".includes(v)?f:`${b}\\${v}`)}function D(P){return d(P).replaceAll("\\|","\\\u200B|").replaceAll("|","\\|")}}),39798:((K,C,a)=>{
a.d(C,{$b:()=>P,XG:()=>d,Yj:()=>f,cE:()=>A,qV:()=>m,wh:()=>y,y9:()=>b});var O=a(57975),T=a(6667),h=a(84097);const S={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},M=60,I=25,w=200,c=10,
g=100,m=(v,E)=>E;function A(v){const{FORCE_COLOR:E}=process.env;return E===void 0?v.isTTY===!0&&v.hasColors():!/^(?:0|false)$/.test(E)}function d(v){return v?(E,L)=>(0,O.styleText)(S[E],L,{validateStream:!1}):
m}function y(v,E){return v.map(L=>{const N=(0,T.jQ)((0,h.Cp)(L));return typeof L=="string"?N:E("name"in L?"strong":"quiet",N)}).join("")}function D(v){return v.map(E=>`  ${E}`)}function P(v,E){const L=v.
map(k=>k.map(Y=>y(Y,m))),N=(L[0]??[]).map((k,Y)=>Math.max(...L.map(F=>F[Y]?.length??0)));return L.map((k,Y)=>{const F=k.map((X,B)=>X.padEnd(N[B]??0)).join("   ");return Y===0?E("quiet",F.trimEnd()):F.
trimEnd()})}function f(v,E){switch(v.kind){case"text":return[y(v.text,E)];case"table":return D(P(v.rows,E));case"code":return(0,h.TV)(v,M).map(L=>`${E("quiet","\u2502")} ${L}`);case"file":{const L=(0,h.
c0)(v);return L.length<=I&&L.every(k=>k.length<=w)?[E("quiet",`${v.title}:`),...D(L)]:[E("quiet",`${v.title}: in the JSON and HTML reports.`)]}case"diff":return D((0,h.TV)(v,M).map(L=>{const N=(0,h.gG)(
L);return N?E(N,L):L}))}}function b({title:v,tone:E,folded:L,items:N},k){const Y=N.slice(0,L?c:g),F=Y.flatMap((X,B)=>{const V=(X.details?.()??[]).flatMap(J=>f(J,k)),z=V.length>0&&B<Y.length-1?[""]:[];
return[...D([y(X.title,k),...D(V)]),...z]});return Y.length<N.length&&F.push(k("quiet",`  and ${N.length-Y.length} more, which --format html lists`)),[k(E,L?v:k("strong",v)),...F]}}),12563:((K,C,a)=>{
a.d(C,{o:()=>M});var O=a(50110),T=a(39798),h=a(6667),S=a(88519);function M(I,w){const c=(0,T.XG)(w);if(I.type==="notice")return c("warn",(0,h.F0)(I.message));if(I.type==="run-started")return I.total>1?
c("quiet",`Running ${(0,O.U9)(I.total,"case")}`):void 0;const{result:g,done:m,total:A}=I,{mark:d,tone:y,word:D}=S.f[g.status],P=[...y==="good"?[]:[D],...(0,S.PC)(g),(0,S.p0)(g.duration_ms)],f=c("quiet",
`${String(m).padStart(String(A).length)}/${A}`),b=(0,T.wh)([g.case_name],c);return(0,h.pq)(`${c(y,d)} ${f} ${b} ${c("quiet",`(${P.join(", ")})`)}`)}}),57192:((K,C,a)=>{a.r(C),a.d(C,{assembleRecord:()=>I});
var O=a(77598),T=a(69934),h=a(88671),S=a(72932),M=a(15382);function I(w){const{cases:c,servers:g=[]}=w,m=c.filter(({status:d})=>d==="pass").length,A=c.filter(M.DI).length;return{format_version:M.Hp,run_id:(0,O.
randomUUID)(),suite_name:w.suite_name,fixtures:w.fixtures,partial:w.partial??!1,shard:w.shard,isolation:w.isolation,commit:w.commit??null,dirty:w.dirty??!1,started_at:w.started_at,ended_at:w.ended_at??
Date.now(),total_cases:m+A,passed:m,failed:A,cases:c,not_run:w.not_run??[],servers:g,probes:w.probes,lint:(0,h.BC)({servers:g,probes:w.probes},w.settings.lint),coverage:(0,T._5)(g,c),settings:(0,S.K$)(
w.settings)}}}),59415:((K,C,a)=>{a.d(C,{$Y:()=>h,HM:()=>S,lK:()=>I});var O=a(76760),T=a(69608);function h({steps:w,metrics:c}){return c.length>0||w.some(({kind:g,expect:m})=>g==="say"||"llm_judge"in m)}
async function S(w,c,g,m,A){const{openCaseModels:d}=await Promise.all([a.e(1258),a.e(5521)]).then(a.bind(a,5521)),{settings:y,variables:D,redactor:P,signal:f,notice:b}=A,v=(0,T.h)(c,{timeout:y.timeout,
signal:f}),E=M(w,A);return d({fixture:w,toolbox:v,trial:g,storedAnswers:E,settings:y,env:D,redactor:P,volatile:m,signal:f,notice:b})}function M({name:w,file:c},{baseline:g,settings:m}){const A=y=>g?.cases.
find(y),d=A(({case_name:y})=>y===w)??A(y=>y.file===c);return m.model_calls!=="live"&&d?.status==="pass"?d.models?.answers??[]:[]}async function I(w,c,g,{cwd:m,redactor:A}){const{scoreMetrics:d}=await a.
e(3338).then(a.bind(a,33338)),y=c.map(({id:f,contract:b})=>({name:f,contract:b})),D=w.transcript&&await(await a.e(9889).then(a.bind(a,99889))).loadTranscript((0,O.resolve)(m,w.transcript)),P=D?{transcript:D.
transcript,servers:D.servers.length>0?D.servers:y}:{transcript:g.record().transcript,servers:y};return A.value(await d(w.metrics,A.value(P),g.judge))}}),75495:((K,C,a)=>{a.d(C,{t:()=>I,x:()=>M});var O=a(
96639),T=a(70289);const h=new Set(["description","title","instructions","default","error"]),S=new Set(["name","required","type"]);function M(w,c,g){const m=new Set,A=(d,y)=>{const D=y.at(-1)??"";if((S.
has(D)||y[0]==="refusals"&&D!=="fault")&&/^[a-z_-]+$/i.test(d))return d;const f=c.text(d);return(0,O.V2)(D)&&f!==d&&m.add((0,O.$z)(d)),h.has(D)||y[1]==="_meta"&&!d.includes("://")?(0,T.gC)(f,g):(0,T.hM)(
(0,O.V2)(D)?(0,T.cM)(f,g.patterns):f,g.literals)};return{...(0,O.zO)(w,A),keeps_meta:!0,hidden_values:[...m]}}function I(w,c){const g=(m,A,d)=>{const y=new Set(m.map(d));return[...m,...A.filter(D=>!y.
has(d(D)))]};return{...w,tools:g(w.tools,c.tools,({name:m})=>m),prompts:g(w.prompts,c.prompts,({name:m})=>m),resources:g(w.resources,c.resources,({uri:m})=>m),resource_templates:g(w.resource_templates,
c.resource_templates,({uriTemplate:m})=>m),views:w.views||c.views?g(w.views??[],c.views??[],({uri:m})=>m):void 0,refusals:w.refusals&&g(w.refusals,c.refusals??[],m=>JSON.stringify(m)),hidden_values:w.
hidden_values&&g(w.hidden_values,c.hidden_values??[],m=>m)}}}),54090:((K,C,a)=>{a.d(C,{$z:()=>T,Oy:()=>h,ph:()=>O});function O(S,M,I){return S.has(M)||S.set(M,I()),S.get(M)}function T(S,M){const I=new Map;
for(const w of S)O(I,M(w),()=>[]).push(w);return I}function h(S,M){let I=0;for(;I<S.length&&S[I]===M[I];)I++;return I}}),78552:((K,C,a)=>{a.d(C,{$8:()=>T,Wz:()=>h,bD:()=>S,eb:()=>O});class O extends Error{name="\
UsageError"}class T extends O{problems;constructor(I){super(I.map(({file:w,line:c,message:g})=>`${w}${c?`:${c}`:""}: ${g}`).join(`
`)),this.problems=I}}class h extends Error{name="ModelUnavailableError"}function S(M){return M?.message??String(M)}}),49813:((K,C,a)=>{a.d(C,{HU:()=>S,WN:()=>I,ZY:()=>h,oA:()=>M,uK:()=>w});var O=a(78552),
T=a(50110);function h(c,g,m){try{return m(g)}catch(A){throw A instanceof O.eb?new O.eb(`${c} ${A.message}`):A}}function S(c,g){const m=g.find(A=>A===c);if(m)return m;throw new O.eb(`must be one of ${g.
join(", ")}, not "${c}".${(0,T.au)(c,g)}`)}function M(c,g,m="a whole number",A=1){if(/^\d+$/.test(c)&&Number(c)>=A&&Number(c)<=g)return Number(c);throw new O.eb(`must be ${m} from ${A} to ${g}, not "${c}\
".`)}function I(c){const[,g,m]=/^(\d*\.?\d+) ?(%?)$/.exec(c)??[],A=Number(m?`${g}e-2`:g);if(A<=1)return A;throw new O.eb(`must be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${c}".`)}
function w(c){const[g=0,m=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(c.trim())?.slice(1).map(Number)??[];if(g>=1&&g<=m)return{index:g,total:m};throw new O.eb(`shard must be i/n with i from 1 to n, such as 2/4, no\
t "${c}".`)}}),23992:((K,C,a)=>{a.d(C,{A:()=>O});const O={name:"mcp-eval",version:"1.0.0"}}),99890:((K,C,a)=>{a.d(C,{P:()=>h,j:()=>T});var O=a(48161);class T extends Error{exitCode;constructor(M){super(
`Stopped by ${M}`),this.exitCode=128+O.constants.signals[M]}}function h(){const S=new AbortController;for(const M of["SIGINT","SIGTERM","SIGHUP"])process.on(M,()=>{const I=new T(M);S.signal.aborted&&process.
exit(I.exitCode),S.abort(I)});return S.signal}}),50110:((K,C,a)=>{a.d(C,{$Q:()=>S,KN:()=>h,U9:()=>T,XT:()=>M,Z9:()=>w,au:()=>I});var O=a(21916);function T(c,g,m=`${g}s`){return`${c} ${c===1?g:m}`}function h(c){
return`${Math.floor(c*1e3+1e-9)/10}%`}function S(c,g){return c.length<=g?c:`${c.slice(0,g).replace(/[\ud800-\udbff]$/,"")}\u2026`}function M(c,g=3){const m=c.slice(0,g).join(", ");return c.length>g?`${m}\
 and ${c.length-g} more`:m}function I(c,g){if(g.length===0)return"";const m=(0,O.kp)(c.toLowerCase(),g);return(0,O.Io)(c.toLowerCase(),m.toLowerCase())<=Math.max(2,c.length/3)?` Did you mean "${m}"?`:
""}function w(c=""){return c.replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}})};

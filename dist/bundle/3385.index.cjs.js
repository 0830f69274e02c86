"use strict";exports.id=3385,exports.ids=[3385,1760],exports.modules={87196:((G,N,r)=>{r.r(N),r.d(N,{main:()=>qn});var w=r(75919),M=r(33838),t=r(78552),_=r(99890),S=r(78474),I=r(38321);const Y=/^(?:::(?:warning|error)::Failed to restore|Cache restore skipped): (.+)/m;
async function y(e){const n=new w.Worker(process.argv[1]??"",{workerData:e,stdout:!0}),[[s],o]=await Promise.all([(0,S.once)(n,"message"),(0,I.text)(n.stdout)]);process.stdout.write(o);const a=Y.exec(
o)?.[1];if(a)throw new Error(`the cache could not be read (${a})`);return s}async function $(){const{file:e,prefixes:n}=w.workerData,{restoreCache:s}=await Promise.all([r.e(3489),r.e(3104),r.e(8091)]).
then(r.bind(r,18091));w.parentPort?.postMessage(await s([e],n[0]??"",n))}class A extends Error{name="ApiError";status;constructor(n,s){super(n),this.status=s}}const d=90;function f(e){return async(n,s)=>{
const o=await e(n,s),a=new Response(o.body&&await o.arrayBuffer(),o);return Object.defineProperty(a,"url",{value:o.url})}}async function l(e,n){const[{getOctokit:s},{defaults:o},{retry:a},{throttling:i}]=await Promise.
all([Promise.all([r.e(8282),r.e(1351)]).then(r.bind(r,61351)),r.e(8282).then(r.bind(r,48282)),Promise.all([r.e(3251),r.e(9735)]).then(r.bind(r,49735)),Promise.all([r.e(3251),r.e(6856)]).then(r.bind(r,
86856))]),g=(E,b,L,D)=>E<=d&&D<2,O={request:{signal:n,fetch:f(o.request?.fetch)},retry:{retryAfterBaseValue:500},throttle:{onRateLimit:g,onSecondaryRateLimit:g}};return s(e,O,a,i)}function P(e,n){const{
status:s,response:o}=e;if(!o)return new A(`GitHub could not be reached (${(0,t.bD)(e)})`);const a=o.data?.message??"no reason given",i=s===403&&!/rate limit/i.test(a);return new A(`GitHub answered ${s}\
 (${a})${i?`: the job needs \`${n}\``:""}`,s)}function h(e,n,s){const[o="",a=""]=e.split("/");let i;return async(g,O)=>{if(!n)throw new A("the input github-token is empty");i??=l(n,s);try{return await O(
await i,{owner:o,repo:a})}catch(E){throw s.throwIfAborted(),P(E,g)}}}function c(e){if(!(e instanceof A&&(e.status===404||e.status===410)))throw e}async function m(e,n){return(await e("contents: read",
(o,a)=>o.rest.repos.listCommits({...a,sha:n,per_page:100}))).data.map(({sha:o})=>o)}async function p(e,n,s){const o=await e("contents: read",(a,i)=>a.rest.repos.compareCommitsWithBasehead({...i,basehead:`${n}\
...${s}`,per_page:1})).catch(c);return o&&{commit:o.data.merge_base_commit.sha,behindHead:o.data.ahead_by}}async function u({trigger:e,defaultBranch:n,api:s,sha:o}){const a=(e.kind==="push"||e.kind===
"standing")&&e.branch;if(!a||!n||a===n)return e;const i=(R,F)=>s("pull-requests: read",async(W,J)=>{const tt=F==="head"?{head:`${J.owner}:${a}`}:{base:a};return(await W.rest.pulls.list({...J,state:R,...tt,
per_page:100})).data}).catch(()=>[]),[g,O]=await Promise.all([i("open","head"),i("closed","base")]),E=g.find(({head:R})=>R.ref===a),b=O.filter(({base:R,merged_at:F})=>R.ref===a&&F);if(E?b.some(({merge_commit_sha:R})=>R===
o):b.length>0)return e;const L=E?.base.ref??n,D=await p(s,L,o).catch(R=>{throw new t.eb(`Where ${a} left ${L} could not be read: ${(0,t.bD)(R)}`)});return{kind:"topic",branch:L,ownBranch:a,number:E?.number,
baseSha:D?.commit??L}}var v=r(73024),T=r(76760),x=r(72932),U=r(49813);const k=e=>(0,M.V4)(e)||void 0;function K(e,n){return(0,U.ZY)(`The input ${e}`,k(e)??n[0],s=>(0,U.HU)(s,n))}function C(){try{const e=K(
"mode",["run","merge","comment"]),n=k("shard");if(n&&e!=="run")throw new t.eb(`The input shard cannot be used with mode: ${e}.`);return{mode:e,history:K("history",["artifact","cache","none"]),comment:K(
"comment",["always","on-change","never"]),shard:n?(0,U.uK)(n):void 0}}catch(e){if(!(e instanceof t.eb))throw e;return{mode:"run",history:"none",comment:k("comment")==="never"?"never":"always",invalid:e}}}
function j(){const e=k("working-directory")??".";return{...C(),token:(0,M.V4)("github-token"),workingDirectory:e,key:k("key")??T.posix.normalize(`${(0,M.kb)(e)}/`).replace(/^\.\/$|\/$/,""),config:k("c\
onfig"),shardResult:k("shard-result"),filter:{tags:k("tag")?.split(`
`),skipTags:k("skip-tag")?.split(`
`)}}}function H(){return(0,x.P$)((e,{isInput:n})=>n&&k(e))}const B=["push","schedule","workflow_dispatch"],V=e=>/^refs\/heads\/(.+)$/.exec(e)?.[1];function et(e,n,s){if(e==="pull_request_target"||e===
"workflow_run")return{kind:"privileged",finishedRun:s.workflow_run};if(s.pull_request){const{number:o,head:a,base:i}=s.pull_request;return{kind:"pull_request",branch:i.ref,number:o,headSha:a.sha,baseSha:i.
sha}}if(s.merge_group){const{base_sha:o,base_ref:a,head_ref:i}=s.merge_group,g=Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(i)?.[1])||void 0;return{kind:"merge_group",branch:V(a)??a,number:g,baseSha:o}}return e!==
"push"?{kind:"standing",branch:V(n)}:{kind:"push",branch:V(n),before:/^0*$/.test(s.before??"")?void 0:s.before}}function z(e){const n=process.env[e];if(n)return n;throw new t.eb(`${e} is not set. Outs\
ide GitHub Actions, use the mcp-eval command.`)}function Z(e){return/\.github\/workflows\/.+?\.ya?ml(?=@|$)/i.exec(e)?.[0]??e}function q(e){const{env:n}=process,s=z("GITHUB_EVENT_NAME"),o=JSON.parse((0,v.
readFileSync)(z("GITHUB_EVENT_PATH"),"utf8")),a=z("GITHUB_REPOSITORY"),i=Number(z("GITHUB_RUN_ID")),g=n.GITHUB_SERVER_URL||"https://github.com",O=n.GITHUB_WORKSPACE||process.cwd(),E=j();return{inputs:E,
event:s,trigger:et(s,n.GITHUB_REF??"",o),labelGiven:o.action==="labeled"?o.label?.name:void 0,defaultBranch:o.repository?.default_branch,run:{id:i,attempt:Number(n.GITHUB_RUN_ATTEMPT||1),url:`${g}/${a}\
/actions/runs/${i}`,workflow:Z(n.GITHUB_WORKFLOW_REF||z("GITHUB_WORKFLOW"))},sha:z("GITHUB_SHA"),serverUrl:g,workspace:O,cwd:(0,T.resolve)(O,E.workingDirectory),api:h(a,E.token,e),signal:e}}var pt=r(21523),
Q=r(65328),at=r(12563),nt=r(6667),st=r(50110);const gt=4e3;let it;function ct(e){return it??=(0,pt.l)(process.env,(0,Q._Z)((0,M.V4)("setup"))),it.text(e)}const dt=e=>(0,nt.F0)(ct(e)),ft=e=>(0,M.pq)(dt(
e)),ut=e=>(0,M.$e)((0,st.$Q)(dt(e),gt));function qt(e,{title:n,...s}={}){(0,M.z3)((0,st.$Q)(dt(e),gt),{...s,title:n&&(0,st.$Q)(dt(n),200)})}function te(e){const n=(0,at.o)(e,!0);n&&(0,M.pq)(n)}var ee=r(
29709),wt=r(46384),ke=r(99035),Mt=r(22542),_t=r(59553),ht=r(51455),xe=r(48161),ne=r(28139);const Ct=256,se=Ct*2**20;async function Lt(e,n,s){const o=await e("actions: read",(a,i)=>a.paginate(a.rest.actions.
listWorkflowRunArtifacts,{...i,run_id:n,name:s,per_page:100}));return Nt(o)}function Nt(e){const n=({created_at:s})=>Date.parse(s??"")||0;return e.toSorted((s,o)=>n(o)-n(s)||o.id-s.id)}async function Ue(e,{
id:n,expired:s,size_in_bytes:o,digest:a}){if(o>se)throw new t.eb(`The artifact is over the limit of ${Ct} MB.`);const i={parseSuccessResponseBody:!1},g=s?void 0:await e("actions: read",(E,b)=>E.rest.actions.
downloadArtifact({...b,artifact_id:n,archive_format:"zip",request:i})).catch(c);if(!g)throw new t.eb("The artifact has expired.");const O=await(0,I.buffer)(g.data);if(a&&a!==`sha256:${(0,ne.s)(O)}`)throw new t.
eb("The artifact is damaged: its digest differs.");return O}async function At(e,n){const[s,{unzipSync:o}]=await Promise.all([Ue(e,n),r.e(1306).then(r.bind(r,51306))]);return(a,i)=>{let g=!1;const O=({
name:E,originalSize:b})=>{if(g||E!==a)return!1;if(b>se)throw new Error(`${a} is over the limit of ${Ct} MB`);return g=!0,!0};try{const E=o(s,{filter:O})[a];if(!E&&i!==void 0)return i;if(!E)throw new Error(
`it has no ${a}`);return new TextDecoder().decode(E)}catch(E){throw new t.eb(`The artifact is damaged: ${(0,t.bD)(E)}.`)}}}async function kt(e){const n=await(0,ht.mkdtemp)((0,T.join)(process.env.RUNNER_TEMP||
(0,xe.tmpdir)(),"mcp-eval-"));return await Promise.all(Object.entries(e).map(([s,o])=>(0,ht.writeFile)((0,T.join)(n,s),o))),n}async function bt({run:e},n,s){const{default:o}=await Promise.all([r.e(8282),
r.e(3489),r.e(3251),r.e(3104),r.e(6518)]).then(r.bind(r,56518)),a=(await(0,ht.readdir)(s)).map(i=>(0,T.join)(s,i));try{await o.uploadArtifact(n,a,s)}catch(i){if(i.name==="GHESNotSupportedError")throw new Error(
"GitHub Enterprise Server does not have this artifact service: use `history: cache`, without shards");if(!(0,t.bD)(i).includes("(409)"))throw i;if(e.attempt===1)throw new t.eb(`This workflow run alrea\
dy has an artifact named ${n}. Give each matrix leg or step its own \`key\`.`);await o.deleteArtifact(n),await o.uploadArtifact(n,a,s)}}const mt="mcp-eval:accept";async function re(e,n){try{return(await e(
"pull-requests: read",(o,a)=>o.rest.pulls.get({...a,pull_number:n}))).data}catch(s){ut(`The pull request's labels could not be read, so ${mt} waives nothing: ${(0,t.bD)(s)}.`);return}}function oe({labels:e}){
return e.some(({name:n})=>n.toLowerCase()===mt)}async function je(e,n){const o=(await e("pull-requests: read",(a,i)=>a.paginate(a.rest.issues.listEvents,{...i,issue_number:n,per_page:100})).catch(()=>[])).
filter(a=>a.event==="labeled"&&"label"in a&&a.label.name.toLowerCase()===mt);return Math.max(0,...o.map(({id:a})=>a))}const xt=(...e)=>(0,ne.s)(JSON.stringify(e)).slice(0,12);function Dt(e,n,...s){const o=n.
replace(/[^\w.]+/g,"-").slice(0,60),a=n||s.length>0?xt(n,...s):"";return["mcp-eval",e,o,a].filter(Boolean).join("-")}const Ut=(e,n,s)=>Dt("history",e,n,s),ae=e=>Dt("results",e),ie=(e,n,s)=>Dt("accepte\
d",e,n,String(s)),ce=(e,{index:n,total:s})=>`${Dt("shard",e)}-${n}-of-${s}`;function Be(e,n){const[,s,o]=/-(\d+)-of-(\d+)$/.exec(n)??[],a={index:Number(s),total:Number(o)};return s&&ce(e,a)===n?a:void 0}
const vt="record.json",jt="baseline.json",ue="base.json",We=65400,Fe=3500,le=e=>e.replace(/\[bot\]$/,"");function Ke(e,n,s,o){const a=o?.findings?.slice(0,Fe).join()??"gone",i=o?` accepted=${o.run}.${o.
labelling}.${a}`:"";return`<!-- mcp-eval ${xt(e,n.workflow)} run=${n.id}.${n.attempt} commit=${s}${i} -->`}const He=/^<!-- mcp-eval (\w+) run=(\d+)\.(\d+) commit=(\w+)(?: accepted=(\d+)\.(\d+)\.([\w,]*))? -->$/;
function Ge(e,n,{workflow:s}){const[,o,a,i,g="",O,E,b]=He.exec(e.slice(e.lastIndexOf("<!-- mcp-eval ")).trimEnd())??[];if(o!==xt(n,s))return;const L=b==="gone"?null:b?.match(/\w+/g)??[],D=O?{run:Number(
O),labelling:Number(E),findings:L}:void 0;return{run:Number(a),attempt:Number(i),commit:g,acceptance:D}}async function ze(e){const n=await e("pull-requests: read",s=>s.graphql("{ viewer { login } }")).
catch(()=>{});return n&&le(n.viewer.login)}async function de({api:e,inputs:n},{number:s,run:o}){const i=(await e("pull-requests: write",(E,b)=>E.paginate(E.rest.issues.listComments,{...b,issue_number:s,
per_page:100}))).flatMap(({id:E,user:b,body:L=""})=>{const D=Ge(L,n.key,o);return D&&b?[{id:E,author:b.login,stamp:D}]:[]}),g=i.filter(({author:E})=>E==="github-actions[bot]");if(g.length>0||i.length===
0)return g;const O=await ze(e);return i.filter(({author:E})=>le(E)===O)}async function Ve(e,n){return(await de(e,{number:n,run:e.run}))[0]?.stamp.acceptance}async function Je(e,n,s){const{api:o,inputs:a}=e,
{number:i,run:g,commit:O,latestCommit:E=O}=n,b=await de(e,n),L=b.some(({stamp:rt})=>rt.run>g.id&&(rt.commit!==O||g.attempt===1));if(E!==O||L)return ft("The comment is left to the pull request's newer \
run.");const D=b.some(({stamp:rt})=>rt.run===g.id&&rt.attempt===g.attempt);if(a.mode==="comment"&&D)return ft("That run has written its own comment.");const R=b[0]?.stamp.acceptance,{acceptance:F=R}=n,
W=Ke(a.key,g,O,F?.findings||R?F:void 0),J=`${await s.render(We-W.length)}
${W}`;for(const{id:rt}of b)await o("pull-requests: write",(ot,Yt)=>ot.rest.issues.updateComment({...Yt,comment_id:rt,body:J}));const tt=s.weight==="news"||n.acceptance?.findings||s.weight==="routine"&&
a.comment==="always";b.length>0||!tt||await o("pull-requests: write",(rt,ot)=>rt.rest.issues.createComment({...ot,issue_number:i,body:J}))}async function fe(e,n,s){try{return e.inputs.comment!=="never"&&
await Je(e,n,s),{isRefused:!1}}catch(o){const a=o instanceof A&&o.status===403,i=a?" A fork gets a read-only token; `mode: comment` can post for it.":"";return ut(`The comment could not be posted: ${(0,t.
bD)(o)}.${i} The job summary has the report.`),{isRefused:a}}}const he="accepted.json",Bt={remember:async()=>{}};async function Qe(e,n){if(!n)return Bt;const s=e.run.id;if(!oe(n))return{remember:async()=>({
run:s,labelling:0,findings:null})};const o=`the label ${mt}`,[a,i,g]=await Promise.all([je(e.api,n.number),Ve(e,n.number).catch(D=>D),Xe(e,n).catch(D=>D)]);e.signal.throwIfAborted();const[O]=[i,g].filter(
D=>D!==void 0&&"findings"in D).sort((D,R)=>R.run-D.run),E=e.labelGiven?.toLowerCase()===mt&&e.run.attempt===1,b=a&&O?.labelling?a!==O.labelling:E;if(O?.findings&&!b)return{...Bt,waivedBy:o,covered:O.findings};
const L=e.inputs.comment!=="never"&&!(i instanceof Error);return!O&&!L&&g instanceof Error&&!E?(ut(`What ${mt} has accepted could not be read, so it waives nothing: ${g.message}.`),Bt):{waivedBy:o,async remember(D){
const R={run:s,labelling:a,findings:D};return g instanceof Error||await Ze(e,n,R),R}}}async function Xe(e,n){const s=ie(e.inputs.key,e.run.workflow,n.number),o=await e.api("actions: read",(L,D)=>L.rest.
actions.listArtifactsForRepo({...D,name:s,per_page:100})).catch(c),[a]=Nt(o?.data.artifacts??[]).filter(({workflow_run:L})=>[void 0,L?.repository_id,n.head.repo?.id].includes(L?.head_repository_id));if(!a)
return;const i=a.workflow_run?.id??0,g=a.expired?"":(await At(e.api,a))(he),O=(0,_t.qF)(g),{labelling:E,findings:b}=(0,_t.D7)(O);return{run:i,labelling:Number(E)||0,findings:Array.isArray(b)?b.map(String):
[]}}async function Ze(e,{number:n},s){try{const o=await kt({[he]:JSON.stringify(s)});await bt(e,ie(e.inputs.key,e.run.workflow,n),o)}catch(o){ut(`What ${mt} accepts could not be uploaded: ${(0,t.bD)(o)}`)}}
var Wt=r(35219),$t=r(15382),Ft=r(52299);async function qe(e,n,s){const o=await(0,Ft.$Y)(e.cwd,["cat-file","commit","HEAD"]).catch(()=>""),[a=""]=o.split(`

`),[i,g]=Array.from(a.matchAll(/^parent (\w+)$/gm),([,b])=>b);return i&&g===n?i:await(0,Ft.$Y)(e.cwd,["rev-parse","HEAD"]).catch(()=>"")!==n?s:(await p(e.api,s,n).catch(()=>{}))?.commit??s}async function me(e){
const{trigger:n}=e;switch(n.kind){case"pull_request":return qe(e,n.headSha,n.baseSha);case"merge_group":case"topic":return n.baseSha;case"push":return n.before;default:return e.sha}}function tn({serverUrl:e,
inputs:n}){const s=`http.${e}/.extraheader`,o=Buffer.from(`x-access-token:${n.token}`).toString("base64"),a=Number(process.env.GIT_CONFIG_COUNT??0);return{...process.env,GIT_CONFIG_COUNT:String(a+2),[`\
GIT_CONFIG_KEY_${a}`]:s,[`GIT_CONFIG_VALUE_${a}`]:"",[`GIT_CONFIG_KEY_${a+1}`]:s,[`GIT_CONFIG_VALUE_${a+1}`]:`AUTHORIZATION: basic ${o}`}}function pe(e,n){const s=e.inputs.token?tn(e):void 0;return{ref:n,
...e.inputs.filter,fetchEnv:s,signal:e.signal,onEvent:te}}function ge(e,n,s){return(0,Wt.runBase)(n,pe(e,s))}function en(e,n,s){const o=`\`${s.slice(0,7)}\` has a suite and no stored run. Give the Acti\
on a \`setup\` that builds it, or \`setup: "true"\` if it needs no build.`;return(0,Wt.B)(n,pe(e,s),o)}var Pt=r(61760),nn=r(87860);const we=(e,n)=>!!(e&&n&&e!==n);function ve(e,n,s){return s.id!==e.run.
id&&B.includes(s.event)&&!we(s.head_repository?.id,s.repository?.id)&&s.head_branch===n&&[Z(s.path),s.name].includes(e.run.workflow)}async function ye(e,n,s){const{data:o}=await e.api("actions: read",
(a,i)=>a.rest.actions.listWorkflowRunsForRepo({...i,head_sha:s,branch:n,per_page:100}));return o.workflow_runs.filter(a=>a.head_sha===(s??a.head_sha)&&ve(e,n,a))}const Ee=10;function sn(e,n){const{api:s}=e,
o=Ut(e.inputs.key,e.run.workflow,n);let a;function i(){return a??=g(),a}async function g(){const{data:D}=await s("actions: read",(W,J)=>W.rest.actions.listArtifactsForRepo({...J,name:o,per_page:100})),
R=Nt(D.artifacts).filter(({workflow_run:W})=>(W?.head_branch??n)===n&&!we(W?.head_repository_id,W?.repository_id)),F=R.flatMap(({workflow_run:W,...J})=>W?.id&&W.head_sha?[{artifact:J,runId:W.id,commit:W.
head_sha}]:[]);return F.sort((W,J)=>J.runId-W.runId),{candidates:F,isComplete:D.total_count<=D.artifacts.length&&F.length===R.length}}const O=(D,R)=>({commit:D,read:async()=>(await At(s,R))(vt)});async function*E(D){
for(const{artifact:R,runId:F,commit:W}of D.slice(0,Ee)){const J=await s("actions: read",(tt,rt)=>tt.rest.actions.getWorkflowRun({...rt,run_id:F})).catch(c);J&&ve(e,n,J.data)&&(yield O(W,R))}}async function*b(D){
for(const R of(await ye(e,n,D)).slice(0,Ee))for(const F of await Lt(s,R.id,o))yield O(R.head_sha,F)}async function*L(D){const{candidates:R}=await i();yield*E(D.flatMap(F=>R.filter(({commit:W})=>W===F)))}
return{async*runsOf([D,...R]){if(!D)return;try{yield*L([D])}catch(J){throw yield*b(D),J}const{candidates:F,isComplete:W}=await i();!W&&!F.some(({commit:J})=>J===D)&&(yield*b(D)),yield*L(R)},async*newest(){
const{candidates:D,isComplete:R}=await i();yield*D.length>0||R?E(D):b()}}}const Oe=9,rn=2*Oe,Kt=".mcp-eval-cache",Ht=`${Kt}/record.json`,Me=(e,n)=>`${Ut(e.inputs.key,e.run.workflow,n)}-`;async function $e(e,n){
const s=await Promise.all([r.e(3489),r.e(3104),r.e(8091)]).then(r.bind(r,18091));if(!s.isFeatureAvailable())throw new Error("this runner has no cache service");await(0,ht.mkdir)((0,T.join)(e.workspace,
Kt),{recursive:!0});try{return await n((0,T.join)(e.workspace,Ht),s)}finally{await(0,ht.rm)((0,T.join)(e.workspace,Kt),{recursive:!0,force:!0})}}function on(e,n){const s=Me(e,n),o=a=>$e(e,async i=>{const g=await y(
{file:Ht,prefixes:a});if(!g)return;const O=await(0,ht.readFile)(i,"utf8").catch(()=>{});return{commit:g.slice(s.length).replace(/-.*/,""),read:async()=>O??Promise.reject(new t.eb("The cache entry hold\
s no record."))}});return{async*runsOf(a){const i=a.slice(0,rn);for(;i.length>0;){const g=i.slice(0,Oe),O=await o(g.map(b=>`${s}${b}-`)),E=O?g.indexOf(O.commit):-1;O&&E>=0&&(yield O),i.splice(0,E+1||g.
length)}},async*newest(){const a=await o([s]);a&&(yield a)}}}function an(e,n,s){return $e(e,async(o,a)=>{await(0,ht.writeFile)(o,JSON.stringify(s));const i=`${Me(e,n)}${s.commit??e.sha}-${e.run.id}-${e.
run.attempt}`;if(await a.saveCache([Ht],i)===-1)throw new Error("the cache did not take it. If matrix legs share a `key`, give each its own")})}const cn=5,Pe=e=>e.slice(0,7),yt=({servers:e})=>e.every(
({contract:n,error:s})=>n||s===void 0);async function un({commit:e,read:n},s){const o=(0,Pt.parseRecord)(await n());if(o.shard||o.partial&&o.suite_name!==s)throw new t.eb("It holds only a part of the \
suite.");if(o.commit&&o.commit!==e)throw new t.eb("Its job checked out another commit.");return{...o,commit:e,dirty:!1}}async function ln({cwd:e},n){return(await(0,Ft.$Y)(e,["rev-list","--max-count=10\
0","--end-of-options",n]).catch(()=>n)).split(`
`)}function dn(e,n,s){const o=e.inputs.history==="cache"?on(e,n):sn(e,n);async function a(O,E=yt){let b=0,L;for await(const D of O){try{const R=await un(D,(0,nn.G)(e.inputs.filter));if(E(R))return R;L??=
R}catch(R){if(!(R instanceof t.eb))throw R;s.add(`The stored run of ${Pe(D.commit)} was passed over. ${R.message}`)}if(++b===cn)break}return L}async function i(O){const E=await a(o.runsOf(O.slice(1)));
return E&&{record:E,behind:(0,st.U9)(O.indexOf(E.commit??""),"commit")}}async function g(O){const E=await a(o.newest()),b=E?.commit?await p(e.api,E.commit,O):void 0;if(!(!E||!b||b.commit!==E.commit))return{
record:E,behind:(0,st.U9)(b.behindHead,"commit")}}return{of:O=>a(o.runsOf([O])),newest:()=>a(o.newest(),()=>!0),async nearestAncestorOf(O){const{value:E}=await o.newest()[Symbol.asyncIterator]().next();
if(!E)return;let b;const L=await m(e.api,O).catch(R=>(b=R,ln(e,O))),D=await i(L)??await g(O);if(!D&&b)throw b;return D}}}var fn=r(34731);const hn=/^(?:node|tsx|bun|deno|python[\d.]*|uv|poetry|go|cargo|ruby|php)$/;
async function mn(e){const{fixtures:n}=await(0,wt.loadFixtures)(e);return[e.config,...n].flatMap(({servers:s})=>s).map(s=>(0,fn.sO)(s,e.variables).spec).every(({command:s="",args:o,cwd:a=""})=>hn.test(
s)&&![a,...o].some(i=>(0,T.isAbsolute)(i)||i.includes("://")))}function pn(e,n){return[(0,Mt.compareRuns)(e,n),(0,Mt.compareRuns)(n,e)].every(({cases:s,contract:o,edits:a,new_lint:i,behaviour:g=[]})=>[
...o,...a,...i,...g].length===0&&s.every(({change:O})=>O==="unchanged"))}var gn=r(58500);const wn=6e4,vn=1e4;async function yn(e,{branch:n,commit:s,since:o},a){for(let i=1e3;;i=Math.min(2*i,vn)){const g=await ye(
e,n,s).catch(()=>[]),O=await a(),E=o+wn-Date.now();if(O||E<=0||g.every(({status:b})=>b==="completed"))return O;ft(`Waiting up to ${Math.ceil(E/1e3)} s for the run of the base commit.`),await(0,gn.setTimeout)(
Math.min(i,E),void 0,{signal:e.signal})}}const En=100,Gt=e=>({record:e,stored:e});async function zt(e,n,s){const o="branch"in e.trigger&&e.trigger.branch;if(!(!o||e.inputs.history==="none"||n.storeFault))
try{return await s(dn(e,o,n.notes))}catch(a){e.signal.throwIfAborted(),n.storeFault=ct((0,t.bD)(a));return}}async function Vt(e,n){const s=await n.catch(o=>{if(e.signal.throwIfAborted(),o instanceof t.
$8||o instanceof Wt.T)throw o;return{state:"unreadable",cause:`The base could not be built: ${(0,t.bD)(o)}`}});return"cause"in s?{state:"missing",cause:ct(s.cause)}:s}function St(e,n,s,{record:o,stored:a}){
const{lookback_runs:i}=n.settings,{notes:g,storeFault:O,unbuilt:E}=s,b=a?[(0,$t.lj)(a),...a.history??[]]:[];b.splice(Math.max(En,i));const L=!o&&e.trigger.kind!=="push"&&E?.state!=="none";if(O&&(L||i>
1))return{baseline:{state:"unreadable",cause:O},history:b};if(E?.state==="missing"&&L)return{baseline:{state:"missing",cause:[E.cause,...g].join(`
`)},history:b};const D=[O&&`Earlier runs could not be read: ${O}.`,E?.state==="missing"&&E.cause];for(const F of D)F&&(ut(F),g.add(F));E?.state==="none"&&E.note&&!o&&g.add(E.note);const R=[...g].join(
" ")||void 0;return{baseline:o?{state:"found",record:o,note:R}:{state:"none",note:R},history:b}}async function On(e){const n=await me(e);return n?zt(e,{notes:new Set},s=>s.of(n)):void 0}async function Jt(e,n,s){
const{trigger:o}=e,a=Date.now(),i={notes:new Set},g=X=>zt(e,i,X),O=X=>({provisional:X.record,conclude:async()=>St(e,n,i,X)}),E=await me(e);if(!E||o.kind==="privileged"||!o.branch)return n.settings.lookback_runs>
1&&i.notes.add("A tag or a new branch has no earlier runs to pool."),O({});const{branch:b}=o,L=await g(X=>X.of(E)),D=(0,wt.hasProbes)(n)&&!(L&&(0,Mt.isProbed)(L)),R=o.kind!=="standing",F=R&&o.kind!=="\
push",W=R&&!!(s??n.settings.setup),J=L!==void 0&&yt(L);if(J&&!(D&&W))return O(Gt(L));let tt=s?.commit===E?s:void 0;if(W&&!tt){const X=await Vt(e,ge(e,n,E));X.state!=="found"?i.unbuilt=X:X.note&&i.notes.
add(ct(X.note)),tt=X.state==="found"?X.record:void 0}if(tt&&yt(tt))return{...O({record:tt,stored:L??await g(X=>X.newest())}),isBuilt:!0};if(J)return O(Gt(L));const rt={...i},ot=await zt(e,rt,X=>X.nearestAncestorOf(
E)),Yt=tt??L,Ne=async()=>{const X=()=>g(lt=>lt.of(E)),Et=R&&!L?await g(()=>yn(e,{branch:b,commit:E,since:a},X)):void 0;if(Et&&yt(Et))return St(e,n,i,Gt(Et));i.storeFault??=rt.storeFault;const Ot=Yt??Et;
if(ot&&!Ot&&F&&!W&&await mn(n)){const lt=await Vt(e,ge(e,n,E));if(lt.state==="found"&&yt(lt.record)&&!pn(ot.record,lt.record))return lt.note&&i.notes.add(ct(lt.note)),tt=lt.record,St(e,n,i,{record:tt,
stored:ot.record})}if(ot&&(!Ot||yt(ot.record))){const lt=Ot?"where a server did not start.":"which has no stored run.",ts=R&&!Ot?" Once it has one, a re-run may help.":"";return i.notes.add(`The basel\
ine is ${ot.behind} behind \`${Pe(E)}\`, ${lt}${ts}`),St(e,n,i,{record:ot.record,stored:L??Et??ot.record})}return!Ot&&F&&(i.unbuilt??=await Vt(e,en(e,n,E))),St(e,n,i,{record:Ot,stored:L??Et})};if(!(0,wt.
hasProbes)(n))return{provisional:ot?.record??Yt,conclude:Ne};const It=await Ne();return{provisional:It.baseline.state==="found"?It.baseline.record:void 0,isBuilt:It.baseline.state==="found"&&It.baseline.
record===tt,conclude:async()=>It}}var Tt=r(27518),Mn=r(64312),$n=r(66936);const Se=9;function Te({workspace:e,cwd:n},s){for(const{file:o,line:a,message:i,title:g}of s.slice(0,Se))qt(i,{title:g,file:(0,M.
kb)((0,T.relative)(e,(0,T.resolve)(n,o))),startLine:a})}function Pn(e){const{file:n,case_name:s,steps:o}=e;if(!n)return[];const a=o.filter($t.DI).map(i=>{const{step_id:g,error:O,assertions:E,line:b}=i,
L=E.filter(({passed:R})=>!R),D=O??L.map(R=>R.message).join(`
`);return{file:i.file??n,line:L[0]?.line??b,title:`${s}: ${g}`,message:D}});return a.length>0?a:[{file:n,line:1,title:s,message:(0,$n.AX)(e)}]}function Sn(e,{record:n,comparison:s}){const o=s?.cases.filter(
({change:g})=>g==="regression")??[],a=new Set(o.map(({case_name:g})=>g)),i=n.cases.filter($t.DI).sort((g,O)=>Number(a.has(O.case_name))-Number(a.has(g.case_name))).slice(0,Se).map(Pn);Te(e,[...i.flatMap(
g=>g.slice(0,1)),...i.flatMap(g=>g.slice(1))])}var Tn=r(70475);const Ie="report.html",_e="junit.xml";async function In(e,n,s){return kt({[vt]:await(0,Tt.B)("json",e),[Ie]:await(0,Tt.B)("html",e,{reproduce:s}),
[_e]:await(0,Tt.B)("junit",e),...n&&{[jt]:JSON.stringify(e.baseline)}})}function _n({record:e,verdict:n,comparison:s},o){const a={passed:n.passed,"pass-rate":(0,$t.sc)(e),total:e.total_cases,failed:e.
failed,regressions:s?(0,Tn.D0)(["regression"],s).length:0,breaking:(0,$t.xS)(s?.contract.filter(({severity:i})=>i==="breaking")??[]),"run-id":e.run_id,"json-report":(0,T.join)(o,vt),"html-report":(0,T.
join)(o,Ie),"junit-report":(0,T.join)(o,_e)};for(const[i,g]of Object.entries(a))(0,M.uH)(i,g)}var Qt=r(85810),An=r(90398),bn=r(88859);const Dn=34e4,Rn=1e4;function Yn({verdict:e,comparison:n}){if(!e.passed||
e.waived)return!0;if(!n)return!1;const{cases:s,contract:o,edits:a,new_lint:i,behaviour:g=[]}=n;return s.some(({change:O})=>O!=="unchanged")||o.length+a.length+i.length+g.length>0}function Ae(e,n,s,o){
return{render:i=>(0,Tt.B)("markdown",e,{maxLength:i,reproduce:o,runUrl:s.url,subject:n}),weight:Yn(e)?"news":"routine"}}function be(e,n,s){const o=(0,st.$Q)((0,nt.jQ)(ct(e)),Rn).split(`
`),a=[`${(0,An.Ur)("bad","MCP evals failed",n)}: nothing could be judged.`,(0,bn.DV)(o,"text"),`[Log](<${s.url}>)
`];return{render:async()=>a.join(`

`),weight:"news"}}async function Xt(e){const n=process.env.GITHUB_STEP_SUMMARY;n&&await(0,ht.appendFile)(n,await e.render(Dn))}function Cn(e){return e.length<=200&&e.split(" ").every(s=>/^(?:[a-z./:-]{0,19}|&&)$/.
test(s))?e:"<your setup command>"}function Ln({workingDirectory:e,filter:n},s,o){const{setup:a,...i}=s.options.overrides??{},g={...s.options,overrides:{...i,setup:a&&Cn(a)}},O=e==="."?"":`cd ${(0,Qt.e)(
e)} && `,E=Object.entries({"--tag":n.tags,"--skip-tag":n.skipTags}).map(([b,L])=>L?` ${b} ${(0,Qt.e)(L.join())}`:"");return O+(0,Qt.n)({...s,options:g},o)+E.join("")}function Rt(e){qt(e),process.exitCode=
1}async function De(e,n,s,o){const{trigger:a,run:i}=e;return a.kind!=="pull_request"?{isRefused:!1}:fe(e,{number:a.number,run:i,commit:a.headSha,latestCommit:s?.head.sha,acceptance:o},n)}async function Nn(e,{
settings:n},s,{record:o},a){const{history:i,key:g}=e.inputs;try{i==="cache"&&await an(e,s,o),i==="artifact"&&await bt(e,Ut(g,e.run.workflow,s),a)}catch(O){const E=O instanceof t.eb;(n.setup&&n.lookback_runs===
1&&!E?ut:Rt)(`This run could not be stored as the baseline for ${s}: ${(0,t.bD)(O)}`)}}async function Re(e,n){try{await bt(e,ae(e.inputs.key),n)}catch(s){if(s instanceof t.eb)throw s;ut(`The results c\
ould not be uploaded: ${(0,t.bD)(s)}`)}}async function kn(e,n,s,o,a){const{inputs:i,trigger:g}=e,O=Ln(i,n,s.baseline),E=Ae(s,i.key,e.run,O);(0,M.pq)(await(0,Tt.B)("console",s,{color:!0,reproduce:O}));
const b=await In(s,g.kind==="pull_request",O),L=B.includes(e.event)&&(g.kind==="topic"?g.ownBranch:"branch"in g&&g.branch);L?await Nn(e,n,L,s,b):i.history==="artifact"&&await Re(e,b);const{isRefused:D}=await De(
e,E,o,a);D&&i.history!=="artifact"&&await Re(e,b),await Xt(E);const{baseline:R}=s;!L&&R.state==="none"&&R.note&&ut(`This run was judged alone. ${R.note}`),Sn(e,s),_n(s,b),s.verdict.passed||Rt((0,Mn.Pl)(
s))}async function xn(e,n){const{inputs:s,trigger:o}=e,a=be((0,t.bD)(n),s.key,e.run);if(n instanceof t.$8&&Te(e,n.problems),await Xt(a),o.kind!=="pull_request"||s.shard||s.comment==="never")return;const i=s.
invalid?"correction":a.weight;await De(e,{...a,weight:i},await re(e.api,o.number))}var Un=r(75869);async function jn(e,n,s,o){const a=await kt({[vt]:JSON.stringify(s),...o&&{[ue]:JSON.stringify(o)}});
await bt(e,ce(e.inputs.key,n),a),ft(`Shard ${n.index}/${n.total}: ${s.passed} of ${(0,st.U9)(s.total_cases,"case")} passed. The job with \`mode: merge\` gives the verdict, so that is the check to requir\
e.`)}async function Bn({api:e,run:n,inputs:s}){const o=new Map;let a;for(const i of await Lt(e,n.id)){const g=Be(s.key,i.name);a??=g?.total,g&&g.total===a&&!o.has(g.index)&&o.set(g.index,i)}return[...o.
values()]}async function Wn({api:e},n){try{const s=await At(e,n),o=s(ue,"");return{record:(0,Pt.parseRecord)(s(vt)),base:o?(0,Pt.parseRecord)(o):void 0}}catch(s){throw new t.eb(`${n.name} could not be\
 read: ${(0,t.bD)(s)}`)}}async function Fn(e){const{shardResult:n="success"}=e.inputs;if(n!=="success")throw new t.eb(`The build or a shard's job did not succeed: its result is "${n}".`);const s=await Bn(
e);if(s.length===0)throw new t.eb("This workflow run has no shard to merge. The shard jobs must finish first, with the same `key`.");const o=await Promise.all(s.map(a=>Wn(e,a)));return{record:(0,Un.O)(
o.map(({record:a})=>a)),base:o.find(({base:a})=>a)?.base}}async function Kn(e,n){try{return await Fn(e)}catch(s){const o=await(0,wt.loadFixtures)(n).catch(a=>a);throw o instanceof t.$8?o:s}}function Zt(e){
if(e.trigger.kind==="privileged")throw new t.eb(`Servers are not started under ${e.event}, where a pull request's code would get this repository's secrets. Run the suite under pull_request, and post f\
or forks with \`mode: comment\` under workflow_run.`);if(!(0,v.existsSync)(e.cwd))throw new t.eb(`The working-directory ${e.inputs.workingDirectory} does not exist. Is the repository checked out?`);return(0,wt.
openProject)({cwd:e.cwd,env:process.env,config:e.inputs.config,overrides:H()})}async function Ye(e,n,s,o){const{inputs:a,signal:i}=e,g=(0,ee.N)(s,n),E=!["pull_request","merge_group"].includes(e.trigger.
kind)&&e.event!=="push"&&g.settings.model_calls==="changed"?{...g.settings,model_calls:"live"}:g.settings;return(0,ke.og)({...g,settings:E},{...a.filter,shard:o,baseline:s,signal:i,onEvent:te})}async function Ce(e,n,s,o){
const{trigger:a}=e,{baseline:i,history:g}=await o.conclude(),O="number"in a&&a.number?await re(e.api,a.number):void 0,E=await Qe(e,O);e.signal.throwIfAborted();const b=(0,Mt.decideOutcome)({record:{...s,
history:g,configured:(0,ee.O)(n)},baseline:i,history:g,settings:n.settings,isCi:!0,waivedBy:a.kind==="push"?"the push, which is already merged":E.waivedBy,covered:E.covered}),L=await E.remember(b.verdict.
waived?.findings??[]);await kn(e,n,b,O,L)}async function Hn(e){const n=await Zt(e),s=await Jt(e,n);await Ce(e,n,await Ye(e,n,s.provisional),s)}async function Gn(e,n){const s=await Zt(e),o=n.index===1&&
(0,wt.hasProbes)(s)?await Jt(e,s):void 0,a=o?o.provisional:await On(e);await jn(e,n,await Ye(e,s,a,n),o?.isBuilt?a:void 0)}async function zn(e){const n=await Zt(e),{record:s,base:o}=await Kn(e,n);await Ce(
e,n,s,await Jt(e,n,o))}const Le=2e3;async function Vn({api:e},n){const{head_repository:s,head_branch:o,head_sha:a}=n;if(!s)return[];const{data:i}=await e("pull-requests: read",(g,O)=>g.rest.pulls.list(
{...O,state:"open",head:`${s.owner.login}:${o}`,per_page:100}));return i.filter(({head:g})=>g.sha===a&&g.repo?.id===s.id)}function Jn(e){const n=(0,_t.qF)(e),{state:s,record:o,note:a,cause:i}=(0,_t.D7)(
n),g=typeof a=="string"?(0,st.$Q)(a,Le):void 0;if(s==="found")return{state:s,record:(0,Pt.parseRecord)(JSON.stringify(o??null)),note:g};if(s==="none")return{state:s,note:g};if((s==="unreadable"||s==="\
missing")&&typeof i=="string")return{state:s,cause:(0,st.$Q)(i,Le)};throw new t.eb(`${jt} is damaged.`)}async function Qn(e,n,s){const{api:o,inputs:a}=e,[i]=await Lt(o,n.id,ae(a.key));if(!i)return;const g=await At(
o,i),O=(0,Pt.parseRecord)(g(vt)),E=Jn(g(jt)),{history:b=[],settings:L}=O,D=oe(s)?O.gate?.waived?.findings:void 0,R=D&&`the label ${mt}`,F=(0,Mt.decideOutcome)({record:O,baseline:E,history:b,settings:L,
waivedBy:R,covered:D,isCi:!0});return Ae(F,a.key,n)}async function Xn(e){const n=e.trigger.kind==="privileged"&&e.trigger.finishedRun;if(!n)throw new t.eb(`\`mode: comment\` works under workflow_run, an\
d this event is ${e.event}.`);if(n.event!=="pull_request")return ft(`That run's event was ${n.event}, which gets no comment.`);const[s,o]=await Vn(e,n);if(!s)return ft("No open pull request is at that\
 run's commit.");if(o)return ut("Several open pull requests are at that run's commit, so its results are posted on none.");const{id:a,run_attempt:i,html_url:g,path:O,head_sha:E,conclusion:b}=n,L={id:a,
attempt:i,url:g,workflow:Z(O)},D=W=>fe(e,{number:s.number,run:L,commit:E},W),R=W=>D({...be(W,e.inputs.key,L),weight:"correction"}),F=await Qn(e,L,s).catch(async W=>{const J=`The uploaded results could\
 not be used: ${(0,t.bD)(W)}`;throw await R(J),new t.eb(J)});if(F){await Xt(F),await D(F);return}ft("That run uploaded no results for this `key`."),b==="failure"&&await R("The run failed before it had\
 any results.")}async function Zn(e){const{mode:n,shard:s,invalid:o}=e.inputs;if(o)throw o;if(n==="comment")return Xn(e);const a={...e,trigger:await u(e)};return n==="merge"?zn(a):s?Gn(a,s):Hn(a)}async function qn(){
if(!w.isMainThread)return $();const e=(0,_.P)(),n=()=>Rt("The Action stopped before it had a verdict.");process.once("beforeExit",n);let s;try{s=q(e),await Zn(s)}catch(o){const a=e.aborted;s&&!a&&await xn(
s,o).catch(i=>ut((0,t.bD)(i))),Rt(a?"The run was cancelled.":(0,t.bD)(o)),(0,M.uH)("passed",!1)}process.off("beforeExit",n)}}),52396:((G,N,r)=>{r.d(N,{S_:()=>I,cK:()=>_,pg:()=>Y,sy:()=>S});var w=r(78552),
M=r(59553);const t=({_meta:y})=>(0,M.D7)(y?.ui);function _(y){const $={"MCP Apps":t(y).resourceUri??y._meta?.["ui/resourceUri"],"Apps SDK":y._meta?.["openai/outputTemplate"]};return new Map(Object.entries(
$).flatMap(([A,d])=>typeof d=="string"?[[A,d]]:[]))}function S({tools:y}){return[...new Set(y.flatMap($=>[..._($).values()]))]}function I(y,$){const{visibility:A}=t($);return y==="model"&&$._meta?.["o\
penai/visibility"]==="private"?!1:!Array.isArray(A)||A.includes(y)}function Y(y,$){const A=async d=>{const{contents:f}=await $(d),[l]=(0,M.Of)(f);if(!(0,M.OW)(l))return{uri:d,error:"it has no contents"};
const{mimeType:P,_meta:h}=l;return{uri:d,...typeof P=="string"&&{mimeType:P},...(0,M.OW)(h)&&{_meta:h}}};return Promise.all(S(y).map(d=>A(d).catch(f=>({uri:d,error:(0,w.bD)(f)}))))}}),96639:((G,N,r)=>{
r.d(N,{$z:()=>_,Po:()=>y,V2:()=>S,zO:()=>Y});var w=r(67637),M=r(54090),t=r(28139);const _=d=>(0,t.s)(d).slice(0,2),S=d=>d==="enum"||d==="const",I=d=>d.slice(-2).join(`
`);function Y(d,f,l=[]){if(typeof d=="string")return f(d,l);if(Array.isArray(d))return d.map(h=>Y(h,f,l));if(typeof d!="object"||d===null)return d;const P=Object.entries(d).map(([h,c])=>[h,Y(c,f,[...l,
h])]);return Object.fromEntries(P)}function y(d,f){const[l,P]=[A(d),A(f)];return[$(d,l,P,f.hidden_values),$(f,P,l,d.hidden_values)]}function $(d,f,l,P){const h=new Map;for(const[c,m]of l){const p=S(c.
split(`
`).at(-1))?P:void 0,u=[...m].filter(T=>T.includes(w.RG)),v=u.length>0?[...f.get(c)??[]].filter(T=>!m.has(T)):[];for(const T of u.filter(x=>!f.get(c)?.has(x))){const x=p?v.filter(U=>p.includes(_(U))&&(0,w.
er)(U,T,w.vE)===T):v.filter(U=>(0,w.er)(U,T)===T).slice(0,1);for(const U of x)h.set(`${c}
${U}`,T)}}return h.size===0?d:Y(d,(c,m)=>h.get(`${I(m)}
${c}`)??c)}function A(d){const f=new Map,l=[[d,[]]];for(const[P,h]of l)if(typeof P=="string"&&(0,M.ph)(f,I(h),()=>new Set).add(P),!(typeof P!="object"||P===null))for(const[c,m]of Object.entries(P))l.push(
[m,Array.isArray(P)?h:[...h.slice(-1),c]]);return f}}),96395:((G,N,r)=>{r.d(N,{Y4:()=>$,gr:()=>d,mt:()=>f});var w=r(73024),M=r(48161),t=r(76760),_=r(80826),S=r(28139);const I=l=>(0,S.s)(l).slice(0,8),
Y="any";function y({cwd:l,folder:P}){const h=(0,t.join)((0,M.tmpdir)(),`mcp-eval-unfinished-${I(`${process.getuid?.()} ${l}`)}`);return P?[(0,t.resolve)(l,P),h]:[h]}function $(l){const{suiteName:P,fixtures:h}=l,
c=`${(0,_.s)(Date.now())}_${I(P)}-${h?I(h):Y}.unfinished`;for(const m of y(l))try{(0,w.mkdirSync)(m,{recursive:!0}),(0,w.writeFileSync)((0,t.join)(m,c),"");return}catch{}}function A(l){const P=l.fixtures?
`${I(l.fixtures)}|${Y}`:"\\w+",h=new RegExp(`^(.+Z)_${I(l.suiteName)}-(?:${P})\\.unfinished$`);return y(l).flatMap(c=>((0,w.existsSync)(`${c}/.`)?(0,w.readdirSync)(c):[]).flatMap(m=>{const p=h.exec(m)?.[1];
return p?[{path:(0,t.join)(c,m),time:p}]:[]}))}function d(l,P){for(const{path:c,time:m}of A(l))m<=(0,_.s)(P)&&(0,w.rmSync)(c,{force:!0});const h=y(l).at(-1)??"";(0,w.existsSync)(h)&&(0,w.readdirSync)(
h).length===0&&(0,w.rmSync)(h,{recursive:!0,force:!0})}function f(l,P){return A(l).some(({time:h})=>h>(0,_.s)(P))}}),90221:((G,N,r)=>{r.d(N,{p:()=>Y,r:()=>y});var w=r(31421),M=r(73024),t=r(48161),_=r(
76760),S=r(28139);function I(){const d=(0,M.existsSync)("/proc/self/ns/pid")?(0,M.readlinkSync)("/proc/self/ns/pid"):"";return`mcp-eval-base-${(0,S.s)(`${(0,t.hostname)()} ${d} ${process.getuid?.()}`).
slice(0,6)}-`}async function Y(d){y();const f=M.realpathSync.native((0,M.mkdtempSync)((0,_.join)((0,t.tmpdir)(),`${I()}${process.pid}-`))),l=()=>A(f);process.once("exit",l);try{return await d(f)}finally{
process.off("exit",l),A(f)}}function y(){const d=I();for(const f of(0,M.existsSync)((0,t.tmpdir)())?(0,M.readdirSync)((0,t.tmpdir)()):[])f.startsWith(d)&&$(Number.parseInt(f.slice(d.length),10))&&A((0,_.
join)((0,t.tmpdir)(),f))}function $(d){try{return!process.kill(d,0)}catch(f){return f.code==="ESRCH"}}function A(d){for(const f of[!1,!0])try{(0,M.rmSync)(d,{recursive:!0,force:!0,maxRetries:2});return}catch{
f||(0,w.spawnSync)("chmod",["-R","u+w",d])}}}),29709:((G,N,r)=>{r.d(N,{N:()=>t,O:()=>M});var w=r(72932);function M({config:_,options:S}){const I={...w.a$,..._.settings};return{gate:(0,w.K$)(I),timeout:I.
timeout,mask:_.mask,probe:I.probe,probe_skip:_.probe?.skip??[],overridden:Object.keys(S.overrides??{})}}function t(_,S){return!_?.configured?.probe||S.options.overrides?.probe!==void 0?S:{...S,settings:{
...S.settings,probe:!0}}}}),58466:((G,N,r)=>{r.r(N),r.d(N,{attemptName:()=>x,attemptOf:()=>U,beginIn:()=>v,createHistoryFolders:()=>u,newestIn:()=>k,withHistory:()=>p});var w=r(73024),M=r(76760),t=r(76132),
_=r(86344),S=r(80826),I=r(92049);const Y=".partial.json";function y(C,j,H){const B=(0,M.join)(C,j),V=()=>((0,w.existsSync)(B)?(0,w.readdirSync)(B):[]).filter(z=>z.endsWith(".json")).sort().reverse(),et=z=>(0,I.
q)((0,M.join)(B,z),()=>$((0,M.join)(B,z)),H);return{async save(z){(0,_.jH)(C,j),(0,_.vK)((0,M.join)(B,`${(0,S.s)(z.ended_at)}_${z.run_id}${z.partial?Y:".json"}`),JSON.stringify(z));const Z=V().filter(
q=>q.endsWith(Y)===z.partial).slice(I.u);for(const q of Z)await et(q)&&(0,w.rmSync)((0,M.join)(B,q),{force:!0})},async find(z){const Z=V().find(q=>q.includes(`_${z}`));return Z===void 0?void 0:et(Z)},
async*newestFirst(){for(const z of V()){const Z=await et(z);Z&&(yield Z)}},close(){}}}function $(C){try{return(0,w.readFileSync)(C,"utf8")}catch(j){if(j.code==="ENOENT")return;throw j}}var A=r(15382),
d=r(87860),f=r(78552),l=r(53698),P=r(96395),h=r(46384),c=r(99035);const m=4;async function p(C,j,H){const{cwd:B,settings:V}=C,et=(0,t.j)(j),z=(0,M.resolve)(B,V.history_dir),Z=y(z,"bases",et),q=V.db?(await r.
e(2930).then(r.bind(r,62930))).openSqliteStore((0,M.resolve)(B,V.db),B,et):y(z,"runs",et),pt={bases:Z,async save(Q,at=Q.started_at){try{await q.save(Q),(0,P.gr)(U(C,Q.shard?T:Q.suite_name),at)}catch(nt){
j(`The run could not be stored: ${(0,f.bD)(nt)}`)}},find:async Q=>Q.length<m?void 0:await q.find(Q)??Z.find(Q),async load(Q){const at=(0,M.resolve)(B,(0,h.projectPath)(B,Q));if((0,w.existsSync)(at)&&(0,w.
statSync)(at).isFile())return K(at,Q);const nt=await pt.find(Q);if(nt)return nt;throw new f.eb(`"${Q}" is neither a record's path nor the id of a run in ${V.db??V.history_dir}.`)},newest:(Q=()=>!0)=>k(
q,Q),async before(Q,at){const nt=[];if(at<1)return nt;for await(const st of q.newestFirst())if(st.ended_at<=Q.ended_at&&nt.push(...(0,l.K6)(Q,[st]).map(A.lj)),nt.length===at)break;return nt}};return H(
pt).finally(q.close)}function u({cwd:C,settings:j},H=["runs"]){if(!j.db)for(const B of H)(0,_.jH)((0,M.resolve)(C,j.history_dir),B)}function v(C,j){try{u(C)}catch{}(0,P.Y4)(U(C,j))}const T="a shard";function x(C={}){
return C.shard?T:(0,d.G)({...C,shard:void 0})||c.HO}function U({cwd:C,settings:j},H){const B=j.db?void 0:j.history_dir;return{cwd:C,folder:B,suiteName:H,fixtures:j.fixtures}}async function k(C,j){for await(const H of C.
newestFirst())if(j(H))return H}async function K(C,j){const{parseRecord:H}=await r.e(1760).then(r.bind(r,61760));try{return H(new TextDecoder().decode((0,w.readFileSync)(C)))}catch(B){throw new f.eb(`C\
annot read ${j}: ${(0,f.bD)(B)}`)}}}),75869:((G,N,r)=>{r.d(N,{O:()=>Y});var w=r(86531),M=r(57192),t=r(75495),_=r(78552),S=r(50110),I=r(99035);function Y(d){const f=y(d),[l]=f,P=f.find(u=>u.commit!==l.
commit||u.suite_name!==l.suite_name||$(u)!==$(l));if(P)throw new _.eb(`Shard ${P.shard?.index} ran another commit or other fixtures than shard 1.`);const h=l.cases.flatMap((u,v)=>f.flatMap(T=>T.cases[v]??
[])),c=new Set(h.map(({case_name:u})=>u));if(f.flatMap(({not_run:u})=>u).filter(({case_name:u,reason:v})=>v==="shard"&&!c.has(u)).length>0||c.size!==h.length)throw new _.eb("The shards did not run eve\
ry case exactly once.");const p=f.map(({servers:u})=>new Map(u.map(v=>[v.id,v])));return(0,M.y)({...l,shard:void 0,partial:l.suite_name!==I.HO||l.not_run.some(({reason:u})=>u==="filter"),dirty:f.some(
({dirty:u})=>u),started_at:Math.min(...f.map(({started_at:u})=>u)),ended_at:Math.max(...f.map(({ended_at:u})=>u)),cases:h,not_run:l.not_run.filter(({reason:u})=>u!=="shard"),servers:l.servers.map(u=>A(
u,p.flatMap(v=>v.get(u.id)??[])))})}function y(d){const f=d[0]?.shard?.total;if(f===void 0||d.some(({shard:c})=>c?.total!==f))throw new _.eb("Only the shards of one run, made with --shard i/n and the \
same n, can be merged.");const l=new Map(d.map(c=>[c.shard?.index,c]));if(l.size<d.length)throw new _.eb("The same shard was given twice.");const P=Array.from({length:f},(c,m)=>m+1),h=P.filter(c=>!l.has(
c));if(h.length>0)throw new _.eb(`Missing shard ${(0,S.XT)(h.map(c=>`${c}/${f}`),10)}.`);return P.flatMap(c=>l.get(c)??[])}function $({cases:d,not_run:f}){return JSON.stringify([...d,...f].map(({case_name:l})=>l).
sort())}function A(d,f){const[l,...P]=f.flatMap(c=>c.contract??[]),h=l&&P.reduce(t.t,l);return{...d,contract:h,looks:f.find(({looks:c})=>c)?.looks,outlives_input:f.map(({outlives_input:c})=>c).sort()[0],
protocol_version:f.find(c=>c.contract)?.protocol_version,error:h?void 0:f.find(({error:c})=>c)?.error,stdout_noise:(0,w.pe)(f.flatMap(({stdout_noise:c})=>c)),starts:f.reduce((c,{starts:m})=>c+m,0),startup_ms:f.
reduce((c,{startup_ms:m})=>c+m,0)}}}),85810:((G,N,r)=>{r.d(N,{e:()=>_,n:()=>t});var w=r(72932),M=r(39201);function t(S,I){const{options:Y,settings:y}=S,{history_dir:$,db:A,setup:d,...f}=Y.overrides??{},
l=I.state==="found"?I.record:void 0,P=l?.commit&&!l.dirty?{base:l.commit.slice(0,12),setup:Y.overrides?.setup}:{baseline:l?.run_id},h={config:Y.config,...f,...P},c=Object.entries(h).flatMap(([m,p])=>{
if(m==="probe")return p?"--probe":"--no-probe";const u=m==="fixtures"?y.fixtures:String(p)||"none";return p===void 0?[]:[`--${(0,w.fS)(m)}`,_(u)]});return(0,M.s)(S).text(["mcp-eval run",...c].join(" "))}
function _(S){return/^[\w./:=,@+-]+$/.test(S)?S:`'${S.replaceAll("'",String.raw`'\''`)}'`}}),61760:((G,N,r)=>{r.d(N,{parseRecord:()=>nt});var w=r(78552),M=r(59553),t=r(94343),_=r(43759),S=r(87975);const I=t.
Ikc({server:t.YjP(),tools:t.aig(),reached:t.aig(),calls:t.aig(),unreached:t.YOg(t.Ikc({name:t.YjP(),hint:t.YjP()})),faults:t.YOg(t.Ikc({rule:t.YjP(),subject:t.YjP(),message:t.YjP()})),duration_ms:t.aig(),
starting_ms:t.aig(),left_out:t.lqM(t.YjP()),packed:t.lqM(t.YjP())}),Y=t.Ikc({tools:t.aig(),reached:t.aig(),servers:t.YOg(I),unavailable:t.lqM(t.Ikc({reason:t.YjP(),fails:t.zMY()}))}),y=t.Ikc({severity:t.
k5n(["regression","changed"]),server:t.YjP(),subject:t.YjP(),message:t.YjP(),call:t.YjP(),diff:t.YjP(),fixture:t.YjP()});var $=r(15382);const A=t.k5n(["regression","fixed","new","removed","changed","u\
nchanged"]),d=t.Ikc({step_id:t.YjP(),change:A,diff:t.lqM(t.YjP()),latency:t.lqM(t.Ikc({base_ms:t.aig(),head_ms:t.aig()}))}),f=t.Ikc({case_name:t.YjP(),change:A,renamed_from:t.lqM(t.YjP()),base_status:t.
lqM(t.k5n($.sf)),head_status:t.lqM(t.k5n([...$.sf,"draft"])),detail:t.lqM(t.YjP()),steps:t.YOg(d),metrics:t.YOg(t.Ikc({name:t.YjP(),base:t.aig(),head:t.aig()}))}),l=t.Ikc({severity:t.k5n(["breaking","\
routing","compatible"]),server:t.YjP(),subject:t.YjP(),message:t.YjP(),before:t.lqM(t.YjP()),after:t.lqM(t.YjP()),folded:t.lqM(t.YOg(t.YjP()))}),P=t.Ikc({case_name:t.lqM(t.YjP()),weakened:t.zMY(),message:t.
YjP()}),h=t.Ikc({cases:t.YOg(f),contract:t.YOg(l),behaviour:t.lqM(t.YOg(y)),edits:t.YOg(P),new_lint:t.YOg(S.S3),uncompared:t.lqM(t.YOg(t.YjP()))});var c=r(72932);const m=t.Ikc({min_pass_rate:t.aig(),lookback_runs:t.
aig(),fail_on:t.YOg(t.k5n(c.Rp)),lint:t.g1P(t.YjP(),t.k5n(["error","warning","off"])),tool_list_budget:t.lqM(t.aig())}),p=t.Ikc({gate:m,timeout:t.aig(),mask:t.YOg(t.YjP()),probe:t.zMY(),probe_skip:t.YOg(
t.YjP()),overridden:t.YOg(t.YjP())}),u=t.Ikc({contract:t.lqM(S.ML),error:t.lqM(t.YjP()),http_status:t.lqM(t.aig())}),v=t.Ikc({capable:t.lqM(u),other_generation:t.lqM(u),second_session:t.lqM(u),anonymous:t.
lqM(u),revisions:t.lqM(t.YOg(t.YjP()))});var T=r(73811);const x=t.Ikc({name:t.YjP(),arguments:S.pr,failed:t.lqM(t.YjP()),primitive:t.lqM(t.k5n(["resource","prompt"])),stubbed:t.lqM(t.zMY())}),U=t.KCZ(
[t.Ikc({role:t.k5n(["user","assistant"]),text:t.YjP()}),t.Ikc({role:t.euz("tool"),call:x,result:t.YjP()})]),k=t.Ikc({request_hash:t.YjP(),answer:S.Sm}),K=t.Ikc({model:t.lqM(t.YjP()),transcript:t.YOg(U),
live_calls:t.aig(),reused_calls:t.aig(),input_tokens:t.aig(),output_tokens:t.aig(),answers:t.YOg(k)}),C=t.Ikc({name:t.YjP(),score:t.mee(t.aig()),threshold:t.mee(t.aig()),passed:t.zMY(),reason:t.lqM(t.
YjP()),error:t.lqM(t.YjP())}),j=t.Ikc({type:t.YjP(),passed:t.zMY(),message:t.YjP(),line:t.lqM(t.aig()),expected:t.lqM(t.YjP()),received:t.lqM(t.YjP())}),H=t.Ikc({step_id:t.YjP(),unnamed:t.lqM(t.euz(!0)),
phase:t.lqM(t.k5n(["before","after"])),kind:t.k5n([...S.J3,"request","say"]),tool:t.YjP(),status:t.k5n(["pass","fail","error","skip"]),mode:t.k5n(["live","simulation"]),duration_ms:t.aig(),output:t.YjP(),
mime_types:t.lqM(t.YOg(t.YjP())),size:t.lqM(t.aig()),hidden_words:t.lqM(t.YjP()),structured:t.lqM(t.YjP()),truncated:t.lqM(t.Ikc({bytes:t.aig(),sha256:t.YjP(),stable_start:t.YjP(),stable_sha256:t.YjP(),
exact_sha256:t.lqM(t.YjP())})),requests:t.lqM(t.YOg(T.zE)),assertions:t.YOg(j),error:t.lqM(t.YjP()),error_kind:t.lqM(t.k5n(["start","timeout","crash","refusal","protocol"])),file:t.lqM(t.YjP()),line:t.
lqM(t.aig()),server:t.lqM(t.YjP()),input:S.Sm,client:t.lqM(S.pr),expect:S.pr}),B=t.Ikc({literals:t.g1P(t.YjP(),t.YjP()),patterns:t.YOg(t.YjP()),at:t.aig()}),V=t.Ikc({case_name:t.YjP(),status:t.k5n($.sf),
mode:t.k5n(["live","simulation","transcript"]),duration_ms:t.aig(),steps:t.YOg(H),error:t.lqM(t.YjP()),file:t.lqM(t.YjP()),row:t.lqM(t.Ikc({line:t.aig(),digest:t.YjP()})),simulation_asked:t.lqM(t.euz(
!0)),needs_env:t.lqM(t.YOg(t.YjP())),servers:t.YOg(t.YjP()),stderr:t.lqM(t.YjP()),known_failure:t.lqM(t.YjP()),notes:t.lqM(t.YOg(t.YjP())),requests:t.lqM(t.YOg(T.zE)),volatile:B,models:t.lqM(K),reused:t.
lqM(t.zMY()),metrics:t.lqM(t.YOg(C)),trials:t.lqM(t.Ikc({passed:t.aig(),total:t.aig(),required:t.aig()}))}),et=t.Ikc({id:t.YjP(),name:t.lqM(t.YjP()),cases:t.YOg(t.YjP()),contract:t.lqM(S.ML),error:t.lqM(
t.YjP()),looks:t.lqM(v),protocol_version:t.lqM(t.YjP()),stdout_noise:t.YOg(t.YjP()),outlives_input:t.lqM(t.zMY()),starts:t.aig(),startup_ms:t.aig()}),z=t.Ikc({index:t.aig(),total:t.aig()}),Z=t.Ikc({rule:t.
k5n([...c.Rp,"pass_rate","lookback","no_run","server","baseline","budget","untested","probes"]),message:t.YjP()}),q=t.Ikc({passed:t.zMY(),reasons:t.YOg(Z),waived:t.lqM(t.Ikc({by:t.YjP(),reasons:t.YOg(
Z),findings:t.lqM(t.YOg(t.YjP()))})),pass_rate:t.mee(t.aig()),min_pass_rate:t.aig(),runs:t.aig()}),pt=t.Ikc({run_id:t.YjP().check(_.Fk(/^[\w-]{1,100}$/)),suite_name:t.YjP(),fixtures:t.YjP(),partial:t.
zMY(),commit:t.mee(t.YjP()),started_at:t.aig(),ended_at:t.aig(),total_cases:t.aig(),passed:t.aig(),failed:t.aig()}),Q=t.Ikc({...pt.shape,failing_cases:t.YOg(t.YjP())}),at=t.Ikc({...pt.shape,format_version:t.
euz($.Hp),dirty:t.zMY(),shard:t.lqM(z),isolation:t.lqM(t.k5n(c.Ce)),cases:t.YOg(V),not_run:t.YOg(t.Ikc({case_name:t.YjP(),reason:t.k5n(["draft","filter","shard"])})),servers:t.YOg(et),probes:t.lqM(Y),
lint:t.YOg(S.S3),coverage:S.iU,settings:m,configured:t.lqM(p),history:t.lqM(t.YOg(Q)),comparison:t.lqM(t.Ikc({...h.shape,base_run_id:t.YjP(),base_commit:t.mee(t.YjP())})),gate:t.lqM(q)});function nt(gt){
const it=(0,M.qF)(gt);if(!(0,M.OW)(it))throw new w.eb("it is not a run record: it is not a JSON object, or was cut short");if(typeof it.format_version=="number"&&it.format_version>$.Hp)throw new w.eb(
`it has format version ${it.format_version}, which needs a newer mcp-eval than this one`);const ct=at.safeParse(it).error?.issues[0]?.path;if(ct)throw new w.eb(`it is not a valid run record: ${ct.join(
".")} is missing or wrong`);const dt=it;if(!st(dt))throw new w.eb("it is not a valid run record: its totals disagree with its cases");return dt}function st({cases:gt,passed:it,failed:ct,total_cases:dt}){
const ft=gt.filter(({status:ut})=>ut==="pass");return it===ft.length&&ct===gt.filter($.DI).length&&dt===it+ct}}),72932:((G,N,r)=>{r.d(N,{Ce:()=>t,K$:()=>U,P$:()=>k,Rp:()=>M,a$:()=>v,aI:()=>x,fS:()=>T,
sb:()=>K,t$:()=>_,wn:()=>u});var w=r(49813);const M=["regression","breaking","lint","removed","changed","weakened"],t=["fresh","auto","shared"],_=10,S=2**31-2,I={kind:"text",parse:String},Y={kind:"pat\
h",parse:String},y={kind:"count",parse:C=>(0,w.oA)(C,1e6)},$={kind:"rate",parse:w.WN},A={kind:"lint levels"},d={kind:"milliseconds",parse:C=>(0,w.oA)(C,S,"a whole number of milliseconds")},f={kind:"co\
unt or auto",parse:C=>C==="auto"?C:(0,w.oA)(C,1e3,'"auto" or a whole number')},l=C=>(0,w.HU)(C,["true","false"])==="true",P={kind:"switch",parse:l},h={kind:"switch or auto",choices:["auto","true","fal\
se"],parse:C=>(0,w.HU)(C,["auto","true","false"])==="auto"?"auto":l(C)},c={kind:"rules",choices:M,parse:C=>C==="none"?[]:(C.match(/[^\s,]+/g)??[C]).map(j=>(0,w.HU)(j,M))};function m(C){return{kind:"ch\
oice",choices:C,parse:j=>(0,w.HU)(j,C)}}const p={fixtures:{value:Y,default:"evals",help:"The folder of fixtures.",affects:"run",flag:"<dir>",alias:"fixtures-dir",isInput:!0},timeout:{value:d,default:3e4,
help:"Milliseconds that a step may take.",affects:"run",flag:"<ms>",isInput:!0},concurrency:{value:f,help:"How many cases run at once.",affects:"run",flag:"<n|auto>",isInput:!0},isolation:{value:m(t),
default:"fresh",help:"Which cases share a server process.",affects:"run",flag:"<mode>",isInput:!0},sandbox:{value:h,default:"auto",help:"Which cases run in the sandbox.",affects:"run",flag:"[mode]",isInput:!0},
probe:{value:P,default:!1,help:"Also call every tool with generated input, in the sandbox.",affects:"run",flag:"",isInput:!0},model_calls:{value:m(["changed","live","none"]),default:"changed",help:"Wh\
en to ask a model instead of reusing the baseline's answer.",affects:"run",flag:"<mode>",isInput:!0},on_missing_key:{value:m(["error","skip"]),default:"error",help:"What becomes of a case that needs a\
 model and has no key.",affects:"run"},setup:{value:I,help:"The shell command that builds a checkout of the base commit.",affects:"run",flag:"<command>",isInput:!0},min_pass_rate:{value:$,default:1,help:"\
The lowest pass rate that passes the gate, such as 0.95 or 95%.",affects:"gate",flag:"<rate>",isInput:!0},lookback_runs:{value:y,default:1,help:"How many of the newest runs the pass rate is also poole\
d over.",affects:"gate",flag:"<n>",isInput:!0},fail_on:{value:c,default:["regression","breaking","lint","removed","weakened"],help:"The differences from the baseline that fail the gate.",affects:"gate",
flag:"<rules>",isInput:!0},lint:{value:A,default:{},help:"A level for each lint rule to change.",affects:"gate"},tool_list_budget:{value:y,help:"The most bytes that one server's tool definitions may t\
ake.",affects:"gate"},history_dir:{value:Y,default:".mcp-eval",help:"The folder of stored runs.",affects:"storage",flag:"<dir>"},db:{value:Y,help:"A SQLite file to store runs in instead.",affects:"sto\
rage",flag:"<file>",alias:"db-path"}},u=Object.entries(p),v=Object.fromEntries(u.flatMap(([C,j])=>"default"in j?[[C,j.default]]:[]));function T(C){return C.replaceAll("_","-")}function x(C,j){return Object.
fromEntries(u.flatMap(([H,{affects:B}])=>B===C?[[H,j[H]]]:[]))}function U(C){return x("gate",C)}function k(C){const j=u.flatMap(([H,B])=>{const V=C(T(H),B)?.trim(),{parse:et}=B.value;return V&&et?[[H,
(0,w.ZY)(T(H),V,et)]]:[]});return Object.fromEntries(j)}function K(C){const j=u.flatMap(([H,{value:B}])=>{const V=C[H]??void 0;return V===void 0?[]:B.kind==="switch"?[[H,V!==!1]]:[[H,B.kind==="rate"&&
typeof V=="string"?(0,w.WN)(V):V]]});return Object.fromEntries(j)}}),92049:((G,N,r)=>{r.d(N,{q:()=>t,u:()=>M});var w=r(78552);const M=200;async function t(_,S,I){const{parseRecord:Y}=await r.e(1760).then(
r.bind(r,61760));try{const y=S();return y===void 0?void 0:Y(y)}catch(y){I(`Skipped the stored run ${_}: ${(0,w.bD)(y)}`);return}}}),27518:((G,N,r)=>{r.d(N,{B:()=>t,E:()=>M});const w={console:async()=>(await Promise.
all([r.e(5725),r.e(3698),r.e(3173),r.e(4335)]).then(r.bind(r,64335))).renderConsole,json:async()=>(await r.e(3106).then(r.bind(r,63106))).renderJson,markdown:async()=>(await Promise.all([r.e(5725),r.e(
3698),r.e(3173),r.e(8324)]).then(r.bind(r,58324))).renderMarkdown,html:async()=>(await Promise.all([r.e(5725),r.e(3698),r.e(3173),r.e(6030)]).then(r.bind(r,36030))).renderHtml,junit:async()=>(await Promise.
all([r.e(5725),r.e(3489),r.e(3698),r.e(3173),r.e(7954)]).then(r.bind(r,17954))).renderJunit},M=Object.keys(w);async function t(_,S,I={}){return(await w[_]())(S,I)}}),64312:((G,N,r)=>{r.d(N,{$5:()=>f,Pl:()=>l,
zo:()=>P});var w=r(50110),M=r(70475),t=r(53698),_=r(6667);const S=6,I=300;function Y({message:h}){const[c=""]=h.trim().split(`
`,1);return(0,w.$Q)(c.trimEnd(),I).replace(/[.:]$/,"")}function y(h){const c=h.slice(0,S).map(Y);return h.length>S&&c.push((0,w.U9)(h.length-S,"more reason")),c.join("; ")}function $({passed:h,total_cases:c,
probes:m}){return[c>0&&`${h} of ${(0,w.U9)(c,"case")} passed`,m?.tools&&`probes reached ${m.reached} of ${(0,w.U9)(m.tools,"tool")}`].filter(Boolean).join("; ")||"no case was judged"}function A({record:h,
comparison:c,verdict:m}){const p=[...m.reasons,...m.waived?.reasons??[]].map(({rule:T})=>T),u=Object.entries(M.W5).flatMap(([T,x])=>{const U=c?.behaviour?.filter(k=>k.severity===T).length;return U&&!p.
includes(T)?[(0,w.U9)(U,x)]:[]}),v=h.cases.filter(({status:T})=>T==="skip").length;return[...u,...v>0?[`${v} skipped`]:[]]}function d(h){const{tools:c,tools_covered:m}=h.coverage;return(0,t.A6)(h)?c>0&&
m===0&&!h.shard&&!h.probes?.tools?`it called 0 of ${(0,w.U9)(c,"tool")}`:void 0:"no server was tested"}function f(h){const{verdict:c,record:m}=h,p=d(m),u=p?`, ${c.passed?"but":"and"} ${p}`:"",v=[[y(c.
reasons)||$(m),...A(h)].join("; ")];return c.waived?.reasons.length&&v.push(`Waived by ${(0,w.$Q)(c.waived.by,I)}: ${y(c.waived.reasons)}`),{verdict:`MCP evals ${c.passed?"passed":"failed"}${u}`,why:`${v.
join(". ")}.`}}function l(h){const{verdict:c,why:m}=f(h);return(0,_.F0)(`${c}: ${m}`.replace(/\s+/g," "))}function P({passed:h,reasons:c,pass_rate:m,min_pass_rate:p,runs:u}){const v=h?"The gate passed\
.":`The gate failed: ${c.map(({message:T})=>T).join("; ")}.`;return m===null?v:`${v} The pass rate over ${(0,w.U9)(u,"run")} is ${(0,w.KN)(m)}; the minimum is ${(0,w.KN)(p)}.`}}),90398:((G,N,r)=>{r.d(
N,{AU:()=>Y,IT:()=>d,Qj:()=>y,Ur:()=>I,dI:()=>$,wp:()=>A});var w=r(84097),M=r(88859);const t={diff:30,code:15},_=12,S=6e3;function I(f,l,P){return`${f==="good"?"\u2705":"\u274C"} **${l}**${P?` for ${(0,M.
p7)([{name:P}])}`:""}`}function Y(f,l){return`<details><summary>${f}</summary>

${l}

</details>`}function y([f=[],...l],P=()=>"---"){return[f.map(M.Hn),f.map((c,m)=>P(m)),...l.map(c=>c.map(M.Hn))].map(c=>`| ${c.join(" | ")} |`).join(`
`)}function $(f){return f.kind==="text"?(0,M.FY)(f.text):f.kind==="table"?y(f.rows):f.kind==="file"?Y(f.title,(0,M.DV)((0,w.c0)(f),"yaml")):(0,M.DV)((0,w.TV)(f,t[f.kind]),f.kind==="diff"?"diff":"text")}
function A({title:f}){return`- ${(0,M.FY)(f)}
`}function d(f,l){const P=(f.details?.()??[]).filter(({extra:c})=>!c);if(P.length===0)return A(f);let h=f.result?`
**${(0,M.FY)(f.title)}**

`:`${A(f)}
`;for(const c of P){const p=`${!f.result&&c.kind==="diff"&&c.text.split(`
`).length>_?Y("Diff",$(c)):$(c)}

`;if(!(c.kind==="file"&&p.length>Math.min(S,l-h.length))){if(h.length+p.length>l)return`${h}\u2026

`;h+=p}}return h}}),88859:((G,N,r)=>{r.d(N,{DV:()=>$,FY:()=>l,Hn:()=>P,p7:()=>f});var w=r(6667),M=r(84097);const t=/[@#$]|:\/\/|www\.|gh-\d|:[\w+-]+:|[\da-f]{7}/i,_=/[\\`*[\]<>&~]|(?<![a-z\d])_|_(?![a-z\d])/gi,
S=/^(\d*)([-+=:.)|])/,I=20;function Y(h,c){let m=c-1;const p=h.replace(/`+/g,u=>(m=Math.max(m,Math.min(u.length,I)),u.length>I?`${u.slice(0,I)}\u2026`:u));return{fence:"`".repeat(m+1),content:p}}function y(h){
const{fence:c,content:m}=Y(h,1),p=/^[` ]|[` ]$/.test(m)?" ":"";return`${c}${p}${m}${p}${c}`}function $(h,c){const{fence:m,content:p}=Y(h.join(`
`),3);return`${m}${c}
${(0,w.pq)(p)}
${m}`}function A(h){const c=[];for(const m of h.filter(({text:p})=>p!=="")){const p=c.at(-1);p?.code===m.code?p.text+=m.text:c.push({...m})}return c}function d(h){return h.code||!t.test(h.text)?[h]:h.
text.split(/( +)/).map(c=>({text:c,code:t.test(c)}))}function f(h){const c=A((0,M.Xe)(h)).map(p=>({...p,text:(0,w.jQ)(p.text)})),m=A(c.flatMap(d)).map(p=>p.code?y(p.text):p.text.replace(_,"\\$&")).join(
"");return(0,w.pq)(m)}function l(h){return f(h).trim().replace(S,(c,m,p)=>m&&!".)".includes(p)?c:`${m}\\${p}`)}function P(h){return f(h).replaceAll("\\|","\\\u200B|").replaceAll("|","\\|")}}),39798:((G,N,r)=>{
r.d(N,{$b:()=>h,XG:()=>f,Yj:()=>c,cE:()=>d,qV:()=>A,wh:()=>l,y9:()=>m});var w=r(57975),M=r(6667),t=r(84097);const _={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},S=60,I=25,Y=200,y=10,
$=100,A=(p,u)=>u;function d(p){const{FORCE_COLOR:u}=process.env;return u===void 0?p.isTTY===!0&&p.hasColors():!/^(?:0|false)$/.test(u)}function f(p){return p?(u,v)=>(0,w.styleText)(_[u],v,{validateStream:!1}):
A}function l(p,u){return p.map(v=>{const T=(0,M.jQ)((0,t.Cp)(v));return typeof v=="string"?T:u("name"in v?"strong":"quiet",T)}).join("")}function P(p){return p.map(u=>`  ${u}`)}function h(p,u){const v=p.
map(x=>x.map(U=>l(U,A))),T=(v[0]??[]).map((x,U)=>Math.max(...v.map(k=>k[U]?.length??0)));return v.map((x,U)=>{const k=x.map((K,C)=>K.padEnd(T[C]??0)).join("   ");return U===0?u("quiet",k.trimEnd()):k.
trimEnd()})}function c(p,u){switch(p.kind){case"text":return[l(p.text,u)];case"table":return P(h(p.rows,u));case"code":return(0,t.TV)(p,S).map(v=>`${u("quiet","\u2502")} ${v}`);case"file":{const v=(0,t.
c0)(p);return v.length<=I&&v.every(x=>x.length<=Y)?[u("quiet",`${p.title}:`),...P(v)]:[u("quiet",`${p.title}: in the JSON and HTML reports.`)]}case"diff":return P((0,t.TV)(p,S).map(v=>{const T=(0,t.gG)(
v);return T?u(T,v):v}))}}function m({title:p,tone:u,folded:v,items:T},x){const U=T.slice(0,v?y:$),k=U.flatMap((K,C)=>{const j=(K.details?.()??[]).flatMap(B=>c(B,x)),H=j.length>0&&C<U.length-1?[""]:[];
return[...P([l(K.title,x),...P(j)]),...H]});return U.length<T.length&&k.push(x("quiet",`  and ${T.length-U.length} more, which --format html lists`)),[x(u,v?p:x("strong",p)),...k]}}),12563:((G,N,r)=>{
r.d(N,{o:()=>S});var w=r(50110),M=r(39798),t=r(6667),_=r(88519);function S(I,Y){const y=(0,M.XG)(Y);if(I.type==="notice")return y("warn",(0,t.F0)(I.message));if(I.type==="run-started")return I.total>1?
y("quiet",`Running ${(0,w.U9)(I.total,"case")}`):void 0;const{result:$,done:A,total:d}=I,{mark:f,tone:l,word:P}=_.f[$.status],h=[...l==="good"?[]:[P],...(0,_.PC)($),(0,_.p0)($.duration_ms)],c=y("quiet",
`${String(A).padStart(String(d).length)}/${d}`),m=(0,M.wh)([$.case_name],y);return(0,t.pq)(`${y(l,f)} ${c} ${m} ${y("quiet",`(${h.join(", ")})`)}`)}}),6667:((G,N,r)=>{r.d(N,{F0:()=>y,jQ:()=>I,pq:()=>Y});
var w=r(59553);const M=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,t=String.raw`\p{Default_Ignorable_Code_Point}`,_=new RegExp(String.raw`^([\t\p{Zs}${t}]*:)(?=${t}*:.*:${t}*:)`,
"gmu"),S=new RegExp(String.raw`(#${t}*#${t}*(?:vso)?)\[`,"gu");function I($){return $.replace(M,A=>A==="\r"?"\\r":(0,w.Vg)(A))}function Y($){return $.replace(_,"$1\\").replace(S,"$1\\[")}function y($){
return Y(I($.replaceAll(`\r
`,`
`)))}}),84097:((G,N,r)=>{r.d(N,{Cp:()=>I,TV:()=>h,Xe:()=>y,c0:()=>c,gG:()=>p,m8:()=>d,n8:()=>$,wW:()=>A});var w=r(50110),M=r(6667);const t=2e3,_=200,S=500;function I(u){return typeof u=="string"?Y(u,t):
"name"in u?Y(u.name,_):Y(u.place,S)}function Y(u,v){return(0,w.$Q)(u,v).replace(/\r?\n|\t/g," ")}function y(u){return u.flatMap(v=>typeof v!="string"?[{text:I(v),code:!0}]:I(v).split(/`([^`]+)`/).map(
(T,x)=>({text:T,code:x%2===1})))}function $(...u){return{kind:"text",text:u}}function A(u,v){const[T="",...x]=v.trim().split(/\r?\n/),U=x.length>0?[{kind:"code",text:x.join(`
`)}]:[];return[$(...u,T),...U]}function d(u,v,T,x){return{title:(0,w.U9)(u.length,T,x),tone:v,folded:v==="good"||v==="quiet",items:u}}const f=500;function l(u,v){return u.kind==="diff"?0:u.tail?v:Math.
floor(v/2)}function P(u,v){return u.length<=v?u:`\u2026${u.slice(-v).replace(/^[\udc00-\udfff]/,"")}`}function h(u,v){const T=u.text.replace(/\n$/,"").split(u.kind==="code"?/\r?\n/:`
`),x=T.length-v;x>1&&T.splice(v-l(u,v),x,`\u2026 ${x} lines left out`);const U=u.kind==="diff"?[`@@ -${u.from} +${u.to} @@`]:[],k=u.kind==="code"&&u.tail?P:w.$Q;return[...U,...T.map(K=>(0,M.jQ)(k(K,f)))]}
function c({text:u}){return u.trimEnd().split(`
`).map(M.jQ)}const m={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function p(u){return m[u.charAt(0)]}}),66936:((G,N,r)=>{r.d(N,{AX:()=>c,X0:()=>d,aW:()=>h});var w=r(57975),M=r(15382),t=r(87931),
_=r(40848),S=r(50110),I=r(84097),Y=r(58514);const y=20;function $(m,p,u=p.line){const v=p.file??m.file;return[...v?[{place:u?`${v}:${u}`:v}," "]:[],p.phase?`${p.phase} step `:"step ",{name:p.step_id},
": "]}function A({expected:m,received:p},u){const v=m===void 0||p===void 0?"":(0,_.N)(m,p);return v?[{kind:"diff",from:"expected",to:"received",text:v,extra:u}]:[]}function d({diff:m}){return m?[{kind:"\
diff",from:"base",to:"head",text:m}]:[]}function f(m,p,u){const v=u?d(u):[],T=u?.change==="regression"&&v.length>0,x=p.assertions.filter(({passed:K})=>!K),U=(0,t.rf)(p.expect)?[]:x.filter(({type:K})=>K===
"error"),k=[x.filter(({type:K})=>K==="upstream"),U].find(K=>K.length>0);return[...p.error?(0,I.wW)($(m,p),p.error):[],...(k??x).flatMap(K=>[...(0,I.wW)($(m,p,K.line),K.message),...A(K,T)]),...v]}function l({
error:m,file:p,steps:u,metrics:v=[]}){return!m||[...u,...v].some(T=>T.error&&m.includes(T.error))?[]:(0,I.wW)(p?[{place:p},": "]:[],m)}function P({stderr:m="",error:p="",steps:u}){const v=m.trim();return!v||
[p,...u.map(T=>T.error)].some(T=>T?.includes(v))?[]:[(0,I.n8)("The server's stderr ends:"),{kind:"code",text:(0,w.stripVTControlCharacters)(v),tail:!0}]}function h(m,p){const u=new Map(p?.steps.map(k=>[
k.step_id,k])),v=k=>u.get(k.step_id)?.change==="regression",T=m.steps.filter(M.DI),x=T.toSorted((k,K)=>Number(v(K))-Number(v(k))).slice(0,y),U=m.steps.filter(({status:k})=>k==="skip").length;return[...l(
m),...x.flatMap(k=>f(m,k,u.get(k.step_id))),...T.length>x.length?[(0,I.n8)(`${(0,S.U9)(T.length-x.length,"more step")} failed.`)]:[],...T.length>0&&U>0?[(0,I.n8)(`${(0,S.U9)(U,"later step")} did not r\
un.`)]:[],...(m.metrics??[]).filter(({passed:k})=>!k).map(k=>(0,I.n8)(...(0,Y.ir)(k,p))),...(m.notes??[]).flatMap(k=>(0,I.wW)(["Note: "],k)),...P(m)]}function c(m){const p=m.steps.find(M.DI),u=m.metrics?.
find(({passed:T})=>!T);return p?.error??p?.assertions.find(({passed:T})=>!T)?.message??m.error??(u?u.error??`${u.name} is under its threshold`:"Failed")}}),88519:((G,N,r)=>{r.d(N,{Ej:()=>Y,Fb:()=>_,PC:()=>M,
WR:()=>$,f:()=>w,fN:()=>y,p0:()=>I,t2:()=>t,x8:()=>A});const w={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},
known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function M({mode:d,reused:f,trials:l}){const P=[];return d==="simulation"&&P.push("simulated"),d===
"transcript"&&P.push("recorded transcript"),f&&P.push("reused answers"),l&&l.total>1&&P.push(`${l.passed} of ${l.total} trials passed, ${l.required} required`),P}function t(d,...f){const l=[...f,...M(
d)];return[{name:d.case_name},l.length>0?` (${l.join(", ")})`:""]}function _(d,f){return[{name:d}," \u203A ",{name:f}]}function S(d,f){return Number(d.toFixed(f))}function I(d){return d<999.5?`${Math.
round(d)} ms`:`${S(d/1e3,1)} s`}function Y(d){return d<1e3?`${d} B`:`${S(d/1e3,1)} kB`}function y(d){return String(S(d,3))}function $(d){return`${S(d*100,1)} points`}function A(d,f=String){return d===
0?"":`${d>0?"+":"\u2212"}${f(Math.abs(d))}`}}),58514:((G,N,r)=>{r.d(N,{PP:()=>f,Yg:()=>y,e6:()=>d,ir:()=>Y});var w=r(15609),M=r(50110),t=r(84097),_=r(88519);const S=20,I=3;function Y(l,P){const h={name:l.
name};if(l.score===null)return[h,` has no score: ${l.error??"the judge gave none"}`];const c=P?.metrics.find(p=>p.name===l.name),m=[l.threshold===null?"no threshold":`threshold ${(0,_.fN)(l.threshold)}`,
...c?[`${(0,_.x8)(c.head-c.base,_.fN)} from ${(0,_.fN)(c.base)} on base`]:[]];return[h,` scored ${(0,_.fN)(l.score)} (${m.join(", ")})`,l.reason?`: ${l.reason}`:""]}function y({failed:l,stubbed:P}){return[
P?" (stubbed)":"",l===void 0?"":" (failed)"]}function $(l){return[{name:`${l.name} ${JSON.stringify(l.arguments)}`},...y(l)]}function A(l,P){const h=Math.max(l.length,P.length,1),c=(u,v)=>{const T=u[v];
return T?$(T):[v===0?"no calls":""]},m=Array.from({length:Math.min(h,S)},(u,v)=>[c(l,v),c(P,v)]),p={kind:"table",rows:[[["Calls on base"],["Calls on head"]],...m]};return h>S?[p,(0,t.n8)(`${(0,M.U9)(h-
S,"later call")} left out.`)]:[p]}function d(l,P,h){if(P.status==="error"||!l.models?.transcript.length||!P.models?.transcript.length)return[];const[c,m]=[(0,w.p)(l.models.transcript),(0,w.p)(P.models.
transcript)],p=new Set([...c,...m].map(({name:v})=>v)),u=h.filter(({server:v})=>P.servers.includes(v)).sort((v,T)=>Number(p.has(T.subject))-Number(p.has(v.subject)));return[...A(c,m),...u.slice(0,I).map(
({message:v})=>(0,t.n8)("Likely cause: ",v))]}function f(l){const P=p=>l.reduce((u,{models:v})=>u+(v?.[p]??0),0),[h,c]=[P("live_calls"),P("reused_calls")];if(h+c===0)return[];const m=h>0?` Tokens: ${P(
"input_tokens")} in, ${P("output_tokens")} out.`:"";return[[`Model calls: ${h} live, ${c} reused.${m}`]]}}),78552:((G,N,r)=>{r.d(N,{$8:()=>M,Wz:()=>t,bD:()=>_,eb:()=>w});class w extends Error{name="Us\
ageError"}class M extends w{problems;constructor(I){super(I.map(({file:Y,line:y,message:$})=>`${Y}${y?`:${y}`:""}: ${$}`).join(`
`)),this.problems=I}}class t extends Error{name="ModelUnavailableError"}function _(S){return S?.message??String(S)}}),49813:((G,N,r)=>{r.d(N,{HU:()=>_,WN:()=>I,ZY:()=>t,oA:()=>S,uK:()=>Y});var w=r(78552),
M=r(50110);function t(y,$,A){try{return A($)}catch(d){throw d instanceof w.eb?new w.eb(`${y} ${d.message}`):d}}function _(y,$){const A=$.find(d=>d===y);if(A)return A;throw new w.eb(`must be one of ${$.
join(", ")}, not "${y}".${(0,M.au)(y,$)}`)}function S(y,$,A="a whole number",d=1){if(/^\d+$/.test(y)&&Number(y)>=d&&Number(y)<=$)return Number(y);throw new w.eb(`must be ${A} from ${d} to ${$}, not "${y}\
".`)}function I(y){const[,$,A]=/^(\d*\.?\d+) ?(%?)$/.exec(y)??[],d=Number(A?`${$}e-2`:$);if(d<=1)return d;throw new w.eb(`must be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${y}".`)}
function Y(y){const[$=0,A=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(y.trim())?.slice(1).map(Number)??[];if($>=1&&$<=A)return{index:$,total:A};throw new w.eb(`shard must be i/n with i from 1 to n, such as 2/4, no\
t "${y}".`)}}),23992:((G,N,r)=>{r.d(N,{A:()=>w});const w={name:"mcp-eval",version:"1.0.0"}}),99890:((G,N,r)=>{r.d(N,{P:()=>t,j:()=>M});var w=r(48161);class M extends Error{exitCode;constructor(S){super(
`Stopped by ${S}`),this.exitCode=128+w.constants.signals[S]}}function t(){const _=new AbortController;for(const S of["SIGINT","SIGTERM","SIGHUP"])process.on(S,()=>{const I=new M(S);_.signal.aborted&&process.
exit(I.exitCode),_.abort(I)});return _.signal}}),50110:((G,N,r)=>{r.d(N,{$Q:()=>_,KN:()=>t,U9:()=>M,XT:()=>S,Z9:()=>Y,au:()=>I});var w=r(21916);function M(y,$,A=`${$}s`){return`${y} ${y===1?$:A}`}function t(y){
return`${Math.floor(y*1e3+1e-9)/10}%`}function _(y,$){return y.length<=$?y:`${y.slice(0,$).replace(/[\ud800-\udbff]$/,"")}\u2026`}function S(y,$=3){const A=y.slice(0,$).join(", ");return y.length>$?`${A}\
 and ${y.length-$} more`:A}function I(y,$){if($.length===0)return"";const A=(0,w.kp)(y.toLowerCase(),$);return(0,w.Io)(y.toLowerCase(),A.toLowerCase())<=Math.max(2,y.length/3)?` Did you mean "${A}"?`:
""}function Y(y=""){return y.replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}})};

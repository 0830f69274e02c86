"use strict";exports.id=3533,exports.ids=[3533],exports.modules={63533:((k,O,o)=>{o.d(O,{runBase:()=>Q});var T=o(73024),x=o(51455),y=o(76760),P=o(57988),w=o(15729),I=o(31421),S=o(48161),$=o(62791);async function j(t,r,c){
const s=a=>(0,w.$Y)(t,["rev-parse","--verify","--end-of-options",`${a}^{commit}`]),e=await s(r).catch(()=>s(`origin/${r}`)).catch(()=>{});if(e)return e;const i=await(0,w.$Y)(t,["rev-parse","--is-shall\
ow-repository"])==="true",n=(...a)=>(0,w.$Y)(t,["fetch","--quiet","--no-tags",...a],c);return i&&/[~^]/.test(r)?n("--deepen=50","origin").then(()=>s(r)):(await n(...i?["--depth=1"]:[],"--","origin",r.
replace(/^origin\//,"")),s("FETCH_HEAD"))}async function C(t,r,c){const s=await(0,x.realpath)(await(0,x.mkdtemp)((0,y.join)((0,S.tmpdir)(),"mcp-eval-base-"))),e=()=>{(0,I.spawnSync)("git",["worktree",
"remove","--force",s],{cwd:t,env:(0,w._K)(),windowsHide:!0}),(0,T.rmSync)(s,{recursive:!0,force:!0})};process.once("exit",e);try{return await(0,w.$Y)(t,["-c",`core.hooksPath=${S.devNull}`,"worktree","\
add","--quiet","--detach",s,r]).catch(i=>Promise.reject(new $.eb(`The base commit could not be checked out: ${(0,$.bD)(i)}`))),await c(s)}finally{process.off("exit",e),e()}}var R=o(48006),Y=o(82498),D=o(
13856),N=o(19634),g=o(91928),B=o(95721),U=o(68765),W=o(84470);const F=/^(?:PATH|NODE_PATH|PYTHONPATH|VIRTUAL_ENV|INIT_CWD|GITHUB_WORKSPACE)$/i;function L(t,r){const c=e=>(0,W.hM)(e,{[t]:""},()=>r),s=e=>Object.
fromEntries(Object.entries(e).map(([i,n])=>[i,n&&F.test(i)?c(n):n]));return{path:c,environment:s,expandServer(e,i){const n=Object.fromEntries((0,P.i7)(e,i).unset.map(l=>[l,""])),a=(0,U.s)(e,{...i,...n}),
{command:d,args:u,cwd:f,env:h}=a.spec,p={command:d&&c(d),args:u.map(c),cwd:f&&c(f),env:s(h)};return{...a,spec:{...a.spec,...p}}}}}var K=o(36880),M=o(78474),V=o(885),G=o(82415),J=o(66085);async function z(t,{
cwd:r,env:c,redactor:s,signal:e}){e?.throwIfAborted();const i=process.platform==="win32"?{command:t,args:[],shell:!0}:{command:"bash",args:["-e","-c",t]},n=new V.T({...i,cwd:r,env:(0,J.a)(c)});n.keepLog(
n.child.stdout),n.child.stdin.end();const a=e&&(0,M.addAbortListener)(e,()=>{n.stop()}),d=await n.ended;return a?.[Symbol.dispose](),await n.stop(),e?.throwIfAborted(),n.child.exitCode===0?void 0:`set\
up ${d}
${(0,G.RB)(n.log(),s)}`.trim()}async function Q(t,r){const{ref:c,setup:s,store:e,fetchEnv:i}=r,{fixtures:n}=await(0,g.loadFixtures)(t);let a;try{a=await j(t.cwd,c,i)}catch(v){return{state:"unreadable",
cause:`"${c}" is not a commit here, and fetching it failed: ${(0,$.bD)(v)}`}}const d=`base commit ${a.slice(0,7)}`,u=v=>r.onEvent?.({type:"notice",message:v}),f=X(t,n,s),h=e&&await(0,N.newestIn)(e,v=>v.
commit===a&&v.suite_name===f);if(h)return u(`Reusing the stored run of the ${d}`),{state:"found",record:h};u(`Running the ${d} in a temporary worktree`);const p=(0,B.s)(t,n),l=await C(t.cwd,a,v=>Z(t,v,
p,r));return typeof l=="string"?{state:"none",note:`The ${d} ${l}`}:(l.cases.every(({status:v})=>v!=="error")&&await e?.save({...l,suite_name:f}),{state:"found",record:l})}function X({cwd:t,config:r,settings:c,
variables:s},e,i){const{fixtures:n,model_calls:a,isolation:d,timeout:u}=c,f=[r,...e].flatMap(({servers:l})=>l),h=(0,D.dj)(Object.assign({},...f.map(l=>(0,P.i7)(l,s).passed))),p=[R.A.version,t,r.file,n,
a,d,u,i,h];return`base ${(0,Y.s)(JSON.stringify(p)).slice(0,12)}`}async function Z(t,r,c,{setup:s,signal:e}){const i=L(await(0,x.realpath)(await(0,w.$Y)(t.cwd,["rev-parse","--show-toplevel"])),r),n=await(0,w.
$Y)(t.cwd,["rev-parse","--show-prefix"]),a=(0,y.resolve)(r,n);if(!(0,T.existsSync)(a))return`has no folder ${n}.`;const[d={},u={}]=[t.env,t.variables].map(m=>({...i.environment(m),PWD:a})),f=s&&await z(
s,{cwd:a,env:d,redactor:c,signal:e});if(f)return`did not build: ${f}`;const h=await(0,x.realpath)(t.cwd),p=m=>m&&i.path((0,y.resolve)(h,(0,g.projectPath)(t.cwd,m))),{config:l,overrides:v}=t.options,E=p(
v?.fixtures);try{const m=await(0,g.openProject)({cwd:a,env:d,config:p(l),overrides:{...v,...E&&{fixtures:E}}}),b=await(0,K.o)({...m,variables:u},{signal:e,expand:i.expandServer}),[H]=b.servers.map(A=>A.
error);return!s&&H&&b.servers.every(A=>A.error!==void 0)?`could not be tested. If it must be installed or built first, say how with setup. ${H}`:{...b,dirty:!1}}catch(m){if(m instanceof $.eb)return`ha\
s no suite to run: ${m.message}`;throw m}}})};

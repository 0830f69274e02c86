"use strict";exports.id=1027,exports.ids=[1027],exports.modules={31027:((ft,tt,g)=>{g.d(tt,{Tp:()=>Ct,Bn:()=>Pe,Wd:()=>Te,runBase:()=>Ie});var l=g(73024),o=g(76760),G=g(72932),W=g(87860),M=g(51917),T=g(78552),S=g(
52299),B=g(28139),C=g(59553),_=g(14229),R=g(23992),U=g(50110),k=g(58466),D=g(46384),H=g(39201),w=g(20521),O=g(14439),a=g(992),v=g(48161);const b=/^(?:(?:remote|url|http|credential|filter|lfs|submodule)\.|core\.(?:sshcommand|autocrlf|eol|longpaths)$)/,
x="version https://git-lfs.";async function A({root:t,headRoot:e}){const[n,s,i,c]=await Promise.all([(0,S.$Y)(e,["rev-parse","--git-common-dir","--show-object-format"]),(0,S.xZ)(e,["config","--local",
"--includes","--list","-z"]),(0,S.$Y)(e,["for-each-ref","--format=%(objectname) %(refname)","refs/heads","refs/remotes","refs/tags"]),(0,S.$Y)(e,["rev-parse","--verify","--quiet","HEAD"]).catch(()=>{})]),
[f="",r]=n.split(`
`),m=u=>(0,o.resolve)(e,f,u),d=u=>(0,o.join)(t,".git",u);(0,l.mkdirSync)(t,{recursive:!0}),await(0,S.$Y)(t,["-c","init.defaultRefFormat=files","init","--quiet",`--object-format=${r}`]),(0,l.writeFileSync)(
d("objects/info/alternates"),`${m("objects")}
`),(0,l.existsSync)(m("shallow"))&&(0,l.copyFileSync)(m("shallow"),d("shallow")),i&&(0,l.writeFileSync)(d("packed-refs"),`${i}
`),c&&(0,l.writeFileSync)(d("HEAD"),`${c}
`),(0,l.appendFileSync)(d("config"),s.map(u=>F(u,e)).join(""))}function F(t,e){const[,n="",s="true"]=/^([^\n]+)(?:\n(.*))?$/s.exec(t)??[],[,i,c,f]=/^([^.]+)\.(?:(.*)\.)?([^.]+)$/.exec(n)??[];if(!b.test(
n)||n==="lfs.storage")return"";const r=f==="url"&&s.startsWith(".")?(0,o.resolve)(e,s):s;return`[${i}${c?` ${JSON.stringify(c)}`:""}]
${f} = ${JSON.stringify(r)}
`}async function L({root:t,headRoot:e,fetchEnv:n},s){const i=(m,d)=>(0,S.$Y)(m,["rev-parse","--verify","--end-of-options",`${d}^{commit}`],n),c=await i(e,s).catch(()=>i(e,`origin/${s}`)).catch(()=>{});
if(c)return c;const f=(0,l.existsSync)((0,o.join)(t,".git/shallow")),r=(...m)=>(0,S.$Y)(t,["fetch","--quiet","--no-tags","--no-recurse-submodules",...m],n);return f&&/[~^]/.test(s)?r("--deepen=50","or\
igin").then(()=>i(t,s)):(await r(...f?["--depth=1"]:[],"--","origin",s.replace(/^origin\//,"")),i(t,"FETCH_HEAD"))}async function et({headRoot:t},e,n){const s=(...r)=>(0,S.$Y)(t,r).catch(()=>""),[i,c,
f]=await Promise.all([s("for-each-ref","--count=1",`refs/heads/${e}`,`refs/remotes/${e}`,`refs/remotes/origin/${e}`),s("merge-base","HEAD",n),s("rev-parse","HEAD")]);return i&&c&&c!==f?c:n}const z=(t,e,n)=>(0,S.
xZ)(t,["diff","-z","--name-only","--no-renames",e,n,"--"]);async function J(t,e){const{root:n,headRoot:s,fetchEnv:i=process.env}=t,c=await ot(s)?{...i,GIT_LFS_SKIP_SMUDGE:"1"}:i;if(await(0,S.$Y)(n,["-\
c",`core.hooksPath=${v.devNull}`,"checkout","--quiet","--force","--detach",e],c),!(0,l.existsSync)((0,o.join)(n,".gitmodules")))return;const f=await st(s);for(const[r,m]of await st(n)){const d={root:(0,o.
join)(n,r),headRoot:(0,o.join)(s,r),fetchEnv:i};(0,l.existsSync)((0,o.join)(d.headRoot,".git"))?(await A(d),await J(d,await L(d,m))):f.has(r)||await(0,S.$Y)(n,["submodule","update","--init","--recursi\
ve","--",r],c).catch(()=>{})}}async function st(t){const n=(await(0,S.xZ)(t,["ls-files","--stage","-z"])).map(s=>/^160000 (\w+) \d\t(.+)$/s.exec(s)).filter(s=>s!==null);return new Map(n.map(([,s="",i=""])=>[
i,s]))}async function ot(t){return(await(0,S.xZ)(t,["ls-files","-z","--",":(attr:filter=lfs)"])).every(n=>{const s=(0,l.statSync)((0,o.join)(t,n),{throwIfNoEntry:!1})?.size;return!s||s<1024&&(0,l.readFileSync)(
(0,o.join)(t,n),"utf8").startsWith(x)})}const ut=/^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|(?:yarn|bun|deno)\.lockb?|pnpm-(?:lock|workspace)\.yaml|\.(?:npm|yarn)rc(?:\.yml)?|.+\.(?:patch|prisma))$/,
pt=/"file:|"injected"|^inject-?workspace-?packages/im,dt=/(?:^|\/)(?:dist|build|lib|out)\/$/;async function Yt({root:t,headRoot:e},n){const[s,i,c,f]=await Promise.all([(0,S.xZ)(e,["ls-files","-z","--o\
thers","--directory"]),(0,S.xZ)(t,["ls-files","-z"]),(0,S.$Y)(e,["rev-parse","HEAD"]).then(u=>z(t,"HEAD",u)),(0,S.xZ)(e,["diff","-z","--name-only","HEAD","--","*package.json"])]),r=u=>ut.test((0,o.basename)(
u)),m=i.filter(r).some(u=>pt.test((0,O.b6)((0,o.join)(t,u))));if(![...c,...f].some(r)&&!m)for(const u of s.filter(y=>(0,o.basename)(y)==="node_modules"))Gt(u,e,t);const{scripts:d}=(0,C.D7)((0,C.qF)((0,O.
b6)((0,o.join)(n,"package.json"))));return(0,C.D7)(d).build&&s.some(u=>dt.test(u))?"npm run build":""}function Gt(t,e,n){const s=new Map([[e,n]]);(0,l.cpSync)((0,o.resolve)(e,t),(0,o.resolve)(n,t),{recursive:!0,
verbatimSymlinks:!0,filter(i,c){const f=(0,l.lstatSync)(i).isSymbolicLink()?(0,l.readlinkSync)(i):"";return(0,o.isAbsolute)(f)&&(0,l.symlinkSync)((0,a.sU)(f,s),c,"junction"),!(0,o.isAbsolute)(f)}})}var jt=g(
34731),At=g(31421),_t=g(57975);const Wt=["image","ls","--no-trunc","--format","{{.Repository}}:{{.Tag}} {{.ID}}"];async function Vt(t,{head:e,cwd:n,setup:s}){const i=t.flatMap(({command:h="",args:E})=>[
h,...E]).join(" "),[c,f]=[i,s].map(h=>/\b(?:docker|podman)(?=(?:-compose)? )/.exec(h)?.[0]),r=c??f;if(!r)return{isShared:!1,borrowed:[],restore:async()=>{}};const m=async h=>(await(0,_t.promisify)(At.
execFile)(r,h,{cwd:e.cwd,env:e.env})).stdout,d=async()=>(await m(Wt).catch(()=>"")).split(`
`).filter(h=>h&&!h.includes("<none>")),u=await d(),y=["Dockerfile","Containerfile"].some(h=>(0,l.existsSync)((0,o.join)(n,h)));return{isShared:!0,borrowed:c&&["","true"].includes(s)&&y?["image"]:[],async restore(){
const h=await d();let E;for(const[p="",j=""]of u.filter(I=>!h.includes(I)).map(I=>I.split(" ")))await m(["tag",j,p]).catch(()=>E??=`the image ${p}`);return E}}}var yt=g(85810);const zt=["CARGO_TARGET_\
DIR","CARGO_BUILD_TARGET_DIR","UV_PROJECT_ENVIRONMENT","PIP_TARGET","PIP_PREFIX"];function Xt(t,e,n){const s=u=>(0,o.join)(t,u),i=s("bin");(0,l.mkdirSync)(i,{recursive:!0});const c=(0,a.Kp)("node",e,t)??
process.execPath,f=(0,o.join)(e.npm_config_prefix??e.NPM_CONFIG_PREFIX??(0,o.dirname)((0,o.dirname)(c)),"etc/npmrc"),r=/\b(?:conda|mamba|micromamba)\b/.test(n)?Zt(s("conda"),e):void 0;Jt(s("wrappers"),
e);const m={npm_config_prefix:t,NPM_CONFIG_PREFIX:t,...(0,l.existsSync)(f)&&!e.NPM_CONFIG_GLOBALCONFIG&&{npm_config_globalconfig:e.npm_config_globalconfig??f},PNPM_HOME:s("pnpm"),YARN_GLOBAL_FOLDER:s(
"yarn"),BUN_INSTALL_GLOBAL_DIR:s("bun"),BUN_INSTALL_BIN:i,DENO_INSTALL_ROOT:t,GOBIN:i,CARGO_INSTALL_ROOT:t,PYTHONUSERBASE:t,PIPX_HOME:s("pipx"),PIPX_BIN_DIR:i,UV_TOOL_DIR:s("uv"),UV_TOOL_BIN_DIR:i,UV_SYSTEM_PYTHON:"\
false",UV_VENV_CLEAR:"true",POETRY_VIRTUALENVS_PATH:s("poetry"),WORKON_HOME:s("pipenv"),.../\b(?:gem|bundle)\b/.test(n)&&{GEM_HOME:t,GEM_PATH:[e.GEM_HOME,e.GEM_PATH].filter(Boolean).join(o.delimiter)+
o.delimiter},...r},d=r?[(0,o.join)(r.CONDA_PREFIX,"bin")]:[];return{variables:m,wrappers:s("wrappers"),conda:d,programs:[i,s("pnpm"),s("pnpm/bin"),t]}}function Zt(t,{CONDA_DEFAULT_ENV:e="base"}){const n=(0,o.
join)(t,"envs",/^[\w.-]+$/.test(e)?e:"active");return(0,l.mkdirSync)((0,o.join)(n,"conda-meta"),{recursive:!0}),(0,l.writeFileSync)((0,o.join)(n,"conda-meta/history"),""),{CONDA_PREFIX:n,CONDA_ENVS_PATH:(0,o.
join)(t,"envs"),MAMBA_ROOT_PREFIX:t}}function Jt(t,e){const n=(0,a.Kp)("uv",e,t);if(!n)return;const i=["#!/bin/sh",`system=${/^(?:1|true)$/i.test(e.UV_SYSTEM_PYTHON??"")?"yes":""}`,'for word; do shift\
; if [ "$word" = --system ]; then system=yes; else set -- "$@" "$word"; fi; done','if [ "$1" = pip ] && [ -n "$system" ]; then UV_PYTHON=$(command -v python3); export UV_PYTHON; fi',`exec ${(0,yt.e)(n)}\
 "$@"`];(0,l.mkdirSync)(t,{recursive:!0}),(0,l.writeFileSync)((0,o.join)(t,"uv"),`${i.join(`
`)}
`,{mode:493})}const Qt=16*1024;function Pt(t,{scratch:e,headRoot:n,moves:s,home:i}){const c=(0,a.Ye)(t);if(!c)return t;const f=(0,a.sU)(c,s);if((0,a.FK)(n,c)&&f!==c&&(0,l.existsSync)(f))return f;const r=(0,l.
statSync)(c);if(!r.isFile()||r.size>Qt)return t;const m=(0,O.b6)(c);if(!/^#!.*\b(?:ba|da|z)?sh\b/.test(m)&&!c.endsWith(".sh"))return t;const d=(0,a.hl)(m,s,i);if(d===m)return t;const u=(0,a.FK)(e,c)?t:
(0,o.join)((0,l.mkdtempSync)((0,o.join)(e,"launcher-")),(0,o.basename)(t));return(0,l.writeFileSync)(u,d,{mode:r.mode}),u}const qt=/^\/(?:usr\/)?s?bin\//;function te({scratch:t,folders:e,installed:n,moves:s}){
const i=new Set(e.flatMap(O.tZ)),c=(0,o.join)(t,"stand-ins"),f=(0,o.join)(t,"borrowed"),r=u=>(0,o.basename)(u).replace(/\.(?:exe|cmd)$/i,""),m=u=>i.has(r(u))&&!(0,a.FK)(t,u)&&!qt.test(u),d=u=>{const y=(0,a.
sU)(u,s);return m(y)&&(0,a.Kp)(r(u),{PATH:n.join(o.delimiter)},t)||y};return{standIns:c,choose(u){const y=d(u);return m(y)&&(0,l.writeFileSync)(f,`${r(u)}
`,{flag:"a"}),y},coverPath(u){(0,l.mkdirSync)(c);for(const y of[...i].flatMap(h=>(0,a.Kp)(h,u,t)??[]).filter(m)){const h=d(y),p=`#!/bin/sh
${m(h)?`echo ${r(y)} >> ${(0,yt.e)(f)}
`:""}exec ${(0,yt.e)(h)} "$@"
`;(0,l.writeFileSync)((0,o.join)(c,r(y)),p,{mode:493})}},borrowed:()=>[...new Set((0,O.b6)(f).match(/.+/g))]}}var ee=g(73136);const it=process.platform==="win32",ht=it?"Scripts":"bin",Tt=it?"python.ex\
e":"python",ne=`
import json, site, sys
sites = ([site.getusersitepackages()] if site.ENABLE_USER_SITE else []) + site.getsitepackages()
print(json.dumps({"executable": sys.executable, "prefix": sys.prefix, "isVirtual": sys.prefix != sys.base_prefix,
  "version": "%d.%d" % sys.version_info[:2], "sites": [path for path in sys.path if path in sites]}))`,It=(0,_t.promisify)(At.execFile);function Mt(t){const e=[t,(0,a.Ye)(t)??t].flatMap(n=>[n,(0,o.dirname)(
n),(0,o.dirname)((0,o.dirname)(n))]).find(n=>(0,l.existsSync)((0,o.join)(n,"pyvenv.cfg")));return e?(0,o.join)(e,ht,Tt):/^python[\d.]*(?:\.exe)?$/.test((0,o.basename)(t))&&(0,l.existsSync)(t)?t:void 0}
async function se(t,e){const n=await Promise.all([...new Set(t)].map(i=>It(i,["-c",ne],e).then(({stdout:c})=>[JSON.parse(c.trim().split(`
`).at(-1)??"")]).catch(()=>[]))),s=({prefix:i,version:c})=>`${(0,a.Ye)(i)} ${c}`;return n.flat().filter((i,c,f)=>c===f.findIndex(r=>s(r)===s(i)))}const Ft=t=>(0,o.join)(t,ht,Tt);async function oe(t,e){
const{twin:n,inherited:s}=e;await It(t.executable,["-I","-m","venv","--system-site-packages",...it?[]:["--without-pip"],n]);const i=it?(0,o.join)(n,"Lib/site-packages"):(0,o.join)(n,`lib/python${t.version}\
/site-packages`),c=t.sites.map((r,m)=>ie(r,(0,o.join)(s,String(m)),e)),f=JSON.stringify([i,...c]);if((0,l.writeFileSync)((0,o.join)(i,"mcp-eval.pth"),`import site; site.getsitepackages = lambda prefix\
es=None: ${f}
`),!it)for(const[r,m]of t.sites.toReversed().flatMap(ce))for(const d of r==="pip"?[r,"pip3",`pip${t.version}`]:[r])/^(?:python[\d.]*|conda|mamba)$/.test(d)||ae(n,d,m)}function ie(t,e,{headRoot:n,moves:s}){
(0,l.mkdirSync)(e,{recursive:!0});const i=(0,l.readdirSync)(t),c=new Set(i.flatMap(f=>re(n,(0,o.join)(t,f))));for(const f of i){const[r,m]=[(0,o.join)(t,f),(0,o.join)(e,f)],d=(0,a.Ye)(r);if(!d||c.has(
f)||f==="__pycache__")continue;const u=(0,l.statSync)(d).isFile();u&&/\.(?:pth|egg-link)$|^_.*editable.*\.py$/.test(f)?(0,l.writeFileSync)(m,(0,a.sU)((0,O.b6)(r),s)):/\.(?:dist|egg)-info$/.test(f)||u&&
it?(0,l.cpSync)(d,m,{recursive:!0}):(0,l.symlinkSync)((0,a.FK)((0,a.Ye)(t)??t,d)?d:(0,a.sU)(d,s),m,"junction")}return e}function re(t,e){const n=(0,O.b6)((0,o.join)(e,"direct_url.json")),s=/"url":\s*"(file:[^"]+)"/.
exec(n)?.[1];if(!s||/"editable":\s*true/.test(n))return[];const i=(0,ee.fileURLToPath)(s);return(0,a.FK)(t,(0,a.Ye)(i)??i)?[(0,o.basename)(e),...(0,O.b6)((0,o.join)(e,"RECORD")).match(/^[^/,\n]+/gm)??
[]]:[]}function ce(t){return(0,l.readdirSync)(t).flatMap(e=>{const s=(/^\[console_scripts\]$(.*?)(?=^\[|$(?!.))/ms.exec((0,O.b6)((0,o.join)(t,e,"entry_points.txt")))?.[1]??"").matchAll(/^([\w.+-]+)\s*=\s*([\w.]+:[\w.]+)/gm);
return Array.from(s,([,i="",c=""])=>[i,c])})}function ae(t,e,n){const[s,i=""]=n.split(":"),c=`#!${Ft(t)}
import sys
from ${s} import ${i.split(".")[0]}
sys.exit(${i}())
`;(0,l.writeFileSync)((0,o.join)(t,"bin",e),c,{mode:493})}function le({targets:t,used:e,onPath:n,scratch:s,home:i},c){const f=e.flatMap(m=>(0,a.Ye)(m)?(0,o.join)((0,a.Ye)((0,o.dirname)(m))??"",(0,o.basename)(
m)):[]),r=n.map(a.Ye);for(const m of t){const d=(0,a.Ye)(m),u=d&&((0,l.statSync)(d).isDirectory()?d:(0,a.Ye)((0,o.dirname)(m))),y=f.filter(p=>u&&(0,a.FK)(u,p)),h=[s,i,...c.keys()].some(p=>u&&(0,a.FK)(
u,p));if(!u||y.length===0||h||(0,a.sU)(u,c)!==u)continue;const E=(0,o.join)(s,`copy-${c.size}`);if(r.includes(u))ue(y,u,E);else{if(r.some(p=>p&&(0,a.FK)(u,p)))continue;(0,l.cpSync)(u,E,{recursive:!0,verbatimSymlinks:!0})}
c.set(u,E)}}function ue(t,e,n){(0,l.mkdirSync)(n);for(const s of(0,l.readdirSync)(e)){const[i,c]=[(0,o.join)(e,s),(0,o.join)(n,s)];t.includes(i)?(0,l.cpSync)(i,c,{recursive:!0,dereference:!0}):(0,l.symlinkSync)(
i,c)}}const fe=/CREDENTIAL|KEY|CERT|_CA_|TOKEN|SECRET|KUBECONFIG|USERCONFIG/i;async function de(t){const{head:e,scratch:n,root:s,headRoot:i,cwd:c,setup:f}=t,{programs:r,named:m,modules:d}=me(t),u=new Map(
[[i,s],[n,n]]);for(const P of zt){const V=(0,a.Ye)((0,o.resolve)(e.cwd,e.env[P]||"."));V&&!(0,a.FK)(i,V)&&u.set(V,(0,o.join)(n,P))}const y=e.env.HOME??(0,v.homedir)(),h=(0,M.wy)(f.replace(/~(?=\/)/g,"\
$HOME").replace(/\$(\w+)/g,"$${$1}"),e.env).text,E=await pe(t,[...r,...m,...(0,a.Mr)(h)],u),p=(0,a.Mr)(h.replace(/(?<=^|[;&|\n])\s*[^\s;&|]+/g," ")),j=[...r,...m,...d];le({targets:p,used:j,onPath:(0,a.
oe)(e.env),scratch:n,home:y},u);const I=Xt((0,o.join)(n,"installs"),e.env,f),N=te({scratch:n,folders:[c,s],installed:I.programs,moves:u}),Y=(0,a.oe)(e.env).map(P=>(0,a.sU)(P,u)),X=Y.findIndex(P=>!(0,a.
FK)(s,P));Y.splice(Math.max(0,X),0,...I.conda,...E.scripts,...I.programs,N.standIns);const rt={...I.variables,[(0,a.OL)(e.env)]:[I.wrappers,...Y].join(o.delimiter),PWD:c},Q={...(0,a.An)(e.env,u),...rt},
Ot=Object.entries(e.variables).filter(([P])=>fe.test(P));for(const P of[(0,o.join)(e.cwd,".env"),...Ot.map(([,V])=>V??"")])ye(P,u);const $=P=>(0,l.existsSync)(P)&&(0,l.statSync)(P).isFile(),Z=[...r,...m].
filter($),ct=m.some($)||d.length>0||r.some(P=>(0,o.parse)(P).name==="uv"),Et=(0,O.NT)(Z,[...E.sites,...d]),Ht={scratch:n,headRoot:i,moves:u,home:y},bt=await Vt(Nt(t),t);let Bt=!1;function Le(P,V){const q=(0,a.
hl)(P,u,y),K=(0,o.resolve)(V,q),nt=Pt(K,Ht);return nt===K?q:nt}function Ce(P,V,q){const K=(0,a.Kp)(P,{...Q,...V},q);if(!K||(0,a.FK)(I.wrappers,K))return P;const nt={PATH:Y.filter(lt=>lt!==N.standIns).
join(o.delimiter)},xt=(0,a.FK)(N.standIns,K)?(0,a.Kp)(P,nt,q)??K:K,at=N.choose(Pt(xt,Ht));return Bt||=!f&&E.twins.some(lt=>(0,a.FK)(lt,at))&&(0,O.bl)(e.cwd,c),at===K?P:at}return{env:Q,variables:{...(0,a.
An)(e.variables,u),...rt},setup:(0,a.hl)(f,u,y),leavesHeadFree:!bt.isShared&&!ct,borrowed:()=>[...N.borrowed(),...bt.borrowed,...Bt?["Python packages"]:[]],restoreImages:bt.restore,finishSetup(){return N.
coverPath(Q),Et()},expandServer(P,V){const q=Object.fromEntries((0,M.i7)(P,V).unset.map($t=>[$t,""])),K=(0,jt.sO)(P,{...V,...q}),{command:nt,args:xt,cwd:at}=K.spec,lt=(0,a.An)(K.spec.env,u),Kt=at&&(0,a.
sU)(at,u),kt=(0,o.resolve)(c,Kt??""),Ue={...K.spec,command:nt&&Ce((0,a.sU)(nt,u),lt,kt),args:xt.map($t=>Le($t,kt)),cwd:Kt,env:lt};return{...K,spec:Ue}},restore(P){return[...u].filter(([,q])=>!(0,a.FK)(
s,q)).reduce((q,[K,nt])=>q.split((0,C.AF)(nt)).join((0,C.AF)(K)),P)}}}function Nt({head:t,headFixtures:e}){return[...new Set([t.config,...e].flatMap(({servers:s})=>s))].map(s=>(0,jt.sO)(s,t.variables).
spec)}function me(t){const{cwd:e,env:n}=t.head,s=Nt(t),i=s.flatMap(r=>r.command&&(0,a.Kp)(r.command,{...n,...r.env},(0,o.resolve)(e,r.cwd??""))||[]),c=s.flatMap(r=>[...r.args,...Object.values(r.env)].
flatMap(a.Mr)),f=[n,...s.map(r=>r.env)].flatMap(({PYTHONPATH:r="",NODE_PATH:m=""})=>[r,m].flatMap(d=>d.split(o.delimiter))).filter(r=>(0,o.isAbsolute)(r));return{programs:[...new Set(i)],named:[...new Set(
c)],modules:[...new Set(f)]}}async function pe({head:t,scratch:e,headRoot:n,setup:s},i,c){const{cwd:f,env:r}=t,d=[...["python","python3","pip","pip3"].flatMap(p=>(0,a.Kp)(p,r,f)??[]),...r.VIRTUAL_ENV?
[r.VIRTUAL_ENV]:[]].flatMap(p=>Mt(p)??[]),u=i.flatMap(p=>Mt(p)??[]).filter(p=>!s||!(0,a.FK)(n,(0,a.Ye)((0,o.dirname)(p))??p)),y=await se([...d,...u],{cwd:f,env:r}),h=y.map((p,j)=>{const I=(0,a.Ye)(p.prefix)??
p.prefix,N=(0,a.FK)(n,I)?(0,a.sU)(I,c):(0,o.join)(e,`python-${j}`);return p.isVirtual&&c.set(I,N),{original:p,twin:N,inherited:(0,o.join)(e,`packages-${j}`)}});await Promise.all(h.map(({original:p,...j})=>oe(
p,{...j,headRoot:n,moves:c})));for(const{original:p,twin:j}of h)p.isVirtual||c.set((0,a.Ye)(p.executable)??p.executable,Ft(j));const E=p=>p===0||!y[p]?.isVirtual;return{twins:h.map(({twin:p})=>p),scripts:h.
flatMap(({twin:p},j)=>E(j)?[(0,o.join)(p,ht)]:[]),sites:y.flatMap(({sites:p})=>p)}}function ye(t,e){const n=(0,a.sU)(t,e);if((0,l.existsSync)(n)||!(0,l.existsSync)(t)||!(0,l.statSync)(t).isFile())return;
(0,l.mkdirSync)((0,o.dirname)(n),{recursive:!0});const s=t.endsWith(".env")?(0,a.sU)((0,O.b6)(t),e):(0,l.readFileSync)(t);(0,l.writeFileSync)(n,s,{mode:(0,l.statSync)(t).mode})}var gt=g(23596);const Dt=[
"*.yaml","*.yml","*.json"],wt=t=>`(^|[{, 	])"?(${t})"?[ 	]*:`,Rt=["--all-match","-e",wt("steps|transcript"),"-e",wt("name")],he=["-e",wt("tool|resource|prompt|request|say")];async function Lt(t,{root:e,
headRoot:n},s){const i=l.realpathSync.native(t.cwd),c=$=>{const Z=(0,o.resolve)(i,(0,D.projectPath)(t.cwd,$)),ct=(0,o.relative)(n,(0,l.existsSync)(Z)?l.realpathSync.native(Z):Z);return ct.startsWith("\
..")||(0,o.isAbsolute)(ct)?Z:ct.replaceAll(o.sep,"/")||"."},f=await(0,S.xZ)(e,["ls-tree","-r","-z","--name-only",s]),r=$=>(0,o.isAbsolute)($)||f.some(Z=>mt($,Z)),m=async($,Z)=>(await(0,S.xZ)(e,["grep",
"-lzE",...$,s,"--",...Z]).catch(()=>[])).map(Et=>Et.slice(s.length+1)),d=c("."),[u,y]=[t.options.config,t.options.overrides?.fixtures].map($=>$&&c($)),h=[u,...gt.n.map($=>o.posix.join(d,$))].find($=>$&&
r($)),E=h&&!(0,o.isAbsolute)(h)?await(0,S.$Y)(e,["show",`${s}:${h}`]):"",p=await m(Rt,Dt),j=$=>(0,o.isAbsolute)($)||r(`${$}/__snapshots__`)||p.some(Z=>mt($,Z));if(y&&j(y)&&r(d))return{cwd:d,config:h,fixtures:y};
const I=/(?:^|[{,]\s*)"?fixtures"?\s*:\s*["']?([^"'#,}\r\n]+)/m.exec(E)?.[1]?.trim(),N=c(I??G.a$.fixtures),Y=y!==void 0&&y!==N&&(0,l.existsSync)((0,o.resolve)(n,N));if(j(N)&&!Y&&r(d))return{cwd:d,config:h};
const X=$=>!(0,l.existsSync)((0,o.join)(n,$)),rt=(await m([...Rt,...he],Dt)).filter($=>X($)&&!$.startsWith(".github/")),Q=f.find($=>gt.n.includes(o.posix.basename($))&&X($));if(Q&&!h)return{cwd:o.posix.
dirname(Q),config:Q};if(rt.length>0){const $=ge(rt);return{cwd:r(d)&&mt(d,$)?d:o.posix.dirname($),config:h,fixtures:$}}const Ot=/(?:^|[{,])\s*"?probe"?\s*:(?!\s*false)/m.test(E);return h&&r(d)?{cwd:d,
config:h,isOnlyConfig:!Ot}:void 0}const mt=(t,e)=>t==="."||`${e}/`.startsWith(`${t}/`);function ge(t){let e=o.posix.dirname(t[0]??".");for(;!t.every(n=>mt(e,n));)e=o.posix.dirname(e);return e}var we=g(
90221),ve=g(78474),Se=g(16132),Oe=g(2657);async function Ee(t,{cwd:e,env:n,redactor:s,signal:i}){i?.throwIfAborted();const c=new Se.T({command:be(n,e),args:["--norc","-e","-c",t],cwd:e,env:n});c.keepLog(
c.child.stdout),c.child.stdin.end();const f=i&&(0,ve.addAbortListener)(i,()=>{c.stop()}),r=await c.ended;return f?.[Symbol.dispose](),await c.stop(),i?.throwIfAborted(),c.child.exitCode===0?void 0:`se\
tup ${r}
${(0,Oe.RB)(c.log(),s)}`.trim()}function be(t,e){const n=process.platform==="win32"&&(0,a.Kp)("git",t,e);return(n?["../../bin/bash.exe","../../../bin/bash.exe"].map(i=>(0,o.join)(n,i)):[]).find(l.existsSync)??
"bash"}var xe=g(29709);const $e=6;async function je(t,e,n){const s=await(0,gt.Z)((0,o.resolve)(e,n.cwd),n.config&&(0,o.resolve)(e,n.config)).catch(()=>{});return t.options.overrides?.setup??s?.settings.
setup??t.settings.setup??""}async function Ae(t,e,n,{env:s,variables:i}){const c=(0,o.resolve)(e,n.cwd),[f,r]=[n.config,n.fixtures].map(E=>E&&(0,o.resolve)(e,E)),{fixtures:m,...d}=t.options.overrides??
{},u={cwd:c,env:s,config:f,overrides:{...d,...r&&{fixtures:r}}},y=new Set;function h(E){const[p,j]=[(0,o.resolve)(c,E),(0,o.resolve)(t.cwd,E)];(0,l.rmSync)(p,{force:!0}),!y.has(E)&&(0,l.existsSync)(j)&&
(0,l.cpSync)(j,p,{dereference:!0}),y.add(E)}for(let E=1;;E++){let p;try{const j=await(0,D.openProject)(u);p=_e(t,j);const I=await(0,D.loadFixtures)(p),N=(0,U.XT)([...y]),Y=N?`Invalid on base, so repla\
ced by the head's version or left out: ${N}.`:void 0;return{project:{...p,variables:i},fixtures:I.fixtures,configured:(0,xe.O)(j),note:Y}}catch(j){if(!(j instanceof T.eb)||E>$e)throw j;const I=j instanceof
T.$8?[...new Set(j.problems.map(({file:X})=>X))]:[];if(!I.every(X=>X&&(0,a.FK)(e,(0,o.resolve)(c,X))))throw j;for(const X of I)h(X);if(I.length>0)continue;const[N,Y]=[(0,o.resolve)(c,p?.settings.fixtures??
""),(0,o.resolve)(t.cwd,t.settings.fixtures)];if(y.size===0||!p||!(0,a.FK)(e,N)||!(0,l.existsSync)(Y))throw j;(0,l.cpSync)(Y,N,{recursive:!0,dereference:!0})}}}function _e({cwd:t,settings:e,config:{probe:n}},s){
if(!e.probe)return s;const i=Object.entries(n?.files??{}).map(([f,r])=>[f,typeof r=="string"?r:{from:(0,o.resolve)(t,r.from)}]),c=n&&{...n,files:n.files&&Object.fromEntries(i)};return{...s,settings:{...s.
settings,probe:!0},config:{...s.config,probe:c}}}class Ct extends T.eb{}function vt(t,{ref:e,fetchEnv:n},s){return(0,we.p)(async i=>{let c;try{const f=l.realpathSync.native(await(0,S.$Y)(t.cwd,["rev-p\
arse","--show-toplevel"])),r={root:(0,o.join)(i,"checkout",(0,o.basename)(f)),headRoot:f,fetchEnv:n};await A(r);const m=await et(r,e,await L(r,e));c={...r,scratch:i,commit:m,subject:`the base commit ${m.
slice(0,7)}`}}catch(f){return{state:"unreadable",cause:`"${e}" is not a commit here, and fetching it failed: ${(0,T.bD)(f)}`}}return s(c)})}const St=({subject:t})=>({state:"none",note:`There is no sui\
te in ${t}.`});function Pe(t,e,n){return vt(t,e,async s=>{const i=await Lt(t,s,s.commit);return i&&!i.isOnlyConfig?{state:"missing",cause:n}:St(s)})}async function Te(t,e,n){const s=await vt(t,e,async i=>({
sinceAncestor:await z(i.root,await L(i,n),i.commit),inHead:await z(i.root,i.commit,"HEAD")})).catch(()=>{});return s&&"inHead"in s?s:void 0}async function Ie(t,e){const{store:n,tags:s,skipTags:i}=e,{fixtures:c}=await(0,D.
loadFixtures)(t),f=r=>e.onEvent?.({type:"notice",message:r});return vt(t,e,async r=>{const{commit:m}=r,d=Fe(t,c,(0,W.GT)({tags:s,skipTags:i})),u=n&&await(0,k.newestIn)(n,E=>E.commit===m&&E.suite_name===
d);if(u)return f(`Reusing the stored run of the base commit ${m.slice(0,7)}`),{state:"found",record:{...u,suite_name:(0,W.GT)({tags:s,skipTags:i})||w.HO}};const y=await Lt(t,r,m);if(!y||y.isOnlyConfig&&
!t.settings.probe)return St(r);f(`Running the base commit ${m.slice(0,7)} in a temporary checkout`);const h=await Ne(t,c,r,y,e);return y.isOnlyConfig&&h.state==="missing"?St(r):(h.state==="found"&&!h.
note&&Me(h.record)&&await n?.save({...h.record,suite_name:d}),h)})}const Me=({cases:t,servers:e})=>t.every(({status:n})=>n!=="error")&&e.every(({error:n})=>n===void 0);function Fe({cwd:t,config:e,settings:n,
variables:s},i,c){const f=[e,...i].flatMap(({servers:d})=>d),r=(0,C.dj)(Object.assign({},...f.map(d=>(0,M.i7)(d,s).passed))),m=[R.A.version,t,e.file,(0,G.aI)("run",n),e.probe,r,c];return`base ${(0,B.s)(
JSON.stringify(m)).slice(0,12)}`}async function Ne(t,e,n,s,i){const c=(0,H.sD)(t,e),f=y=>({state:"missing",cause:c.text(`${n.subject} ${y}`)});try{await J(n,n.commit)}catch(y){return f(`could not be c\
hecked out. Let git fetch all that it needs.
${(0,T.bD)(y)}`)}const r=(0,o.resolve)(n.root,s.cwd),m=await je(t,n.root,s),d=await de({...n,head:t,headFixtures:e,cwd:r,setup:m}),u=(0,H.DD)({...t,env:d.env},e);try{const y=!m&&i.borrows?await Yt(n,r):
d.setup,h=y&&Ee(y,{cwd:r,env:u,redactor:c,signal:i.signal});await(0,_.Cw)([h,y&&d.leavesHeadFree&&i.meanwhile?.()]);const E=await h;if(Ut(d.finishSetup()),E)return f(`did not build. Give a setup that \
builds it too.
${E}`);const p=await De(t,n,s,d,i);return typeof p=="string"?f(p):p}finally{Ut(await d.restoreImages())}}function Ut(t){if(t)throw new Ct(`Building the base changed ${t}, which the head uses too. Make\
 setup install into its own checkout, and build the head again.`)}async function De(t,e,n,s,{signal:i,store:c,tags:f,skipTags:r}){const{setup:m}=s,d=(0,o.resolve)(e.root,n.cwd);c&&(0,a.FK)(e.root,(0,o.
resolve)(d,t.settings.history_dir))&&(0,k.createHistoryFolders)({...t,cwd:d},["runs","bases"]);try{const{project:u,fixtures:y,configured:h,note:E}=await Ae(t,e.root,n,s),p=Re(y,{tags:f,skipTags:r})?{tags:f,
skipTags:r}:{},j=await(0,w.og)(u,{...p,signal:i,expand:s.expandServer}),I=m?"Make setup install":"If it must be installed or built first, say how with setup, to get",N=s.borrowed();if(N.length>0)return`\
would run the head's ${(0,U.XT)(N)}. ${I} the base's own.`;const[Y]=j.servers.map(Q=>Q.error);return!m&&Y&&j.servers.every(Q=>Q.error!==void 0)?`could not be tested. If it must be installed or built f\
irst, say how with setup.
${Y}`:{state:"found",record:{...JSON.parse(s.restore(JSON.stringify(j))),commit:e.commit,dirty:!1,configured:h},note:E}}catch(u){if(u instanceof T.eb)return`has a suite that cannot be run. Mend it the\
re.
${u.message}`;throw u}}function Re(t,e){try{return(0,W._H)(t,e,"").selected.length>0}catch{return!1}}}),14439:((ft,tt,g)=>{g.d(tt,{NT:()=>W,b6:()=>S,bl:()=>B,tZ:()=>C});var l=g(73024),o=g(76760),G=g(59553);
function W(_,R){const U=()=>{const D=R.flatMap(H=>M(H).map(w=>(0,o.join)(H,w)));return new Map([..._,...D].map(H=>[H,T(H)]))},k=U();return()=>{const D=U();return[...k.keys(),...D.keys()].find(H=>k.get(
H)!==D.get(H))}}function M(_){return(0,l.existsSync)(_)&&(0,l.statSync)(_).isDirectory()?(0,l.readdirSync)(_).filter(U=>U!=="__pycache__"):[]}function T(_){if(!(0,l.existsSync)(_))return"";const R=(0,l.
statSync)(_);return R.isFile()?`${R.ino} ${R.size} ${R.mtimeMs}`:M(_).join("/")}const S=_=>(0,l.existsSync)(_)?(0,l.readFileSync)(_,"utf8"):"";function B(_,R){return["requirements.txt","poetry.lock","\
uv.lock","Pipfile.lock","environment.yml"].some(k=>S((0,o.join)(_,k))!==S((0,o.join)(R,k)))}function C(_){const R=w=>S((0,o.join)(_,w)),U=(w,O)=>Array.from(R(w).matchAll(O),([,a=""])=>a),k=(0,G.qF)(R(
"package.json")),{bin:D,name:H}=(0,G.D7)(k);return[...(0,G.OW)(D)?Object.keys(D):D?[(0,o.basename)(String(H))]:[],...U("Cargo.toml",/^name\s*=\s*"(.+?)"/gm),...U("go.mod",/^module\s+(?:\S+?\/)*?([^/\s]+)(?:\/v\d+)?\s*$/gm),
...["cmd","src/bin","crates"].flatMap(w=>M((0,o.join)(_,w)).map(O=>(0,o.parse)(O).name)),...U("pyproject.toml",/^"?([\w.-]+)"?\s*=\s*"[\w.]+:[\w.]+"/gm)].filter(w=>/^\w[\w.+-]*$/.test(w))}}),992:((ft,tt,g)=>{
g.d(tt,{An:()=>R,FK:()=>S,Kp:()=>H,Mr:()=>U,OL:()=>k,Ye:()=>T,hl:()=>_,oe:()=>D,sU:()=>B});var l=g(73024),o=g(76760);const G=/(?<=^|[\s=:;,"'(<>]|file:\/\/|^-[a-zA-Z])(?:[A-Za-z]:[\\/]|\/(?!\/))/g,W=/[\\/\s=:;,"')&|]|$/g,
M=4096,T=w=>(0,l.existsSync)(w)?l.realpathSync.native(w):void 0,S=(w,O)=>`${O}${o.sep}`.startsWith((0,o.join)(w,o.sep));function B(w,O){let a="",v=0;for(const{index:b}of w.matchAll(G)){const x=b>=v&&C(
w.slice(b,b+M),O);x&&(a+=w.slice(v,b)+x.moved,v=b+x.length)}return a+w.slice(v)}function C(w,O){if(![...O.values()].some(a=>w.startsWith(a+o.sep)))for(const{index:a,0:v}of w.matchAll(W)){if(a<3)continue;
const b=T(w.slice(0,a));if(!b&&(v==="/"||v===o.sep))return;for(const[x,A]of O)if(b&&S(x,b))return{moved:A+b.slice(x.length),length:a}}}function _(w,O,a){return B(w,O).replace(/(?:(?<![^\s=:])~|\$HOME|\$\{HOME\})(\/[^\s:;"')&|]*)/g,
(v,b)=>{const x=B(a+b,O);return x===a+b?v:x})}function R(w,O){return Object.fromEntries(Object.entries(w).map(([a,v])=>[a,v&&B(v,O)]))}function U(w){return Array.from(w.matchAll(G),({index:O})=>w.slice(
O,O+M).replace(/(?<=..)[\s:;,"')&|].*/s,""))}const k=w=>Object.keys(w).find(O=>/^PATH$/i.test(O))??"PATH",D=w=>(w[k(w)]??"").split(o.delimiter).filter(Boolean);function H(w,O,a){const v=/[\\/]/.test(w)?
[a]:D(O),b=process.platform==="win32"?[".exe",".cmd",""]:[""];return v.flatMap(x=>b.map(A=>(0,o.resolve)(a,x,w+A))).find(x=>(0,l.existsSync)(x)&&(0,l.statSync)(x).isFile())}}),2657:((ft,tt,g)=>{g.d(tt,
{L4:()=>w,RB:()=>a,UP:()=>R,Wo:()=>H});var l=g(14285),o=g(54090),G=g(78552),W=g(28139),M=g(50110);const T=1e5,S=2e3,B=2e3,C=1e3,_=/\n *(?:("[^"\\]*(?:\\.[^"\\]*)*":) )?/g;function R(v,b,x){const{text:A,
data:F,isTwice:L}=U(v,b),et=Buffer.byteLength(A),z={output:D(A),structured:F&&D(F),size:Math.max(et,Buffer.byteLength(F??"")),hidden_words:b.hiddenWords()};if(Math.max(A.length,F?.length??0)<=T)return z;
const J=new Map,st=L?{text:v.output,value:v.structured}:void 0,ot=dt=>(0,o.ph)(J,dt,()=>(0,l.Rj)(dt,x,T,st));F&&L&&J.set(F,ot(A));const ut=v.structured_text?U((0,l.Mk)(v),b):{text:A,data:F},pt={bytes:et,
sha256:(0,W.s)(A),stable_start:D(ot(A).start),stable_sha256:(0,W.s)(`${ot(ut.text).coarse} ${ut.data&&ot(ut.data).coarse}`),exact_sha256:(0,W.s)(`${ot(A).stable} ${F&&ot(F).stable}`)};return{...z,truncated:pt}}
function U(v,b){const{output:x,structured:A,structured_text:F}=v,L=b.text(x);if(A===void 0&&!F)return{text:L};const et=x.length>T&&typeof A=="object"&&!F,z=et&&x[1]===`
`&&x===JSON.stringify(A,null,2);if(z&&L===x){const st=k(x,2*T);if(b.text(st)===st)return{text:L,data:st,isTwice:!0}}const J=F??JSON.stringify(A);return J===x?{text:L,data:L,isTwice:et}:{text:L,data:b.
text(J),isTwice:z}}function k(v,b){let x="";for(let A=0;A<v.length&&x.length<b;){const F=v.indexOf(`
`,A+b),L=F===-1?v.length:F;x+=v.slice(A,L).replace(_,"$1"),A=L}return x}function D(v){return v.length>T?structuredClone((0,M.$Q)(v,T)):v}function H(v,b){return(0,M.$Q)(b.text((0,G.bD)(v)),S)}function w(v,b){
const{message:x,expected:A,received:F,...L}=b.value(v),et=Math.max(A?.length??0,F?.length??0)>T?O(A,F):0,z=J=>J&&(0,M.$Q)(J.slice(et),T);return{...L,message:(0,M.$Q)(x,S*5),expected:z(A),received:z(F)}}
function O(v="",b=""){return Math.max(0,(0,o.Oy)(v,b)-C)}function a(v,b){const x=b.text(v).trimEnd();return x.length>B?`\u2026${x.slice(-B)}`:x}}),14229:((ft,tt,g)=>{g.d(tt,{Cw:()=>o,Qt:()=>G,kr:()=>W});
var l=g(70370);async function o(M){return await Promise.allSettled(M),Promise.all(M)}function G(M,T,S){const B=(0,l.A)(T);return o(M.map(C=>B(S,C)))}async function W(M,T){const S=await Promise.allSettled(
M),B=S.flatMap(_=>_.status==="fulfilled"?[_.value]:[]),C=S.find(_=>_.status==="rejected");if(!C)return B;throw await Promise.all(B.map(T)),C.reason}})};

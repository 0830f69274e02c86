"use strict";exports.id=5219,exports.ids=[5219],exports.modules={35219:((kt,st,g)=>{g.d(st,{T:()=>Ct,B:()=>Ne,runBase:()=>Re});var l=g(73024),o=g(76760),z=g(72932),q=g(87860),Y=g(51917),V=g(78552),O=g(52299),ot=g(
28139),tt=g(59553),x=g(23992),I=g(50110),R=g(58466),M=g(46384),H=g(39201),F=g(99035),C=g(48161),X=g(34731),L=g(14439),gt=g(31421),wt=g(57975);const Gt=["image","ls","--no-trunc","--format","{{.Reposit\
ory}}:{{.Tag}} {{.ID}}"];async function Ut(t,{head:e,cwd:n,setup:s}){const i=t.flatMap(({command:y="",args:m})=>[y,...m]).join(" "),[r,a]=[i,s].map(y=>/\b(?:docker|podman)(?=(?:-compose)? )/.exec(y)?.[0]),
c=r??a;if(!c)return{borrowed:[],restore:async()=>{}};const d=async y=>(await(0,wt.promisify)(gt.execFile)(c,y,{cwd:e.cwd,env:e.env})).stdout,f=async()=>(await d(Gt).catch(()=>"")).split(`
`).filter(y=>y&&!y.includes("<none>")),u=await f(),p=["Dockerfile","Containerfile"].some(y=>(0,l.existsSync)((0,o.join)(n,y)));return{borrowed:r&&["","true"].includes(s)&&p?["image"]:[],async restore(){
const y=await f();let m;for(const[h="",v=""]of u.filter(b=>!y.includes(b)).map(b=>b.split(" ")))await d(["tag",v,h]).catch(()=>m??=`the image ${h}`);return m}}}var it=g(85810);const vt=/(?<=^|[\s=:;,"'(<>]|file:\/\/|^-[a-zA-Z])(?:[A-Za-z]:[\\/]|\/(?!\/))/g,
Vt=/[\\/\s=:;,"')&|]|$/g,St=4096,E=t=>(0,l.existsSync)(t)?l.realpathSync.native(t):void 0,$=(t,e)=>`${e}${o.sep}`.startsWith((0,o.join)(t,o.sep));function T(t,e){let n="",s=0;for(const{index:i}of t.matchAll(
vt)){const r=i>=s&&Yt(t.slice(i,i+St),e);r&&(n+=t.slice(s,i)+r.moved,s=i+r.length)}return n+t.slice(s)}function Yt(t,e){if(![...e.values()].some(n=>t.startsWith(n+o.sep)))for(const{index:n,0:s}of t.matchAll(
Vt)){if(n<3)continue;const i=E(t.slice(0,n));if(!i&&(s==="/"||s===o.sep))return;for(const[r,a]of e)if(i&&$(r,i))return{moved:a+i.slice(r.length),length:n}}}function rt(t,e,n){return T(t,e).replace(/(?:(?<![^\s=:])~|\$HOME|\$\{HOME\})(\/[^\s:;"')&|]*)/g,
(s,i)=>{const r=T(n+i,e);return r===n+i?s:r})}function ct(t,e){return Object.fromEntries(Object.entries(t).map(([n,s])=>[n,s&&T(s,e)]))}function at(t){return Array.from(t.matchAll(vt),({index:e})=>t.slice(
e,e+St).replace(/(?<=..)[\s:;,"')&|].*/s,""))}const bt=t=>Object.keys(t).find(e=>/^PATH$/i.test(e))??"PATH",ut=t=>(t[bt(t)]??"").split(o.delimiter).filter(Boolean);function G(t,e,n){const s=/[\\/]/.test(
t)?[n]:ut(e),i=process.platform==="win32"?[".exe",".cmd",""]:[""];return s.flatMap(r=>i.map(a=>(0,o.resolve)(n,r,t+a))).find(r=>(0,l.existsSync)(r)&&(0,l.statSync)(r).isFile())}const Wt=["CARGO_TARGET\
_DIR","CARGO_BUILD_TARGET_DIR","UV_PROJECT_ENVIRONMENT","PIP_TARGET","PIP_PREFIX"];function zt(t,e,n){const s=u=>(0,o.join)(t,u),i=s("bin");(0,l.mkdirSync)(i,{recursive:!0});const r=G("node",e,t)??process.
execPath,a=(0,o.join)(e.npm_config_prefix??e.NPM_CONFIG_PREFIX??(0,o.dirname)((0,o.dirname)(r)),"etc/npmrc"),c=/\b(?:conda|mamba|micromamba)\b/.test(n)?Xt(s("conda"),e):void 0;Kt(s("wrappers"),e);const d={
npm_config_prefix:t,NPM_CONFIG_PREFIX:t,...(0,l.existsSync)(a)&&!e.NPM_CONFIG_GLOBALCONFIG&&{npm_config_globalconfig:e.npm_config_globalconfig??a},PNPM_HOME:s("pnpm"),YARN_GLOBAL_FOLDER:s("yarn"),BUN_INSTALL_GLOBAL_DIR:s(
"bun"),BUN_INSTALL_BIN:i,DENO_INSTALL_ROOT:t,GOBIN:i,CARGO_INSTALL_ROOT:t,PYTHONUSERBASE:t,PIPX_HOME:s("pipx"),PIPX_BIN_DIR:i,UV_TOOL_DIR:s("uv"),UV_TOOL_BIN_DIR:i,UV_SYSTEM_PYTHON:"false",UV_VENV_CLEAR:"\
true",POETRY_VIRTUALENVS_PATH:s("poetry"),WORKON_HOME:s("pipenv"),.../\b(?:gem|bundle)\b/.test(n)&&{GEM_HOME:t,GEM_PATH:[e.GEM_HOME,e.GEM_PATH].filter(Boolean).join(o.delimiter)+o.delimiter},...c},f=c?
[(0,o.join)(c.CONDA_PREFIX,"bin")]:[];return{variables:d,wrappers:s("wrappers"),conda:f,programs:[i,s("pnpm"),s("pnpm/bin"),t]}}function Xt(t,{CONDA_DEFAULT_ENV:e="base"}){const n=(0,o.join)(t,"envs",
/^[\w.-]+$/.test(e)?e:"active");return(0,l.mkdirSync)((0,o.join)(n,"conda-meta"),{recursive:!0}),(0,l.writeFileSync)((0,o.join)(n,"conda-meta/history"),""),{CONDA_PREFIX:n,CONDA_ENVS_PATH:(0,o.join)(t,
"envs"),MAMBA_ROOT_PREFIX:t}}function Kt(t,e){const n=G("uv",e,t);if(!n)return;const i=["#!/bin/sh",`system=${/^(?:1|true)$/i.test(e.UV_SYSTEM_PYTHON??"")?"yes":""}`,'for word; do shift; if [ "$word" \
= --system ]; then system=yes; else set -- "$@" "$word"; fi; done','if [ "$1" = pip ] && [ -n "$system" ]; then UV_PYTHON=$(command -v python3); export UV_PYTHON; fi',`exec ${(0,it.e)(n)} "$@"`];(0,l.
mkdirSync)(t,{recursive:!0}),(0,l.writeFileSync)((0,o.join)(t,"uv"),`${i.join(`
`)}
`,{mode:493})}const Zt=16*1024;function Ot(t,{scratch:e,headRoot:n,moves:s,home:i}){const r=E(t);if(!r)return t;const a=T(r,s);if($(n,r)&&a!==r&&(0,l.existsSync)(a))return a;const c=(0,l.statSync)(r);
if(!c.isFile()||c.size>Zt)return t;const d=(0,L.b6)(r);if(!/^#!.*\b(?:ba|da|z)?sh\b/.test(d)&&!r.endsWith(".sh"))return t;const f=rt(d,s,i);if(f===d)return t;const u=$(e,r)?t:(0,o.join)((0,l.mkdtempSync)(
(0,o.join)(e,"launcher-")),(0,o.basename)(t));return(0,l.writeFileSync)(u,f,{mode:c.mode}),u}const Jt=/^\/(?:usr\/)?s?bin\//;function Qt({scratch:t,folders:e,installed:n,moves:s}){const i=new Set(e.flatMap(
L.tZ)),r=(0,o.join)(t,"stand-ins"),a=(0,o.join)(t,"borrowed"),c=u=>(0,o.basename)(u).replace(/\.(?:exe|cmd)$/i,""),d=u=>i.has(c(u))&&!$(t,u)&&!Jt.test(u),f=u=>{const p=T(u,s);return d(p)&&G(c(u),{PATH:n.
join(o.delimiter)},t)||p};return{standIns:r,choose(u){const p=f(u);return d(p)&&(0,l.writeFileSync)(a,`${c(u)}
`,{flag:"a"}),p},coverPath(u){(0,l.mkdirSync)(r);for(const p of[...i].flatMap(y=>G(y,u,t)??[]).filter(d)){const y=f(p),h=`#!/bin/sh
${d(y)?`echo ${c(p)} >> ${(0,it.e)(a)}
`:""}exec ${(0,it.e)(y)} "$@"
`;(0,l.writeFileSync)((0,o.join)(r,c(p)),h,{mode:493})}},borrowed:()=>[...new Set((0,L.b6)(a).match(/.+/g))]}}var qt=g(73136);const K=process.platform==="win32",lt=K?"Scripts":"bin",$t=K?"python.exe":
"python",te=`
import json, site, sys
sites = ([site.getusersitepackages()] if site.ENABLE_USER_SITE else []) + site.getsitepackages()
print(json.dumps({"executable": sys.executable, "prefix": sys.prefix, "isVirtual": sys.prefix != sys.base_prefix,
  "version": "%d.%d" % sys.version_info[:2], "sites": [path for path in sys.path if path in sites]}))`,xt=(0,wt.promisify)(gt.execFile);function jt(t){const e=[t,E(t)??t].flatMap(n=>[n,(0,o.dirname)(n),
(0,o.dirname)((0,o.dirname)(n))]).find(n=>(0,l.existsSync)((0,o.join)(n,"pyvenv.cfg")));return e?(0,o.join)(e,lt,$t):/^python[\d.]*(?:\.exe)?$/.test((0,o.basename)(t))&&(0,l.existsSync)(t)?t:void 0}async function ee(t,e){
const n=await Promise.all([...new Set(t)].map(i=>xt(i,["-c",te],e).then(({stdout:r})=>[JSON.parse(r.trim().split(`
`).at(-1)??"")]).catch(()=>[]))),s=({prefix:i,version:r})=>`${E(i)} ${r}`;return n.flat().filter((i,r,a)=>r===a.findIndex(c=>s(c)===s(i)))}const Et=t=>(0,o.join)(t,lt,$t);async function ne(t,e){const{
twin:n,inherited:s}=e;await xt(t.executable,["-I","-m","venv","--system-site-packages",...K?[]:["--without-pip"],n]);const i=K?(0,o.join)(n,"Lib/site-packages"):(0,o.join)(n,`lib/python${t.version}/si\
te-packages`),r=t.sites.map((c,d)=>se(c,(0,o.join)(s,String(d)),e)),a=JSON.stringify([i,...r]);if((0,l.writeFileSync)((0,o.join)(i,"mcp-eval.pth"),`import site; site.getsitepackages = lambda prefixes=\
None: ${a}
`),!K)for(const[c,d]of t.sites.toReversed().flatMap(ie))for(const f of c==="pip"?[c,"pip3",`pip${t.version}`]:[c])/^(?:python[\d.]*|conda|mamba)$/.test(f)||re(n,f,d)}function se(t,e,{headRoot:n,moves:s}){
(0,l.mkdirSync)(e,{recursive:!0});const i=(0,l.readdirSync)(t),r=new Set(i.flatMap(a=>oe(n,(0,o.join)(t,a))));for(const a of i){const[c,d]=[(0,o.join)(t,a),(0,o.join)(e,a)],f=E(c);if(!f||r.has(a)||a===
"__pycache__")continue;const u=(0,l.statSync)(f).isFile();u&&/\.(?:pth|egg-link)$|^_.*editable.*\.py$/.test(a)?(0,l.writeFileSync)(d,T((0,L.b6)(c),s)):/\.(?:dist|egg)-info$/.test(a)||u&&K?(0,l.cpSync)(
f,d,{recursive:!0}):(0,l.symlinkSync)($(E(t)??t,f)?f:T(f,s),d,"junction")}return e}function oe(t,e){const n=(0,L.b6)((0,o.join)(e,"direct_url.json")),s=/"url":\s*"(file:[^"]+)"/.exec(n)?.[1];if(!s||/"editable":\s*true/.
test(n))return[];const i=(0,qt.fileURLToPath)(s);return $(t,E(i)??i)?[(0,o.basename)(e),...(0,L.b6)((0,o.join)(e,"RECORD")).match(/^[^/,\n]+/gm)??[]]:[]}function ie(t){return(0,l.readdirSync)(t).flatMap(
e=>{const s=(/^\[console_scripts\]$(.*?)(?=^\[|$(?!.))/ms.exec((0,L.b6)((0,o.join)(t,e,"entry_points.txt")))?.[1]??"").matchAll(/^([\w.+-]+)\s*=\s*([\w.]+:[\w.]+)/gm);return Array.from(s,([,i="",r=""])=>[
i,r])})}function re(t,e,n){const[s,i=""]=n.split(":"),r=`#!${Et(t)}
import sys
from ${s} import ${i.split(".")[0]}
sys.exit(${i}())
`;(0,l.writeFileSync)((0,o.join)(t,"bin",e),r,{mode:493})}function ce({targets:t,used:e,onPath:n,scratch:s,home:i},r){const a=e.flatMap(d=>E(d)?(0,o.join)(E((0,o.dirname)(d))??"",(0,o.basename)(d)):[]),
c=n.map(E);for(const d of t){const f=E(d),u=f&&((0,l.statSync)(f).isDirectory()?f:E((0,o.dirname)(d))),p=a.filter(h=>u&&$(u,h)),y=[s,i,...r.keys()].some(h=>u&&$(u,h));if(!u||p.length===0||y||T(u,r)!==
u)continue;const m=(0,o.join)(s,`copy-${r.size}`);if(c.includes(u))ae(p,u,m);else{if(c.some(h=>h&&$(u,h)))continue;(0,l.cpSync)(u,m,{recursive:!0,verbatimSymlinks:!0})}r.set(u,m)}}function ae(t,e,n){(0,l.
mkdirSync)(n);for(const s of(0,l.readdirSync)(e)){const[i,r]=[(0,o.join)(e,s),(0,o.join)(n,s)];t.includes(i)?(0,l.cpSync)(i,r,{recursive:!0,dereference:!0}):(0,l.symlinkSync)(i,r)}}const ue=/CREDENTIAL|KEY|CERT|_CA_|TOKEN|SECRET|KUBECONFIG|USERCONFIG/i;
async function le(t){const{head:e,scratch:n,root:s,headRoot:i,cwd:r,setup:a}=t,{programs:c,named:d,modules:f}=fe(t),u=new Map([[i,s],[n,n]]);for(const S of Wt){const N=E((0,o.resolve)(e.cwd,e.env[S]||
"."));N&&!$(i,N)&&u.set(N,(0,o.join)(n,S))}const p=e.env.HOME??(0,C.homedir)(),y=(0,Y.wy)(a.replace(/~(?=\/)/g,"$HOME").replace(/\$(\w+)/g,"$${$1}"),e.env).text,m=await de(t,[...c,...d,...at(y)],u),h=at(
y.replace(/(?<=^|[;&|\n])\s*[^\s;&|]+/g," ")),v=[...c,...d,...f];ce({targets:h,used:v,onPath:ut(e.env),scratch:n,home:p},u);const b=zt((0,o.join)(n,"installs"),e.env,a),j=Qt({scratch:n,folders:[r,s],installed:b.
programs,moves:u}),P=ut(e.env).map(S=>T(S,u)),D=P.findIndex(S=>!$(s,S));P.splice(Math.max(0,D),0,...b.conda,...m.scripts,...b.programs,j.standIns);const Z={...b.variables,[bt(e.env)]:[b.wrappers,...P].
join(o.delimiter),PWD:r},B={...ct(e.env,u),...Z},pt=Object.entries(e.variables).filter(([S])=>ue.test(S));for(const S of[(0,o.join)(e.cwd,".env"),...pt.map(([,N])=>N??"")])me(S,u);const w=[...c,...d].
filter(S=>(0,l.existsSync)(S)&&(0,l.statSync)(S).isFile()),_=(0,L.NT)(w,[...m.sites,...f]),W={scratch:n,headRoot:i,moves:u,home:p},nt=await Ut(At(t),t);let _t=!1;function He(S,N){const k=rt(S,u,p),A=(0,o.
resolve)(N,k),U=Ot(A,W);return U===A?k:U}function Be(S,N,k){const A=G(S,{...B,...N},k);if(!A||$(b.wrappers,A))return S;const U={PATH:P.filter(Q=>Q!==j.standIns).join(o.delimiter)},yt=$(j.standIns,A)?G(
S,U,k)??A:A,J=j.choose(Ot(yt,W));return _t||=!a&&m.twins.some(Q=>$(Q,J))&&(0,L.bl)(e.cwd,r),J===A?S:J}return{env:B,variables:{...ct(e.variables,u),...Z},setup:rt(a,u,p),borrowed:()=>[...j.borrowed(),...nt.
borrowed,..._t?["Python packages"]:[]],restoreImages:nt.restore,finishSetup(){return j.coverPath(B),_()},expandServer(S,N){const k=Object.fromEntries((0,Y.i7)(S,N).unset.map(ht=>[ht,""])),A=(0,X.sO)(S,
{...N,...k}),{command:U,args:yt,cwd:J}=A.spec,Q=ct(A.spec.env,u),Ht=J&&T(J,u),Bt=(0,o.resolve)(r,Ht??""),ke={...A.spec,command:U&&Be(T(U,u),Q,Bt),args:yt.map(ht=>He(ht,Bt)),cwd:Ht,env:Q};return{...A,spec:ke}},
restore(S){return[...u].filter(([,k])=>!$(s,k)).reduce((k,[A,U])=>k.split((0,tt.AF)(U)).join((0,tt.AF)(A)),S)}}}function At({head:t,headFixtures:e}){return[...new Set([t.config,...e].flatMap(({servers:s})=>s))].
map(s=>(0,X.sO)(s,t.variables).spec)}function fe(t){const{cwd:e,env:n}=t.head,s=At(t),i=s.flatMap(c=>c.command&&G(c.command,{...n,...c.env},(0,o.resolve)(e,c.cwd??""))||[]),r=s.flatMap(c=>[...c.args,...Object.
values(c.env)].flatMap(at)),a=[n,...s.map(c=>c.env)].flatMap(({PYTHONPATH:c="",NODE_PATH:d=""})=>[c,d].flatMap(f=>f.split(o.delimiter))).filter(c=>(0,o.isAbsolute)(c));return{programs:[...new Set(i)],
named:[...new Set(r)],modules:[...new Set(a)]}}async function de({head:t,scratch:e,headRoot:n},s,i){const{cwd:r,env:a}=t,d=[...["python","python3","pip","pip3"].flatMap(m=>G(m,a,r)??[]),...a.VIRTUAL_ENV?
[a.VIRTUAL_ENV]:[]].flatMap(m=>jt(m)??[]),f=s.flatMap(m=>jt(m)??[]).filter(m=>!$(n,E((0,o.dirname)(m))??m)),u=await ee([...d,...f],{cwd:r,env:a}),p=u.map((m,h)=>{const v=E(m.prefix)??m.prefix,b=$(n,v)?
T(v,i):(0,o.join)(e,`python-${h}`);return m.isVirtual&&i.set(v,b),{original:m,twin:b,inherited:(0,o.join)(e,`packages-${h}`)}});await Promise.all(p.map(({original:m,...h})=>ne(m,{...h,headRoot:n,moves:i})));
for(const{original:m,twin:h}of p)m.isVirtual||i.set(E(m.executable)??m.executable,Et(h));const y=m=>m===0||!u[m]?.isVirtual;return{twins:p.map(({twin:m})=>m),scripts:p.flatMap(({twin:m},h)=>y(h)?[(0,o.
join)(m,lt)]:[]),sites:u.flatMap(({sites:m})=>m)}}function me(t,e){const n=T(t,e);if((0,l.existsSync)(n)||!(0,l.existsSync)(t)||!(0,l.statSync)(t).isFile())return;(0,l.mkdirSync)((0,o.dirname)(n),{recursive:!0});
const s=t.endsWith(".env")?T((0,L.b6)(t),e):(0,l.readFileSync)(t);(0,l.writeFileSync)(n,s,{mode:(0,l.statSync)(t).mode})}var ft=g(23596);const It=["*.yaml","*.yml","*.json"],dt=t=>`(^|[{, 	])"?(${t})"\
?[ 	]*:`,Tt=["--all-match","-e",dt("steps|transcript"),"-e",dt("name")],pe=["-e",dt("tool|resource|prompt|request|say")];async function Pt(t,{root:e,headRoot:n},s){const i=l.realpathSync.native(t.cwd),
r=w=>{const _=(0,o.resolve)(i,(0,M.projectPath)(t.cwd,w)),W=(0,o.relative)(n,(0,l.existsSync)(_)?l.realpathSync.native(_):_);return W.startsWith("..")||(0,o.isAbsolute)(W)?_:W.replaceAll(o.sep,"/")||"\
."},a=await(0,O.xZ)(e,["ls-tree","-r","-z","--name-only",s]),c=w=>(0,o.isAbsolute)(w)||a.some(_=>et(w,_)),d=async(w,_)=>(await(0,O.xZ)(e,["grep","-lzE",...w,s,"--",..._]).catch(()=>[])).map(nt=>nt.slice(
s.length+1)),f=r("."),[u,p]=[t.options.config,t.options.overrides?.fixtures].map(w=>w&&r(w)),y=[u,...ft.n.map(w=>o.posix.join(f,w))].find(w=>w&&c(w)),m=y&&!(0,o.isAbsolute)(y)?await(0,O.$Y)(e,["show",
`${s}:${y}`]):"",h=await d(Tt,It),v=w=>(0,o.isAbsolute)(w)||c(`${w}/__snapshots__`)||h.some(_=>et(w,_));if(p&&v(p)&&c(f))return{cwd:f,config:y,fixtures:p};const b=/(?:^|[{,]\s*)"?fixtures"?\s*:\s*["']?([^"'#,}\r\n]+)/m.
exec(m)?.[1]?.trim(),j=r(b??z.a$.fixtures),P=p!==void 0&&p!==j&&(0,l.existsSync)((0,o.resolve)(n,j));if(v(j)&&!P&&c(f))return{cwd:f,config:y};const D=w=>!(0,l.existsSync)((0,o.join)(n,w)),Z=(await d([
...Tt,...pe],It)).filter(w=>D(w)&&!w.startsWith(".github/")),B=a.find(w=>ft.n.includes(o.posix.basename(w))&&D(w));if(B&&!y)return{cwd:o.posix.dirname(B),config:B};if(Z.length>0){const w=ye(Z);return{
cwd:c(f)&&et(f,w)?f:o.posix.dirname(w),config:y,fixtures:w}}const pt=/(?:^|[{,])\s*"?probe"?\s*:(?!\s*false)/m.test(m);return y&&c(f)?{cwd:f,config:y,isOnlyConfig:!pt}:void 0}const et=(t,e)=>t==="."||
`${e}/`.startsWith(`${t}/`);function ye(t){let e=o.posix.dirname(t[0]??".");for(;!t.every(n=>et(e,n));)e=o.posix.dirname(e);return e}const he=/^(?:(?:remote|url|http|credential|filter|lfs|submodule)\.|core\.(?:sshcommand|autocrlf|eol|longpaths)$)/,
ge="version https://git-lfs.";async function Ft({root:t,headRoot:e}){const[n,s,i,r]=await Promise.all([(0,O.$Y)(e,["rev-parse","--git-common-dir","--show-object-format"]),(0,O.xZ)(e,["config","--local",
"--includes","--list","-z"]),(0,O.$Y)(e,["for-each-ref","--format=%(objectname) %(refname)","refs/heads","refs/remotes","refs/tags"]),(0,O.$Y)(e,["rev-parse","--verify","--quiet","HEAD"]).catch(()=>{})]),
[a="",c]=n.split(`
`),d=u=>(0,o.resolve)(e,a,u),f=u=>(0,o.join)(t,".git",u);(0,l.mkdirSync)(t,{recursive:!0}),await(0,O.$Y)(t,["-c","init.defaultRefFormat=files","init","--quiet",`--object-format=${c}`]),(0,l.writeFileSync)(
f("objects/info/alternates"),`${d("objects")}
`),(0,l.existsSync)(d("shallow"))&&(0,l.copyFileSync)(d("shallow"),f("shallow")),i&&(0,l.writeFileSync)(f("packed-refs"),`${i}
`),r&&(0,l.writeFileSync)(f("HEAD"),`${r}
`),(0,l.appendFileSync)(f("config"),s.map(u=>we(u,e)).join(""))}function we(t,e){const[,n="",s="true"]=/^([^\n]+)(?:\n(.*))?$/s.exec(t)??[],[,i,r,a]=/^([^.]+)\.(?:(.*)\.)?([^.]+)$/.exec(n)??[];if(!he.
test(n)||n==="lfs.storage")return"";const c=a==="url"&&s.startsWith(".")?(0,o.resolve)(e,s):s;return`[${i}${r?` ${JSON.stringify(r)}`:""}]
${a} = ${JSON.stringify(c)}
`}async function Nt({root:t,headRoot:e,fetchEnv:n},s){const i=(d,f)=>(0,O.$Y)(d,["rev-parse","--verify","--end-of-options",`${f}^{commit}`],n),r=await i(e,s).catch(()=>i(e,`origin/${s}`)).catch(()=>{});
if(r)return r;const a=(0,l.existsSync)((0,o.join)(t,".git/shallow")),c=(...d)=>(0,O.$Y)(t,["fetch","--quiet","--no-tags","--no-recurse-submodules",...d],n);return a&&/[~^]/.test(s)?c("--deepen=50","or\
igin").then(()=>i(t,s)):(await c(...a?["--depth=1"]:[],"--","origin",s.replace(/^origin\//,"")),i(t,"FETCH_HEAD"))}async function ve({headRoot:t},e,n){const s=(...c)=>(0,O.$Y)(t,c).catch(()=>""),[i,r,
a]=await Promise.all([s("for-each-ref","--count=1",`refs/heads/${e}`,`refs/remotes/${e}`,`refs/remotes/origin/${e}`),s("merge-base","HEAD",n),s("rev-parse","HEAD")]);return i&&r&&r!==a?r:n}async function Rt(t,e){
const{root:n,headRoot:s,fetchEnv:i=process.env}=t,r=await Se(s)?{...i,GIT_LFS_SKIP_SMUDGE:"1"}:i;if(await(0,O.$Y)(n,["-c",`core.hooksPath=${C.devNull}`,"checkout","--quiet","--force","--detach",e],r),
!(0,l.existsSync)((0,o.join)(n,".gitmodules")))return;const a=await Mt(s);for(const[c,d]of await Mt(n)){const f={root:(0,o.join)(n,c),headRoot:(0,o.join)(s,c),fetchEnv:i};(0,l.existsSync)((0,o.join)(f.
headRoot,".git"))?(await Ft(f),await Rt(f,await Nt(f,d))):a.has(c)||await(0,O.$Y)(n,["submodule","update","--init","--recursive","--",c],r).catch(()=>{})}}async function Mt(t){const n=(await(0,O.xZ)(t,
["ls-files","--stage","-z"])).map(s=>/^160000 (\w+) \d\t(.+)$/s.exec(s)).filter(s=>s!==null);return new Map(n.map(([,s="",i=""])=>[i,s]))}async function Se(t){return(await(0,O.xZ)(t,["ls-files","-z","\
--",":(attr:filter=lfs)"])).every(n=>{const s=(0,l.statSync)((0,o.join)(t,n),{throwIfNoEntry:!1})?.size;return!s||s<1024&&(0,l.readFileSync)((0,o.join)(t,n),"utf8").startsWith(ge)})}var be=g(90221),Oe=g(
78474),$e=g(36098),xe=g(2657);async function je(t,{cwd:e,env:n,redactor:s,signal:i}){i?.throwIfAborted();const r=new $e.T({command:Ee(n,e),args:["--norc","-e","-c",t],cwd:e,env:n});r.keepLog(r.child.stdout),
r.child.stdin.end();const a=i&&(0,Oe.addAbortListener)(i,()=>{r.stop()}),c=await r.ended;return a?.[Symbol.dispose](),await r.stop(),i?.throwIfAborted(),r.child.exitCode===0?void 0:`setup ${c}
${(0,xe.RB)(r.log(),s)}`.trim()}function Ee(t,e){const n=process.platform==="win32"&&G("git",t,e);return(n?["../../bin/bash.exe","../../../bin/bash.exe"].map(i=>(0,o.join)(n,i)):[]).find(l.existsSync)??
"bash"}var Ae=g(29709);const Ie=6;async function Te(t,e,n){const s=await(0,ft.Z)((0,o.resolve)(e,n.cwd),n.config&&(0,o.resolve)(e,n.config)).catch(()=>{});return t.options.overrides?.setup??s?.settings.
setup??t.settings.setup??""}async function Pe(t,e,n,{env:s,variables:i}){const r=(0,o.resolve)(e,n.cwd),[a,c]=[n.config,n.fixtures].map(m=>m&&(0,o.resolve)(e,m)),{fixtures:d,...f}=t.options.overrides??
{},u={cwd:r,env:s,config:a,overrides:{...f,...c&&{fixtures:c}}},p=new Set;function y(m){const[h,v]=[(0,o.resolve)(r,m),(0,o.resolve)(t.cwd,m)];(0,l.rmSync)(h,{force:!0}),!p.has(m)&&(0,l.existsSync)(v)&&
(0,l.cpSync)(v,h,{dereference:!0}),p.add(m)}for(let m=1;;m++){let h;try{const v=await(0,M.openProject)(u);h=Fe(t,v);const b=await(0,M.loadFixtures)(h),j=(0,I.XT)([...p]),P=j?`Invalid on base, so repla\
ced by the head's version or left out: ${j}.`:void 0;return{project:{...h,variables:i},fixtures:b.fixtures,configured:(0,Ae.O)(v),note:P}}catch(v){if(!(v instanceof V.eb)||m>Ie)throw v;const b=v instanceof
V.$8?[...new Set(v.problems.map(({file:D})=>D))]:[];if(!b.every(D=>D&&$(e,(0,o.resolve)(r,D))))throw v;for(const D of b)y(D);if(b.length>0)continue;const[j,P]=[(0,o.resolve)(r,h?.settings.fixtures??""),
(0,o.resolve)(t.cwd,t.settings.fixtures)];if(p.size===0||!h||!$(e,j)||!(0,l.existsSync)(P))throw v;(0,l.cpSync)(P,j,{recursive:!0,dereference:!0})}}}function Fe({cwd:t,settings:e,config:{probe:n}},s){
if(!e.probe)return s;const i=Object.entries(n?.files??{}).map(([a,c])=>[a,typeof c=="string"?c:{from:(0,o.resolve)(t,c.from)}]),r=n&&{...n,files:n.files&&Object.fromEntries(i)};return{...s,settings:{...s.
settings,probe:!0},config:{...s.config,probe:r}}}class Ct extends V.eb{}function Lt(t,{ref:e,fetchEnv:n},s){return(0,be.p)(async i=>{let r;try{const a=l.realpathSync.native(await(0,O.$Y)(t.cwd,["rev-p\
arse","--show-toplevel"])),c={root:(0,o.join)(i,"checkout",(0,o.basename)(a)),headRoot:a,fetchEnv:n};await Ft(c);const d=await ve(c,e,await Nt(c,e));r={...c,scratch:i,commit:d,subject:`the base commit\
 ${d.slice(0,7)}`}}catch(a){return{state:"unreadable",cause:`"${e}" is not a commit here, and fetching it failed: ${(0,V.bD)(a)}`}}return s(r)})}const mt=({subject:t})=>({state:"none",note:`There is n\
o suite in ${t}.`});function Ne(t,e,n){return Lt(t,e,async s=>{const i=await Pt(t,s,s.commit);return i&&!i.isOnlyConfig?{state:"missing",cause:n}:mt(s)})}async function Re(t,e){const{store:n,tags:s,skipTags:i}=e,
{fixtures:r}=await(0,M.loadFixtures)(t),a=c=>e.onEvent?.({type:"notice",message:c});return Lt(t,e,async c=>{const{commit:d}=c,f=Ce(t,r,(0,q.G)({tags:s,skipTags:i})),u=n&&await(0,R.newestIn)(n,m=>m.commit===
d&&m.suite_name===f);if(u)return a(`Reusing the stored run of the base commit ${d.slice(0,7)}`),{state:"found",record:{...u,suite_name:(0,q.G)({tags:s,skipTags:i})||F.HO}};const p=await Pt(t,c,d);if(!p||
p.isOnlyConfig&&!t.settings.probe)return mt(c);a(`Running the base commit ${d.slice(0,7)} in a temporary checkout`);const y=await Le(t,r,c,p,e);return p.isOnlyConfig&&y.state==="missing"?mt(c):(y.state===
"found"&&!y.note&&Me(y.record)&&await n?.save({...y.record,suite_name:f}),y)})}const Me=({cases:t,servers:e})=>t.every(({status:n})=>n!=="error")&&e.every(({error:n})=>n===void 0);function Ce({cwd:t,config:e,
settings:n,variables:s},i,r){const a=[e,...i].flatMap(({servers:f})=>f),c=(0,tt.dj)(Object.assign({},...a.map(f=>(0,Y.i7)(f,s).passed))),d=[x.A.version,t,e.file,(0,z.aI)("run",n),e.probe,c,r];return`b\
ase ${(0,ot.s)(JSON.stringify(d)).slice(0,12)}`}async function Le(t,e,n,s,i){const r=(0,H.s)(t,e),a=p=>({state:"missing",cause:r.text(`${n.subject} ${p}`)});try{await Rt(n,n.commit)}catch(p){return a(
`could not be checked out. Let git fetch all that it needs.
${(0,V.bD)(p)}`)}const c=(0,o.resolve)(n.root,s.cwd),d=await Te(t,n.root,s),f=await le({...n,head:t,headFixtures:e,cwd:c,setup:d}),u=(0,H.D)({...t,env:f.env},e);try{const p=d&&await je(f.setup,{cwd:c,
env:u,redactor:r,signal:i.signal});if(Dt(f.finishSetup()),p)return a(`did not build. Give a setup that builds it too.
${p}`);const y=await De(t,n,s,f,i);return typeof y=="string"?a(y):y}finally{Dt(await f.restoreImages())}}function Dt(t){if(t)throw new Ct(`Building the base changed ${t}, which the head uses too. Make\
 setup install into its own checkout, and build the head again.`)}async function De(t,e,n,s,{signal:i,store:r,tags:a,skipTags:c}){const{setup:d}=s,f=(0,o.resolve)(e.root,n.cwd);r&&$(e.root,(0,o.resolve)(
f,t.settings.history_dir))&&(0,R.createHistoryFolders)({...t,cwd:f},["runs","bases"]);try{const{project:u,fixtures:p,configured:y,note:m}=await Pe(t,e.root,n,s),h=_e(p,{tags:a,skipTags:c})?{tags:a,skipTags:c}:
{},v=await(0,F.og)(u,{...h,signal:i,expand:s.expandServer}),b=d?"Make setup install":"If it must be installed or built first, say how with setup, to get",j=s.borrowed();if(j.length>0)return`would run \
the head's ${(0,I.XT)(j)}. ${b} the base's own.`;const[P]=v.servers.map(B=>B.error);return!d&&P&&v.servers.every(B=>B.error!==void 0)?`could not be tested. If it must be installed or built first, say \
how with setup.
${P}`:{state:"found",record:{...JSON.parse(s.restore(JSON.stringify(v))),commit:e.commit,dirty:!1,configured:y},note:m}}catch(u){if(u instanceof V.eb)return`has a suite that cannot be run. Mend it the\
re.
${u.message}`;throw u}}function _e(t,e){try{return(0,q._)(t,e,"").selected.length>0}catch{return!1}}}),14439:((kt,st,g)=>{g.d(st,{NT:()=>q,b6:()=>O,bl:()=>ot,tZ:()=>tt});var l=g(73024),o=g(76760),z=g(
59553);function q(x,I){const R=()=>{const H=I.flatMap(F=>Y(F).map(C=>(0,o.join)(F,C)));return new Map([...x,...H].map(F=>[F,V(F)]))},M=R();return()=>{const H=R();return[...M.keys(),...H.keys()].find(F=>M.
get(F)!==H.get(F))}}function Y(x){return(0,l.existsSync)(x)&&(0,l.statSync)(x).isDirectory()?(0,l.readdirSync)(x).filter(R=>R!=="__pycache__"):[]}function V(x){if(!(0,l.existsSync)(x))return"";const I=(0,l.
statSync)(x);return I.isFile()?`${I.ino} ${I.size} ${I.mtimeMs}`:Y(x).join("/")}const O=x=>(0,l.existsSync)(x)?(0,l.readFileSync)(x,"utf8"):"";function ot(x,I){return["requirements.txt","poetry.lock",
"uv.lock","Pipfile.lock","environment.yml"].some(M=>O((0,o.join)(x,M))!==O((0,o.join)(I,M)))}function tt(x){const I=C=>O((0,o.join)(x,C)),R=(C,X)=>Array.from(I(C).matchAll(X),([,L=""])=>L),M=(0,z.qF)(
I("package.json")),{bin:H,name:F}=(0,z.D7)(M);return[...(0,z.OW)(H)?Object.keys(H):H?[(0,o.basename)(String(F))]:[],...R("Cargo.toml",/^name\s*=\s*"(.+?)"/gm),...R("go.mod",/^module\s+(?:\S+?\/)*?([^/\s]+)(?:\/v\d+)?\s*$/gm),
...["cmd","src/bin","crates"].flatMap(C=>Y((0,o.join)(x,C)).map(X=>(0,o.parse)(X).name)),...R("pyproject.toml",/^"?([\w.-]+)"?\s*=\s*"[\w.]+:[\w.]+"/gm)].filter(C=>/^\w[\w.+-]*$/.test(C))}})};

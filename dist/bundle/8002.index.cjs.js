"use strict";exports.id=8002,exports.ids=[8002],exports.modules={27128:((de,R,f)=>{f.d(R,{_:()=>O});const O={npm_config_offline:"true",npm_config_update_notifier:"false",UV_OFFLINE:"1",GOPROXY:"off",FASTMCP_CHECK_FOR_UPDATES:"\
off"}}),88002:((de,R,f)=>{f.r(R),f.d(R,{openSandbox:()=>Je,startsContainer:()=>oe,whyNoSandbox:()=>tt});var O=f(31421),w=f(76760),le=f(57975),ue=f(78552),he=f(27128),d=f(73024),A=f(48161);const pe=1024*
1024,fe=(0,w.join)((0,A.tmpdir)(),"/");function B(t){return/\/__pycache__\/(?:[^/]+\.pyc)?$/.test(t)||F(t)}function F(t){return t.includes("/.cache/go-build/")||/^(?:tsx-\d+|node-compile-cache[\w-]*)\//.
test(t.replace(fe,""))}function ye(t){let e=C(t,F);return()=>{const s=C(t,F),n=[...new Set([...e.keys(),...s.keys()])].sort().flatMap(r=>{const[o,c]=[e.get(r),s.get(r)];if(B(r))return[];if(o&&c&&U(o.stats)===
U(c.stats))return[];if(!c||c.stats.isCharacterDevice())return[{path:r,change:"deleted"}];const{source:i,stats:u}=c;if(u.isDirectory())return i!==r&&(0,d.existsSync)(r)?[]:[{path:r,change:"written"}];const l=u.
isFile()&&u.size<=pe;return[{path:r,change:"written",content:l?P(()=>(0,d.readFileSync)(i)):void 0}]});return e=s,n}}function me(t,e){for(const[s,{source:n,stats:r}]of C(t))!r.isFile()||!B(s)||P(()=>{
(0,d.mkdirSync)((0,w.dirname)(e+s),{recursive:!0}),(0,d.copyFileSync)(n,e+s)})}function U(t){return t.isDirectory()?"":[t.ino,t.size,t.mode,t.mtimeNs,t.ctimeNs].join()}function C(t,e=n=>!1,s=new Map){
for(const n of t)for(const r of P(()=>(0,d.readdirSync)(n.source))??[]){const o=P(()=>(0,d.lstatSync)((0,w.join)(n.source,r),{bigint:!0}));if(!o)continue;const c=o.isDirectory()?`${r}/`:r,i={source:(0,w.
join)(n.source,c),path:(0,w.join)(n.path,c)};s.set(i.path,{source:i.source,stats:o}),o.isDirectory()&&!e(i.path)&&C([i],e,s)}return s}function P(t){try{return t()}catch{return}}var we=f(78474),W=f(77030),
ge=f(58500);const Se=10,ke=5;class $e{#t;#e=new Set;#n=new Set;#s=new Set;#r=new Set;constructor(e){this.#t=e}async catch(e,s){const n=await this.#t.doorman.listen(e);this.#e.add(n.on("connection",r=>s(
this.#o(r),e)))}letOut(e){return this.catch(e,s=>Y(s,this.#o((0,W.connect)({port:e,host:"localhost",autoSelectFamily:!0}))))}letIn({hostname:e,port:s,protocol:n},r){const{doorman:o}=this.#t,c=Number(s||
(n==="https:"?443:80)),i=(0,W.createServer)(m=>{this.#o(m),o.connect(c).then(y=>Y(m,this.#o(y)),()=>m.destroy())});this.#e.add(i),this.#r.add(c);const u=async()=>{for(;this.#e.has(i);){const m=await o.
connect(c).catch(()=>(0,ge.setTimeout)(Se));if(m?.destroy(),await this.#c(),m&&this.#e.has(i)){await(0,we.once)(i.listen(c,e==="[::1]"?"::1":"127.0.0.1"),"listening");return}}},l=new Promise(m=>{u().catch(
m)}),S=()=>r.close().finally(()=>this.#e.delete(i.close()));return{...r,lost:Promise.race([r.lost,l]),close:S}}async blocked(){await this.#c();const e=[...this.#s].slice(0,ke);return this.#s.clear(),e}async#c(){
for(const{address:e,port:s}of await this.#t.doorman.refusals().catch(()=>[]))this.#r.has(s)||this.#s.add(ve(this.#t.nameOf(e),s))}close(){for(const e of this.#e)e.close();this.#e.clear();for(const e of this.#n)
e.destroy()}#o(e){return this.#n.add(e),e.on("error",()=>{}).on("close",()=>this.#n.delete(e))}}function Y(t,e){for(const[s,n]of[[t,e],[e,t]])s.allowHalfOpen=!0,s.setNoDelay().pipe(n),s.on("error",()=>n.
destroy())}function ve(t,e){const s=`The sandbox blocked a connection to ${t}:${e}.`;return/^127\.[\d.]+$/.test(t)?`${s} To allow it, give the server "sandbox_ports: [${e}]".`:`${s} ${e===80||e===443?
'Answer it with "upstream" routes, or':"To allow it,"} give the server "sandbox: false".`}var be=f(77598),N=f(14894),Ee=f(80481),Ae=f(54090),xe=f(60683);const K=()=>`${process.env.PATH}:/usr/bin:/bin:\
/usr/sbin:/sbin`;function M(t,e=K(),s="/"){return(t.includes("/")?[""]:e.split(":")).map(r=>(0,w.resolve)(s,r,t)).find(r=>X(r)&&(0,d.statSync)(r).isFile())}function X(t){try{return(0,d.accessSync)(t,d.
constants.X_OK),!0}catch{return!1}}const Ie=new Map;function v(t){const e=(0,Ae.ph)(Ie,t,()=>M(t));if(!e)throw new Error(`${t==="bwrap"?"bubblewrap":`util-linux's ${t}`} is not installed`);return e}const Te=21n;
let V;function I(){return V??=Re(),V}function Re(){if(process.getuid?.()!==0)return!1;const[,t="0"]=/^CapEff:\s*(\w+)/m.exec((0,d.readFileSync)("/proc/self/status","utf8"))??[];return(BigInt(`0x${t}`)>>
Te&1n)===1n}function j(t,...e){const s=I()?[]:["--user","--preserve-credentials"];return[v("nsenter"),`--target=${t}`,...s,...e.map(n=>`--${n}`),"--"]}const _=new Set;process.on("exit",()=>{for(const t of _)
t.kill()});class H{child;ended;#t;constructor([e="",...s],n){const r={PATH:K(),LD_LIBRARY_PATH:process.env.LD_LIBRARY_PATH},o=["pipe","pipe","pipe",n??"ignore"];this.child=(0,O.spawn)(e,s,{cwd:"/",env:r,
stdio:o,detached:!0});const[,c,i]=this.#e();for(const l of this.#e())l.on("error",()=>{});let u="";i.on("data",l=>{u+=l}),this.ended=new Promise(l=>{this.child.on("error",l),this.child.on("close",()=>l(
new Error(u.trim()||`${e} ended early`)))}),_.add(this),this.ended.then(()=>_.delete(this)),this.#t=(0,Ee.createInterface)(c)[Symbol.asyncIterator]()}async hear(e){const{value:s,done:n}=await this.#t.
next();if(n)throw await this.ended;return e.exec(s)??this.hear(e)}async ready(){const[,e]=await this.hear(/"child-pid": (\d+)/);return this.child.stdin?.write(`ready
`),await this.hear(/ready/),Number(e)}unref(){for(const e of[this.child,this.child.channel,...this.#e()])e?.unref()}kill(){this.child.pid&&_.has(this)&&(0,xe.eC)([-this.child.pid],"SIGKILL")}async close(){
for(const e of[this.child.stdin,this.child.stdio[3]])e?.destroy();await this.ended}#e(){return this.child.stdio.filter(Boolean)}}const z=["--info-fd","4","sh","-c","cat; :"],Q='exec "$@" 4>&1',Oe=`
const net = require("node:net");
const jobs = {
  listen(port, reply) {
    const server = net.createServer().on("error", (error) => reply({ error: error.message }));
    server.listen(port, () => reply({}, server, () => server.close()));
  },
  bind(port, reply) {
    const socket = require("node:dgram").createSocket("udp4");
    socket.bind(port, "127.0.0.1", () => reply({}, socket, () => socket.close()));
  },
  connect(port, reply) {
    const socket = net.connect({ port, host: "localhost", autoSelectFamily: true }).pause();
    socket.on("error", (error) => reply({ error: error.code })).on("connect", () => reply({}, socket));
  },
  refusals(_, reply) {
    const packets = [];
    try {
      for (const packet = Buffer.alloc(40); process.env.REFUSALS; packets.push(packet.toString("hex")))
        require("node:fs").readSync(Number(process.env.REFUSALS), packet);
    } catch {}
    reply({ packets });
  },
};
process.on("message", ({ id, job, port }) =>
  jobs[job](port, (answer, handle, then) => process.send({ id, ...answer }, handle, then)));
`,Ce=`
$^F = 255;
my ($inet, $raw_nonblocking, $tcp, $socket_level, $attach_filter) = (2, 3 | 2048, 6, 1, 26);
my $filter = pack "(SCCL)*", 0x20, 0, 0, 24, 0x15, 0, 1, 0, 6, 0, 0, 40, 6, 0, 0, 0;
$ENV{REFUSALS} = fileno RAW
  if socket(RAW, $inet, $raw_nonblocking, $tcp) && setsockopt(RAW, $socket_level, $attach_filter, pack "S x![P] P", 4, $filter);
exec { $ARGV[0] } @ARGV;
`,Pe='ip route add local default dev lo && echo all || echo loopback; exec "$@"';class Ne{keeper;#t=new Map;#e=0;constructor(e){const s=M("perl"),n=[...s?[s,"-e",Ce]:[],process.execPath,"-e",Oe];this.
keeper=new H([...j(e,"net"),"sh","-c",Pe,"sh",...n],"ipc"),this.keeper.child.on("message",(r,o)=>this.#t.get(r.id)?.({...r,handle:o})),this.keeper.ended.then(({message:r})=>{for(const o of this.#t.values())
o({error:r})})}async hasAllAddresses(){return(await this.keeper.hear(/all|loopback/))[0]==="all"}async listen(e){return(await this.#n("listen",e)).handle}async bind(e){return(await this.#n("bind",e)).
handle}async connect(e){return(await this.#n("connect",e)).handle}async refusals(){const{packets:e=[]}=await this.#n("refusals");return e.map(s=>Buffer.from(s,"hex")).map(s=>({address:s.subarray(12,16).
join("."),port:s.readUInt16BE(20)}))}async#n(e,s){const n=this.#e++,r=await new Promise(o=>{this.#t.set(n,o),this.keeper.child.send({id:n,job:e,port:s},c=>c&&o({error:c.message}))});if(this.#t.delete(
n),r.error)throw new Error(r.error);return r}}const L="/dev/pts",_e=3e4,J=[];class T{pid;doorman;ready;#t=new Map;#e;#n=!1;#s;static async take(){const e=J.pop();if(e)return clearTimeout(e.#s),e.#n?T.
take():e;const s=I()?[]:["--unshare-user","--uid","0","--gid","0"],n=["--dev-bind","/","/","--tmpfs",L,"--dir",`${L}/stage`],r=[v("bwrap"),...s,"--unshare-net",...n,...z],o=new H([v("sh"),"-c",Q,"sh",
...r]);try{return new T(o,await o.ready())}catch(c){throw await o.close(),c}}constructor(e,s){this.pid=s,this.doorman=new Ne(s),this.#e=[e,this.doorman.keeper],Promise.race(this.#e.map(({ended:n})=>n)).
then(()=>this.#r()),this.ready=Promise.all([this.doorman.bind(53),this.doorman.hasAllAddresses()]).then(([n,r])=>this.#c(n,r?11:127)).finally(()=>{for(const n of this.#e)n.unref()}),this.ready.catch(()=>this.#r())}giveBack(){
this.#t.clear(),this.#s=setTimeout(()=>this.#r(),_e).unref(),J.push(this)}nameOf(e){return this.#t.get(e)??e}#r(){this.#n=!0;for(const e of this.#e)e.kill()}#c(e,s){this.doorman.keeper.ended.then(()=>e.
close()),e.unref().on("error",()=>{}),e.on("message",(n,r)=>{try{const{id:o,questions:c=[]}=(0,N.decode)(n),i=c.filter(({type:l})=>l==="A").map(({name:l})=>({type:"A",name:l,data:this.#o(l.toLowerCase(),
s)})),u=N.RECURSION_DESIRED|N.RECURSION_AVAILABLE;e.send((0,N.encode)({type:"response",id:o,flags:u,questions:c,answers:i}),r.port,r.address)}catch{}})}#o(e,s){if(/(?:^|\.)localhost$/.test(e))return"1\
27.0.0.1";const[n,r,o=0]=(0,be.createHash)("sha256").update(e).digest(),c=[s,n,r,1+o%254].join(".");return this.#t.set(c,e),c}}const Le=[".ssh",".gnupg",".netrc",".git-credentials",".password-store","\
.local/share/keyrings",".vault-token",".aws",".azure",".oci",".kube",".docker",".boto",".s3cfg",".terraformrc",".terraform.d",".pulumi",".pgpass",".my.cnf",".databrickscfg",".sentryclirc",".mcp-auth",
".cache/huggingface/token",".claude/.credentials.json",".codex/auth.json",".gradle/gradle.properties",".pypirc",".gem/credentials",".cargo/credentials",".cargo/credentials.toml",".m2/settings.xml"],De=[
"gcloud","gh","hub","glab-cli","git/credentials","doctl","op","rclone","stripe","sops"],Fe=["GOOGLE_APPLICATION_CREDENTIALS","AWS_SHARED_CREDENTIALS_FILE","KUBECONFIG","NETRC"],Me=[".npmrc",".yarnrc.y\
ml"],je=/^.*(?:_auth|_password|npmAuth).*$|(?<=\/\/)[^/\s]*@/gim;function He(t){const e=[...new Set([(0,A.homedir)(),Ge()])],s=[...e.map(o=>(0,w.join)(o,".config")),process.env.XDG_CONFIG_HOME||[]].flat(),
n=(o,c)=>o.flatMap(i=>c.map(u=>(0,w.join)(i,u)));return[...[...n(e,Le),...n(s,De),...Fe.flatMap(o=>process.env[o]?.split(":")??[]).filter(Boolean)].map(o=>[o,""]),...n([...e,...t],Me).flatMap(o=>Z(o,je,
""))]}function Z(t,e,s){try{const n=(0,d.statSync)(t).isFile()?(0,d.readFileSync)(t,"utf8"):"",r=n.replace(e,s);return r===n?[]:[[t,r]]}catch{return[]}}function Ge(){try{return(0,A.userInfo)().homedir}catch{
return(0,A.homedir)()}}const q=["/proc","/dev","/run"],ee="/run/tmp",Be=["",".cache",".config",".local",".npm"],te=(t,e)=>t===e||t.startsWith(`${e}/`),x=t=>q.some(e=>te(t,e));function Ue({projects:t,tmp:e,
showsCredentials:s,readable:n=[]}){const r=se("self"),o=a=>!r.some(h=>h.startsWith(`${a}/`)),c=a=>({path:a,kind:o(a)?"layered":"read-only"}),i=(0,d.readdirSync)("/",{withFileTypes:!0}).flatMap(a=>{const h=`\
/${a.name}`;return a.isSymbolicLink()?[{path:h,kind:"link",target:(0,d.readlinkSync)(h)}]:a.isFile()?[{path:h,kind:"read-only"}]:a.isDirectory()&&!x(h)&&X(h)?[c(h)]:[]}),u=I()?()=>!0:Ke,l=a=>{const h=(0,w.
dirname)(a);return h!=="/"&&!x(h)&&o(h)&&u(a)?l(h):a},S=(process.env.PATH??"").split(":").filter(x),m=[...t.flatMap(a=>[a,(0,w.join)(a,"node_modules")]),...Be.map(a=>(0,w.join)((0,A.homedir)(),a)),(0,A.
tmpdir)(),"/var/tmp",...S].flatMap(a=>{const h=D(a);if(!h||h==="/"||q.includes(h)||!(0,d.statSync)(h).isDirectory())return[];const k=x(a)&&!x(h)?[{path:a,kind:"link",target:h}]:[];return[c(l(h)),...k]}),
y=[["/etc/resolv.conf",`nameserver 127.0.0.1
`],...Z("/etc/nsswitch.conf",/^hosts:.*/m,"hosts: files dns"),...s?[]:He(t)].flatMap(([a,h])=>{const k=D(a);return!k||k==="/dev/null"?[]:[(0,d.statSync)(k).isDirectory()?{path:k,kind:"empty"}:{path:k,
kind:"text",text:h}]}),$=[...i,...m,...["/run",ee,process.env.XDG_RUNTIME_DIR??""].filter(x).map(a=>({path:a,kind:"empty"})),...y,...n.map(a=>({path:(0,d.realpathSync)(a),kind:"read-only"})),...e?[{path:e,
kind:"writable"}]:[]];return[...new Map($.map(a=>[a.path,a])).values()]}function We(t,e){const s=t.map(r=>r.kind==="layered"&&!e(r)?{path:r.path,kind:"read-only"}:r).sort((r,o)=>r.path.length-o.path.length),
n=Ye().filter(r=>ne(s,r));return[...s,...n.map(r=>({path:r,kind:"text",text:""}))]}function ne(t,e){const s=D(e)??e;return t.findLast(n=>te(s,n.path))?.kind==="read-only"}function se(t){const e=n=>n.replace(
/\\(\d{3})/g,(r,o)=>String.fromCharCode(Number.parseInt(o,8)));return(0,d.readFileSync)(`/proc/${t}/mountinfo`,"utf8").split(`
`).map(n=>e(n.split(" ")[4]??""))}function Ye(){return[...new Set((0,d.readFileSync)("/proc/net/unix","utf8").match(/(?<= )\/.*/g))].flatMap(e=>D(e)??[]).filter(e=>(0,d.statSync)(e,{throwIfNoEntry:!1})?.
isSocket())}function Ke(t){const{uid:e,gid:s}=(0,d.statSync)(t);return e===process.getuid?.()&&s===process.getgid?.()}function D(t){try{return d.realpathSync.native(t)}catch{return}}const b=`${L}/stag\
e`,G=`${L}/caches`,Xe=`
mount -n -t tmpfs stage ${b} && echo staged && read _ || exit
mount -n -a -T ${b}/fstab 2>/dev/null
echo layered
${Q}`,Ve=["--unshare-pid","--unshare-ipc","--as-pid-1","--cap-drop","ALL"],ze=["--dev","/dev","--proc","/proc","--ro-bind","/proc/sys","/proc/sys"];async function re(t,e){const s=[...j(t,"net","mount"),
v("unshare"),"--mount","sh","-c",Xe,"sh"],n=new H([...s,v("bwrap"),...Ve,"--args","3",...z],"pipe"),{pid:r=0,stdin:o,stdio:c}=n.child,i=`/proc/${r}/root`,u=i+b;try{const l=Ue(e),S=l.filter(({kind:p})=>p===
"layered");await n.hear(/staged/),(0,d.writeFileSync)(`${u}/fstab`,S.map(({path:p},E)=>Qe(i,E,p)).join("")),o?.write(`
`),await n.hear(/layered/);const m=new Set(se(r)),y=p=>`${b}/merged${S.indexOf(p)}`,$=[],a=(p,E)=>((0,d.mkdirSync)(`${u}/${p}`),$.push({source:`${u}/${p}`,path:E}),["--bind",`${b}/${p}`,E]),h=(p,E)=>{
const{path:g}=p;switch(p.kind){case"layered":return $.push({source:`${u}/upper${S.indexOf(p)}`,path:g}),["--bind",y(p),g];case"writable":return $.push({source:g,path:g}),["--bind",g,g];case"empty":return a(
`empty${E}`,g);case"text":return(0,d.writeFileSync)(`${u}/text${E}`,p.text,{mode:420}),["--bind",`${b}/text${E}`,g];case"link":return["--symlink",p.target,g];case"read-only":return["--ro-bind",g,g]}},
k=We(l,p=>m.has(y(p))),st=[...a("root","/"),...ze,...k.flatMap(h)];c[3].end(`${st.join("\0")}\0`);const rt=()=>(me($.filter(({source:p})=>p.startsWith(`${u}/upper`)),i+G),n.close()),ot=ne(k,(0,A.tmpdir)())?
{TMPDIR:ee}:{};return{pid:await n.ready(),written:$,env:ot,close:rt}}catch(l){throw await n.close(),l}}function Qe(t,e,s){const n=t+b;for(const l of["upper","work","merged"])(0,d.mkdirSync)(`${n}/${l}${e}`);
const{mode:r,uid:o,gid:c}=(0,d.statSync)(s);(0,d.chmodSync)(`${n}/upper${e}`,r),I()&&(0,d.chownSync)(`${n}/upper${e}`,o,c),(0,d.symlinkSync)(s,`${n}/lower${e}`),(0,d.symlinkSync)(G+s,`${n}/caches${e}`);
const i=l=>`${b}/${l}${e}`,u=(0,d.existsSync)(t+G+s)?`${i("lower")}:${i("caches")}`:i("lower");return`layer ${i("merged")} overlay userxattr,lowerdir=${u},upperdir=${i("upper")},workdir=${i("work")}
`}async function Je({ports:t=[],listener:e,...s}){const n=await T.take(),r=new $e(n),o=async()=>{await n.ready,await r.blocked();for(const y of new Set([...t,...e?.ports??[]]))e&&!t.includes(y)?await r.
catch(y,e.accept):await r.letOut(y)},[c,i]=await Promise.allSettled([re(n.pid,s),o()]),u=async()=>{r.close(),c.status==="fulfilled"&&await c.value.close(),n.giveBack()},l=({reason:y})=>u().then(()=>Promise.
reject(y));if(c.status==="rejected")return l(c);if(i.status==="rejected")return l(i);const S=c.value;let m;return{wrap:y=>ie(S,y),letIn:(y,$)=>r.letIn(y,$),explain:async y=>[...qe(y),...await r.blocked()],
blocked:()=>r.blocked(),changedFiles:ye(S.written),close:()=>m??=u()}}const oe=t=>/^(?:docker|podman|nerdctl|finch)(?:-compose)?$/.test((0,w.basename)(t)),ce=`A container cannot run in the sandbox, be\
cause its engine would start it outside. Start the server's own program, or give the server "sandbox: false".`,Ze="-all,+chown,+dac_override,+fowner,+setuid,+setgid,+kill,+net_bind_service";function ie(t,{
command:e,args:s,cwd:n,env:r}){if(oe(e))throw new Error(ce);const o=I()?["--",v("setpriv"),"--no-new-privs","--inh-caps=-all",`--bounding-set=${Ze}`]:[`--map-user=${process.getuid?.()}`,`--map-group=${process.
getgid?.()}`],[c="",...i]=j(t.pid,"net","mount","pid","ipc");return{command:c,args:[...i,v("unshare"),`--wd=${n}`,...o,"--",e,...s],cwd:n,env:{...he._,...r,...t.env},launches:{command:e,isFound:M(e,r.
PATH,n)!==void 0}}}function qe(t){return/docker\.sock|podman\.sock|Docker daemon/.test(t)?[ce]:/ENOTCACHED|network (?:was|is|connectivity is) disabled|GOPROXY=off/i.test(t)?["Nothing can be downloaded\
 in the sandbox. Install the server and its dependencies before the run."]:[]}const et='On Debian and Ubuntu, run "sudo apt-get install bubblewrap", and from Ubuntu 24.04 also "sudo sysctl kernel.appa\
rmor_restrict_unprivileged_userns=0". A container must be privileged.';let ae;function tt(){return ae??=process.platform==="linux"?nt().catch(t=>`This machine has no sandbox (${(0,ue.bD)(t)}). ${et}`):
Promise.resolve("The sandbox needs Linux, with bubblewrap. Run there, or in CI on an Ubuntu runner."),ae}async function nt(){const t=await T.take();let e;try{e=await re(t.pid,{projects:[]});const{command:s,
args:n}=ie(e,{command:v("sh"),args:["-c",":"],cwd:"/",env:{}});await(0,le.promisify)(O.execFile)(s,n).catch(({stderr:r,message:o})=>{throw new Error(r?.trim()||o)})}finally{await e?.close(),t.giveBack()}}})};

"use strict";exports.id=8002,exports.ids=[8002],exports.modules={27128:((ue,T,f)=>{f.d(T,{_:()=>R});const R={npm_config_offline:"true",npm_config_update_notifier:"false",UV_OFFLINE:"1",GOPROXY:"off",FASTMCP_CHECK_FOR_UPDATES:"\
off"}}),88002:((ue,T,f)=>{f.r(T),f.d(T,{openSandbox:()=>qe,startsContainer:()=>ie,whyNoSandbox:()=>st});var R=f(31421),g=f(76760),he=f(57975),pe=f(78552),fe=f(27128),a=f(73024),A=f(48161);const ye=1024*
1024,me=(0,g.join)((0,A.tmpdir)(),"/");function U(t){return/\/__pycache__\/(?:[^/]+\.pyc)?$/.test(t)||M(t)}function M(t){return t.includes("/.cache/go-build/")||/^(?:tsx-\d+|node-compile-cache[\w-]*)\//.
test(t.replace(me,""))}function we(t){let e=N(t,M);return()=>{const s=N(t,M),n=[...new Set([...e.keys(),...s.keys()])].sort().flatMap(r=>{const[o,c]=[e.get(r),s.get(r)];if(U(r))return[];if(o&&c&&W(o.stats)===
W(c.stats))return[];if(!c||c.stats.isCharacterDevice())return[{path:r,change:"deleted"}];const{source:i,stats:u}=c,l={path:r,change:"written",isNew:!o};if(u.isDirectory())return i!==r&&(0,a.existsSync)(
r)?[]:[l];const w=u.isFile()&&u.size<=ye;return[{...l,content:w?P(()=>(0,a.readFileSync)(i)):void 0}]});return e=s,n}}function ge(t,e){for(const[s,{source:n,stats:r}]of N(t))!r.isFile()||!U(s)||P(()=>{
(0,a.mkdirSync)((0,g.dirname)(e+s),{recursive:!0}),(0,a.copyFileSync)(n,e+s)})}function W(t){return t.isDirectory()?"":[t.ino,t.size,t.mode,t.mtimeNs,t.ctimeNs].join()}function N(t,e=n=>!1,s=new Map){
for(const n of t)for(const r of P(()=>(0,a.readdirSync)(n.source))??[]){const o=P(()=>(0,a.lstatSync)((0,g.join)(n.source,r),{bigint:!0}));if(!o)continue;const c=o.isDirectory()?`${r}/`:r,i={source:(0,g.
join)(n.source,c),path:(0,g.join)(n.path,c)};s.set(i.path,{source:i.source,stats:o}),o.isDirectory()&&!e(i.path)&&N([i],e,s)}return s}function P(t){try{return t()}catch{return}}var Se=f(78474),Y=f(77030),
ke=f(58500);const $e=10,ve=5;class be{#t;#e=new Set;#n=new Set;#s=new Set;#r=new Set;constructor(e){this.#t=e}async catch(e,s){const n=await this.#t.doorman.listen(e);this.#e.add(n.on("connection",r=>s(
this.#o(r),e)))}letOut(e){return this.catch(e,s=>K(s,this.#o((0,Y.connect)({port:e,host:"localhost",autoSelectFamily:!0}))))}letIn({hostname:e,port:s,protocol:n},r){const{doorman:o}=this.#t,c=Number(s||
(n==="https:"?443:80)),i=(0,Y.createServer)(m=>{this.#o(m),o.connect(c).then(y=>K(m,this.#o(y)),()=>m.destroy())});this.#e.add(i),this.#r.add(c);const u=async()=>{for(;this.#e.has(i);){const m=await o.
connect(c).catch(()=>(0,ke.setTimeout)($e));if(m?.destroy(),await this.#c(),m&&this.#e.has(i)){await(0,Se.once)(i.listen(c,e==="[::1]"?"::1":"127.0.0.1"),"listening");return}}},l=new Promise(m=>{u().catch(
m)}),w=()=>r.close().finally(()=>this.#e.delete(i.close()));return{...r,lost:Promise.race([r.lost,l]),close:w}}async blocked(){await this.#c();const e=[...this.#s].slice(0,ve);return this.#s.clear(),e}async#c(){
for(const{address:e,port:s}of await this.#t.doorman.refusals().catch(()=>[]))this.#r.has(s)||this.#s.add(Ee(this.#t.nameOf(e),s))}close(){for(const e of this.#e)e.close();this.#e.clear();for(const e of this.#n)
e.destroy()}#o(e){return this.#n.add(e),e.on("error",()=>{}).on("close",()=>this.#n.delete(e))}}function K(t,e){for(const[s,n]of[[t,e],[e,t]])s.allowHalfOpen=!0,s.setNoDelay().pipe(n),s.on("error",()=>n.
destroy())}function Ee(t,e){const s=`The sandbox blocked a connection to ${t}:${e}.`;return/^127\.[\d.]+$/.test(t)?`${s} To allow it, give the server "sandbox_ports: [${e}]".`:`${s} ${e===80||e===443?
'Answer it with "upstream" routes, or':"To allow it,"} give the server "sandbox: false".`}var Ae=f(77598),_=f(14894),xe=f(80481),Ie=f(54090),Ce=f(60683);const X=()=>`${process.env.PATH}:/usr/bin:/bin:\
/usr/sbin:/sbin`;function H(t,e=X(),s="/"){return(t.includes("/")?[""]:e.split(":")).map(r=>(0,g.resolve)(s,r,t)).find(r=>V(r)&&(0,a.statSync)(r).isFile())}function V(t){try{return(0,a.accessSync)(t,a.
constants.X_OK),!0}catch{return!1}}const Oe=new Map;function v(t){const e=(0,Ie.ph)(Oe,t,()=>H(t));if(!e)throw new Error(`${t==="bwrap"?"bubblewrap":`util-linux's ${t}`} is not installed`);return e}const Te=21n;
let z;function C(){return z??=Re(),z}function Re(){if(process.getuid?.()!==0)return!1;const[,t="0"]=/^CapEff:\s*(\w+)/m.exec((0,a.readFileSync)("/proc/self/status","utf8"))??[];return(BigInt(`0x${t}`)>>
Te&1n)===1n}function j(t,...e){const s=C()?[]:["--user","--preserve-credentials"];return[v("nsenter"),`--target=${t}`,...s,...e.map(n=>`--${n}`),"--"]}const L=new Set;process.on("exit",()=>{for(const t of L)
t.kill()});class G{child;ended;#t;constructor([e="",...s],n){const r={PATH:X(),LD_LIBRARY_PATH:process.env.LD_LIBRARY_PATH},o=["pipe","pipe","pipe",n??"ignore"];this.child=(0,R.spawn)(e,s,{cwd:"/",env:r,
stdio:o,detached:!0});const[,c,i]=this.#e();for(const l of this.#e())l.on("error",()=>{});let u="";i.on("data",l=>{u+=l}),this.ended=new Promise(l=>{this.child.on("error",l),this.child.on("close",()=>l(
new Error(u.trim()||`${e} ended early`)))}),L.add(this),this.ended.then(()=>L.delete(this)),this.#t=(0,xe.createInterface)(c)[Symbol.asyncIterator]()}async hear(e){const{value:s,done:n}=await this.#t.
next();if(n)throw await this.ended;return e.exec(s)??this.hear(e)}async ready(){const[,e]=await this.hear(/"child-pid": (\d+)/);return this.child.stdin?.write(`ready
`),await this.hear(/ready/),Number(e)}unref(){for(const e of[this.child,this.child.channel,...this.#e()])e?.unref()}kill(){this.child.pid&&L.has(this)&&(0,Ce.eC)([-this.child.pid],"SIGKILL")}async close(){
for(const e of[this.child.stdin,this.child.stdio[3]])e?.destroy();await this.ended}#e(){return this.child.stdio.filter(Boolean)}}const Q=["--info-fd","4","sh","-c","cat; :"],J='exec "$@" 4>&1',Ne=`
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
`,Pe=`
$^F = 255;
my ($inet, $raw_nonblocking, $tcp, $socket_level, $attach_filter) = (2, 3 | 2048, 6, 1, 26);
my $filter = pack "(SCCL)*", 0x20, 0, 0, 24, 0x15, 0, 1, 0, 6, 0, 0, 40, 6, 0, 0, 0;
$ENV{REFUSALS} = fileno RAW
  if socket(RAW, $inet, $raw_nonblocking, $tcp) && setsockopt(RAW, $socket_level, $attach_filter, pack "S x![P] P", 4, $filter);
exec { $ARGV[0] } @ARGV;
`,_e='ip route add local default dev lo && echo all || echo loopback; exec "$@"';class Le{keeper;#t=new Map;#e=0;constructor(e){const s=H("perl"),n=[...s?[s,"-e",Pe]:[],process.execPath,"-e",Ne];this.
keeper=new G([...j(e,"net"),"sh","-c",_e,"sh",...n],"ipc"),this.keeper.child.on("message",(r,o)=>this.#t.get(r.id)?.({...r,handle:o})),this.keeper.ended.then(({message:r})=>{for(const o of this.#t.values())
o({error:r})})}async hasAllAddresses(){return(await this.keeper.hear(/all|loopback/))[0]==="all"}async listen(e){return(await this.#n("listen",e)).handle}async bind(e){return(await this.#n("bind",e)).
handle}async connect(e){return(await this.#n("connect",e)).handle}async refusals(){const{packets:e=[]}=await this.#n("refusals");return e.map(s=>Buffer.from(s,"hex")).map(s=>({address:s.subarray(12,16).
join("."),port:s.readUInt16BE(20)}))}async#n(e,s){const n=this.#e++,r=await new Promise(o=>{this.#t.set(n,o),this.keeper.child.send({id:n,job:e,port:s},c=>c&&o({error:c.message}))});if(this.#t.delete(
n),r.error)throw new Error(r.error);return r}}const x="/dev/pts",De=3e4,Z=[];class O{pid;doorman;ready;#t=new Map;#e;#n=!1;#s;static async take(){const e=Z.pop();if(e)return clearTimeout(e.#s),e.#n?O.
take():e;const s=C()?[]:["--unshare-user","--uid","0","--gid","0"],n=["--dev-bind","/","/","--tmpfs",x,"--dir",`${x}/stage`],r=[v("bwrap"),...s,"--unshare-net",...n,...Q],o=new G([v("sh"),"-c",J,"sh",
...r]);try{return new O(o,await o.ready())}catch(c){throw await o.close(),c}}constructor(e,s){this.pid=s,this.doorman=new Le(s),this.#e=[e,this.doorman.keeper],Promise.race(this.#e.map(({ended:n})=>n)).
then(()=>this.#r()),this.ready=Promise.all([this.doorman.bind(53),this.doorman.hasAllAddresses()]).then(([n,r])=>this.#c(n,r?11:127)).finally(()=>{for(const n of this.#e)n.unref()}),this.ready.catch(()=>this.#r())}giveBack(){
this.#t.clear(),this.#s=setTimeout(()=>this.#r(),De).unref(),Z.push(this)}nameOf(e){return this.#t.get(e)??e}#r(){this.#n=!0;for(const e of this.#e)e.kill()}#c(e,s){this.doorman.keeper.ended.then(()=>e.
close()),e.unref().on("error",()=>{}),e.on("message",(n,r)=>{try{const{id:o,questions:c=[]}=(0,_.decode)(n),i=c.filter(({type:l})=>l==="A").map(({name:l})=>({type:"A",name:l,data:this.#o(l.toLowerCase(),
s)})),u=_.RECURSION_DESIRED|_.RECURSION_AVAILABLE;e.send((0,_.encode)({type:"response",id:o,flags:u,questions:c,answers:i}),r.port,r.address)}catch{}})}#o(e,s){if(/(?:^|\.)localhost$/.test(e))return"1\
27.0.0.1";const[n,r,o=0]=(0,Ae.createHash)("sha256").update(e).digest(),c=[s,n,r,1+o%254].join(".");return this.#t.set(c,e),c}}const Fe=[".ssh",".gnupg",".netrc",".git-credentials",".password-store","\
.local/share/keyrings",".vault-token",".aws",".azure",".oci",".kube",".docker",".boto",".s3cfg",".terraformrc",".terraform.d",".pulumi",".pgpass",".my.cnf",".databrickscfg",".sentryclirc",".mcp-auth",
".cache/huggingface/token",".claude/.credentials.json",".codex/auth.json",".gradle/gradle.properties",".pypirc",".gem/credentials",".cargo/credentials",".cargo/credentials.toml",".m2/settings.xml"],Me=[
"gcloud","gh","hub","glab-cli","git/credentials","doctl","op","rclone","stripe","sops"],He=["GOOGLE_APPLICATION_CREDENTIALS","AWS_SHARED_CREDENTIALS_FILE","KUBECONFIG","NETRC"],je=[".npmrc",".yarnrc.y\
ml"],Ge=/^.*(?:_auth|_password|npmAuth).*$|(?<=\/\/)[^/\s]*@/gim;function Be(t){const e=[...new Set([(0,A.homedir)(),Ue()])],s=[...e.map(o=>(0,g.join)(o,".config")),process.env.XDG_CONFIG_HOME||[]].flat(),
n=(o,c)=>o.flatMap(i=>c.map(u=>(0,g.join)(i,u)));return[...[...n(e,Fe),...n(s,Me),...He.flatMap(o=>process.env[o]?.split(":")??[]).filter(Boolean)].map(o=>[o,""]),...n([...e,...t],je).flatMap(o=>q(o,Ge,
""))]}function q(t,e,s){try{const n=(0,a.statSync)(t).isFile()?(0,a.readFileSync)(t,"utf8"):"",r=n.replace(e,s);return r===n?[]:[[t,r]]}catch{return[]}}function Ue(){try{return(0,A.userInfo)().homedir}catch{
return(0,A.homedir)()}}const ee=["/proc","/dev","/run"],te="/run/tmp",We=["",".cache",".config",".local",".npm"],ne=(t,e)=>t===e||t.startsWith(`${e}/`),I=t=>ee.some(e=>ne(t,e));function Ye({projects:t,
tmp:e,showsCredentials:s,standIns:n=[],readable:r=[]}){const o=re("self"),c=d=>!o.some(h=>h.startsWith(`${d}/`)),i=d=>({path:d,kind:c(d)?"layered":"read-only"}),u=(0,a.readdirSync)("/",{withFileTypes:!0}).
flatMap(d=>{const h=`/${d.name}`;return d.isSymbolicLink()?[{path:h,kind:"link",target:(0,a.readlinkSync)(h)}]:d.isFile()?[{path:h,kind:"read-only"}]:d.isDirectory()&&!I(h)&&V(h)?[i(h)]:[]}),l=C()?()=>!0:
Ve,w=d=>{const h=(0,g.dirname)(d);return h!=="/"&&!I(h)&&c(h)&&l(d)?w(h):d},m=(process.env.PATH??"").split(":").filter(I),y=[...t.flatMap(d=>[d,(0,g.join)(d,"node_modules")]),...We.map(d=>(0,g.join)((0,A.
homedir)(),d)),(0,A.tmpdir)(),"/var/tmp",...m].flatMap(d=>{const h=D(d);if(!h||h==="/"||ee.includes(h)||!(0,a.statSync)(h).isDirectory())return[];const $=I(d)&&!I(h)?[{path:d,kind:"link",target:h}]:[];
return[i(w(h)),...$]}),k=[["/etc/resolv.conf",`nameserver 127.0.0.1
`],...q("/etc/nsswitch.conf",/^hosts:.*/m,"hosts: files dns"),...s?[]:Be(t),...n].flatMap(([d,h])=>{const $=D(d);return!$||$==="/dev/null"?[]:[(0,a.statSync)($).isDirectory()?{path:$,kind:"empty"}:{path:$,
kind:"text",text:h}]}),F=[...u,...y,...["/run",te,process.env.XDG_RUNTIME_DIR??""].filter(I).map(d=>({path:d,kind:"empty"})),...k,...r.map(d=>({path:(0,a.realpathSync)(d),kind:"read-only"})),...e?[{path:e,
kind:"writable"}]:[]];return[...new Map(F.map(d=>[d.path,d])).values()]}function Ke(t,e){const s=t.map(r=>r.kind==="layered"&&!e(r)?{path:r.path,kind:"read-only"}:r).sort((r,o)=>r.path.length-o.path.length),
n=Xe().filter(r=>se(s,r));return[...s,...n.map(r=>({path:r,kind:"text",text:""}))]}function se(t,e){const s=D(e)??e;return t.findLast(n=>ne(s,n.path))?.kind==="read-only"}function re(t){const e=n=>n.replace(
/\\(\d{3})/g,(r,o)=>String.fromCharCode(Number.parseInt(o,8)));return(0,a.readFileSync)(`/proc/${t}/mountinfo`,"utf8").split(`
`).map(n=>e(n.split(" ")[4]??""))}function Xe(){return[...new Set((0,a.readFileSync)("/proc/net/unix","utf8").match(/(?<= )\/.*/g))].flatMap(e=>D(e)??[]).filter(e=>(0,a.statSync)(e,{throwIfNoEntry:!1})?.
isSocket())}function Ve(t){const{uid:e,gid:s}=(0,a.statSync)(t);return e===process.getuid?.()&&s===process.getgid?.()}function D(t){try{return a.realpathSync.native(t)}catch{return}}const b=`${x}/stag\
e`,B=`${x}/caches`,oe="/run/node-compile-cache",ze=`
mount -n -t tmpfs stage ${b} && echo staged && read _ || exit
mount -n -a -T ${b}/fstab 2>/dev/null
echo layered
${J}`,Qe=["--unshare-pid","--unshare-ipc","--as-pid-1","--cap-drop","ALL"],Je=["--dev","/dev","--proc","/proc","--ro-bind","/proc/sys","/proc/sys"];async function ce(t,e){const s=[...j(t,"net","mount"),
v("unshare"),"--mount","sh","-c",ze,"sh"],n=new G([...s,v("bwrap"),...Qe,"--args","3",...Q],"pipe"),{pid:r=0,stdin:o,stdio:c}=n.child,i=`/proc/${r}/root`,u=i+b;try{const l=Ye(e),w=l.filter(({kind:p})=>p===
"layered");await n.hear(/staged/),(0,a.writeFileSync)(`${u}/fstab`,w.map(({path:p},E)=>Ze(i,E,p)).join("")),o?.write(`
`),await n.hear(/layered/);const m=new Set(re(r)),y=p=>`${b}/merged${w.indexOf(p)}`,k=[],F=(p,E)=>((0,a.mkdirSync)(`${u}/${p}`),k.push({source:`${u}/${p}`,path:E}),["--bind",`${b}/${p}`,E]),d=(p,E)=>{
const{path:S}=p;switch(p.kind){case"layered":return k.push({source:`${u}/upper${w.indexOf(p)}`,path:S}),["--bind",y(p),S];case"writable":return k.push({source:S,path:S}),["--bind",S,S];case"empty":return F(
`empty${E}`,S);case"text":return(0,a.writeFileSync)(`${u}/text${E}`,p.text,{mode:420}),["--bind",`${b}/text${E}`,S];case"link":return["--symlink",p.target,S];case"read-only":return["--ro-bind",S,S]}},
h=Ke(l,p=>m.has(y(p)));(0,a.mkdirSync)(`${i}${x}/node`,{recursive:!0});const $=["--bind",`${x}/node`,oe],ot=[...F("root","/"),...Je,...h.flatMap(d),...$];c[3].end(`${ot.join("\0")}\0`);const ct=()=>(ge(
k.filter(({source:p})=>p.startsWith(`${u}/upper`)),i+B),n.close()),it=se(h,(0,A.tmpdir)())?{TMPDIR:te}:{};return{pid:await n.ready(),written:k,env:it,close:ct}}catch(l){throw await n.close(),l}}function Ze(t,e,s){
const n=t+b;for(const l of["upper","work","merged"])(0,a.mkdirSync)(`${n}/${l}${e}`);const{mode:r,uid:o,gid:c}=(0,a.statSync)(s);(0,a.chmodSync)(`${n}/upper${e}`,r),C()&&(0,a.chownSync)(`${n}/upper${e}`,
o,c),(0,a.symlinkSync)(s,`${n}/lower${e}`),(0,a.symlinkSync)(B+s,`${n}/caches${e}`);const i=l=>`${b}/${l}${e}`,u=(0,a.existsSync)(t+B+s)?`${i("lower")}:${i("caches")}`:i("lower");return`layer ${i("mer\
ged")} overlay userxattr,lowerdir=${u},upperdir=${i("upper")},workdir=${i("work")}
`}async function qe({ports:t=[],listener:e,...s}){const n=await O.take(),r=new be(n),o=async()=>{await n.ready,await r.blocked();for(const y of new Set([...t,...e?.ports??[]]))e&&!t.includes(y)?await r.
catch(y,e.accept):await r.letOut(y)},[c,i]=await Promise.allSettled([ce(n.pid,s),o()]),u=async()=>{r.close(),c.status==="fulfilled"&&await c.value.close(),n.giveBack()},l=({reason:y})=>u().then(()=>Promise.
reject(y));if(c.status==="rejected")return l(c);if(i.status==="rejected")return l(i);const w=c.value;let m;return{wrap:y=>de(w,y),letIn:(y,k)=>r.letIn(y,k),explain:async y=>[...tt(y),...await r.blocked()],
blocked:()=>r.blocked(),changedFiles:we(w.written),close:()=>m??=u()}}const ie=t=>/^(?:docker|podman|nerdctl|finch)(?:-compose)?$/.test((0,g.basename)(t)),ae=`A container cannot run in the sandbox, be\
cause its engine would start it outside. Start the server's own program, or give the server "sandbox: false".`,et="-all,+chown,+dac_override,+fowner,+setuid,+setgid,+kill,+net_bind_service";function de(t,{
command:e,args:s,cwd:n,env:r}){if(ie(e))throw new Error(ae);const o=C()?["--",v("setpriv"),"--no-new-privs","--inh-caps=-all",`--bounding-set=${et}`]:[`--map-user=${process.getuid?.()}`,`--map-group=${process.
getgid?.()}`],[c="",...i]=j(t.pid,"net","mount","pid","ipc");return{command:c,args:[...i,v("unshare"),`--wd=${n}`,...o,"--",e,...s],cwd:n,env:{...fe._,NODE_COMPILE_CACHE:oe,...r,...t.env},launches:{command:e,
isFound:H(e,r.PATH,n)!==void 0}}}function tt(t){return/docker\.sock|podman\.sock|Docker daemon/.test(t)?[ae]:/ENOTCACHED|network (?:was|is|connectivity is) disabled|GOPROXY=off/i.test(t)?["Nothing can\
 be downloaded in the sandbox. Install the server and its dependencies before the run."]:[]}const nt='On Debian and Ubuntu, run "sudo apt-get install bubblewrap", and from Ubuntu 24.04 also "sudo sysc\
tl kernel.apparmor_restrict_unprivileged_userns=0". A container must be privileged.';let le;function st(){return le??=process.platform==="linux"?rt().catch(t=>`This machine has no sandbox (${(0,pe.bD)(
t)}). ${nt}`):Promise.resolve("The sandbox needs Linux, with bubblewrap. Run there, or in CI on an Ubuntu runner."),le}async function rt(){const t=await O.take();let e;try{e=await ce(t.pid,{projects:[]});
const{command:s,args:n}=de(e,{command:v("sh"),args:["-c",":"],cwd:"/",env:{}});await(0,he.promisify)(R.execFile)(s,n).catch(({stderr:r,message:o})=>{throw new Error(r?.trim()||o)})}finally{await e?.close(),
t.giveBack()}}})};

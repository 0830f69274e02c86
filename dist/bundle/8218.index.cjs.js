"use strict";exports.id=8218,exports.ids=[8218],exports.modules={27128:((ut,F,e)=>{e.d(F,{_:()=>L});const L={npm_config_offline:"true",npm_config_update_notifier:"false",UV_OFFLINE:"1",GOPROXY:"off",FASTMCP_CHECK_FOR_UPDATES:"\
off"}}),59793:((ut,F,e)=>{e.d(F,{KQ:()=>_,Ru:()=>X,TR:()=>g,YK:()=>b,l1:()=>m,x8:()=>V});var L=e(38522),j=e(73811),k=e(86344),q=e(28139),A=e(59553);const _=32,b=_*2**20,J=/;\s*boundary="?([^";]+)"?/i,
st=new Map([["gzip",L.unzipSync],["deflate",L.unzipSync],["br",L.brotliDecompressSync]]);class X extends Error{}const Q=()=>new X(`is past the limit of ${_} MB`);async function V(s){const v=[];let w=0;
for await(const y of s){if(w+=y.length,w>b)throw Q();v.push(y)}return Buffer.concat(v)}function m(s,v=""){try{return(s.length>0?st.get(v.toLowerCase()):void 0)?.(s,{maxOutputLength:b})??s}catch(w){throw w.
code==="ERR_BUFFER_TOO_LARGE"?Q():new X(`is not the ${v} that its content-encoding says`)}}function D(s){return(0,k.KH)(s)?s.toString():`<${s.length} bytes, sha256 ${(0,q.s)(s).slice(0,16)}>`}async function g({
method:s,url:v,headers:w},y){const P=w["content-type"]??"",$=J.exec(P)?.[1];if($===void 0){const Y=D(y),z=/^application\/x-www-form-urlencoded/i.test(P);return{method:s,url:v,headers:w,body:Y,json:(0,A.
qF)(Y),form:z?(0,j.Pf)(new URLSearchParams(Y)):void 0}}const tt=y.toString("latin1").split(`--${$}`);return{method:s,url:v,headers:{...w,"content-type":P.replace(J,"")},body:tt.map(Y=>D(Buffer.from(Y,
"latin1"))).join("--boundary"),form:await h(y,P).catch(()=>{})}}async function h(s,v){const w=[];for(const[y,P]of await new Response(s,{headers:{"content-type":v}}).formData())if(typeof P=="string")w.
push([y,P]);else{const $=D(Buffer.from(await P.arrayBuffer()));w.push([y,$],[`${y}.filename`,P.name],[`${y}.type`,P.type])}return(0,j.Pf)(w)}}),71199:((ut,F,e)=>{e.r(F),e.d(F,{readReplyFile:()=>V,routeResponder:()=>X,
toAnswer:()=>Q});var L=e(73024),j=e(76760),k=e(38522),q=e(16059),A=e(39803),_=e(40193),b=e(59793);const J=new Map([["gzip",k.gzipSync],["deflate",k.deflateSync],["br",k.brotliCompressSync]]);function st(m,D){
return m[Math.min(D,m.length-1)]}function X(m,D){const g=m.map(h=>({...h,answers:(0,_.c3)(h.reply??{}).map(s=>Q(s,D)),uses:0}));return{offers:m.map(({when:h})=>({pattern:h})),async answer(h){const s=g.
find(({when:v})=>(0,A.lA)(h,v));return s&&{...st(s.answers,s.uses++),background:s.background}},peek:h=>g.find(({when:s})=>(0,A.lA)(h,s))?.answers[0],unused:()=>g.filter(({uses:h,background:s})=>h===0&&
!s).map(({when:h})=>h)}}function Q({status:m=200,headers:D,json:g,body:h,file:s,delay:v,drop:w},y){if(w)return{delay:v};const P=Object.fromEntries(Object.entries(D??{}).map(([z,ot])=>[z.toLowerCase(),
ot])),$=(z,ot)=>({status:m,delay:v,headers:{...z&&{"content-type":z},...P},body:ot});if(s!==void 0)return $((0,q.$)((0,j.extname)(s))??"application/octet-stream",V(s,y));const tt=Buffer.from(g===void 0?
h??"":JSON.stringify(g));return $(g===void 0?h&&"text/plain; charset=utf-8":"application/json",J.get(String(P["content-encoding"]))?.(tt)??tt)}function V(m,D){const g=(0,j.resolve)(D,m),h=(0,L.statSync)(
g,{throwIfNoEntry:!1});if(!h?.isFile())throw new Error(`The reply's file ${m} does not exist. Its path is from the working directory.`);if(h.size>b.YK)throw new Error(`The reply's file ${m} is past th\
e limit of ${b.KQ} MB.`);return(0,L.readFileSync)(g)}}),8218:((ut,F,e)=>{e.r(F),e.d(F,{watchTraffic:()=>Ut});var L=e(77030),j=e(58500),k=e(80477),q=e(77598),A=e(38146),_=e(54090);const b={name:"ECDSA",
namedCurve:"P-256",hash:"SHA-256"},J=864e5;async function st(){const o=()=>q.webcrypto.subtle.generateKey(b,!0,["sign","verify"]),[p,i]=await Promise.all([o(),o()]),r={issuer:"CN=mcp-eval upstream",notBefore:new Date(
Date.now()-30*J),notAfter:new Date(Date.now()+300*J),signingAlgorithm:b,signingKey:p.privateKey},u=`${(await A.Jy.create({...r,subject:r.issuer,publicKey:p.publicKey,extensions:[new A.WA(!0,0,!0),new A.
hy(A.Ob.keyCertSign,!0),await A.QE.create(p.publicKey)]})).toString("pem")}
`,E=q.KeyObject.from(i.privateKey).export({type:"pkcs8",format:"pem"}).toString();async function T(f){const U=await A.Jy.create({...r,subject:"CN=mcp-eval host",publicKey:i.publicKey,extensions:[new A.
hy(A.Ob.digitalSignature,!0),new A.j6([A.CD.serverAuth]),new A.Wx([{type:(0,L.isIP)(f)?"ip":"dns",value:f}]),await A.Z$.create(p.publicKey)]});return{key:E,cert:U.toString("pem"),ca:u}}const O=new Map;
return{certificate:u,identityOf:f=>(0,_.ph)(O,f,()=>T(f))}}var X=e(78474),Q=e(37067),V=e(41692),m=e(73811),D=e(78552),g=e(59793);const h=22,s=1e3,v=256*1024;async function w({authority:o,namelessHost:p,
answer:i,complain:r}){const a=new Set,u=new Map,E=new AbortController;(0,X.setMaxListeners)(0,E.signal);let[T,O]=[0,0];const f=(0,Q.createServer)({maxHeaderSize:v,requireHostHeader:!1},rt);f.keepAliveTimeout=
0,f.on("connect",({url:t=""},l,c)=>{l.write(`HTTP/1.1 200 Connection established\r
\r
`),c.length>0&&l.unshift(c),N(l,t.replace(/:\d+$/,"").replace(/^\[|\]$/g,""))}),f.on("clientError",({code:t=""},l)=>{const c=t==="HPE_INVALID_EOF_STATE";t.startsWith("HPE_")&&!c&&r(`The server sent up\
stream something that is not HTTP/1.1 (${t}).`),l.destroy()});const U=new Map;async function I(t){const l=(0,V.createServer)({...await o.identityOf(t),ALPNProtocols:["http/1.1"],SNICallback:(c,d)=>{o.
identityOf(c).then(S=>d(null,(0,V.createSecureContext)(S)),d)}});return l.on("secureConnection",c=>{for(const d of u.keys())d.remotePort===c.remotePort&&u.delete(d);M(c),f.emit("connection",c)}),l.on(
"tlsClientError",({code:c=""},d)=>{const S=d.servername||t;/ALERT_(?:UNKNOWN_CA|BAD_CERTIFICATE|CERTIFICATE_UNKNOWN)/.test(c)?r(`The server does not trust the run's certificate for ${S}. Have it read \
SSL_CERT_FILE, or give it {{upstream}} as its base URL.`):c.includes("NO_APPLICATION_PROTOCOL")&&r(`The server would not speak HTTP/1.1 to ${S}. Routes cannot answer HTTP/2 or gRPC.`)}),l}function M(t){
T++,a.add(t),u.set(t,performance.now()),t.on("error",()=>{}),t.once("close",()=>{a.delete(t),u.delete(t)})}function N(t,l){t.once("data",c=>{if(t.pause().unshift(c),c[0]===h){(0,_.ph)(U,l,()=>I(l)).then(
d=>d.emit("connection",t),()=>t.destroy());return}f.emit("connection",t),t.resume()}),t.resume()}function B(t){if(E.signal.aborted)return void t.destroy();M(t.setNoDelay()),N(t,p)}function R({url:t="",
headers:l,socket:c}){const d="encrypted"in c?"https":"http",S=new URL(t.startsWith("/")?`${d}://${l.host??m.vw}${t}`:t);return`${S.port===String(at)&&["127.0.0.1","localhost"].includes(S.hostname)?`ht\
tp://${m.vw}`:S.origin}${S.pathname}${S.search}`}async function W(t){const l=Object.fromEntries(Object.entries(t.headers).map(([d,S])=>[d,String(S)])),c={method:t.method??"GET",url:R(t),headers:l};try{
const d=await(0,g.x8)(t),S=await(0,g.TR)(c,(0,g.l1)(d,l["content-encoding"]));return await i(S,{message:t,bytes:d,signal:E.signal})}catch(d){if(d instanceof g.Ru)r(`The body of ${(0,m.uA)(c)} ${d.message}\
.`);else if(t.complete)throw d;return{}}}async function rt(t,l){u.delete(t.socket),T++,O++;try{const{status:c,headers:d,body:S,delay:Z}=await W(t).finally(()=>O--);if(Z&&await(0,j.setTimeout)(Z,void 0,
{signal:E.signal}),c===void 0)return void l.destroy();l.sendDate=!1,l.statusCode=c;for(const[lt,pt]of Object.entries(d??{}))l.setHeader(lt,pt);l.end(S)}catch(c){E.signal.aborted||r((0,D.bD)(c)),l.destroy()}}
const et=(0,L.createServer)(B).listen(0,"127.0.0.1");await(0,X.once)(et,"listening");const{port:at}=et.address();return{port:at,accept:B,activity:()=>T,isBusy:()=>O>0||[...u.values()].some(t=>performance.
now()-t<s),close(){E.abort(),et.close();for(const t of a)t.destroy()}}}var y=e(73024),P=e(48161),$=e(76760),tt=e(27128);const Y=["HTTP_PROXY","HTTPS_PROXY","ALL_PROXY","http_proxy","https_proxy","all_\
proxy"],z=["SSL_CERT_FILE","NODE_EXTRA_CA_CERTS","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","HTTPLIB2_CA_CERTS","GIT_SSL_CAINFO","DENO_CERT"],ot=String.raw`"use strict";
const { Socket } = require("node:net");
const exempt = (process.env.NO_PROXY || "").toLowerCase().split(/[\s,]+/).filter(Boolean);
const isExempt = (host, port) =>
  exempt.some((entry) => {
    const name = entry.replace(/^\*?\./, "");
    return entry === "*" || [host, host + ":" + port].some((own) => own === name || own.endsWith("." + name));
  });

let isAnnounced = false;
require("node:diagnostics_channel").subscribe("undici:client:beforeConnect", () => {
  isAnnounced = true;
  queueMicrotask(() => (isAnnounced = false));
});

const connect = Socket.prototype.connect;
Socket.prototype.connect = function (...args) {
  // net.connect passes its arguments as one list.
  const list = Array.isArray(args[0]) ? args[0] : args;
  const { host, port, path, _agentKey } = Object(list[0]);
  const isHttp = isAnnounced || _agentKey !== undefined || ["80", "443"].includes(String(port));
  if (isHttp && port && !path && !isExempt(String(host || "localhost").toLowerCase(), port)) {
    list[0] = { ...list[0], host: "127.0.0.1", port: LISTENER_PORT, family: 4, localAddress: undefined };
  }
  return connect.apply(this, args);
};
`;function vt(o,p){const i=y.realpathSync.native((0,y.mkdtempSync)((0,$.join)((0,P.tmpdir)(),"mcp-eval-upstream-"))),[r,a]=[(0,$.join)(i,"authority.pem"),(0,$.join)(i,"preload.cjs")];(0,y.writeFileSync)(
r,p),(0,y.writeFileSync)(a,ot.replace("LISTENER_PORT",String(o)));const u=(T,O)=>Object.fromEntries(T.map(f=>[f,O]));function E(T,{env:O,sandbox_ports:f=[]}){const U=f.flatMap(B=>[`localhost:${B}`,`12\
7.0.0.1:${B}`]),I=[O.NO_PROXY??O.no_proxy,...U].filter(Boolean).join(","),M=O.NODE_OPTIONS??T.NODE_OPTIONS??"",N=M.includes("--use-bundled-ca")?"":"--use-openssl-ca";return{...T,...tt._,...O,...u(Y,`h\
ttp://127.0.0.1:${o}`),...u(["NO_PROXY","no_proxy"],I),...u(z,r),NODE_OPTIONS:[`--require ${JSON.stringify(a)}`,N,M].filter(Boolean).join(" ")}}return{files:[r,a],env:E,remove:()=>(0,y.rmSync)(i,{recursive:!0,
force:!0})}}var ht=e(71199),it=e(19403),wt=e(27848),H=e(39803),mt=e(59553),Rt=e(85623),yt=e(87497),Pt=e(67637),Et=e(50110);const Ct=10;function dt(o){return{type:"upstream",passed:!1,message:o}}function Dt(o,{
offers:p,recording:i,redact:r,volatile:a}){const u=R=>(0,m.uA)((0,it.ri)(R,r)),E=(0,_.$z)(o,u),T=[...E.keys()].sort(),O=E.get(T[0]??"")?.[0],f=(0,H.pA)(p,({pattern:R})=>(0,H.Dz)(O,R));if(i&&(!f||f.recorded)){
const R=W=>r((0,m.Ko)([{...W,headers:{}}],a));return{...dt(`${i} has no answer to ${(0,Et.XT)(T)}.${f?" The diff is with its nearest request.":""} If the request is right, run --record-upstream.`),...f?.
recorded&&{expected:R(f.recorded),received:R((0,it.ri)(O,r))}}}const U=T.slice(0,Ct).flatMap(R=>{const W=R.replaceAll(Pt.RG,"*");return[`  - when: ${/^[\w /.*%~@-]+$/.test(W)?W:JSON.stringify(W)}`,"  \
  reply: { json: {} }"]}),I=f?` The nearest is ${(0,H.Jb)(f.pattern)}.`:"",M=/^\S+ (?:localhost|127\.0\.0\.1):(\d+)/.exec(T[0]??"")?.[1],N=M?` To let it through to that local port, give the server san\
dbox_ports: [${M}].`:"",B=[`No route fits ${(0,Et.XT)(T)}.${I}${N} To answer it, add:`,"upstream:",...U];return{...dt(B.join(`
`)),...f&&(0,H.v2)(O,f.pattern,r)}}function Lt(o,p,i){const r=`Nothing asked for the route ${(0,H.Jb)(o)}.`,a=(0,H.pA)(p,E=>(0,H.Dz)(E,o));if(!a)return`${r} No request came at all. If the server sent \
one, it ignores the proxy variables: use the sandbox, or give it {{upstream}} as its base URL.`;const u=(0,m.uA)((0,it.ri)(a,i));return(0,H.lA)(a,o)?`${r} An earlier route answered ${u}.`:`${r} The ne\
arest request was ${u}.`}const Tt=1e3,Ot=128,Mt=1e3,Nt=3e3,$t=3e4,St=2,It=200,Bt=2**16,xt={body:"",json:void 0,form:void 0},Kt={status:404,json:{message:"No upstream route of this test fits the reques\
t."}};let At;async function Ut(o,p,i){const{cwd:r,redactor:a}=p,{tmp:u,fallback:E}=i,T=(0,yt._O)(o),O=(0,yt.TN)(o,p,i),U={literals:{...p.literals,...(0,Rt.U8)(u)},patterns:o.fixture.mask,at:Date.now()},
I=new Set,M=[];let N=[],B=0,R=[];async function W(n,C){if(B+=n.body.length,N.length>=Tt)throw new Error(`The step is past the limit of ${Tt} upstream requests.`);if(B>Ot*2**20)throw new Error(`The ste\
p's requests are past the limit of ${Ot} MB.`);let x;for(const ft of R)x??=await ft?.answer(n,C);if(x?.background)return x;const G=x?void 0:E?.(n),nt=x??(0,ht.toAnswer)(G??Kt,r);return N.push({request:n,
status:nt.status,isFitted:!!(x??G)}),M.length<It&&M.push(n.body.length<Bt?n:{...n,...xt}),nt}At??=st();const rt=await At,et=T.flatMap(n=>Array.isArray(n)?n.map(({when:C})=>C):[]),at=gt(et).find(({hostname:n})=>(0,L.
isIP)(n))?.hostname??"127.0.0.1",t=await w({authority:rt,namelessHost:at,answer:W,complain:n=>I.add(n)}),l=`http://127.0.0.1:${t.port}`;async function c(n){if(Array.isArray(n)){const x=n.filter(({background:G})=>G||
!E);return(0,ht.routeResponder)(Ft(x,{tmp:u,upstream:l}),r)}if(n===void 0||E)return;const C={file:n,cwd:r,caseName:o.fixture.name,volatile:U};return O?(await e.e(5363).then(e.bind(e,35363))).recorder(
C,a):(await e.e(49).then(e.bind(e,52430))).replayer(C)}R=await Promise.all(T.map(c)).catch(n=>{throw t.close(),n});const d=R.flatMap(n=>n?.offers??[]),S=gt([...et,...d.map(({pattern:n})=>n)]);setImmediate(
()=>{for(const n of[at,...S.slice(0,5).map(({hostname:C})=>C)])rt.identityOf(n).catch(()=>{})});const Z=vt(t.port,rt.certificate);let lt=!1;async function pt({servers:n=[],expected:C,volatile:x=U}={}){
Array.isArray(C)&&await ct(()=>N.length>=C.length),await jt(t,n);const G=N,nt=[...I].map(K=>dt(a.text(K)));[N,B]=[[],0],I.clear();const ft=G.filter(({isFitted:K})=>!K).map(({request:K})=>K),bt=T.find(
K=>typeof K=="string");ft.length>0&&nt.push(Dt(ft,{offers:d,recording:bt,redact:a.text,volatile:x})),lt||=nt.length>0;const Ht=G.map(({request:K,status:Wt})=>({...(0,it.Kh)(K,a.text,x),status:Wt}));return{
requests:G.map(({request:K})=>K),recorded:Ht,failures:nt}}async function _t(){if(lt||E)return[];const n=()=>R[0]?.unused?.()??[];if(await ct(()=>n().length===0),O){if(await ct(()=>!t.isBusy(),performance.
now()+$t),I.size>0)return[...I].map(a.text);for(const C of R)C?.finish?.()}return n().map(C=>a.text(Lt(C,M,a.text)))}return{url:l,ports:[...new Set(S.map(({port:n})=>Number(n)).filter(Boolean))],env:Z.
env,files:Z.files,accept:t.accept,take:pt,finish:_t,close(){t.close(),Z.remove()}}}function Ft(o,p){const i=a=>(0,wt.BB)(a,p),r=a=>i(a.replace(/^(\S+ +)\{\{\s*upstream\s*\}\}/,"$1"));return o.map(({when:a,
...u})=>({...(0,mt.to)(u,i),when:(0,mt.to)(a,r)}))}function gt(o){return[...new Set(o.map(i=>`http://${(0,H.CI)(i).host}`))].filter(i=>URL.canParse(i)&&!/[*{]/.test(i)).map(i=>new URL(i))}async function ct(o,p=performance.
now()+Mt){for(;!o()&&performance.now()<p;)await(0,j.setTimeout)(St)}async function jt(o,p){const i=performance.now()+Nt,r=()=>Promise.all(p.map(({connection:u})=>u.ping()));let a;do{if(await ct(()=>!o.
isBusy(),i),a=o.activity(),p.length===0)return;await r(),await(0,j.setTimeout)(St),await r(),await new Promise(setImmediate)}while(o.activity()!==a&&performance.now()<i)}})};

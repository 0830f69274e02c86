"use strict";exports.id=8218,exports.ids=[8218],exports.modules={27128:((ut,_,t)=>{t.d(_,{_:()=>L});const L={npm_config_offline:"true",npm_config_update_notifier:"false",UV_OFFLINE:"1",GOPROXY:"off",FASTMCP_CHECK_FOR_UPDATES:"\
off"}}),59793:((ut,_,t)=>{t.d(_,{KQ:()=>U,Ru:()=>Y,TR:()=>g,YK:()=>H,l1:()=>m,x8:()=>Z});var L=t(38522),b=t(73811),k=t(86344),q=t(28139),A=t(59553);const U=32,H=U*2**20,Q=/;\s*boundary="?([^";]+)"?/i,
ot=new Map([["gzip",L.unzipSync],["deflate",L.unzipSync],["br",L.brotliDecompressSync]]);class Y extends Error{}const V=()=>new Y(`is past the limit of ${U} MB`);async function Z(s){const w=[];let v=0;
for await(const y of s){if(v+=y.length,v>H)throw V();w.push(y)}return Buffer.concat(w)}function m(s,w=""){try{return(s.length>0?ot.get(w.toLowerCase()):void 0)?.(s,{maxOutputLength:H})??s}catch(v){throw v.
code==="ERR_BUFFER_TOO_LARGE"?V():new Y(`is not the ${w} that its content-encoding says`)}}function D(s){return(0,k.KH)(s)?s.toString():`<${s.length} bytes, sha256 ${(0,q.s)(s).slice(0,16)}>`}async function g({
method:s,url:w,headers:v},y){const P=v["content-type"]??"",N=Q.exec(P)?.[1];if(N===void 0){const z=D(y),G=/^application\/x-www-form-urlencoded/i.test(P);return{method:s,url:w,headers:v,body:z,json:(0,A.
qF)(z),form:G?(0,b.Pf)(new URLSearchParams(z)):void 0}}const tt=y.toString("latin1").split(`--${N}`);return{method:s,url:w,headers:{...v,"content-type":P.replace(Q,"")},body:tt.map(z=>D(Buffer.from(z,
"latin1"))).join("--boundary"),form:await h(y,P).catch(()=>{})}}async function h(s,w){const v=[];for(const[y,P]of await new Response(s,{headers:{"content-type":w}}).formData())if(typeof P=="string")v.
push([y,P]);else{const N=D(Buffer.from(await P.arrayBuffer()));v.push([y,N],[`${y}.filename`,P.name],[`${y}.type`,P.type])}return(0,b.Pf)(v)}}),71199:((ut,_,t)=>{t.r(_),t.d(_,{readReplyFile:()=>Z,routeResponder:()=>Y,
toAnswer:()=>V});var L=t(73024),b=t(76760),k=t(38522),q=t(16059),A=t(39803),U=t(40193),H=t(59793);const Q=new Map([["gzip",k.gzipSync],["deflate",k.deflateSync],["br",k.brotliCompressSync]]);function ot(m,D){
return m[Math.min(D,m.length-1)]}function Y(m,D){const g=m.map(h=>({...h,answers:(0,U.c3)(h.reply??{}).map(s=>V(s,D)),uses:0}));return{offers:m.map(({when:h})=>({pattern:h})),async answer(h){const s=g.
find(({when:w})=>(0,A.lA)(h,w));return s&&{...ot(s.answers,s.uses++),background:s.background}},peek:h=>g.find(({when:s})=>(0,A.lA)(h,s))?.answers[0],unused:()=>g.filter(({uses:h,background:s})=>h===0&&
!s).map(({when:h})=>h)}}function V({status:m=200,headers:D,json:g,body:h,file:s,delay:w,drop:v},y){if(v)return{delay:w};const P=Object.fromEntries(Object.entries(D??{}).map(([G,rt])=>[G.toLowerCase(),
rt])),N=(G,rt)=>({status:m,delay:w,headers:{...G&&{"content-type":G},...P},body:rt});if(s!==void 0)return N((0,q.$)((0,b.extname)(s))??"application/octet-stream",Z(s,y));const tt=Buffer.from(g===void 0?
h??"":JSON.stringify(g));return N(g===void 0?h&&"text/plain; charset=utf-8":"application/json",Q.get(String(P["content-encoding"]))?.(tt)??tt)}function Z(m,D){const g=(0,b.resolve)(D,m),h=(0,L.statSync)(
g,{throwIfNoEntry:!1});if(!h?.isFile())throw new Error(`The reply's file ${m} does not exist. Its path is from the working directory.`);if(h.size>H.YK)throw new Error(`The reply's file ${m} is past th\
e limit of ${H.KQ} MB.`);return(0,L.readFileSync)(g)}}),8218:((ut,_,t)=>{t.r(_),t.d(_,{watchTraffic:()=>Ft});var L=t(77030),b=t(58500),k=t(80477),q=t(77598),A=t(38146),U=t(54090);const H={name:"ECDSA",
namedCurve:"P-256",hash:"SHA-256"},Q=864e5;async function ot(){const o=()=>q.webcrypto.subtle.generateKey(H,!0,["sign","verify"]),[p,c]=await Promise.all([o(),o()]),r={issuer:"CN=mcp-eval upstream",notBefore:new Date(
Date.now()-30*Q),notAfter:new Date(Date.now()+300*Q),signingAlgorithm:H,signingKey:p.privateKey},u=`${(await A.Jy.create({...r,subject:r.issuer,publicKey:p.publicKey,extensions:[new A.WA(!0,0,!0),new A.
hy(A.Ob.keyCertSign,!0),await A.QE.create(p.publicKey)]})).toString("pem")}
`,E=q.KeyObject.from(c.privateKey).export({type:"pkcs8",format:"pem"}).toString();async function T(l){const F=await A.Jy.create({...r,subject:"CN=mcp-eval host",publicKey:c.publicKey,extensions:[new A.
hy(A.Ob.digitalSignature,!0),new A.j6([A.CD.serverAuth]),new A.Wx([{type:(0,L.isIP)(l)?"ip":"dns",value:l}]),await A.Z$.create(p.publicKey)]});return{key:E,cert:F.toString("pem"),ca:u}}const S=new Map;
return{certificate:u,identityOf:l=>(0,U.ph)(S,l,()=>T(l))}}var Y=t(78474),V=t(37067),Z=t(41692),m=t(73811),D=t(78552),g=t(59793);const h=22,s=1e3,w=256*1024;async function v({authority:o,namelessHost:p,
answer:c,complain:r}){const a=new Set,u=new Map,E=new AbortController;(0,Y.setMaxListeners)(0,E.signal);let[T,S]=[0,0];const l=(0,V.createServer)({maxHeaderSize:w,requireHostHeader:!1},lt);l.keepAliveTimeout=
0,l.on("connect",({url:e=""},f,i)=>{f.write(`HTTP/1.1 200 Connection established\r
\r
`),i.length>0&&f.unshift(i),x(f,e.replace(/:\d+$/,"").replace(/^\[|\]$/g,""))}),l.on("clientError",({code:e=""},f)=>{const i=e==="HPE_INVALID_EOF_STATE";e.startsWith("HPE_")&&!i&&r(`The server sent up\
stream something that is not HTTP/1.1 (${e}).`),f.destroy()});const F=new Map,$=new Map;async function I(e){const f=(0,Z.createServer)({...await o.identityOf(e),ALPNProtocols:["http/1.1"],SNICallback:(i,d)=>{
(0,U.ph)($,i,()=>o.identityOf(i).then(Z.createSecureContext)).then(O=>d(null,O),d)}});return f.on("secureConnection",i=>{for(const d of u.keys())d.remotePort===i.remotePort&&u.delete(d);M(i),l.emit("c\
onnection",i)}),f.on("tlsClientError",({code:i=""},d)=>{const O=d.servername||e;/ALERT_(?:UNKNOWN_CA|BAD_CERTIFICATE|CERTIFICATE_UNKNOWN)/.test(i)?r(`The server does not trust the run's certificate fo\
r ${O}. Have it read SSL_CERT_FILE, or give it {{upstream}} as its base URL.`):i.includes("NO_APPLICATION_PROTOCOL")&&r(`The server would not speak HTTP/1.1 to ${O}. Routes cannot answer HTTP/2 or gRP\
C.`)}),f}function M(e){T++,a.add(e),u.set(e,performance.now()),e.on("error",()=>{}),e.once("close",()=>{a.delete(e),u.delete(e)})}function x(e,f){e.once("data",i=>{if(e.pause().unshift(i),i[0]===h){(0,U.
ph)(F,f,()=>I(f)).then(d=>d.emit("connection",e),()=>e.destroy());return}l.emit("connection",e),e.resume()}),e.resume()}function R(e){if(E.signal.aborted)return void e.destroy();M(e.setNoDelay()),x(e,
p)}function X({url:e="",headers:f,socket:i}){const d="encrypted"in i?"https":"http",O=new URL(e.startsWith("/")?`${d}://${f.host??m.vw}${e}`:e);return`${O.port===String(j)&&["127.0.0.1","localhost"].includes(
O.hostname)?`http://${m.vw}`:O.origin}${O.pathname}${O.search}`}async function at(e){const f=Object.fromEntries(Object.entries(e.headers).map(([d,O])=>[d,String(O)])),i={method:e.method??"GET",url:X(e),
headers:f};try{const d=await(0,g.x8)(e),O=await(0,g.TR)(i,(0,g.l1)(d,f["content-encoding"]));return await c(O,{message:e,bytes:d,signal:E.signal})}catch(d){if(d instanceof g.Ru)r(`The body of ${(0,m.uA)(
i)} ${d.message}.`);else if(e.complete)throw d;return{}}}async function lt(e,f){u.delete(e.socket),T++,S++;try{const{status:i,headers:d,body:O,delay:nt}=await at(e).finally(()=>S--);if(nt&&await(0,b.setTimeout)(
nt,void 0,{signal:E.signal}),i===void 0)return void f.destroy();f.sendDate=!1,f.statusCode=i;for(const[pt,ht]of Object.entries(d??{}))f.setHeader(pt,ht);f.end(O)}catch(i){E.signal.aborted||r((0,D.bD)(
i)),f.destroy()}}const et=(0,L.createServer)(R).listen(0,"127.0.0.1");await(0,Y.once)(et,"listening");const{port:j}=et.address();return{port:j,accept:R,activity:()=>T,isBusy:()=>S>0||[...u.values()].some(
e=>performance.now()-e<s),close(){E.abort(),et.close();for(const e of a)e.destroy()}}}var y=t(73024),P=t(48161),N=t(76760),tt=t(27128);const z=["HTTP_PROXY","HTTPS_PROXY","ALL_PROXY","http_proxy","htt\
ps_proxy","all_proxy"],G=["SSL_CERT_FILE","NODE_EXTRA_CA_CERTS","REQUESTS_CA_BUNDLE","CURL_CA_BUNDLE","AWS_CA_BUNDLE","HTTPLIB2_CA_CERTS","GIT_SSL_CAINFO","DENO_CERT"],rt=String.raw`"use strict";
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
`;function vt(o,p){const c=y.realpathSync.native((0,y.mkdtempSync)((0,N.join)((0,P.tmpdir)(),"mcp-eval-upstream-"))),[r,a]=[(0,N.join)(c,"authority.pem"),(0,N.join)(c,"preload.cjs")];(0,y.writeFileSync)(
r,p),(0,y.writeFileSync)(a,rt.replace("LISTENER_PORT",String(o)));const u=(T,S)=>Object.fromEntries(T.map(l=>[l,S]));function E(T,{env:S,sandbox_ports:l=[]}){const F=l.flatMap(x=>[`localhost:${x}`,`12\
7.0.0.1:${x}`]),$=[S.NO_PROXY??S.no_proxy,...F].filter(Boolean).join(","),I=S.NODE_OPTIONS??T.NODE_OPTIONS??"",M=I.includes("--use-bundled-ca")?"":"--use-openssl-ca";return{...T,...tt._,...S,...u(z,`h\
ttp://127.0.0.1:${o}`),...u(["NO_PROXY","no_proxy"],$),...u(G,r),NODE_OPTIONS:[`--require ${JSON.stringify(a)}`,M,I].filter(Boolean).join(" ")}}return{files:[r,a],env:E,remove:()=>(0,y.rmSync)(c,{recursive:!0,
force:!0})}}var mt=t(71199),it=t(19403),Rt=t(27848),W=t(39803),yt=t(59553),Pt=t(85623),Et=t(87497),Ct=t(67637),Tt=t(50110);const Dt=10;function dt(o){return{type:"upstream",passed:!1,message:o}}function Lt(o,{
offers:p,recording:c,redact:r,volatile:a}){const u=R=>(0,m.uA)((0,it.ri)(R,r)),E=(0,U.$z)(o,u),T=[...E.keys()].sort(),S=E.get(T[0]??"")?.[0],l=(0,W.pA)(p,({pattern:R})=>(0,W.Dz)(S,R));if(c&&(!l||l.recorded)){
const R=X=>r((0,m.Ko)([{...X,headers:{}}],a));return{...dt(`${c} has no answer to ${(0,Tt.XT)(T)}.${l?" The diff is with its nearest request.":""} If the request is right, run --record-upstream.`),...l?.
recorded&&{expected:R(l.recorded),received:R((0,it.ri)(S,r))}}}const F=T.slice(0,Dt).flatMap(R=>{const X=R.replaceAll(Ct.RG,"*");return[`  - when: ${/^[\w /.*%~@-]+$/.test(X)?X:JSON.stringify(X)}`,"  \
  reply: { json: {} }"]}),$=l?` The nearest is ${(0,W.Jb)(l.pattern)}.`:"",I=/^\S+ (?:localhost|127\.0\.0\.1):(\d+)/.exec(T[0]??"")?.[1],M=I?` To let it through to that local port, give the server san\
dbox_ports: [${I}].`:"",x=[`No route fits ${(0,Tt.XT)(T)}.${$}${M} To answer it, add:`,"upstream:",...F];return{...dt(x.join(`
`)),...l&&(0,W.v2)(S,l.pattern,r)}}function Mt(o,p,c){const r=`Nothing asked for the route ${(0,W.Jb)(o)}.`,a=(0,W.pA)(p,E=>(0,W.Dz)(E,o));if(!a)return`${r} No request came at all. If the server sent \
one, it ignores the proxy variables: use the sandbox, or give it {{upstream}} as its base URL.`;const u=(0,m.uA)((0,it.ri)(a,c));return(0,W.lA)(a,o)?`${r} An earlier route answered ${u}.`:`${r} The ne\
arest request was ${u}.`}const Ot=1e3,St=128,Nt=1e3,$t=3e3,It=3e4,At=2,xt=200,Bt=2**16,Kt={body:"",json:void 0,form:void 0},Ut={status:404,json:{message:"No upstream route of this test fits the reques\
t."}};let gt;async function Ft(o,p,c){const{cwd:r,redactor:a}=p,{tmp:u,fallback:E}=c,T=(0,Et._O)(o),S=(0,Et.TN)(o,p,c),F={literals:{...p.literals,...(0,Pt.U8)(u)},patterns:o.fixture.mask,at:Date.now()},
$=new Set,I=[];let M=[],x=0,R=[];async function X(n,C){if(x+=n.body.length,M.length>=Ot)throw new Error(`The step is past the limit of ${Ot} upstream requests.`);if(x>St*2**20)throw new Error(`The ste\
p's requests are past the limit of ${St} MB.`);let B;for(const ft of R)B??=await ft?.answer(n,C);if(B?.background)return B;const J=B?void 0:E?.(n),st=B??(0,mt.toAnswer)(J??Ut,r);return M.push({request:n,
status:st.status,isFitted:!!(B??J)}),I.length<xt&&I.push(n.body.length<Bt?n:{...n,...Kt}),st}gt??=ot();const at=await gt,lt=T.flatMap(n=>Array.isArray(n)?n.map(({when:C})=>C):[]),et=wt(lt).find(({hostname:n})=>(0,L.
isIP)(n))?.hostname??"127.0.0.1",j=await v({authority:at,namelessHost:et,answer:X,complain:n=>$.add(n)}),e=`http://127.0.0.1:${j.port}`;async function f(n){if(Array.isArray(n)){const B=n.filter(({background:J})=>J||
!E);return(0,mt.routeResponder)(jt(B,{tmp:u,upstream:e}),r)}if(n===void 0||E)return;const C={file:n,cwd:r,caseName:o.fixture.name,volatile:F};return S?(await t.e(5363).then(t.bind(t,35363))).recorder(
C,a):(await t.e(49).then(t.bind(t,52430))).replayer(C)}R=await Promise.all(T.map(f)).catch(n=>{throw j.close(),n});const i=R.flatMap(n=>n?.offers??[]),d=wt([...lt,...i.map(({pattern:n})=>n)]);setImmediate(
()=>{for(const n of[et,...d.slice(0,5).map(({hostname:C})=>C)])at.identityOf(n).catch(()=>{})});const O=vt(j.port,at.certificate);let nt=!1;async function pt({servers:n=[],expected:C,volatile:B=F}={}){
Array.isArray(C)&&await ct(()=>M.length>=C.length),await _t(j,n);const J=M,st=[...$].map(K=>dt(a.text(K)));[M,x]=[[],0],$.clear();const ft=J.filter(({isFitted:K})=>!K).map(({request:K})=>K),bt=T.find(
K=>typeof K=="string");ft.length>0&&st.push(Lt(ft,{offers:i,recording:bt,redact:a.text,volatile:B})),nt||=st.length>0;const Ht=J.map(({request:K,status:Wt})=>({...(0,it.Kh)(K,a.text,B),status:Wt}));return{
requests:J.map(({request:K})=>K),recorded:Ht,failures:st}}async function ht(){if(nt||E)return[];const n=()=>R[0]?.unused?.()??[];if(await ct(()=>n().length===0),S){if(await ct(()=>!j.isBusy(),performance.
now()+It),$.size>0)return[...$].map(a.text);for(const C of R)C?.finish?.()}return n().map(C=>a.text(Mt(C,I,a.text)))}return{url:e,ports:[...new Set(d.map(({port:n})=>Number(n)).filter(Boolean))],env:O.
env,files:O.files,accept:j.accept,take:pt,finish:ht,close(){j.close(),O.remove()}}}function jt(o,p){const c=a=>(0,Rt.BB)(a,p),r=a=>c(a.replace(/^(\S+ +)\{\{\s*upstream\s*\}\}/,"$1"));return o.map(({when:a,
...u})=>({...(0,yt.to)(u,c),when:(0,yt.to)(a,r)}))}function wt(o){return[...new Set(o.map(c=>`http://${(0,W.CI)(c).host}`))].filter(c=>URL.canParse(c)&&!/[*{]/.test(c)).map(c=>new URL(c))}async function ct(o,p=performance.
now()+Nt){for(;!o()&&performance.now()<p;)await(0,b.setTimeout)(At)}async function _t(o,p){const c=performance.now()+$t,r=()=>Promise.all(p.map(({connection:u})=>u.ping()));let a;do{if(await ct(()=>!o.
isBusy(),c),a=o.activity(),p.length===0)return;await r(),await(0,b.setTimeout)(At),await r(),await new Promise(setImmediate)}while(o.activity()!==a&&performance.now()<c)}})};

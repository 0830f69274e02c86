"use strict";exports.id=855,exports.ids=[855],exports.modules={95074:((J,U,s)=>{s.d(U,{K3:()=>e,YB:()=>d,qA:()=>f});const o=new Map;function d(){Promise.all([s.e(7419),s.e(5571)]).then(s.bind(s,45571)).catch(()=>{})}
async function f(M,_){const{compileSchema:u}=await Promise.all([s.e(7419),s.e(5571)]).then(s.bind(s,45571)),p=`${_} ${JSON.stringify(M)}`,a=o.get(p)??await u(M,_);return o.set(p,a),a}async function e(M,_){
return(await f(M,"server"))(_).map(({path:u,rule:p})=>`${u} ${p}`)}}),19403:((J,U,s)=>{s.d(U,{E3:()=>V,EZ:()=>c,FU:()=>I,Kh:()=>v,RW:()=>G,Ty:()=>ee,fp:()=>A,jh:()=>h,ri:()=>w});var o=s(28139),d=s(50110),
f=s(67637),e=s(65328),M=s(70289);const _=/madeup[0-9a-f]{34}/g,u=/(?<![\w-])(?:eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*|(?:gh[oprsu]_|github_pat_|glpat-|xox[abeprs]-|[rs]k_(?:live|test)_|sk-(?:ant|proj)-|AIza)[\w-]{16,})/g,
p=[/("([\w.-]{1,60})"\s{0,9}:\s{0,9}")([^"\\]*(?:\\.[^"\\]*)*)/g,/(?<=^|[?&#]|&amp;|\\u0026)(([\w.%[\]-]{1,60})=)([^&\s"\\<#]*)/g,/(<(?:\w{1,20}:)?([\w-]{1,60})(?: [^<>]{0,200})?>)([^<]+)(?=<\/)/g,/(\b([\w.-]{1,60})(?:\\+")?\s{0,9}:\s{0,9}\\+")([^"\\]*)/g],
a=/("([\w.-]{1,60})"\s{0,9}:\s{0,9})(\d{4,})(?![\d.])/g,$=/("([\w.-]{1,60})"\s{0,9}:\s{0,9})(\{[^{}]{0,8000}\}|\[[^[\]]{0,8000}\])/g,j=/(?:token|secret|password|passwd|passphrase|passcode|authorization|credentials?|cookie|signature|(?:api|access|secret|private|auth)_?key|_(?:pass|pwd|auth|jwt|bearer|sig))$/,
O=/(?:^_token|_signature|_auth|_credentials|_sig|_pass)$/,y=/^(?:[a-z]{1,5}|bearer|include|same-origin|[\p{L},.'-]+(?: [\p{L},.'-]{1,12})+)$/iu,D=/session|_sid$|app_?id|assertion|verifier|^_code$/,g=/(?:_(?:next|prev|previous|cursor|sync)|page|pagination|continuation|delta|skip|idempotency)_?(?:token|key)$/,
E=/^[A-Z][A-Z\d]*-\d+$/,l=/^(?:|undefined|null|none|nil|true|false)$/i,r=/^(?:bearer|basic|token|bot|digest|oauth|apikey|key|negotiate|ntlm|dpop|ssws|aws4-[\w-]+)(?: +|$)/i,t=8,n=/^(?:host|connection|keep-alive|content-length|transfer-encoding|accept-encoding|te|expect|proxy-.*|sec-fetch-mode)$/,
i=/(?:request|correlation|invocation|trace|span)-?id$|^(?:traceparent|tracestate|sentry-trace|baggage|b3|content-md5)$|idempotency|nonce|(?:^|-)(?:date|timestamp|content-sha256)$/,m=2e4;function I(S){
return`madeup${(0,o.s)(S).slice(0,34)}`}function A(S){return S.search(_)>=0}function c(S){return/^(?:[\w+=%-]{20,}|[a-z\d+/]{40,}=*)$/i.test(S)&&/\d/.test(S)&&/[a-z]/i.test(S)}function C(S){return(0,e.
D_)(S.replace(/%5[bd]/gi,"_")).slice(0,-1)}function B(S,W,R=!1){const L=C(S);return l.test(W)||g.test(L)||O.test(L)&&y.test(W)?!1:R&&L==="_key"?h(W)&&!E.test(W):j.test(L)||c(W)&&((0,e.n0)(S)||D.test(L))}
function G(S,W=()=>{}){const R=z=>(W(z),f.RG),L=(z,Y,N,F)=>/pass|secret/i.test(N)&&B(N,F)?`${Y}"${R(F)}"`:z,x=(z,Y,N,F)=>B(N.replace(/s$/,""),F)?Y+F.replace(/(?<=")[^"\\]{20,}(?=")/g,Q=>c(Q)?R(Q):Q):Y+
F.replace($,x);return p.reduce((z,Y)=>z.replace(Y,(N,F,Q,X)=>B(Q,X,F.endsWith("="))?F+R(X):N),S.replace(_,R).replace(u,R).replace(a,L).replace($,x))}function ee(S,W,R=()=>{}){return B(S,W)?(R(W),f.RG):
G(W,R)}function V(S,W,R=()=>{}){const L=r.exec(W)?.[0]??"",x=W.slice(L.length);if(!((0,e.n0)(S)||B(S,W)||/^bearer /i.test(W))||l.test(x)||g.test(C(S)))return G(W,R);const Y=/^basic/i.test(L)?Buffer.from(
x,"base64").toString().split(":").slice(1):[],N=/cookie$/.test(S)?x.split(";",S==="cookie"?void 0:1):[];for(const F of[x,...Y,...N.map(Q=>Q.replace(/^[^=]*=/,""))])R(F);return L+f.RG}function h(S){return S.
length>=t&&!/^[a-z]{1,15}$|\s/i.test(S)}function w(S,W,R=()=>{}){const L=new Set,x=[],z=q=>ne=>{L.add(q),q.startsWith("header")&&h(ne)&&x.push(ne),R(ne)},Y=(q,ne,ae=G)=>{const T=ae(W(ne),z(q)),P=x.reduce(
(K,k)=>K.replaceAll(k,f.RG),T);return P!==ne&&L.add(q),P},N=Object.entries(S.headers).filter(([q])=>!n.test(q)).map(([q,ne])=>[q,i.test(q)?"<varies>":Y(`header ${q}`,V(q,ne,z(`header ${q}`)))]),F=b(S.
url,Y("url",S.url)),Q=S.form!==void 0&&S.json===void 0,X=Object.entries(Q?S.form??{}:{}).map(([q,ne])=>[Y("body",q),ne.map(ae=>Y("body",ae,(T,P)=>ee(q,T,P)))]),re=Q?"":Y("body",S.body);return{method:S.
method,url:F,headers:Object.fromEntries(N),...re&&{body:re},...Q&&{form:Object.fromEntries(X)},...L.size>0&&{credentials:[...L].sort()}}}function b(S,W){return/^https?:\/\//.test(W)&&URL.canParse(W)?W:
`${new URL(S).protocol}//${f.RG}/${W.replace(/^(?:https?:\/\/)?[^/?]*\/?/,"")}`}function v(S,W,R){const L=F=>{if(F.length<=m)return F;const Q=(0,M.Zp)(F,R);return`${(0,d.$Q)(Q,m)}
<cut, sha256 ${(0,o.s)(Q).slice(0,16)}>`},{body:x,form:z,...Y}=w(S,W),N=z&&Object.entries(z).map(([F,Q])=>[F,Q.map(L)]);return{...Y,...x&&{body:L(x)},...N&&{form:Object.fromEntries(N)}}}}),14285:((J,U,s)=>{
s.d(U,{Mk:()=>p,Rj:()=>j,X$:()=>u,sq:()=>$});var o=s(77598),d=s(59553),f=s(68551),e=s(70289);const M=/<timestamp:[a-z-]+>/g,_=2**16;function u(O,y){const D=(0,e.gC)(O,y),g=(0,e.fJ)(D);return g===void 0?
D:a((0,d.dj)(g,2))}function p(O){const{output:y,structured:D,structured_text:g,result:E}=O;if(g===void 0)return O;const r=Array.isArray(E?.content)&&E.content.some(t=>(0,d.OW)(t)&&t.text)?y:y.replace(
g,()=>JSON.stringify(D));return{...O,output:r,structured_text:void 0}}const a=O=>(0,d.__)(O,'"$1"');function $(O){return(0,f.N5)(O.replace(M,"<timestamp>"),()=>"<timestamp>")}function j(O,y,D,g){const E=(0,e.
UN)(O,y),l=E===g?.text&&!(0,d.Xd)(E)?g.value:(0,e.fJ)(E),r=(0,o.createHash)("sha256");let t,n="";const i=A=>{const[c,C]=[(0,d.__)(A),$(a(A))];n.length<=D&&(n+=c),C!==c&&(t??=r.copy()),t?.update(C),r.update(
c)};let m=l===void 0?E:"";l!==void 0&&(0,d.QR)(l,A=>{m+=A,!(m.length<_)&&(i(m),m="")}),i(m);const I=r.digest("hex");return{start:n,stable:I,coarse:t?.digest("hex")??I}}}),67637:((J,U,s)=>{s.d(U,{RG:()=>d,
er:()=>_,gd:()=>f,vE:()=>e});var o=s(11816);const d="***",f=String.raw`(?!undefined)[A-Za-z][A-Za-z_-]{3,30}[A-Za-z\d]{2}\d{0,3}`,e=String.raw`[^\s"]{6,}`,M=4;function _(u,p,a=f){if(!p.includes(d))return u;
const[$,j]=[u.split(`
`),p.split(`
`)],[O,y]=[new Set($),new Set(j)],D=new Set;for(const E of y){const l=E.split(d);if(l.length===1||O.has(E))continue;const r=l.slice(0,M+1).map(o.$),t=new RegExp(`^${r.join(`(${a}|\\*{3})`)}${r.length===
l.length?"$":""}`),n=$.find(i=>!y.has(i)&&t.test(i));for(const i of t.exec(n??"")?.slice(1)??[])D.add(i)}return[...D].filter(E=>!p.includes(E)).sort((E,l)=>l.length-E.length).reduce((E,l)=>E.replaceAll(
l,d),u)}}),4409:((J,U,s)=>{s.d(U,{$:()=>d});var o=s(59553);function d({ttlMs:f,cacheScope:e,_meta:M,..._}){const{"io.modelcontextprotocol/serverInfo":u,...p}=(0,o.D7)(M);return{..._,...e===void 0&&f!==
void 0&&{ttlMs:f},...Object.keys(p).length>0&&{_meta:p}}}}),73811:((J,U,s)=>{s.d(U,{Ko:()=>u,Pf:()=>_,uA:()=>M,vw:()=>f,zE:()=>e});var o=s(94343),d=s(70289);const f="upstream",e=o.Ikc({method:o.YjP(),
url:o.YjP(),headers:o.g1P(o.YjP(),o.YjP()),body:o.lqM(o.YjP()),form:o.lqM(o.g1P(o.YjP(),o.YOg(o.YjP()))),credentials:o.lqM(o.YOg(o.YjP())),status:o.lqM(o.aig())});function M({method:a,url:$}){const{host:j,
pathname:O}=new URL($);return`${a} ${j===f?"":j}${O}`}function _(a){const $=Object.create(null);for(const[j,O]of a)$[j]??=[],$[j].push(O);return $}function u(a,$){return a.map(j=>p(j,$)).sort().join(`\

`)}function p({method:a,url:$,headers:j,body:O,form:y={}},D){const{host:g,origin:E,pathname:l,searchParams:r}=new URL($),t=i=>(0,d.Zp)(i,D),n=(i,m)=>Object.keys(m).sort().flatMap(I=>[m[I]??[]].flat().
map(A=>t(`${i} ${I}: ${A}`)));return[t(`${a} ${g===f?"":E}${l}`),...n("header",j),...n("query",_(r)),...n("form",y),...O?[t(O)]:[]].join(`
`).replaceAll(`
`,`
  `)}}),65328:((J,U,s)=>{s.d(U,{D_:()=>m,T_:()=>C,_Z:()=>S,c_:()=>G,n0:()=>I,o0:()=>A,wj:()=>n});var o=s(73024),d=s(76760),f=s(59553),e=s(67637);const M=6,_=16,u=new RegExp(`(?:${["(?:token|secret|pas\
sword|passwd|passphrase|passcode|credential|cookie)s?(?:value|id|string|hash)?","(?<!mon|tur|don|hoc|joc|whis|hot|sort|primary|foreign)keys?","(?<!by|com|over|under|sur|multi|single)pass","pwd?|auth|a\
uthorization|creds?|jwt|bearer|mnemonic","_(?:pat|dsn|sig|signature|webhook|salt|pepper|psk|pin)","_(?:sk|hook|hook_url)(?=_$)"].join("|")})(?=_)`),p=/(?:_(?:max|min|num|total|input|output|thinking|budget|context)_(?:[a-z]+_)?|max)tokens_/,
a=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,$=/^_(?:(?:old)?pwd|input_key|git_config_key)_$/,j=/(?<!hook|secret)_(?:url|uri|host|endpoint|domain)_$/,O=[String.raw`(?<=(?:http|ws)s?://[^\s/]*)\d{1,5}[/?#]`,
String.raw`\d{1,5}(?:/[^\s@?]{0,256})?\?`,"(?:[{<$][^@]{0,40})?/"].join("|"),y=new RegExp(String.raw`(://[^\s/:@"[]{0,256}:)(?!${O})([^\s@"]{1,256}(?:@[^\s@"/?,]{1,64}){0,4})(?=@)`,"g"),D=/((?<![\w.-])[\w.-]{1,64}:)(?!\/\/)([^\s"]{1,256}?)(?=@(?:tcp[46]?|unix)\()/g,
g=/((?:password|pwd) ?= ?)('[^'"\n]{1,256}'|\{[^}"\n]{1,256}\}|[^\s;&"'\\]{1,256})/gi,E=/(?:^|[\s;"'])(?:host|hostaddr|server|dbname|database|data source|user id|uid|dsn)=/i,l=200,r=/\b(?:(?:gh[pousr]|npm)_[A-Za-z\d]{36}|github_pat_\w{22}|(?:glpat|xox[abprs]|sk-ant|sk-proj)-[\w-]{20}|[sr]k_live_\w{20}|AIza[\w-]{35})[\w-]*/g,
t=/-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w+/=\s\\]{40,8000}-----END [A-Z ]{0,20}PRIVATE KEY-----/g;function n(R){return i(R,()=>e.RG).replace(r,e.RG).replace(t,e.RG)}function i(R,L){const x=(F,Q,X)=>Q+
L(X),z=R.includes("@"),Y=z?R.replace(y,x):R,N=z&&/@(?:tcp[46]?|unix)\(/.test(R)?Y.replace(D,x):Y;return R.includes("=")?N.replace(g,(F,Q,X,re,q)=>{const ne=q.slice(Math.max(0,re-l),re+F.length+l);return E.
test(ne)?x(F,Q,X):F}):N}function m(R){return`_${R.replace(/([a-z])([A-Z])/g,"$1_$2")}_`.toLowerCase().replace(/[^a-z]+/g,"_")}function I(R){const L=m(R),x=[a,$,j,p];return u.test(L)&&!x.some(z=>z.test(
L))}function A(R){return Object.entries(R).flatMap(([L,x=""])=>{const z=I(L)&&!((0,d.isAbsolute)(x)&&(0,o.existsSync)(x)),[,Y="",N=""]=/^(bearer|basic|token) +(\S{8,})$/i.exec(x)??[];return[...z?[x,...V(
x)]:[],...z||/bearer/i.test(Y)?[N]:[],...ee(x),...h(x),...c(x),.../(?:^|\s)--?\w/.test(x)&&/\s/.test(x)?B(W(x)):[]].filter(b)})}function c(R){const L=[];return i(R,x=>(L.push(x.replace(/^['{](.*)['}]$/,
"$1")),e.RG)),L}function C(R){return[...B(R),...R.flatMap(L=>A({argument:L}))]}function B(R){return R.flatMap((L,x)=>{const[,z="",Y=R[x+1]]=/^(-[\w.-]+)(?:=(.*))?$/s.exec(L)??[],[,N="",F]=/^([\w-]+)(?:: *|=)(.+)$/s.
exec(L)??[],Q=Y?.startsWith("--")?void 0:Y;return A({[z]:Q,[N]:F})})}function G(R){return Object.values(R).filter(L=>L!==void 0&&L.length>=_&&!v(L))}function ee(R){const L=R.startsWith("{")?(0,f.qF)(R):
void 0,x=(0,f.OW)(L)?Object.entries(L).map(([z,Y])=>[z,(0,f.e1)(Y)]):Array.from(R.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),z=>z.slice(1).filter(Boolean));return A(Object.
fromEntries(x.map(([z,Y])=>[`field ${z}`,Y])))}function V(R){const L=Array.from(R.matchAll(/^\s*(?:export )?[A-Za-z_]\w*=(["']?)(.+?)\1\s*$/gm),F=>F[2]??""),x=R.startsWith("[")?(0,f.qF)(R):void 0,z=!/^[{-]|:\/\//.
test(R),N=(Array.isArray(x)?x.map(f.e1):z?R.split(/[,;\s]+|^[\w.@-]+:/):[]).map(F=>F.replace(/^[\w-]+=(?=[^=])/,"")).filter(F=>/^(?=.*[\d_-]).{8}/.test(F));return[...L,...N]}function h(R){if(!R.includes(
"://")||!URL.canParse(R))return[];const{username:L,password:x,search:z,searchParams:Y}=new URL(R),N=x||(L.length>=_?L:""),F=new URLSearchParams(`=${N.replaceAll("+","%2B")}`).get("")??"",Q=Array.from(
z.matchAll(/([^?&=]+)=([^&]*)/g),X=>X.slice(1));return[N,F,...[Q,Y].flatMap(X=>A(Object.fromEntries(X)))]}const w=/^(?:enabled|disabled|default|required|optional|postgres|password|secret)$/i;function b(R){
return R.trim().length>=M&&!w.test(R)}function v(R){const L=/^\/[^/]+\//.exec(R)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.test(R)||(0,o.existsSync)(L??R)}function S(R){return C(
W(R))}function W(R){return(R.match(/(?:"[^"]*"|'[^']*'|[^\s"';&|]|&(?![&\s]))+/g)??[]).map(x=>x.replace(/"([^"]*)"|'([^']*)'/g,"$1$2"))}}),80826:((J,U,s)=>{s.d(U,{W:()=>M,s:()=>e});var o=s(59553);const d=/\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z_[\w-]{1,100}\.(?:json|partial\.json|unfinished)/,
f=/\.\d{3}Z_/,e=a=>new Date(a).toISOString().replaceAll(":","-");function M(a){if(!f.test(a)||!d.test(a))return a;const $=(0,o.qF)(a);return typeof $=="object"?JSON.stringify(u($)):_(a)}function _(a){
const $=[`
`,","," "].find(j=>a.trim().includes(j))??`
`;return a.split($).filter(j=>!d.test(j)).join($)}function u(a){if(typeof a=="string")return M(a);if(Array.isArray(a))return a.filter(j=>!p(j)).map(u);if(!(0,o.OW)(a))return a;const $=Object.entries(a).
filter(([j])=>!d.test(j));return Object.fromEntries($.map(([j,O])=>[j,u(O)]))}function p(a){return(typeof a=="object"&&a?Object.values(a):[a]).some(j=>typeof j=="string"&&d.test(j)&&!j.includes(`
`))}}),68551:((J,U,s)=>{s.d(U,{N5:()=>y,fP:()=>E,gU:()=>g});const o=String.raw`\d{1,2}:\d\d:\d\d`,d="(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)",f=/\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?/g,
e=new RegExp([f.source,String.raw`\b${d} \w{3} \d\d \d{4} ${o} GMT[+-]\d{4}(?: \([\w ]{1,60}\))?`,String.raw`\b${d}, \d\d \w{3} \d{4} ${o} GMT`,String.raw`\b(?:\d{1,2}/\d{1,2}/\d{4}, )?${o}\s[AP]M\b`].
join("|"),"g"),M=/:\d\d\s(?:GMT|[AP]M)/,_=/(?<![\d.])\d{10}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g,u=/\d\d\d\d\d\d\d\d\d\d/,p={10:"s",13:"ms",16:"us",19:"ns"},a=864e5,$=[45,60,90,120,180,365,366,730,731],j=31,
O=3e5;function y(t,n){return/\d:\d\d/.test(t)?t.replace(M.test(t)?e:f,n):t}function D(t,n){return u.test(t)?t.replace(_,i=>n(i,Number(i.slice(0,10))*1e3)):t}function g(t,n,i){return D(y(t,m=>i("timest\
amp",m)),(m,I)=>Math.abs(I-n)<a?i("timestamp",m):m)}function E(t,n,i){const m=A=>n.some(c=>l(A-c)),I=y(t,A=>{const c=r(A);return c==="clock"||m(Date.parse(A.replace(/,(?=\d)/,".").replace("\u202F"," ")))?
i(`timestamp:${c}`,A):A});return D(I,(A,c)=>m(c)?i(`timestamp:${p[A.replace(/\..*/,"").length]}`,A):A)}function l(t){const n=Math.round(t/a),i=Math.abs(n)<=j||$.includes(Math.abs(n));return Math.abs(t)<
a||i&&Math.abs(t-n*a)<O}function r(t){return t[4]==="-"?`${t[10]==="T"?"iso":"sql"}${/[Z+-]/.test(t.slice(16))?"":"-local"}`:t.includes("GMT")?t.includes(",")?"http":"js":t.includes("/")?"locale":"clo\
ck"}}),15609:((J,U,s)=>{s.d(U,{a:()=>d,p:()=>o});function o(f){return f.flatMap(e=>e.role==="tool"?[e.call]:[])}function d(f){return f.flatMap(e=>e.role==="assistant"?[e.text]:[])}}),70289:((J,U,s)=>{
s.d(U,{UN:()=>y,Zp:()=>g,cM:()=>$,fJ:()=>l,gC:()=>O,hM:()=>j});var o=s(59553),d=s(11816),f=s(80826),e=s(68551);const M=/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,_=/-[0-9a-f]{4}-[0-9a-f]{4}-/i,u=/(localhost:|127\.0\.0\.1:|\[::1\]:)(\d{5})\b/g,
p=String.raw`(?<!(?<!\\)[\w.])`,a=r=>`<${r}>`;function $(r,t,n=a){let i=r;for(const m of t)i=(0,d.F)(`The mask /${m}/`,()=>i.replace(new RegExp(m,"g"),I=>I&&n("masked",I)));return i}function j(r,t,n=a){
let i=r;for(const[m,I]of Object.entries(t).sort(([A],[c])=>c.length-A.length)){if(!i.includes(m))continue;const A=new RegExp(`${p}${(0,d.$)(m)}(?![\\w-])`,"g");i=i.replace(A,c=>n(I,c))}return i}function O(r,t,n=a){
return(0,e.gU)(D(r,t,n),t.at,n)}function y(r,t,n=a){const{at:i,also_at:m=i}=t;return(0,e.fP)(D((0,f.W)(r),t,n),[i,m],n)}function D(r,{literals:t,patterns:n},i){const m=j($(r,n,i),t,i);return(_.test(m)?
m.replace(M,I=>i("uuid",I)):m).replace(u,(I,A,c)=>A+i("port",c))}function g(r,t){const n=y(r,t),i=l(n);return i===void 0?n:(0,o.__)((0,o.dj)(i,2))}const E=/(?<![-\d.])[-\d.]*(?:<[a-z:-]+>[-\d.]*)+/g;function l(r){
if(!/^\s*[[{]/.test(r))return;const t=(0,o.yO)(r,o.w4),n=i=>i.includes("<timestamp:")?(0,o.w4)(i):`"${i}"`;return(0,o.qF)(t)??(0,o.qF)((0,o.ak)(t,E,n))}}),72856:((J,U,s)=>{s.d(U,{Bo:()=>e,RI:()=>M,hA:()=>u,
yo:()=>_});var o=s(78552),d=s(59553),f=s(11816);function e(){return"was changed"}function M(p,a){const $=new Set(a.map(j=>(0,d.dj)(j)));return p.filter(j=>!$.has((0,d.dj)(j)))}function _(p){try{return new RegExp(
p),[]}catch(a){return[`is not a JavaScript regular expression: ${(0,o.bD)(a).split(": ").at(-1)}.`]}}function u(p){const a=_(p);return a.length>0?a:!/(?<!\[)\^|\$|\\B|\(\?<?[=!]/.test(p.replace(/^\^/,
""))&&(0,f.F)("The pattern",()=>new RegExp(p).test(""))?["matches every text, so it cannot fail."]:[]}}),87931:((J,U,s)=>{s.d(U,{FN:()=>l,rf:()=>E,u:()=>g});var o=s(94343),d=s(4409),f=s(59553),e=s(40193),
M=s(50110),_=s(72856),u=s(98260);const p=20;function a(r,t,n){return{passed:!1,message:r,expected:(0,f.dj)(t,2),received:(0,f.dj)(n,2)}}function $(r,t,n,i){return{description:`${n} A list needs one fo\
r each item, in any order; [] means none.`,shape:o.KCZ([i,o.YOg(i)]),problems:m=>(0,e.c3)(m).some(f.Im)?["has an empty mapping. For none, write []."]:[],check(m,I){const[A,c]=[(0,e.c3)(m),I[r]??[]];if((0,u.
v9)(c,A))return{passed:!0,message:`The server sent the expected ${t}s`};if(c.length===0)return a(`The server sent no ${t}`,A,[]);const C=`The server sent ${(0,M.U9)(c.length,t)}, but ${A.length>0?"not\
 as":"none was"} expected`,B=A.length>0?(0,u.Hb)(c,A):c.slice(0,p);return a(C,A,B)},loosening:(m,I)=>(0,u.v9)((0,e.c3)(I),(0,e.c3)(m))?void 0:"no longer checks all that it did"}}const j=o.rej({method:(0,e.
uK)("The notification's method, such as notifications/progress.",e.Uq),params:(0,e.uK)("What its parameters hold.",e.o$)}),O={description:"The whole result, with its content blocks and _meta, holds at\
 least this.",shape:e.o$,problems:r=>(0,f.Im)(r)?["is empty, so it checks nothing."]:[],check(r,{result:t}){return t?(0,u.v9)(t,r)?{passed:!0,message:"The result holds the expected values"}:a("The res\
ult does not hold the expected values",r,(0,u.Hb)(t,r)):{passed:!1,message:"There is no result to match"}},loosening:(r,t)=>(0,u.v9)(t,r)?void 0:"no longer checks all that it did"},y={description:"The\
 whole result, as compact JSON, is at most this many bytes.",shape:e.Cq,check(r,{result:t,output:n}){const i=Buffer.byteLength(t?JSON.stringify((0,d.$)(t)):n),m=i<=r;return{passed:m,message:`The resul\
t is ${(0,M.U9)(i,"byte")}, ${m?"within":"over"} ${r}`}},loosening:(r,t)=>t>r?`rose from ${r} to ${t}`:void 0},D={description:"The server refuses the call with this HTTP status, or, for 200, answers i\
t.",shape:o.Whr().check(o.YPB(r=>r===200||r>=400&&r<600,"must be 200, or from 400 to 599.")),check(r,{http_status:t,output:n}){return t===r?{passed:!0,message:`The HTTP status is ${r}`}:t===void 0?{passed:!1,
message:"The call was not made over HTTP"}:{passed:!1,message:`The HTTP status is ${t}, not ${r}`,expected:`HTTP ${r}`,received:`HTTP ${t}
${n}`}},loosening:_.Bo},g={elicited:$("elicited","elicitation","The server asks the user, with at least this.",e.o$),sampled:$("sampled","sampling request","The server asks the model, with at least th\
is.",e.o$),notified:$("notified","notification","The server sends this notification.",j),result_match:O,max_bytes:y,http_status:D};function E({error:r,http_status:t}){return(r??!1)!==!1||Number(t)>=400}
function l({faults:r=[],advice:t,error:n},i){return(t&&n&&r.length===0&&!E(i)?[t]:r).map(({key:I,message:A})=>({type:I,passed:!1,message:A}))}}),9625:((J,U,s)=>{s.d(U,{m:()=>d});var o=s(78552);async function d(f){
const e=await Promise.allSettled(f),M=e.flatMap(p=>p.status==="fulfilled"?[p.value]:[]),_=M.some(({passed:p})=>!p),u=e.filter(p=>p.status==="rejected").find(({reason:p})=>!(_&&p instanceof o.Wz));if(u)
throw u.reason;return M}}),69924:((J,U,s)=>{s.d(U,{AR:()=>l,QY:()=>c,Qh:()=>C,U1:()=>A,jo:()=>ee,o_:()=>y});var o=s(94343),d=s(43759),f=s(95074),e=s(78552),M=s(59553),_=s(11816),u=s(40193),p=s(50110),
a=s(72856),$=s(98260);const j=10,O=/^(?:\$(?:schema|id|comment|defs)|definitions|title|description|default|examples|deprecated)$/;function y({output:h,structured:w}){return w===void 0?(0,M.qF)(h):w}function D(h){
return(w,b)=>{const v=y(b);return v!==void 0?h(w,v):{passed:!1,message:"The output is not JSON, and there is no structuredContent",expected:(0,M.dj)(w,2),received:b.output}}}function g(h){return typeof h==
"number"?Math.abs(h)>Number.MAX_SAFE_INTEGER&&Math.abs(h)<=2**64:typeof h=="object"&&h!==null&&Object.values(h).some(g)}function E(h){return g(h)?["has an integer too large to compare exactly. Check i\
ts digits, in quotes, with output_contains."]:[]}const l={description:"The JSON holds at least this: objects may have more keys, and lists more items, in any order.",shape:o.KCZ([u.o$,o.YOg(u.P8),o.YjP().
check(d.Fk(/^\{\{.*\}\}$/,"must be a mapping or a list."))]),problems:h=>(0,M.Im)(h)?[`is empty. To expect empty JSON, write json_path: { $: ${(0,M.dj)(h)} }.`]:E(h),check:D((h,w)=>(0,$.v9)(w,h)?{passed:!0,
message:"The JSON holds the expected values"}:{passed:!1,message:"The JSON does not hold the expected values",expected:(0,M.dj)(h,2),received:(0,M.dj)((0,$.Hb)(w,h),2)}),loosening:(h,w)=>(0,$.v9)(w,h)?
void 0:"no longer checks all that it did"};function r(h,w){return`${h}: ${w===void 0?"(nothing)":(0,M.dj)(w,2)}`}async function t(h){const{JSONPathEnvironment:w}=await s.e(393).then(s.t.bind(s,50393,19));
return new w({maxRecursionDepth:1e3}).compile(h)}function n(h,w,b){const v=()=>Array.from(h.lazyQuery(b),({value:S})=>S);return/\b(?:match|search)\(/.test(w)?(0,_.F)(w,v):v()}async function i(h,w,b){const v=await t(
h),S=n(v,h,w);return v.singularQuery()||S.length===1&&!Array.isArray(b)?S[0]:S.length>0||await m(v,w)?S:void 0}async function m({environment:h,segments:w},b){const{JSONPathQuery:v}=await s.e(393).then(
s.t.bind(s,50393,19)),S=w.findIndex(R=>!new v(h,[R]).singularQuery()),W=new v(h,w.slice(0,S)).match(b)?.value;return typeof W=="object"&&W!==null}async function I(h){try{return await t(h),[]}catch(w){
const b=h.startsWith("$")?"":" A path starts with $, as in $.items[0].id.";return[`has the invalid JSONPath "${h}": ${(0,e.bD)(w)}.${b}`]}}const A={description:"The value at each JSONPath (RFC 9535) e\
quals this. A filter that selects nothing gives [].",shape:u.o$,async problems(h){return(0,M.Im)(h)?["is empty, so it cannot fail."]:[...E(h),...(await Promise.all(Object.keys(h).map(I))).flat()]},check:D(
async(h,w)=>{const b=[];for(const[v,S]of Object.entries(h)){const W=await i(v,w,S),R=(0,M.Vk)(W,[])&&!(await t(v)).singularQuery();(0,M.Vk)(W,S)||b.push({path:v,wanted:S,found:R?void 0:W})}return b.length===
0?{passed:!0,message:`As expected at ${(0,p.XT)(Object.keys(h))}`}:{passed:!1,message:(0,p.XT)(b.map(({path:v,found:S})=>`${v} ${S===void 0?"selects nothing":"differs"}`)),expected:b.map(({path:v,wanted:S})=>r(
v,S)).join(`
`),received:b.map(({path:v,found:S})=>r(v,S)).join(`
`)}}),loosening(h,w){const b=(0,a.RI)(Object.entries(h),Object.entries(w)).map(([v])=>v);return b.length>0?`dropped or changed ${(0,p.XT)(b)}`:void 0}},c={description:"This JSONPath, or each of these,\
 selects nothing. A null is something.",shape:(0,u.h9)(u.Uq),problems:async h=>(await Promise.all((0,u.c3)(h).map(I))).flat(),check:D(async(h,w)=>{const b=[];for(const v of(0,u.c3)(h)){const[S]=n(await t(
v),v,w);S!==void 0&&b.push({path:v,found:S})}return b.length===0?{passed:!0,message:`Nothing at ${(0,p.XT)((0,u.c3)(h))}`}:{passed:!1,message:`The JSON has ${(0,p.XT)(b.map(({path:v})=>v))}, which it \
must not`,expected:b.map(({path:v})=>r(v,void 0)).join(`
`),received:b.map(({path:v,found:S})=>r(v,S)).join(`
`)}}),loosening(h,w){const b=(0,a.RI)((0,u.c3)(h),(0,u.c3)(w));return b.length>0?`no longer checks ${(0,p.XT)(b)}`:void 0}};function C(h,w){const b=w.slice(0,j),v=new Map(b.map(({path:S,value:W})=>[S,
W]));return{passed:!1,message:`${h}: ${(0,p.XT)(w.map(({path:S,rule:W})=>`${S} ${W}`))}`,expected:[...new Set(b.map(({path:S,rule:W})=>`${S}: ${W}`))].join(`
`),received:[...v].map(([S,W])=>r(S,W)).join(`
`)}}function B(h){return Object.entries(h).filter(([w])=>!O.test(w))}function G(h){const w=B(h).map(([b])=>b);return w.every(b=>/properties$|^required$/i.test(b))?"object":w.every(b=>/(items|contains)$/i.
test(b))?"array":void 0}const ee={description:"The JSON satisfies this JSON Schema (2020-12 or draft-07). Formats are checked.",shape:u.o$,async problems(h){try{await(0,f.qA)(h,"fixture")}catch(b){return[
`is not a valid JSON Schema: ${(0,e.bD)(b)}`]}const w=([b,v])=>!["const","not"].includes(b)&&(0,M.Im)(v);return B(h).every(w)?["accepts any JSON, so it checks nothing."]:[]},check:D(async(h,w)=>{const b=(await(0,f.
qA)(h,"fixture"))(w),v=G(h);return v&&b.push(...(await(0,f.qA)({type:v},"fixture"))(w)),b.length===0?{passed:!0,message:"The JSON satisfies the schema"}:C("The JSON breaks the schema",b)}),loosening:(h,w)=>(0,M.
Vk)(V(h),V(w))?void 0:(0,a.Bo)()};function V(h){if(!(0,M.OW)(h))return h;const{title:w,description:b,$comment:v,...S}=h;return S}}),56621:((J,U,s)=>{s.d(U,{k:()=>j,s:()=>O});var o=s(57975),d=s(94343),
f=s(43759),e=s(78552),M=s(59553),_=s(40193),u=s(50110),p=s(72856),a=s(75436);const $=d.YjP().check(f.Fk(/\S/,"must not be empty.")),j={called_tool_with:{description:"Some successful call to the tool h\
as at least these arguments.",...y(d.rej({tool:_.Uq,args:_.o$})),method:"toHaveCalledToolWith",fromArguments:(n,i)=>({tool:r(n),args:t(i)}),tools:E,match:(n,{tool:i,args:m={}},I)=>a.qR(n,i,m,I)},called_tool_once:{
description:"Exactly one call to the tool succeeded, and it has at least these arguments.",...y(d.KCZ([_.Uq,d.rej({tool:_.Uq,args:d.lqM(_.o$)})])),method:"toHaveCalledToolOnce",fromArguments:(n,i)=>({
tool:r(n),args:i===void 0?i:t(i)}),tools:E,match(n,i,m){const{tool:I,args:A}=g(i);return a.hz(n,I,A,m)},countsCalls:!0},never_called_tool:{description:"The model never tried to call the tool.",...y(_.
Uq),method:"toNeverHaveCalledTool",fromArguments:r,tools:E,match:a.os,isAbsence:!0},failed_tool_call:{description:"At least one call to the tool failed.",...y(_.Uq),method:"toHaveFailedToolCall",fromArguments:r,
tools:E,match:a.gq},said:{description:"An assistant turn contains this text, ignoring case and spacing, or matches this regular expression.",...y(d.KCZ([$,d.rej({matches:_.Uq})])),problems:n=>(0,_.c3)(
n).flatMap(i=>typeof i=="string"?[]:(0,p.hA)(i.matches)),coerce:n=>(0,_.c3)(n).map(i=>typeof i=="number"?String(i):i),method:"toHaveSaid",fromArguments(n){if(o.types.isRegExp(n)||l(n))return n;throw new e.
eb("toHaveSaid takes a text that is not blank, or a RegExp.")},match:(n,i)=>a.ag(n,typeof i=="object"&&"matches"in i?new RegExp(i.matches):i)},judgment:{description:"A judging model finds that the con\
versation meets these criteria.",...y($),method:"toPassJudgment",fromArguments(n){if(l(n))return n;throw new e.eb("toPassJudgment takes criteria as text.")}},called_tools_in_order:{description:"These \
tools were called successfully in this order, with any others in between.",...D((0,_.Nu)(_.Uq)),method:"toHaveCalledToolsInOrder",fromArguments:(...n)=>n.map(r),tools:n=>n,match:a.UB},called_no_tools:{
description:"The model never tried to call any tool.",...D(d.euz(!0)),method:"toHaveCalledNoTools",fromArguments:()=>!0,match:a.Yu,isAbsence:!0}};function O({isAbsence:n},i,m,I){const{pass:A,message:c}=m?
a.ze(i):i;return I&&(!!n!==m||!A)?{passed:!1,message:`${c}
${I}`}:{passed:A,message:c}}function y(n){return{shape:(0,_.h9)(n),itemsOf:_.c3,loosening(i,m){const I=(0,p.RI)((0,_.c3)(i),(0,_.c3)(m)).map(A=>(0,M.dj)(A));return I.length>0?`no longer checks ${(0,u.
XT)(I)}`:void 0}}}function D(n){return{shape:n,itemsOf:i=>[i],loosening:p.Bo}}function g(n){return typeof n=="string"?{tool:n}:n}function E(n){return[g(n).tool]}function l(n){return $.safeParse(n).success}
function r(n){if(typeof n=="string")return n;throw new e.eb("A tool's name must be a string.")}function t(n){if((0,M.OW)(n)&&typeof n.asymmetricMatch!="function")return n;throw new e.eb("Give the argu\
ments as a plain object. It may leave some out, and hold asymmetric matchers.")}}),91449:((J,U,s)=>{s.d(U,{Yx:()=>X,zz:()=>ae,bn:()=>re});var o=s(95074),d=s(78552),f=s(50110),e=s(94343),M=s(43759),_=s(
59553),u=s(40193),p=s(72856);const a={description:"The step's own tool has this name.",shape:u.Uq,check(T,{target:P}){return P===T?{passed:!0,message:`Called "${P}"`}:{passed:!1,message:`Called "${P}"\
, not "${T}"`,expected:T,received:P}},loosening:p.Bo},$={description:"The call takes less than this many milliseconds. The server's start is not counted.",shape:e.aig().check(M.Tx(0)),check(T,{duration_ms:P}){
const K=P<T;return{passed:K,message:`Took ${Math.floor(P)} ms, ${K?"":"not "}under ${T} ms`}},loosening:(T,P)=>P>T?`rose from ${T} to ${P} ms`:void 0},O={description:"A model, asked with prompt_templa\
te, scores the output at least min_score.",shape:e.rej({prompt_template:u.Uq,min_score:e.aig().check(M.qm(0),M.Zm(1)),model:(0,u.uK)("The judging model.",u.Uq),expected:(0,u.uK)("The text that {expect\
ed} stands for.",u.Qq)}),hasEffects:!0,problems({prompt_template:T,min_score:P,expected:K}){const k=[],H=Z=>String(T).includes(Z);return H("{actual}")||k.push("has no {actual} in its prompt_template, \
so the judge never sees the output."),H("{expected}")&&K===void 0&&k.push('uses {expected} but has no "expected".'),P===0&&k.push("has a min_score of 0, so it cannot fail."),k},check:(T,{judge:P,output:K})=>P(
T,K),loosening(T,P){return P.min_score<T.min_score?`min_score fell from ${T.min_score} to ${P.min_score}`:(0,_.Vk)(T,{...P,min_score:T.min_score})?void 0:(0,p.Bo)()}};var y=s(87931),D=s(73024),g=s(76760),
E=s(66903),l=s(69924),r=s(11816);function t(T){return(0,f.XT)(T.map(P=>JSON.stringify(P)),10)}function n(T){const P=(0,u.c3)(T);return P.length===0||P.includes("")?["is empty, so it checks nothing."]:
[]}function i(T,P,K){const k=(0,u.c3)(T).filter(H=>!(0,u.c3)(P).some(Z=>K(H,Z)));return k.length>0?`no longer checks ${t(k)}`:void 0}const m={description:"The output contains this text, or each of the\
se. Case matters.",shape:(0,u.h9)(u.Uq),problems:n,check(T,{output:P}){const K=(0,u.c3)(T).map(_.e1),k=K.filter(Z=>!P.includes(Z));return k.length===0?{passed:!0,message:`Output contains ${t(K)}`}:{passed:!1,
message:`Output does not contain ${t(k)}`,expected:k.join(`
`),received:P}},loosening:(T,P)=>i(T,P,(K,k)=>k.includes(K))};function I(T,P){const K=T.indexOf(P);if(K<0)return P;const k=T.indexOf(`
`,K+P.length);return T.slice(T.lastIndexOf(`
`,K)+1,k<0?void 0:k)}function A(T){return typeof T=="string"?[T]:typeof T=="object"&&T!==null?Object.values(T).flatMap(A):[]}const c={description:"Neither the output nor structuredContent contains thi\
s text, or any of these. Case matters.",shape:(0,u.h9)(u.Uq),problems:n,check(T,{output:P,structured:K,redact:k}){const H=K===void 0?P:[P,JSON.stringify(K),...A(K)].join(`
`),Z=(0,u.c3)(T).map(_.e1),oe=Z.filter(te=>H.includes(te));if(oe.length===0)return{passed:!0,message:`Output does not contain ${t(Z)}`};const ie=`${oe.some(te=>P.includes(te))?"Output":"structuredCont\
ent"} contains ${t(oe)}, which it must not`,ce=k(H);return{passed:!1,message:ie,expected:"",received:oe.map(te=>I(ce,te)).join(`
`)}},loosening:(T,P)=>i(T,P,(K,k)=>K.includes(k))},C={description:"The output is exactly this text, untrimmed.",shape:u.Qq,check(T,{output:P}){const K=(0,_.e1)(T);if(P===K)return{passed:!0,message:"Ou\
tput equals the expected text"};const k=Z=>Z.replace(/\s+/g,"");return{passed:!1,message:`Output differs from the expected text${k(P)===k(K)?" in white space or line endings only":""}`,expected:K,received:P}},
loosening:p.Bo},B={description:"This JavaScript regular expression, without flags, is found in the output.",shape:u.Uq,problems:T=>(0,p.hA)((0,_.e1)(T)),check(T,{output:P}){const K=new RegExp((0,_.e1)(
T));return(0,r.F)(`${K}`,()=>K.test(P))?{passed:!0,message:`Output matches ${K}`}:{passed:!1,message:`Output does not match ${K}`,expected:`${K}`,received:P}},loosening:p.Bo},G={description:"The call \
fails, with an isError result or a JSON-RPC error. Text must be found in the error's message.",shape:e.KCZ([e.zMY(),u.Uq]),problems:T=>typeof T=="string"?n(T):[],isActive:T=>T!==!1,check(T,{error:P,output:K}){
const k=T===!0?"":(0,_.e1)(T),H=k?`an error containing ${t([k])}`:"an error";return P&&K.includes(k)?{passed:!0,message:`The call gave ${H}`}:{passed:!1,message:`Expected ${H}, but the call ${P?"gave \
another error":"succeeded"}`,expected:k||H,received:K}},loosening(T,P){if(!(T===!0||P!==!0&&(0,_.e1)(P).includes((0,_.e1)(T))))return`no longer checks ${t([(0,_.e1)(T)])}`}},ee={contains:m,not_contains:c,
equals:C,matches:B,json_match:l.AR},V=e.KCZ([u.Qq.check(M.Fk(/^(?:absent|present)$/,"must be absent, present, or a mapping such as { contains: \u2026 }.")),e.rej(Object.fromEntries(Object.entries(ee).
map(([T,{shape:P}])=>[T,e.lqM(P)])))]);function h(T){return typeof T=="string"?[]:Object.entries(T).map(([P,K])=>[P,ee[P],K])}async function w(T,P){if(!(0,E.iN)(T))return[`has "${T}", which is not a p\
ath inside {{tmp}}, such as data/log.txt.`];if(typeof P!="string"&&h(P).length===0)return[`checks nothing of ${T}. Write present if it must only exist.`];const K=h(P).map(async([k,H,Z])=>(await H.problems?.(
Z)??[]).map(oe=>`has a "${k}" for ${T} that ${oe}`));return(await Promise.all(K)).flat()}async function b(T,P,K){if(K.tmp===void 0)throw new Error("the case has no {{tmp}}");const k=(0,g.join)(K.tmp,T),
H=(0,D.statSync)(k,{throwIfNoEntry:!1}),Z=ie=>[{passed:!1,message:`${T} ${ie}`}];if(P==="absent")return H?Z("exists, which it must not"):[];if(!H)return Z("does not exist");if(P==="present")return[];if(!H.
isFile())return Z("is not a file");const oe={...K,output:(0,D.readFileSync)(k,"utf8"),structured:void 0};return(await Promise.all(h(P).map(([,ie,ce])=>ie.check(ce,oe)))).filter(({passed:ie})=>!ie).map(
ie=>({...ie,message:ie.message.replace(/^(?:Output|The output|The JSON)/,()=>T)}))}function v(T,P){return P===void 0||T==="absent"||P==="absent"?T!==P:h(T).some(([K,k,H])=>{const Z=typeof P=="string"?
void 0:P[K];return Z===void 0||!(0,_.Vk)(H,Z)&&k.loosening(H,Z)!==void 0})}const S={description:"What is in {{tmp}} after the call, by relative path: absent, present, or checks of the file's text.",shape:e.
g1P(u.Qq,V),async problems(T){return Object.keys(T).length===0?["is empty, so it cannot fail."]:(await Promise.all(Object.entries(T).map(P=>w(...P)))).flat()},async check(T,P){const K=(await Promise.all(
Object.entries(T).map(([H,Z])=>b(H,Z,P)))).flat();return K.length===0?{passed:!0,message:`As expected: ${(0,f.XT)(Object.keys(T))}`}:{...K.find(({received:H})=>H!==void 0),passed:!1,message:K.map(({message:H})=>H).
join("; ")}},loosening(T,P){const K=Object.entries(T).flatMap(([k,H])=>v(H,P[k])?k:[]);return K.length>0?`checks less of ${(0,f.XT)(K)}`:void 0}};var W=s(9625),R=s(19403),L=s(73811),x=s(39803),z=s(98260);
const Y=20;function N(T,P){const K=(0,z.HO)(T,P,x.lA),k=new Set(K.values());return{missing:P.filter((H,Z)=>!k.has(Z)),spare:T.filter((H,Z)=>!K.has(Z))}}const F={description:"All the requests that the \
step sends upstream, in any order. [] for none.",shape:e.YOg(x.YY),problems:T=>T.some(P=>(0,_.Im)(P))?["has an empty mapping, which any request fits. For none, write []."]:[],check(T,{requests:P,redact:K}){
if(!P)return{passed:!1,message:"Requests can be seen only for a server that the case starts"};const{missing:k,spare:H}=N(P,T);if(k.length+H.length===0)return{passed:!0,message:`Sent ${(0,f.U9)(P.length,
"request")}, as expected`};const Z=te=>(0,L.uA)((0,R.ri)(te,K)),oe=k.slice(0,Y).map(te=>{const se=(0,x.pA)(H,de=>(0,x.Dz)(de,te));return se?(H.splice(H.indexOf(se),1),{...(0,x.v2)(se,te,K),fault:`Sent\
 ${Z(se)}, but not as expected`}):{expected:(0,x.Jb)(te),received:"",fault:`Did not send ${(0,x.Jb)(te)}`}}),ue=H.map(Z),ie=[...oe.map(({fault:te})=>te),...ue.length>0?[`Sent ${(0,f.XT)(ue)}, which no\
 pattern expects`]:[]],ce=te=>te.filter(Boolean).join(`
`)||"(nothing)";return{passed:!1,message:ie.slice(0,3).join(". "),expected:ce(oe.map(({expected:te})=>te)),received:ce([...oe.map(({received:te})=>te),...ue])}},loosening(T,P){return P.length!==T.length?
`now expects ${(0,f.U9)(P.length,"request")}, not ${T.length}`:(0,z.HO)(P,T,x.M0).size===T.length?void 0:"no longer checks all that it did"}};var Q=s(11002);const X={output_contains:m,output_not_contains:c,
output_equals:C,output_matches:B,json_match:l.AR,json_path:l.U1,json_absent:l.QY,schema_match:l.jo,error:G,snapshot:Q.g,files:S,requests:F,...y.u,tool_called:a,latency_under:$,llm_judge:O};async function re(T,P,K=[]){
const k=[...K,...(0,y.FN)(P,T)];if(P.error!==void 0&&!(0,y.rf)(T)&&!P.faults&&k.push({type:"error",...ne(P)}),!P.error&&P.outputSchema!==void 0&&P.outputSchema!==null){const se=await ae(P.outputSchema,
P.structured);se&&k.push({type:"output_schema",...se})}const Z=k.length>0,oe=([se,de],he)=>{const le=X[se];if(!le)throw new Error(`"${se}" is not an assertion`);return le.isActive?.(de)===!1||Z&&le.hasEffects?
[]:[q(se,le,de,he).then(fe=>({type:se,...fe}))]},ue=Object.entries(T).filter(([se])=>se!=="snapshot");if(k.push(...await(0,W.m)(ue.flatMap(se=>oe(se,P)))),T.snapshot===void 0)return k;const ce=P.snapshot.
mode==="check"||k.every(({passed:se})=>se)?P:{...P,snapshot:{...P.snapshot,mode:"keep"}};k.push(...await Promise.all(oe(["snapshot",T.snapshot],ce)));const te=Object.keys(T);return k.sort((se,de)=>te.
indexOf(se.type)-te.indexOf(de.type))}async function q(T,P,K,k){try{const[H]=await P.problems?.(K)??[];return H?{passed:!1,message:`${T} ${H}`}:await P.check(K,k)}catch(H){if(P.hasEffects)throw H;return{
passed:!1,message:`${T} could not be checked: ${(0,d.bD)(H)}`}}}function ne({error:T,output:P,redact:K}){return{passed:!1,message:`The call gave ${T==="result"?"an isError result":"a JSON-RPC error"}:\
 ${(0,f.$Q)(K(P),1e3)||"(no message)"}`}}async function ae(T,P){if(P===void 0)return{passed:!1,message:"The tool declares an outputSchema, but the result has no structuredContent"};try{const K=(await(0,o.
qA)(T,"server"))(P);return K.length>0?(0,l.Qh)("The result breaks the tool's outputSchema",K):void 0}catch(K){return{passed:!1,message:`The tool's outputSchema cannot be used: ${(0,d.bD)(K)}`}}}}),11002:((J,U,s)=>{
s.d(U,{P:()=>O,g:()=>l});var o=s(73024),d=s(76760),f=s(94343),e=s(14285),M=s(67637),_=s(70289),u=s(86344),p=s(28139),a=s(59553);const $="__snapshots__",j=9216;function O(r,t){const n=t.toLowerCase().replace(
/[^a-z0-9_-]/g,"_").slice(0,60),i=n===t?n:`${n}~${(0,p.s)(t).slice(0,8)}`;return(0,d.join)((0,d.dirname)(r),$,`${(0,d.basename)(r)}.${i}.txt`)}function y(r){const t=n=>String.fromCharCode(j+n.charCodeAt(
0));return r.replace(/[^\t\n -\uffff]|\n$/g,t)}function D({output:r,structured:t,structured_text:n,volatile:i,redact:m},I=_.Zp){const A=[I(m(r),i)];if(t!==void 0&&(n||!(0,a.Vk)(t,(0,a.qF)(r)))){const c=I(
m(n??JSON.stringify((0,a.to)(t,m))),i);(c!==A[0]||!n)&&A.push("--- structuredContent ---",c)}return E(Buffer.from(`${y(A.join(`
`))}
`))}function g(r,t,{redact:n,hidesWords:i}){const m=n(r);return r===t||m===(i?t:(0,M.er)(t,m))}function E(r){return new TextDecoder().decode(r).replaceAll(`\r
`,`
`).replace(/(?<!\n)\n+$/,"")}const l={description:"The masked output equals its file under __snapshots__, which --update-snapshots writes.",shape:f.zMY(),hasEffects:!0,isActive:r=>r,check(r,t){const{file:n,
mode:i}=t.snapshot,m=`${$}/${(0,d.basename)(n)}`,I=D(t),A=(0,o.existsSync)(n)?E((0,o.readFileSync)(n)):void 0;if(A!==I&&(i==="update"||i==="write-missing"&&A===void 0))return(0,u.vK)(n,`${I}
`),{passed:!0,message:`${A===void 0?"Wrote":"Updated"} ${m}`};const c={passed:!0,message:`Output matches ${m}`};if(A!==void 0&&g(A,I,t))return c;const C=D((0,e.Mk)(t),e.X$);if(A!==void 0&&g(A,C,t))return c;
const[B,G]=A===void 0?[`${m} is missing`,"Run with --update-snapshots and commit it"]:[`Output differs from ${m}`,"If that is intended, run with --update-snapshots"];return{passed:!1,message:`${B}. ${i===
"keep"?"It is written only when the step's other assertions pass":G}`,expected:A??"",received:A?.includes("<timestamp>")?C:I}},loosening:()=>{}}}),98260:((J,U,s)=>{s.d(U,{HO:()=>f,Hb:()=>e,v9:()=>d});
var o=s(59553);function d(u,p){return Array.isArray(p)?!Array.isArray(u)||p.length>u.length?!1:(0,o.Im)(p)?(0,o.Im)(u):f(u,p,d).size===p.length:(0,o.OW)(p)?(0,o.OW)(u)?(0,o.Im)(p)?(0,o.Im)(u):Object.entries(
p).every(([a,$])=>Object.hasOwn(u,a)&&d(u[a],$)):!1:u===p}function f(u,p,a){const $=new Map;let j=0;const O=(y,D)=>{const g=[];for(let l=0;l<u.length;l++){const r=(j+l)%u.length;if(!(D.has(r)||!a(u[r],
p[y]))){if($.has(r)){g.push(r);continue}return $.set(r,y),j=r+1,!0}}for(const l of g)D.add(l);const E=g.find(l=>O($.get(l),D));return E!==void 0&&$.set(E,y),E!==void 0};for(const y of p.keys())O(y,new Set);
return $}function e(u,p){if(Array.isArray(u)&&Array.isArray(p)&&!(0,o.Im)(p))return M(u,p);if(!(0,o.OW)(u)||!(0,o.OW)(p))return u;const a=Object.entries(p).filter(([$])=>Object.hasOwn(u,$));return a.length===
0?u:Object.fromEntries(a.map(([$,j])=>[$,e(u[$],j)]))}function M(u,p){const a=f(u,p,d),$=new Set(a.values()),j=u.filter((O,y)=>!a.has(y));return p.flatMap((O,y)=>{if($.has(y))return[O];const D=j.map(E=>_(
E,O)),g=D.indexOf(D.reduce((E,l)=>Math.max(E,l),0));return j.splice(g,1).map(E=>e(E,O))})}function _(u,p){return!(0,o.OW)(u)||!(0,o.OW)(p)?0:Object.entries(p).filter(([a,$])=>d(u[a],$)).length}}),75436:((J,U,s)=>{
s.d(U,{MH:()=>y,UB:()=>$,Yu:()=>a,ag:()=>j,bh:()=>e,gq:()=>p,hz:()=>M,os:()=>u,qR:()=>_,ze:()=>O});var o=s(15609),d=s(59553),f=s(11816);function e(t,n,i=d.Vk){return Object.entries(n).every(([m,I])=>i(
t[m],I))}function M(t,n,i,m){const[I,...A]=g(t).filter(C=>C.name===n),c=I!==void 0&&A.length===0&&e(I.arguments,i??{},m);return D(t,c,`call "${n}" exactly once${i?` with ${r(i)}`:""}`)}function _(t,n,i,m){
const I=g(t).some(A=>A.name===n&&e(A.arguments,i,m));return D(t,I,`call "${n}" with ${r(i)}`)}function u(t,n){const i=(0,o.p)(t).some(m=>m.name===n);return O(D(t,i,`call "${n}"`))}function p(t,n){const i=(0,o.
p)(t).some(m=>m.name===n&&m.failed!==void 0);return D(t,i,`make a call to "${n}" that fails`)}function a(t){return O(D(t,(0,o.p)(t).length>0,"call a tool"))}function $(t,n){if(n.length===0)throw new Error(
"Name at least one tool whose order to check");const i=g(t).reduce((A,c)=>c.name===n[A]?A+1:A,0),m=i>0?` after "${n[i-1]}"`:"",I=i<n.length?`, but no call to "${n[i]}" succeeded${m}`:"";return D(t,!I,
`call ${n.map(A=>`"${A}"`).join(", then ")}${I}`)}function j(t,n){const i=(0,o.a)(t),m=typeof n=="string",I=m?i.some(C=>l(C).includes(l(n))):(0,f.F)(`The regex ${n}`,()=>i.some(C=>C.search(n)>=0)),A=i.
map(C=>JSON.stringify(C)),c=E("It said:",A)??"It said nothing.";return y(I,m?`say ${JSON.stringify(n)}`:`say something matching ${n}`,c)}function O({pass:t,message:n,negatedMessage:i}){return{pass:!t,
message:i,negatedMessage:n}}function y(t,n,i){return{pass:t,message:`Expected the model to ${n}.
${i}`,negatedMessage:`Expected the model not to ${n}.
${i}`}}function D(t,n,i){const m=(0,o.p)(t).map(({name:I,arguments:A,failed:c})=>`${I} ${JSON.stringify(A)}${c===void 0?"":` (failed: ${c})`}`);return y(n,i,E("Calls made:",m)??"No tool was called.")}
function g(t){return(0,o.p)(t).filter(({failed:n})=>n===void 0)}function E(t,n){return n.length>0?[t,...n.map((i,m)=>`  ${m+1}. ${i}`)].join(`
`):void 0}function l(t){return t.toLowerCase().trim().replace(/\s+/g," ")}function r(t){return JSON.stringify(t,(n,i)=>typeof i?.asymmetricMatch=="function"?i.toAsymmetricMatcher?.()??`${i}<${i.sample}\
>`:i)}}),45954:((J,U,s)=>{s.d(U,{E6:()=>e,O3:()=>p,Tq:()=>y,gL:()=>E,hH:()=>D,i_:()=>O,kO:()=>a});var o=s(94343),d=s(40193),f=s(50110);const e="none",M=o.rej({client_id:d.Uq,client_secret:d.Uq.check(o.
q0y("The client's secret, usually as ${VARIABLE}.")),scope:(0,d.uK)("The scopes to ask for, with spaces between them. Default: those that the server names.",d.Uq),issuer:(0,d.uK)("The authorization se\
rver, which alone gets the secret. Default: the server's origin.",d.Uq)}),_=(0,d.uK)("Sign in with OAuth client credentials.",M),u=o.rej({headers:(0,d.uK)("HTTP headers to send in place of the server'\
s credentials.",o.g1P(d.Qq,d.Qq)),oauth:_}),p={oauth:_,identities:(0,d.uK)("Other callers, by the name that a step's auth gives.",o.g1P(d.Qq,u))},a={roots:(0,d.uW)("The folders or file: URIs that the \
client offers as its roots.",o.YOg(d.Uq))},$=o.rej({action:o.k5n(["accept","decline","cancel"]),content:(0,d.uK)("The form's values, for accept.",d.o$)}),j=o.KCZ([d.Qq,o.rej({content:d.P8.check(o.q0y(
"An MCP content block, or a list of them.")),model:(0,d.uK)("The name of the model that is said to have answered.",d.Uq),stopReason:(0,d.uK)("Why it stopped. Default: endTurn.",d.Uq)})]),O={elicit:(0,d.
uK)("The user's answer when the server asks, or a list of answers in turn.",(0,d.h9)($)),sample:(0,d.uK)("The model's answer to a sampling request, or a list of answers in turn.",(0,d.h9)(j))},y={auth:(0,d.
uK)(`Who makes the call: one of the server's identities, or ${e}.`,d.Uq)};function D(l){if(l.url===void 0)return["oauth","identities"].filter(n=>l[n]).map(n=>`"${n}" does nothing for a server without \
"url".`);const r=Object.entries(l.identities??{}).flatMap(([t,n])=>t===e?[`"${e}" means no credentials, so no identity can have that name.`]:!n.oauth&&Object.keys(n.headers??{}).length===0?[`The ident\
ity "${t}" needs "headers" or "oauth".`]:g(n));return[...g(l),...r]}function g({oauth:l,headers:r={}}){const t=[];return l&&Object.keys(r).some(n=>n.toLowerCase()==="authorization")&&t.push('"oauth" s\
ets the Authorization header, so "headers" cannot.'),l?.issuer&&!/^(?:https?:\/\/.|\$\{)/i.test(l.issuer)&&t.push('"issuer" must start with http:// or https://.'),t}function E({elicit:l,sample:r,auth:t,
expect:n},i){const m=c=>Object.keys(c).filter(C=>c[C]!==void 0),I=[];if(i.length===0&&I.push(...m({elicit:l,sample:r}).map(c=>`"${c}" needs a server.`)),[l??[]].flat().some(({action:c,content:C})=>C&&
c!=="accept")&&I.push('"content" goes only with "action: accept".'),!i.some(({url:c})=>c)){const c=m({auth:t,http_status:n.http_status});return[...I,...c.map(C=>`"${C}" needs a server with "url".`)]}const A=[
e,...i.flatMap(({identities:c})=>Object.keys(c??{}))];return t!==void 0&&!A.includes(t)&&I.push(`"${t}" is not one of the server's "identities".${(0,f.au)(t,A)}`),I}}),61839:((J,U,s)=>{s.d(U,{Gu:()=>I,
Hj:()=>C,Mi:()=>G,ZG:()=>A,_s:()=>w,mF:()=>i,n$:()=>h,vP:()=>m,zU:()=>y});var o=s(94343),d=s(43759),f=s(72932),e=s(40193),M=s(56621),_=s(91449),u=s(45954),p=s(66903),a=s(98650),$=s(65463);const j=o.g1P(
e.Qq,e.Qq),O=o.KCZ([o.zMY(),e.Qq.check(d.Fk(/^auto$/,"must be auto, true or false."))]),y=o.rej({command:(0,e.uK)("The program to start. Its arguments go in args.",e.Uq),args:(0,e.uW)("The command's a\
rguments.",o.YOg(e.Qq)),env:(0,e.uW)("Variables to add to the inherited environment.",j),cwd:(0,e.uK)("The folder to start the command in.",e.Uq),url:(0,e.uK)("The address of a remote server or, with \
command, of the one that it starts on {{port}}.",e.Uq),headers:(0,e.uW)("HTTP headers to send to url.",j),...u.O3,transport:(0,e.uK)("How to speak to url: Streamable HTTP or the older SSE.",o.k5n(["ht\
tp","sse"])),protocol:(0,e.uK)("The protocol generation or revision to speak. Default: auto.",e.Qq.check(d.Fk(/^(?:auto|legacy|modern|\d{4}-\d\d-\d\d)$/,"must be auto, legacy, modern or a revision suc\
h as 2025-06-18."))),sandbox:(0,e.uK)("Whether its cases run in the sandbox. Default: as the config says.",O),sandbox_ports:(0,e.uK)("Local ports that it can still reach from the sandbox.",o.YOg(e.Cq.
check(d.Zm(65535)))),upstream:(0,e.uK)("The APIs behind it, for all its cases and probes: routes, or a HAR file to replay.",$.f),startup_timeout:(0,e.uK)("Milliseconds that the server may take to star\
t.",e.Rz)}),D=o.KCZ([e.Qq.check(d.Fk(/^[^/]+\/./,"must be provider/name, such as anthropic/claude-sonnet-5-5.")),o.rej({provider:e.Uq,name:e.Uq,base_url:(0,e.uK)("The endpoint's address.",e.Uq),api_key:(0,e.
uK)("The key, usually as ${VARIABLE}.",e.Qq)})]),g={mask:(0,e.uW)("Regular expressions for text to leave out of snapshots and output diffs.",E(e.Uq)),model:(0,e.uK)("The model that holds conversations\
.",D),judge_model:(0,e.uK)("The model that judges. Default: model.",D)};function E(b){return o.KCZ([b,o.YOg(b)])}function l(b){return Object.fromEntries(Object.entries(b).map(([v,S])=>[v,(0,e.uK)(S.description,
S.shape)]))}const r=l(M.k),t={id:(0,e.uK)("The step's name, unique in its case. Later steps need it to use this one's result.",e.Uq),description:(0,e.uW)("What the step is for.",e.Qq),timeout:(0,e.uK)(
"Milliseconds that the step may take.",e.Rz),...u.i_},n={...t,...u.Tq,until:(0,e.uK)("Call again until expect holds.",o.rej({timeout:(0,e.uK)("Milliseconds to keep trying. Default: the step's timeout.",
e.Rz),every:(0,e.uK)("Milliseconds between tries. Default: 200.",e.Rz)})),expected_output:(0,e.uK)("The step's output in a case without a server. It is never an assertion.",e.Qq),expect:(0,e.uW)("What\
 must be true of the result.",o.rej(l(_.Yx)))},i={tool:o.rej({tool:e.Uq.check(o.q0y("The tool to call.")),input:(0,e.uW)("The tool's arguments.",e.o$),...n}),resource:o.rej({resource:e.Uq.check(o.q0y(
"The URI of the resource to read.")),...n}),prompt:o.rej({prompt:e.Uq.check(o.q0y("The prompt to get.")),input:(0,e.uW)("The prompt's arguments, which are all text.",j),...n}),request:o.rej({request:e.
Uq.check(o.q0y("The MCP method to call, such as completion/complete.")),input:(0,e.uW)("The request's parameters.",e.o$),...n}),say:o.rej({say:e.Uq.check(o.q0y("What the user says to the model.")),...t,
expect:(0,e.uW)("What must be true of the conversation so far.",o.rej({...r,not:(0,e.uK)("Matchers that must not hold.",o.rej(r))}))})},m=o.rej({use:e.Uq.check(o.q0y("A file with a list of steps, whic\
h take this one's place.")),description:t.description}),I=o.rej({together:(0,e.Nu)(e.P8).check(o.q0y("Calls that overlap on one session.")),description:t.description}),A=["before","steps","after"],c=1e4,
C=o.rej({each:(0,e.uK)("A case for each row, with {{row.KEY}} for its values.",(0,e.Nu)(e.o$).check(o.YPB(b=>b.length<=c,`has more rows than the limit of ${c}.`)))}),B=o.mee(o.KCZ([e.zO,o.rej({threshold:(0,e.
uW)("The lowest passing score; null for no verdict. Default: 0.5.",e.zO),strict:(0,e.uK)("Only a perfect score passes.",o.zMY())})])),G=o.rej({name:e.Uq.check(o.q0y("The case's name, unique in the sui\
te.")),description:(0,e.uW)("What the case is for.",e.Qq),server:(0,e.uK)("The server to test, its name, or a list of those; or simulated. Default: the config's server.",(0,e.h9)(o.KCZ([e.Uq,y]))),steps:(0,e.
uK)("The steps, which run in order.",(0,e.Nu)(e.P8)),upstream:(0,e.uK)("The APIs behind the server: routes, or a HAR file to replay.",$.f),...u.kO,before:(0,e.uW)("Steps that prepare the case. If one \
fails, the others do not run.",o.YOg(e.P8)),after:(0,e.uW)("Steps that clean up. They run whatever happened, on a new process if need be.",o.YOg(e.P8)),...C.shape,tags:(0,e.uW)("Words for --tag and --\
skip-tag.",E(e.Qq.check(d.Fk(/^[^\s,]+$/,"must be one word. Write several as a list.")))),needs_env:(0,e.uW)("Variables without which the case is skipped.",E(e.Qq.check(d.Fk(/^[A-Za-z_]\w*$/,"must be \
a variable's name, such as STAGING_TOKEN.")))),files:(0,e.uW)("What to put into {{tmp}} first, by relative path: text, or a file or folder to copy.",p.vN),known_failure:(0,e.uW)("Why the case fails. I\
t stays out of the pass rate, and fails once it passes.",o.KCZ([o.zMY().check(o.YPB(b=>!b,"must give the reason, as text.")),e.Uq])),draft:(0,e.uK)("Validate and list the case, but do not run it.",o.zMY()),
...g,system_prompt:(0,e.uW)("The model's system prompt.",e.Qq),temperature:(0,e.uK)("The model's temperature. Default: 0.",o.aig().check(d.qm(0),d.Zm(2))),max_steps:(0,e.uK)("The most model turns for \
one say step. Default: 8.",e.Cq),repeat:(0,e.uK)("How many times to run the case. Default: 1.",e.Cq.check(d.Zm(1e3))),min_passes:(0,e.uK)("How many of those runs must pass. Default: all.",e.Cq),stubs:(0,e.
uW)("Answers for the model's tool calls, by tool. When none fits, the real tool answers.",o.g1P(e.Qq,(0,e.Nu)(o.rej({when:(0,e.uK)("Arguments that the call must have.",e.o$),output:e.P8})))),metrics:(0,e.
uW)("Judged scores, each with its threshold, or null for a score without a verdict.",o.rej({mcp_use:(0,e.uK)("How well the tools and their arguments were chosen.",B),multi_turn_mcp_use:(0,e.uK)("The s\
ame, for each exchange of the conversation.",B),task_completion:(0,e.uK)("The share of the user's tasks that were done.",B)})),transcript:(0,e.uK)("A JSON file with a conversation to score, in place o\
f steps.",e.Uq)}),ee={text:()=>e.Uq,path:()=>e.Uq,count:()=>e.Cq,milliseconds:()=>e.Rz,"count or auto":()=>o.KCZ([e.Cq,e.Qq.check(d.Fk(/^auto$/,"must be a whole number or auto."))]),rate:()=>o.KCZ([e.
zO,e.Qq.check(d.Fk(/^(?:100(?:\.0+)?|\d\d?(?:\.\d+)?) ?%$/,"must be a number from 0 to 1, without quotes, or a percentage such as 95%."))]),switch:()=>o.zMY(),"switch or auto":()=>O,choice:b=>o.k5n(b),
rules:b=>o.YOg(o.k5n(b)),"lint levels":()=>o.mee(o.g1P(e.Qq,o.k5n(["error","warning","off"])))};function V({value:b,help:v,default:S}){const W=S===void 0||typeof S=="object"?v:`${v} Default: ${S}.`;return(0,e.
uK)(W,ee[b.kind](b.choices??[]))}const h=o.rej(Object.fromEntries(f.wn.map(([b,v])=>[b,V(v)]))),w=o.rej({server:(0,e.uK)("The server of the fixtures that name none, or simulated.",o.KCZ([e.Uq,y])),servers:(0,e.
uW)("Servers that fixtures can name.",o.g1P(e.Qq,y)),...h.shape,probe:(0,e.uK)("Also call every tool with generated input, in the sandbox: true, or hints.",o.KCZ([o.zMY(),a.m])),...g})}),66903:((J,U,s)=>{
s.d(U,{Ul:()=>a,iN:()=>p,vN:()=>u});var o=s(73024),d=s(76760),f=s(94343),e=s(40193),M=s(27848),_=s(33047);const u=f.g1P(e.Qq,f.KCZ([e.Qq,f.rej({from:e.Uq.check(f.q0y("The file or folder to copy, from \
the working directory."))})]));function p($){return!d.win32.isAbsolute($)&&!/^\.\.(?:\/|$)|^[a-z]:|^\{\{\s*tmp/i.test(d.posix.normalize($.replaceAll("\\","/")))}function a($,j,O,y){for(const[D,g]of Object.
entries(O)){const E=n=>(0,_.z8)($,[...j,D],n),l=typeof g=="string"?void 0:(0,d.resolve)(y,g.from),r=l!==void 0&&(0,o.statSync)(l,{throwIfNoEntry:!1})?.isDirectory(),t=/^\.$|\/$/.test(d.posix.normalize(
D.replaceAll("\\","/")));if((!p(D)||t&&!r)&&E(`"${D}" must be the path of a file inside {{tmp}}, such as data/seed.txt.`),typeof g!="string"){(0,o.existsSync)(l??"")||E(`${g.from} does not exist. Path\
s start at the working directory.`);continue}for(const n of(0,M.Qf)(g).filter(({kind:i})=>i!=="tmp"))E(`A file is written before anything runs, so it can use {{tmp}} but not ${n.text}.`)}return O}}),27848:((J,U,s)=>{
s.d(U,{BB:()=>D,Ct:()=>y,Mz:()=>j,Qf:()=>O,U8:()=>a});var o=s(59553),d=s(11816),f=s(50110),e=s(69924);const M=/\{\{\s*(?:steps\.|(?:tmp|port|upstream)(?![\w-]))[^{}]*\}\}?/g,_=/\.([^.[\]]+)|\[(\d+)\]|\["([^"]*)"\]|\['([^']*)'\]/g,
u=new RegExp(String.raw`^steps\.(.+?)\.(?:output|(json|match)((?:${_.source})*))$`),p=1e3,a="{{tmp}}, {{port}}, {{upstream}}, {{steps.<id>.output}}, {{steps.<id>.json.<path>}} or {{steps.<id>.match.<g\
roup>}}";function $(r){const t=r.endsWith("}}")&&r.length<=p?r.slice(2,-2).trim():"";if(t==="tmp"||t==="port"||t==="upstream")return{kind:t,text:r};const[,n,i="output",m=""]=u.exec(t)??[];return n===void 0?
{kind:"malformed",text:r}:{kind:i,text:r,step:n,path:j(m)}}function j(r){return[...r.matchAll(_)].map(t=>t.slice(1).join(""))}function O(r){return(r.match(M)??[]).map($)}function y(r,t){if(typeof r=="\
string"){const[n]=O(r);return n?.text===r?g(n,t):D(r,t)}return Array.isArray(r)?r.map(n=>y(n,t)):(0,o.OW)(r)?Object.fromEntries(Object.entries(r).map(([n,i])=>[D(n,t),y(i,t)])):r}function D(r,t){return r.
replace(M,n=>(0,o.e1)(g($(n),t)))}function g(r,t){const n=A=>{throw new Error(`Cannot fill ${r.text}: ${A}`)};if(r.kind==="malformed")return n(`write ${a}`);if(!("step"in r))return t[r.kind]??n(`this \
case has no ${r.kind}`);const i=t.steps?.get(r.step)??n(`step "${r.step}" has not run`);if(r.kind==="output")return i.output;if(r.kind==="match"){const[A="0"]=r.path,{pattern:c,output:C}=i;if(c===void 0)
return n(`step "${r.step}" has no output_matches`);const B=(0,d.F)("The pattern",()=>new RegExp((0,o.e1)(c)).exec(C))??n("its pattern was not found");return(/^\d+$/.test(A)?B[Number(A)]:B.groups?.[A])??
n(`its pattern captured no group "${A}"`)}let m=(0,e.o_)(i);if(m===void 0)return n(`the output of step "${r.step}" is not JSON`);let I="json";for(const A of r.path){const c=E(m,A);if(c===void 0)return n(
`${I} has no "${A}"; ${l(m)}`);m=c,I+=`.${A}`}return Number.isInteger(m)&&!Number.isSafeInteger(m)&&n("the number is too large to pass on exactly"),m}function E(r,t){return Array.isArray(r)?/^\d+$/.test(
t)?r[Number(t)]:void 0:(0,o.OW)(r)&&Object.hasOwn(r,t)?r[t]:void 0}function l(r){return Array.isArray(r)?`it is a list of ${r.length}`:(0,o.OW)(r)?`it has ${(0,f.XT)(Object.keys(r),10)||"no keys"}`:`i\
t is ${r===null?"null":`a ${typeof r}`}`}}),98650:((J,U,s)=>{s.d(U,{b:()=>u,m:()=>_});var o=s(94343),d=s(40193),f=s(66903),e=s(27848),M=s(33047);const _=o.rej({files:(0,d.uW)("What to put in {{tmp}} f\
irst, as in a case. Default: a few text files in folders.",f.vN),values:(0,d.uW)("Values to try first, by argument name or by tool.argument.",o.g1P(d.Qq,d.P8)),skip:(0,d.uW)("Tools, resources and prom\
pts that no probe may call.",(0,d.h9)(d.Uq))});function u(p,a,$){const j=Object.entries(a.values??{});for(const[O,y]of j)for(const D of(0,e.Qf)(JSON.stringify(y)).filter(({kind:g})=>g!=="tmp"))(0,M.z8)(
p,["probe","values",O],`A probe's value can use {{tmp}}, but not ${D.text}.`);return{files:a.files?(0,f.Ul)(p,["probe","files"],a.files,$):void 0,values:Object.fromEntries(j.map(([O,y])=>[O,(0,d.c3)(y)])),
skip:(0,d.c3)(a.skip??[])}}}),11033:((J,U,s)=>{s.d(U,{e:()=>_});var o=s(59553),d=s(34384),f=s(50110),e=s(33047);const M={string:"text",number:"a number",int:"a whole number",boolean:"true or false",array:"\
a list",object:"a mapping",record:"a mapping"};function _(O,y,D,g){const E=(0,d.xm)(O.value,y),l=()=>a(D.safeParse(E,{error:j}).error?.issues??[],y);let r=l();r.filter(m=>m.kind==="type"&&m.expected.includes(
"string")).filter(({path:m})=>(0,e.an)(O,m)).length>0&&(r=l());for(const m of r){const{path:I}=m,A=String(I.at(-1)),c=(0,d.xm)(O.value,I);if(m.kind==="key"){const C=g?.(A)??((0,f.au)(A,m.known)||` The\
 keys here are ${m.known.join(", ")}.`);(0,e.y1)(O,I,`Unknown key "${A}".${C}`)}else c===void 0?r.some(C=>u(C,I))||(0,e.z8)(O,I,`"${A}" is missing.`):c!==e.mP&&(0,e.z8)(O,I,p(m,c))}const n=new Set(r.map(
({path:m})=>m[y.length])),i=(0,o.OW)(E)?Object.entries(E):[];return Object.fromEntries(i.filter(([m,I])=>I!==null&&!n.has(m)))}function u(O,y){return O.kind!=="key"||`${O.path.slice(0,-1)}`!=`${y.slice(
0,-1)}`?!1:(0,f.au)(String(O.path.at(-1)),[String(y.at(-1))])!==""}function p(O,y){const{path:D}=O,g=D.findLast(t=>typeof t=="string"),E=g===void 0?"The file":typeof D.at(-1)=="number"?`An item of "${g}\
"`:`"${g}"`;if(O.kind==="value")return`${E} ${O.message}`;const l=[...new Set(O.expected.map(t=>M[t]??t))].join(" or ");if(y===null)return`${E} has no value. It must be ${l}.`;if(typeof y=="object"){const t=O.
expected.includes("string")?" Put it in quotes if it is text.":"";return`${E} must be ${l}, not ${M[Array.isArray(y)?"array":"object"]}.${t}`}const r=typeof y=="string"&&O.expected.includes(typeof(0,o.
qF)(y));return`${E} must be ${l}, not ${(0,f.$Q)(JSON.stringify(y),80)}.${r?" Remove the quotes.":""}`}function a(O,y){return O.flatMap(D=>{const g=[...y,...D.path];return D.code==="invalid_type"?[{kind:"\
type",path:g,expected:[D.expected]}]:D.code==="invalid_union"?$(D.errors,g):D.code!=="unrecognized_keys"?[{kind:"value",path:g,message:D.message}]:D.keys.filter(E=>g.length>0||!e.mi.test(E)).map(E=>({
kind:"key",path:[...g,E],known:D.message.split(", ")}))})}function $(O,y){const D=[];for(const g of O){const E=a(g,y),[l]=E;if(l?.kind!=="type"||l.path.length>y.length)return E;D.push(...l.expected)}return[
{kind:"type",path:y,expected:D}]}function j(O){switch(O.code){case"unrecognized_keys":return Object.keys(O.inst.shape).join(", ");case"invalid_value":{const y=O.values.map(String);return`must be ${y.length>
1?`one of ${y.join(", ")}`:y[0]}.${typeof O.input=="string"?(0,f.au)(O.input,y):""}`}case"too_small":return O.origin==="string"||O.origin==="array"?"must not be empty.":`must be ${O.inclusive?"at leas\
t":"more than"} ${O.minimum}.`;case"too_big":return`must be at most ${O.maximum}.`;default:return"is not valid."}}}),33047:((J,U,s)=>{s.d(U,{$t:()=>M,GW:()=>D,ZL:()=>y,an:()=>a,cA:()=>_,mP:()=>f,mi:()=>d,
y1:()=>p,yv:()=>e,z8:()=>u});var o=s(34384);const d=/^(?:\$schema$|x-)/,f="{{\u2026}}";function e(g,E){const l=(0,o.xm)(g.value,E.slice(0,-1));return g.origins.get(l)?.get(E.at(-1)??"")}function M(g,E){
if(E.length===0)return{file:g.file,line:1};const l=e(g,E);return l?{file:l.file??g.file,line:l.line}:M(g,E.slice(0,-1))}function _(g,E){return M(g,E).line}function u(g,E,l){g.problems.push({...M(g,E),
message:l})}function p(g,E,l){const r=e(g,E)?.ofKey;r?g.problems.push({file:r.file??g.file,line:r.line,message:l}):u(g,E,l)}function a(g,E){const l=e(g,E)?.spelling;return l===void 0?!1:Reflect.set((0,o.
xm)(g.value,E.slice(0,-1)),E.at(-1)??"",l)}function $(g,E){return Number.isFinite(g)?/^[-+]?0\d+$/.test(E)?`would become the number ${g}. Put it in quotes, or drop the zeros.`:/^[-+]?\d+$/.test(E)&&!Number.
isSafeInteger(g)?"is too large to keep exactly as a number. Put it in quotes.":void 0:"is not a JSON number. Put it in quotes if it is text."}const j=new Set(["input","expect","say","expected_output",
"resource"]);function O(g,E,l=!1){for(const[r,{file:t=g.file,line:n,spelling:i="",lostEnd:m}]of g.origins.get(E)??[]){if(E===g.value&&d.test(String(r)))continue;const I=(0,o.xm)(E,[r])??null,A=typeof I==
"number"&&$(I,i);A&&g.problems.push({file:t,line:n,message:`${i} ${A}`});const c=l||j.has(String(r));m&&c&&g.problems.push({file:t,line:n,message:`YAML reads "${m}" as a comment, which leaves "${I}". \
Put the whole text in quotes, or start a comment with "# " and a word.`}),O(g,I,c)}}function y({file:g,line:E,message:l}){return`${g}:${E} ${l}`}function D(g){return O(g,g.value),[...new Map(g.problems.
map(l=>[y(l),l])).values()].sort((l,r)=>+(l.file>r.file)-+(l.file<r.file)||(l.line??0)-(r.line??0))}}),39803:((J,U,s)=>{s.d(U,{CI:()=>t,Dz:()=>G,Jb:()=>n,M0:()=>B,YY:()=>l,lA:()=>C,pA:()=>V,v2:()=>ee});
var o=s(21916),d=s(43759),f=s(94343),e=s(19403),M=s(67637),_=s(73811),u=s(59553),p=s(11816),a=s(40193),$=s(50110),j=s(98260);const O=/^\s*([a-z-]+|\*)\s+(?:(https?:)\/\/|\{\{\s*upstream\s*\}\})?([^\s/?]*)(\/[^?]*)?(?:\?(.*))?$/i,
y=2e3,D=a.Qq.check(d.Fk(new RegExp(O.source.replace("a-z","A-Za-z")),"must be a method and a path, such as GET /v1/issues/{id}.")),g=f.g1P(a.Qq,(0,a.h9)(a.Qq)),E=f.rej({request:(0,a.uK)("METHOD [host]\
/path. {name} is one segment, and * is anything.",D),query:(0,a.uK)("Parameters that the URL must have.",g),headers:(0,a.uK)("Headers that the request must have.",f.g1P(a.Qq,a.Qq)),json:(0,a.uK)("The \
body is JSON that holds at least this.",a.P8),form:(0,a.uK)("Fields that the URL-encoded or multipart body must have.",g),body:(0,a.uK)("Text that the body must contain.",a.Uq),without:(0,a.uK)("Names\
 that no query parameter, header, form field or top-level JSON key may have.",(0,a.h9)(a.Uq))}),l=f.KCZ([D,E]),r=["query","headers","form"];function t(h){const{request:w="* *",query:b,headers:v,form:S,
json:W,body:R,without:L=[]}=typeof h=="string"?{request:h}:h,[,x="",z="",Y="",N,F=""]=O.exec(w.trim())??[],Q=(X={})=>Object.entries(X).flatMap(([re,q])=>(0,a.c3)(q).map(ne=>[re,(0,u.e1)(ne)]));return{
method:x.toUpperCase(),scheme:z.toLowerCase(),host:Y==="*"?"":Y.toLowerCase().replace(/:(?:80|443)$/,""),path:N??(Y.endsWith("*")?"*":"/"),query:(0,_.Pf)([...new URLSearchParams(F),...Q(b)]),headers:(0,_.
Pf)(Q(v).map(([X,re])=>[X.toLowerCase(),re])),form:(0,_.Pf)(Q(S)),json:W,body:R===void 0?"":(0,u.e1)(R),without:(0,a.c3)(L)}}function n(h){return typeof h=="string"?h:h.request??"* *"}function i(h){return h.
replace(/(?:%[0-9a-f]{2})+/gi,w=>Buffer.from(w.replaceAll("%",""),"hex").toString().replace(/[%/]/g,encodeURIComponent))}function m(h,w){const b=w.split(/(\*+|\{[^{}/]*\})/).map((v,S)=>S%2===0?(0,p.$)(
i(v)):v.startsWith("*")?".*":"[^/]+");return new RegExp(`^${b.join("")}$`,"s").test(i(h))}function I({host:h,hostname:w},b){return b===""||h===_.vw||m(/:[^\]]+$/.test(b)?h:w,b)}function A({url:h,headers:w,
form:b}){return{query:(0,_.Pf)(new URL(h).searchParams),headers:(0,_.Pf)(Object.entries(w)),form:Object.assign(Object.create(null),b)}}function c(h,w){const b=new URL(h.url),v=A(h),S=(R,L,x)=>{const z=v[R][L]??
[];return(0,j.v9)(R==="headers"?z.flatMap(Y=>[Y,...Y.split(/; */)]):z,x)},W=R=>!!(v.query[R]??v.form[R]??v.headers[R.toLowerCase()])||(0,u.OW)(h.json)&&Object.hasOwn(h.json,R);return[w.method!=="*"&&w.
method!==h.method&&"method",b.host!==_.vw&&!["",b.protocol].includes(w.scheme)&&"scheme",!I(b,w.host)&&"host",!m(b.pathname,w.path)&&"path",...r.flatMap(R=>Object.entries(w[R]).map(([L,x])=>!S(R,L,x)&&
`${R} ${L}`)),w.json!==void 0&&!(0,j.v9)(h.json,w.json)&&"json",!h.body.includes(w.body)&&"body",...w.without.map(R=>W(R)&&`without ${R}`)].filter(R=>R!==!1)}function C(h,w){return c(h,t(w)).length===
0}function B(h,w){const[b,v]=[t(h),t(w)],S=(W,R)=>m(W.replaceAll("*","*/*"),R);return[b.method,"*"].includes(v.method)&&[b.scheme,""].includes(v.scheme)&&(v.host===""||b.host!==""&&S(b.host,v.host))&&
S(b.path,v.path)&&r.every(W=>Object.entries(v[W]).every(([R,L])=>(0,j.v9)(b[W][R],L)))&&(v.json===void 0||(0,j.v9)(b.json,v.json))&&b.body.includes(v.body)&&v.without.every(W=>b.without.includes(W))}function G(h,w){
const b=t(w),{pathname:v}=new URL(h.url),S=()=>2+10*(0,o.Io)(v,b.path)/Math.max(v.length,b.path.length);return c(h,b).map(R=>R==="path"?S():/^(?:method|host)$/.test(R)?2:.5).reduce((R,L)=>R+L,0)}function ee(h,w,b){
const v=t(w),S=new Set(c(h,v)),W=(0,e.ri)(h,b),R=A(W),L=(0,_.uA)(W).replace(" ",S.has("scheme")?` ${new URL(W.url).protocol}//`:" "),z=[[["method","scheme","host","path"].some(N=>S.has(N))?n(w):L,L]];
for(const N of r){const F=N==="headers"?"header":N,Q=N==="headers"?e.E3:e.Ty;for(const[X,re]of Object.entries(v[N]).filter(([q])=>S.has(`${N} ${q}`))){const q=re.map(T=>Q(X,T)).join(", "),ne=R[N][X]?.
join(", ")??(N==="headers"?h.headers[X]:void 0),ae=ne?.includes(M.RG)?" (another value)":"";z.push([`${F} ${X}: ${q}`,`${F} ${X}: ${ne??"(none)"}${ae}`])}}const Y=W.body??(W.form?(0,u.dj)(W.form,2):"(\
no body)");if(S.has("json")&&v.json!==void 0){const N=(0,u.qF)(W.body??""),F=(0,u.dj)(v.json,2);z.push([F,N===void 0?Y:(0,u.dj)((0,j.Hb)(N,v.json),2)])}for(const N of v.without)S.has(`without ${N}`)&&
z.push([`without ${N}`,`with ${N}`]);return S.has("body")&&z.push([`body with: ${v.body}`,`body: ${(0,$.$Q)(Y,y)}`]),{expected:z.map(([N])=>N).join(`
`),received:z.map(([,N])=>N).join(`
`)}}function V(h,w){const b=h.map(w);return h[b.indexOf(b.reduce((v,S)=>Math.min(v,S),1/0))]}}),65463:((J,U,s)=>{s.d(U,{f:()=>$,m:()=>j});var o=s(73024),d=s(76760),f=s(94343),e=s(43759),M=s(40193),_=s(
27848),u=s(39803);const p=f.rej({status:(0,M.uK)("The HTTP status. Default: 200.",f.Whr().check(e.qm(200),e.Zm(599))),headers:(0,M.uW)("The reply's headers.",f.g1P(M.Qq,(0,M.h9)(M.Qq))),json:(0,M.uK)(
"The body, as JSON.",M.P8),body:(0,M.uK)("The body, as text.",M.Qq),file:(0,M.uK)("A file that holds the body, from the working directory.",M.Uq),delay:(0,M.uK)("Milliseconds to wait before replying.",
f.Whr().check(e.qm(0),e.Zm(M.Mv))),drop:(0,M.uK)("Close the connection without a reply.",f.zMY())}),a=f.rej({when:u.YY.check(f.q0y("The requests that the route answers.")),reply:(0,M.uW)("The reply, o\
r a list of replies to give in turn. The last repeats.",(0,M.h9)(p)),background:(0,M.uK)("Its requests belong to no step and are not recorded, as suits telemetry on a timer.",f.zMY())}),$=f.KCZ([M.Qq.
check(e.Fk(/\.[hH][aA][rR]$/,"must be a list of routes, or the path of a .har file.")),f.YOg(a)]);function j(y,D){return(Array.isArray(y)?y:[]).flatMap((g,E)=>[...(0,_.Qf)(JSON.stringify(g)).filter(({
kind:l})=>!["tmp","upstream"].includes(l)).map(({text:l})=>({at:[E],message:`A route can use {{tmp}} and {{upstream}}, but not ${l}.`})),...(0,M.c3)(g.reply??[]).flatMap((l,r)=>O(l,D).map(t=>({at:[E,"\
reply",r],message:t})))])}function O(y,D){const g=(...i)=>i.filter(m=>y[m]!==void 0),E=g("json","body","file"),[l]=y.drop?[...g("status","headers"),...E]:[],r=Object.entries(y.headers??{}).filter(([i,
m])=>!/^[\w!#$%&'*+.^`|~-]+$/.test(i)||/[^\t\x20-\x7e\x80-\xff]/.test((0,M.c3)(m).join())),{file:t=""}=y;return[...t!==""&&(0,_.Qf)(t).length===0&&!(0,o.existsSync)((0,d.resolve)(D,t))?[`${t} does not\
 exist. Paths start at the working directory.`]:[],...E.length>1?[`A reply has one body, but this one has "${E[0]}" and "${E[1]}".`]:[],...l?[`"${l}" does nothing in a reply that is dropped.`]:[],...r.
map(([i])=>`The header "${i}" has a character that HTTP does not allow.`)]}}),86344:((J,U,s)=>{s.d(U,{KH:()=>p,jH:()=>u,vK:()=>_});var o=s(4573),d=s(77598),f=s(73024),e=s(76760);const M=`*
`;function _(a,$){const j=(0,f.statSync)(a,{throwIfNoEntry:!1});if(j&&!j.isFile()){(0,f.writeFileSync)(a,$);return}const O=j?(0,f.realpathSync)(a):a;(0,f.mkdirSync)((0,e.dirname)(O),{recursive:!0});const y=(0,e.
join)((0,e.dirname)(O),`.${(0,d.randomUUID)()}.tmp`);try{(0,f.writeFileSync)(y,$),j&&(0,f.chmodSync)(y,j.mode),(0,f.renameSync)(y,O)}finally{(0,f.rmSync)(y,{force:!0})}}function u(a,$){const j=(0,e.join)(
a,$);if((0,f.existsSync)(j))return j;const O=D=>D===$||/^\.[\da-f-]{36}\.tmp$|\.unfinished$/.test(D)||D===".gitignore"&&(0,f.readFileSync)((0,e.join)(a,D),"utf8")===M,y=!(0,f.existsSync)(a)||(0,f.readdirSync)(
a).every(O);return _((0,e.join)(y?a:j,".gitignore"),M),(0,f.mkdirSync)(j,{recursive:!0}),j}function p(a){return(0,o.isUtf8)(a)&&!a.includes(0)}}),28139:((J,U,s)=>{s.d(U,{s:()=>d});var o=s(77598);function d(f){
return(0,o.createHash)("sha256").update(f).digest("hex")}}),34384:((J,U,s)=>{s.d(U,{Nh:()=>d,cO:()=>e,fC:()=>M,xm:()=>f});var o=s(59553);function d(_,u=[]){if(_===void 0)return[];const p=Array.isArray(
_)?[..._.entries()]:Object.entries((0,o.D7)(_));return[[u,_],...p.flatMap(([a,$])=>d($,[...u,a]))]}function f(_,u){return u.reduce((p,a)=>typeof p=="object"&&p&&Object.hasOwn(p,a)?p[a]:void 0,_)}function e(_,[
u,...p],a){if(u===void 0)return a;const $=e(f(_,[u])??{},p,a);return Array.isArray(_)?_.map((j,O)=>O===u?$:j):{..._,[u]:$}}function M(_,u){return Array.isArray(_)?_.map(p=>M(p,u)):(0,o.OW)(_)?Object.fromEntries(
Object.entries(_).map(([p,a])=>[p,M(a,u)])):u(_)}}),59553:((J,U,s)=>{s.d(U,{AF:()=>y,BD:()=>A,D7:()=>d,Im:()=>e,OW:()=>o,Of:()=>f,QR:()=>a,Vg:()=>D,Vk:()=>j,Xd:()=>m,__:()=>i,ak:()=>t,dj:()=>_,e1:()=>O,
qF:()=>M,to:()=>$,w4:()=>n,yO:()=>I});function o(c){return typeof c=="object"&&c!==null&&!Array.isArray(c)}function d(c){return o(c)?c:{}}function f(c){return Array.isArray(c)?c:[]}function e(c){return typeof c==
"object"&&c!==null&&Object.keys(c).length===0}function M(c){try{return JSON.parse(c)}catch{return}}function _(c,C=0){return JSON.stringify(u(c),null,C)}function u(c){if(Array.isArray(c))return c.map(u);
if(!o(c)||typeof c.toJSON=="function")return c;const C=Object.hasOwn(c,"__proto__")?Object.create(null):{};for(const B of Object.keys(c).sort())C[B]=u(c[B]);return C}const p=256;function a(c,C,B=`
`){const G=typeof c=="object"&&c?(Array.isArray(c)?c:Object.keys(c)).length:0,ee=`${B}  `;if(G===0)C(JSON.stringify(c));else if(Array.isArray(c)){for(let V=0;V<G;V+=p){const h=_(c.slice(V,V+p),2).slice(
1,-2);C((V>0?",":"[")+(B===`
`?h:h.replaceAll(`
`,B)))}C(`${B}]`)}else{const V=Object.keys(Object.fromEntries(Object.keys(c).sort().map(h=>[h,0])));for(const[h,w]of V.entries())C(`${h>0?",":"{"}${ee}${JSON.stringify(w)}: `),a(c[w],C,ee);C(`${B}}`)}}
function $(c,C){return typeof c=="string"?C(c):Array.isArray(c)?c.map(B=>$(B,C)):o(c)?Object.fromEntries(Object.entries(c).map(([B,G])=>[B,$(G,C)])):c}function j(c,C){return _(c)===_(C)}function O(c){
return typeof c=="string"?c:JSON.stringify(c)}function y(c){return JSON.stringify(c).slice(1,-1)}function D(c){return`\\u${c.charCodeAt(0).toString(16).padStart(4,"0")}`}const g=String.raw`\u0000\u0000`,
E=/"\\u0000\\u0000([^"]+)"/g,l=new RegExp(String.raw`\d`.repeat(16)),r=/(?<![\w.+>-])-?\d{16,}(?![\d.eE<])/g;function t(c,C,B){let G=c.indexOf('"'),ee=!1;return c.replace(C,(V,h)=>{for(;G!==-1&&G<h;G=
c.indexOf('"',G+1)){let w=0;for(;c[G-w-1]==="\\";)w++;w%2===0&&(ee=!ee)}return ee?V:B(V)})}function n(c){return`"${g}${c}"`}function i(c,C="$1"){return c.includes(g)?c.replace(E,C):c}function m(c){return l.
test(c)}function I(c,C){return m(c)?t(c,r,B=>Number.isSafeInteger(Number(B))?B:C(B)):c}function A(c,C){const B=I(c,n);if(B.length===c.length)return;const G=C.reduce((V,h)=>o(V)?V[h]:void 0,M(B)),ee=JSON.
stringify(G??null);return ee.includes(g)?i(ee):void 0}}),11816:((J,U,s)=>{s.d(U,{$:()=>M,F:()=>e});var o=s(30714);const d=2e3;let f;function e(_,u){f??={script:new o.Script("work()"),context:(0,o.createContext)()},
f.context.work=u;try{return f.script.runInContext(f.context,{timeout:d})}catch(p){throw p.code!=="ERR_SCRIPT_EXECUTION_TIMEOUT"?p:new Error(`${_} ran past the regex time limit of ${d} ms`)}finally{f.context.
work=void 0}}function M(_){return _.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}}),40193:((J,U,s)=>{s.d(U,{Cq:()=>$,Mv:()=>e,Nu:()=>O,P8:()=>u,Qq:()=>M,Rz:()=>j,Uq:()=>_,c3:()=>D,h9:()=>y,o$:()=>p,uK:()=>g,
uW:()=>E,zO:()=>a});var o=s(94343),d=s(43759),f=s(29396);const e=2**31-1,M=o.YjP(),_=o.YjP().check(d.m9(1)),u=o.L5J(),p=o.g1P(M,u),a=o.aig().check(d.qm(0),d.Zm(1)),$=o.Whr().check(d.qm(1)),j=$.check(d.
Zm(e));function O(l){return o.YOg(l).check(d.m9(1))}function y(l){return o.KCZ([l,O(l)])}function D(l){return Array.isArray(l)?l:[l]}function g(l,r){return o.lqM(r).register(f.fd,{description:l})}function E(l,r){
return g(l,o.mee(r))}})};

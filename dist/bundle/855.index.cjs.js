"use strict";exports.id=855,exports.ids=[855],exports.modules={95074:((Q,U,s)=>{s.d(U,{K3:()=>u,YB:()=>e,qA:()=>_,uh:()=>$});const o=new Map,c=new WeakSet,p=30;function e(){Promise.all([s.e(7419),s.e(5571)]).then(
s.bind(s,45571)).catch(()=>{})}function $(d){typeof d!="object"||!d||c.has(d)||(c.add(d),setTimeout(()=>_(d,"server").catch(()=>{}),p).unref())}async function _(d,a){const{compileSchema:M}=await Promise.
all([s.e(7419),s.e(5571)]).then(s.bind(s,45571)),j=`${a} ${JSON.stringify(d)}`,O=o.get(j)??await M(d,a);return o.set(j,O),O}async function u(d,a){return(await _(d,"server"))(a).map(({path:M,rule:j})=>`${M}\
 ${j}`)}}),19403:((Q,U,s)=>{s.d(U,{E3:()=>q,EZ:()=>C,FU:()=>I,Kh:()=>v,RW:()=>J,Ty:()=>V,fp:()=>A,jh:()=>l,ri:()=>w});var o=s(28139),c=s(50110),p=s(67637),e=s(65328),$=s(70289);const _=/madeup[0-9a-f]{34}/g,
u=/(?<![\w-])(?:eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*|(?:gh[oprsu]_|github_pat_|glpat-|xox[abeprs]-|[rs]k_(?:live|test)_|sk-(?:ant|proj)-|AIza)[\w-]{16,})/g,d=[/("([\w.-]{1,60})"\s{0,9}:\s{0,9}")([^"\\]*(?:\\.[^"\\]*)*)/g,
/(?<=^|[?&#]|&amp;|\\u0026)(([\w.%[\]-]{1,60})=)([^&\s"\\<#]*)/g,/(<(?:\w{1,20}:)?([\w-]{1,60})(?: [^<>]{0,200})?>)([^<]+)(?=<\/)/g,/(\b([\w.-]{1,60})(?:\\+")?\s{0,9}:\s{0,9}\\+")([^"\\]*)/g],a=/("([\w.-]{1,60})"\s{0,9}:\s{0,9})(\d{4,})(?![\d.])/g,
M=/("([\w.-]{1,60})"\s{0,9}:\s{0,9})(\{[^{}]{0,8000}\}|\[[^[\]]{0,8000}\])/g,j=/(?:token|secret|password|passwd|passphrase|passcode|authorization|credentials?|cookie|signature|(?:api|access|secret|private|auth)_?key|_(?:pass|pwd|auth|jwt|bearer|sig))$/,
O=/(?:^_token|_signature|_auth|_credentials|_sig|_pass)$/,y=/^(?:[a-z]{1,5}|bearer|include|same-origin|[\p{L},.'-]+(?: [\p{L},.'-]{1,12})+)$/iu,b=/session|_sid$|app_?id|assertion|verifier|^_code$/,g=/(?:_(?:next|prev|previous|cursor|sync)|page|pagination|continuation|delta|skip|idempotency)_?(?:token|key)$/,
m=/^[A-Z][A-Z\d]*-\d+$/,h=/^(?:|undefined|null|none|nil|true|false)$/i,r=/^(?:bearer|basic|token|bot|digest|oauth|apikey|key|negotiate|ntlm|dpop|ssws|aws4-[\w-]+)(?: +|$)/i,t=8,n=/^(?:host|connection|keep-alive|content-length|transfer-encoding|accept-encoding|te|expect|proxy-.*|sec-fetch-mode)$/,
i=/(?:request|correlation|invocation|trace|span)-?id$|^(?:traceparent|tracestate|sentry-trace|baggage|b3|content-md5)$|idempotency|nonce|(?:^|-)(?:date|timestamp|content-sha256)$/,f=2e4;function I(S){
return`madeup${(0,o.s)(S).slice(0,34)}`}function A(S){return S.search(_)>=0}function C(S){return/^(?:[\w+=%-]{20,}|[a-z\d+/]{40,}=*)$/i.test(S)&&/\d/.test(S)&&/[a-z]/i.test(S)}function E(S){return(0,e.
D_)(S.replace(/%5[bd]/gi,"_")).slice(0,-1)}function N(S,W,R=!1){const L=E(S);return h.test(W)||g.test(L)||O.test(L)&&y.test(W)?!1:R&&L==="_key"?l(W)&&!m.test(W):j.test(L)||C(W)&&((0,e.n0)(S)||b.test(L))}
function J(S,W=()=>{}){const R=z=>(W(z),p.RG),L=(z,Y,B,F)=>/pass|secret/i.test(B)&&N(B,F)?`${Y}"${R(F)}"`:z,x=(z,Y,B,F)=>N(B.replace(/s$/,""),F)?Y+F.replace(/(?<=")[^"\\]{20,}(?=")/g,Z=>C(Z)?R(Z):Z):Y+
F.replace(M,x);return d.reduce((z,Y)=>z.replace(Y,(B,F,Z,ee)=>N(Z,ee,F.endsWith("="))?F+R(ee):B),S.replace(_,R).replace(u,R).replace(a,L).replace(M,x))}function V(S,W,R=()=>{}){return N(S,W)?(R(W),p.RG):
J(W,R)}function q(S,W,R=()=>{}){const L=r.exec(W)?.[0]??"",x=W.slice(L.length);if(!((0,e.n0)(S)||N(S,W)||/^bearer /i.test(W))||h.test(x)||g.test(E(S)))return J(W,R);const Y=/^basic/i.test(L)?Buffer.from(
x,"base64").toString().split(":").slice(1):[],B=/cookie$/.test(S)?x.split(";",S==="cookie"?void 0:1):[];for(const F of[x,...Y,...B.map(Z=>Z.replace(/^[^=]*=/,""))])R(F);return L+p.RG}function l(S){return S.
length>=t&&!/^[a-z]{1,15}$|\s/i.test(S)}function w(S,W,R=()=>{}){const L=new Set,x=[],z=X=>ne=>{L.add(X),X.startsWith("header")&&l(ne)&&x.push(ne),R(ne)},Y=(X,ne,ae=J)=>{const T=ae(W(ne),z(X)),P=x.reduce(
(K,k)=>K.replaceAll(k,p.RG),T);return P!==ne&&L.add(X),P},B=Object.entries(S.headers).filter(([X])=>!n.test(X)).map(([X,ne])=>[X,i.test(X)?"<varies>":Y(`header ${X}`,q(X,ne,z(`header ${X}`)))]),F=D(S.
url,Y("url",S.url)),Z=S.form!==void 0&&S.json===void 0,ee=Object.entries(Z?S.form??{}:{}).map(([X,ne])=>[Y("body",X),ne.map(ae=>Y("body",ae,(T,P)=>V(X,T,P)))]),re=Z?"":Y("body",S.body);return{method:S.
method,url:F,headers:Object.fromEntries(B),...re&&{body:re},...Z&&{form:Object.fromEntries(ee)},...L.size>0&&{credentials:[...L].sort()}}}function D(S,W){return/^https?:\/\//.test(W)&&URL.canParse(W)?
W:`${new URL(S).protocol}//${p.RG}/${W.replace(/^(?:https?:\/\/)?[^/?]*\/?/,"")}`}function v(S,W,R){const L=F=>{if(F.length<=f)return F;const Z=(0,$.Zp)(F,R);return`${(0,c.$Q)(Z,f)}
<cut, sha256 ${(0,o.s)(Z).slice(0,16)}>`},{body:x,form:z,...Y}=w(S,W),B=z&&Object.entries(z).map(([F,Z])=>[F,Z.map(L)]);return{...Y,...x&&{body:L(x)},...B&&{form:Object.fromEntries(B)}}}}),14285:((Q,U,s)=>{
s.d(U,{Mk:()=>d,Rj:()=>j,X$:()=>u,sq:()=>M});var o=s(77598),c=s(59553),p=s(68551),e=s(70289);const $=/<timestamp:[a-z-]+>/g,_=2**16;function u(O,y){const b=(0,e.gC)(O,y),g=(0,e.fJ)(b);return g===void 0?
b:a((0,c.dj)(g,2))}function d(O){const{output:y,structured:b,structured_text:g,result:m}=O;if(g===void 0)return O;const r=Array.isArray(m?.content)&&m.content.some(t=>(0,c.OW)(t)&&t.text)?y:y.replace(
g,()=>JSON.stringify(b));return{...O,output:r,structured_text:void 0}}const a=O=>(0,c.__)(O,'"$1"');function M(O){return(0,p.N5)(O.replace($,"<timestamp>"),()=>"<timestamp>")}function j(O,y,b,g){const m=(0,e.
UN)(O,y),h=m===g?.text&&!(0,c.Xd)(m)?g.value:(0,e.fJ)(m),r=(0,o.createHash)("sha256");let t,n="";const i=A=>{const[C,E]=[(0,c.__)(A),M(a(A))];n.length<=b&&(n+=C),E!==C&&(t??=r.copy()),t?.update(E),r.update(
C)};let f=h===void 0?m:"";h!==void 0&&(0,c.QR)(h,A=>{f+=A,!(f.length<_)&&(i(f),f="")}),i(f);const I=r.digest("hex");return{start:n,stable:I,coarse:t?.digest("hex")??I}}}),67637:((Q,U,s)=>{s.d(U,{RG:()=>c,
er:()=>_,gd:()=>p,vE:()=>e});var o=s(11816);const c="***",p=String.raw`(?!undefined)[A-Za-z][A-Za-z_-]{3,30}[A-Za-z\d]{2}\d{0,3}`,e=String.raw`[^\s"]{6,}`,$=4;function _(u,d,a=p){if(!d.includes(c))return u;
const[M,j]=[u.split(`
`),d.split(`
`)],[O,y]=[new Set(M),new Set(j)],b=new Set;for(const m of y){const h=m.split(c);if(h.length===1||O.has(m))continue;const r=h.slice(0,$+1).map(o.$),t=new RegExp(`^${r.join(`(${a}|\\*{3})`)}${r.length===
h.length?"$":""}`),n=M.find(i=>!y.has(i)&&t.test(i));for(const i of t.exec(n??"")?.slice(1)??[])b.add(i)}return[...b].filter(m=>!d.includes(m)).sort((m,h)=>h.length-m.length).reduce((m,h)=>m.replaceAll(
h,c),u)}}),4409:((Q,U,s)=>{s.d(U,{$:()=>c});var o=s(59553);function c({ttlMs:p,cacheScope:e,_meta:$,..._}){const{"io.modelcontextprotocol/serverInfo":u,...d}=(0,o.D7)($);return{..._,...e===void 0&&p!==
void 0&&{ttlMs:p},...Object.keys(d).length>0&&{_meta:d}}}}),73811:((Q,U,s)=>{s.d(U,{Ko:()=>u,Pf:()=>_,uA:()=>$,vw:()=>p,zE:()=>e});var o=s(94343),c=s(70289);const p="upstream",e=o.Ikc({method:o.YjP(),
url:o.YjP(),headers:o.g1P(o.YjP(),o.YjP()),body:o.lqM(o.YjP()),form:o.lqM(o.g1P(o.YjP(),o.YOg(o.YjP()))),credentials:o.lqM(o.YOg(o.YjP())),status:o.lqM(o.aig())});function $({method:a,url:M}){const{host:j,
pathname:O}=new URL(M);return`${a} ${j===p?"":j}${O}`}function _(a){const M=Object.create(null);for(const[j,O]of a)M[j]??=[],M[j].push(O);return M}function u(a,M){return a.map(j=>d(j,M)).sort().join(`\

`)}function d({method:a,url:M,headers:j,body:O,form:y={}},b){const{host:g,origin:m,pathname:h,searchParams:r}=new URL(M),t=i=>(0,c.Zp)(i,b),n=(i,f)=>Object.keys(f).sort().flatMap(I=>[f[I]??[]].flat().
map(A=>t(`${i} ${I}: ${A}`)));return[t(`${a} ${g===p?"":m}${h}`),...n("header",j),...n("query",_(r)),...n("form",y),...O?[t(O)]:[]].join(`
`).replaceAll(`
`,`
  `)}}),65328:((Q,U,s)=>{s.d(U,{D_:()=>f,T_:()=>E,_Z:()=>S,c_:()=>J,n0:()=>I,o0:()=>A,wj:()=>n});var o=s(73024),c=s(76760),p=s(59553),e=s(67637);const $=6,_=16,u=new RegExp(`(?:${["(?:token|secret|pas\
sword|passwd|passphrase|passcode|credential|cookie)s?(?:value|id|string|hash)?","(?<!mon|tur|don|hoc|joc|whis|hot|sort|primary|foreign)keys?","(?<!by|com|over|under|sur|multi|single)pass","pwd?|auth|a\
uthorization|creds?|jwt|bearer|mnemonic","_(?:pat|dsn|sig|signature|webhook|salt|pepper|psk|pin)","_(?:sk|hook|hook_url)(?=_$)"].join("|")})(?=_)`),d=/(?:_(?:max|min|num|total|input|output|thinking|budget|context)_(?:[a-z]+_)?|max)tokens_/,
a=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,M=/^_(?:(?:old)?pwd|input_key|git_config_key)_$/,j=/(?<!hook|secret)_(?:url|uri|host|endpoint|domain)_$/,O=[String.raw`(?<=(?:http|ws)s?://[^\s/]*)\d{1,5}[/?#]`,
String.raw`\d{1,5}(?:/[^\s@?]{0,256})?\?`,"(?:[{<$][^@]{0,40})?/"].join("|"),y=new RegExp(String.raw`(://[^\s/:@"[]{0,256}:)(?!${O})([^\s@"]{1,256}(?:@[^\s@"/?,]{1,64}){0,4})(?=@)`,"g"),b=/((?<![\w.-])[\w.-]{1,64}:)(?!\/\/)([^\s"]{1,256}?)(?=@(?:tcp[46]?|unix)\()/g,
g=/((?:password|pwd) ?= ?)('[^'"\n]{1,256}'|\{[^}"\n]{1,256}\}|[^\s;&"'\\]{1,256})/gi,m=/(?:^|[\s;"'])(?:host|hostaddr|server|dbname|database|data source|user id|uid|dsn)=/i,h=200,r=/\b(?:(?:gh[pousr]|npm)_[A-Za-z\d]{36}|github_pat_\w{22}|(?:glpat|xox[abprs]|sk-ant|sk-proj)-[\w-]{20}|[sr]k_live_\w{20}|AIza[\w-]{35})[\w-]*/g,
t=/-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w+/=\s\\]{40,8000}-----END [A-Z ]{0,20}PRIVATE KEY-----/g;function n(R){return i(R,()=>e.RG).replace(r,e.RG).replace(t,e.RG)}function i(R,L){const x=(F,Z,ee)=>Z+
L(ee),z=R.includes("@"),Y=z?R.replace(y,x):R,B=z&&/@(?:tcp[46]?|unix)\(/.test(R)?Y.replace(b,x):Y;return R.includes("=")?B.replace(g,(F,Z,ee,re,X)=>{const ne=X.slice(Math.max(0,re-h),re+F.length+h);return m.
test(ne)?x(F,Z,ee):F}):B}function f(R){return`_${R.replace(/([a-z])([A-Z])/g,"$1_$2")}_`.toLowerCase().replace(/[^a-z]+/g,"_")}function I(R){const L=f(R),x=[a,M,j,d];return u.test(L)&&!x.some(z=>z.test(
L))}function A(R){return Object.entries(R).flatMap(([L,x=""])=>{const z=I(L)&&!((0,c.isAbsolute)(x)&&(0,o.existsSync)(x)),[,Y="",B=""]=/^(bearer|basic|token) +(\S{8,})$/i.exec(x)??[];return[...z?[x,...q(
x)]:[],...z||/bearer/i.test(Y)?[B]:[],...V(x),...l(x),...C(x),.../(?:^|\s)--?\w/.test(x)&&/\s/.test(x)?N(W(x)):[]].filter(D)})}function C(R){const L=[];return i(R,x=>(L.push(x.replace(/^['{](.*)['}]$/,
"$1")),e.RG)),L}function E(R){return[...N(R),...R.flatMap(L=>A({argument:L}))]}function N(R){return R.flatMap((L,x)=>{const[,z="",Y=R[x+1]]=/^(-[\w.-]+)(?:=(.*))?$/s.exec(L)??[],[,B="",F]=/^([\w-]+)(?:: *|=)(.+)$/s.
exec(L)??[],Z=Y?.startsWith("--")?void 0:Y;return A({[z]:Z,[B]:F})})}function J(R){return Object.values(R).filter(L=>L!==void 0&&L.length>=_&&!v(L))}function V(R){const L=R.startsWith("{")?(0,p.qF)(R):
void 0,x=(0,p.OW)(L)?Object.entries(L).map(([z,Y])=>[z,(0,p.e1)(Y)]):Array.from(R.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),z=>z.slice(1).filter(Boolean));return A(Object.
fromEntries(x.map(([z,Y])=>[`field ${z}`,Y])))}function q(R){const L=Array.from(R.matchAll(/^\s*(?:export )?[A-Za-z_]\w*=(["']?)(.+?)\1\s*$/gm),F=>F[2]??""),x=R.startsWith("[")?(0,p.qF)(R):void 0,z=!/^[{-]|:\/\//.
test(R),B=(Array.isArray(x)?x.map(p.e1):z?R.split(/[,;\s]+|^[\w.@-]+:/):[]).map(F=>F.replace(/^[\w-]+=(?=[^=])/,"")).filter(F=>/^(?=.*[\d_-]).{8}/.test(F));return[...L,...B]}function l(R){if(!R.includes(
"://")||!URL.canParse(R))return[];const{username:L,password:x,search:z,searchParams:Y}=new URL(R),B=x||(L.length>=_?L:""),F=new URLSearchParams(`=${B.replaceAll("+","%2B")}`).get("")??"",Z=Array.from(
z.matchAll(/([^?&=]+)=([^&]*)/g),ee=>ee.slice(1));return[B,F,...[Z,Y].flatMap(ee=>A(Object.fromEntries(ee)))]}const w=/^(?:enabled|disabled|default|required|optional|postgres|password|secret)$/i;function D(R){
return R.trim().length>=$&&!w.test(R)}function v(R){const L=/^\/[^/]+\//.exec(R)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.test(R)||(0,o.existsSync)(L??R)}function S(R){return E(
W(R))}function W(R){return(R.match(/(?:"[^"]*"|'[^']*'|[^\s"';&|]|&(?![&\s]))+/g)??[]).map(x=>x.replace(/"([^"]*)"|'([^']*)'/g,"$1$2"))}}),80826:((Q,U,s)=>{s.d(U,{W:()=>$,s:()=>e});var o=s(59553);const c=/\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z_[\w-]{1,100}\.(?:json|partial\.json|unfinished)/,
p=/\.\d{3}Z_/,e=a=>new Date(a).toISOString().replaceAll(":","-");function $(a){if(!p.test(a)||!c.test(a))return a;const M=(0,o.qF)(a);return typeof M=="object"?JSON.stringify(u(M)):_(a)}function _(a){
const M=[`
`,","," "].find(j=>a.trim().includes(j))??`
`;return a.split(M).filter(j=>!c.test(j)).join(M)}function u(a){if(typeof a=="string")return $(a);if(Array.isArray(a))return a.filter(j=>!d(j)).map(u);if(!(0,o.OW)(a))return a;const M=Object.entries(a).
filter(([j])=>!c.test(j));return Object.fromEntries(M.map(([j,O])=>[j,u(O)]))}function d(a){return(typeof a=="object"&&a?Object.values(a):[a]).some(j=>typeof j=="string"&&c.test(j)&&!j.includes(`
`))}}),68551:((Q,U,s)=>{s.d(U,{N5:()=>y,fP:()=>m,gU:()=>g});const o=String.raw`\d{1,2}:\d\d:\d\d`,c="(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)",p=/\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?/g,
e=new RegExp([p.source,String.raw`\b${c} \w{3} \d\d \d{4} ${o} GMT[+-]\d{4}(?: \([\w ]{1,60}\))?`,String.raw`\b${c}, \d\d \w{3} \d{4} ${o} GMT`,String.raw`\b(?:\d{1,2}/\d{1,2}/\d{4}, )?${o}\s[AP]M\b`].
join("|"),"g"),$=/:\d\d\s(?:GMT|[AP]M)/,_=/(?<![\d.])\d{10}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g,u=/\d\d\d\d\d\d\d\d\d\d/,d={10:"s",13:"ms",16:"us",19:"ns"},a=864e5,M=[45,60,90,120,180,365,366,730,731],j=31,
O=3e5;function y(t,n){return/\d:\d\d/.test(t)?t.replace($.test(t)?e:p,n):t}function b(t,n){return u.test(t)?t.replace(_,i=>n(i,Number(i.slice(0,10))*1e3)):t}function g(t,n,i){return b(y(t,f=>i("timest\
amp",f)),(f,I)=>Math.abs(I-n)<a?i("timestamp",f):f)}function m(t,n,i){const f=A=>n.some(C=>h(A-C)),I=y(t,A=>{const C=r(A);return C==="clock"||f(Date.parse(A.replace(/,(?=\d)/,".").replace("\u202F"," ")))?
i(`timestamp:${C}`,A):A});return b(I,(A,C)=>f(C)?i(`timestamp:${d[A.replace(/\..*/,"").length]}`,A):A)}function h(t){const n=Math.round(t/a),i=Math.abs(n)<=j||M.includes(Math.abs(n));return Math.abs(t)<
a||i&&Math.abs(t-n*a)<O}function r(t){return t[4]==="-"?`${t[10]==="T"?"iso":"sql"}${/[Z+-]/.test(t.slice(16))?"":"-local"}`:t.includes("GMT")?t.includes(",")?"http":"js":t.includes("/")?"locale":"clo\
ck"}}),15609:((Q,U,s)=>{s.d(U,{a:()=>c,p:()=>o});function o(p){return p.flatMap(e=>e.role==="tool"?[e.call]:[])}function c(p){return p.flatMap(e=>e.role==="assistant"?[e.text]:[])}}),70289:((Q,U,s)=>{
s.d(U,{UN:()=>y,Zp:()=>g,cM:()=>M,fJ:()=>h,gC:()=>O,hM:()=>j});var o=s(59553),c=s(11816),p=s(80826),e=s(68551);const $=/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,_=/-[0-9a-f]{4}-[0-9a-f]{4}-/i,u=/(localhost:|127\.0\.0\.1:|\[::1\]:)(\d{5})\b/g,
d=String.raw`(?<!(?<!\\)[\w.])`,a=r=>`<${r}>`;function M(r,t,n=a){let i=r;for(const f of t)i=(0,c.F)(`The mask /${f}/`,()=>i.replace(new RegExp(f,"g"),I=>I&&n("masked",I)));return i}function j(r,t,n=a){
let i=r;for(const[f,I]of Object.entries(t).sort(([A],[C])=>C.length-A.length)){if(!i.includes(f))continue;const A=new RegExp(`${d}${(0,c.$)(f)}(?![\\w-])`,"g");i=i.replace(A,C=>n(I,C))}return i}function O(r,t,n=a){
return(0,e.gU)(b(r,t,n),t.at,n)}function y(r,t,n=a){const{at:i,also_at:f=i}=t;return(0,e.fP)(b((0,p.W)(r),t,n),[i,f],n)}function b(r,{literals:t,patterns:n},i){const f=j(M(r,n,i),t,i);return(_.test(f)?
f.replace($,I=>i("uuid",I)):f).replace(u,(I,A,C)=>A+i("port",C))}function g(r,t){const n=y(r,t),i=h(n);return i===void 0?n:(0,o.__)((0,o.dj)(i,2))}const m=/(?<![-\d.])[-\d.]*(?:<[a-z:-]+>[-\d.]*)+/g;function h(r){
if(!/^\s*[[{]/.test(r))return;const t=(0,o.yO)(r,o.w4),n=i=>i.includes("<timestamp:")?(0,o.w4)(i):`"${i}"`;return(0,o.qF)(t)??(0,o.qF)((0,o.ak)(t,m,n))}}),72856:((Q,U,s)=>{s.d(U,{Bo:()=>e,RI:()=>$,hA:()=>u,
yo:()=>_});var o=s(78552),c=s(59553),p=s(11816);function e(){return"was changed"}function $(d,a){const M=new Set(a.map(j=>(0,c.dj)(j)));return d.filter(j=>!M.has((0,c.dj)(j)))}function _(d){try{return new RegExp(
d),[]}catch(a){return[`is not a JavaScript regular expression: ${(0,o.bD)(a).split(": ").at(-1)}.`]}}function u(d){const a=_(d);return a.length>0?a:!/(?<!\[)\^|\$|\\B|\(\?<?[=!]/.test(d.replace(/^\^/,
""))&&(0,p.F)("The pattern",()=>new RegExp(d).test(""))?["matches every text, so it cannot fail."]:[]}}),87931:((Q,U,s)=>{s.d(U,{FN:()=>h,rf:()=>m,u:()=>g});var o=s(94343),c=s(4409),p=s(59553),e=s(40193),
$=s(50110),_=s(72856),u=s(98260);const d=20;function a(r,t,n){return{passed:!1,message:r,expected:(0,p.dj)(t,2),received:(0,p.dj)(n,2)}}function M(r,t,n,i){return{description:`${n} A list needs one fo\
r each item, in any order; [] means none.`,shape:o.KCZ([i,o.YOg(i)]),problems:f=>(0,e.c3)(f).some(p.Im)?["has an empty mapping. For none, write []."]:[],check(f,I){const[A,C]=[(0,e.c3)(f),I[r]??[]];if((0,u.
v9)(C,A))return{passed:!0,message:`The server sent the expected ${t}s`};if(C.length===0)return a(`The server sent no ${t}`,A,[]);const E=`The server sent ${(0,$.U9)(C.length,t)}, but ${A.length>0?"not\
 as":"none was"} expected`,N=A.length>0?(0,u.Hb)(C,A):C.slice(0,d);return a(E,A,N)},loosening:(f,I)=>(0,u.v9)((0,e.c3)(I),(0,e.c3)(f))?void 0:"no longer checks all that it did"}}const j=o.rej({method:(0,e.
uK)("The notification's method, such as notifications/progress.",e.Uq),params:(0,e.uK)("What its parameters hold.",e.o$)}),O={description:"The whole result, with its content blocks and _meta, holds at\
 least this.",shape:e.o$,problems:r=>(0,p.Im)(r)?["is empty, so it checks nothing."]:[],check(r,{result:t}){return t?(0,u.v9)(t,r)?{passed:!0,message:"The result holds the expected values"}:a("The res\
ult does not hold the expected values",r,(0,u.Hb)(t,r)):{passed:!1,message:"There is no result to match"}},loosening:(r,t)=>(0,u.v9)(t,r)?void 0:"no longer checks all that it did"},y={description:"The\
 whole result, as compact JSON, is at most this many bytes.",shape:e.Cq,check(r,{result:t,output:n}){const i=Buffer.byteLength(t?JSON.stringify((0,c.$)(t)):n),f=i<=r;return{passed:f,message:`The resul\
t is ${(0,$.U9)(i,"byte")}, ${f?"within":"over"} ${r}`}},loosening:(r,t)=>t>r?`rose from ${r} to ${t}`:void 0},b={description:"The server refuses the call with this HTTP status, or, for 200, answers i\
t.",shape:o.Whr().check(o.YPB(r=>r===200||r>=400&&r<600,"must be 200, or from 400 to 599.")),check(r,{http_status:t,output:n}){return t===r?{passed:!0,message:`The HTTP status is ${r}`}:t===void 0?{passed:!1,
message:"The call was not made over HTTP"}:{passed:!1,message:`The HTTP status is ${t}, not ${r}`,expected:`HTTP ${r}`,received:`HTTP ${t}
${n}`}},loosening:_.Bo},g={elicited:M("elicited","elicitation","The server asks the user, with at least this.",e.o$),sampled:M("sampled","sampling request","The server asks the model, with at least th\
is.",e.o$),notified:M("notified","notification","The server sends this notification.",j),result_match:O,max_bytes:y,http_status:b};function m({error:r,http_status:t}){return(r??!1)!==!1||Number(t)>=400}
function h({faults:r=[],advice:t,error:n},i){return(t&&n&&r.length===0&&!m(i)?[t]:r).map(({key:I,message:A})=>({type:I,passed:!1,message:A}))}}),9625:((Q,U,s)=>{s.d(U,{m:()=>c});var o=s(78552);async function c(p){
const e=await Promise.allSettled(p),$=e.flatMap(d=>d.status==="fulfilled"?[d.value]:[]),_=$.some(({passed:d})=>!d),u=e.filter(d=>d.status==="rejected").find(({reason:d})=>!(_&&d instanceof o.Wz));if(u)
throw u.reason;return $}}),69924:((Q,U,s)=>{s.d(U,{AR:()=>h,QY:()=>C,Qh:()=>E,U1:()=>A,jo:()=>V,o_:()=>y});var o=s(94343),c=s(43759),p=s(95074),e=s(78552),$=s(59553),_=s(11816),u=s(40193),d=s(50110),a=s(
72856),M=s(98260);const j=10,O=/^(?:\$(?:schema|id|comment|defs)|definitions|title|description|default|examples|deprecated)$/;function y({output:l,structured:w}){return w===void 0?(0,$.qF)(l):w}function b(l){
return(w,D)=>{const v=y(D);return v!==void 0?l(w,v):{passed:!1,message:"The output is not JSON, and there is no structuredContent",expected:(0,$.dj)(w,2),received:D.output}}}function g(l){return typeof l==
"number"?Math.abs(l)>Number.MAX_SAFE_INTEGER&&Math.abs(l)<=2**64:typeof l=="object"&&l!==null&&Object.values(l).some(g)}function m(l){return g(l)?["has an integer too large to compare exactly. Check i\
ts digits, in quotes, with output_contains."]:[]}const h={description:"The JSON holds at least this: objects may have more keys, and lists more items, in any order.",shape:o.KCZ([u.o$,o.YOg(u.P8),o.YjP().
check(c.Fk(/^\{\{.*\}\}$/,"must be a mapping or a list."))]),problems:l=>(0,$.Im)(l)?[`is empty. To expect empty JSON, write json_path: { $: ${(0,$.dj)(l)} }.`]:m(l),check:b((l,w)=>(0,M.v9)(w,l)?{passed:!0,
message:"The JSON holds the expected values"}:{passed:!1,message:"The JSON does not hold the expected values",expected:(0,$.dj)(l,2),received:(0,$.dj)((0,M.Hb)(w,l),2)}),loosening:(l,w)=>(0,M.v9)(w,l)?
void 0:"no longer checks all that it did"};function r(l,w){return`${l}: ${w===void 0?"(nothing)":(0,$.dj)(w,2)}`}async function t(l){const{JSONPathEnvironment:w}=await s.e(393).then(s.t.bind(s,50393,19));
return new w({maxRecursionDepth:1e3}).compile(l)}function n(l,w,D){const v=()=>Array.from(l.lazyQuery(D),({value:S})=>S);return/\b(?:match|search)\(/.test(w)?(0,_.F)(w,v):v()}async function i(l,w,D){const v=await t(
l),S=n(v,l,w);return v.singularQuery()||S.length===1&&!Array.isArray(D)?S[0]:S.length>0||await f(v,w)?S:void 0}async function f({environment:l,segments:w},D){const{JSONPathQuery:v}=await s.e(393).then(
s.t.bind(s,50393,19)),S=w.findIndex(R=>!new v(l,[R]).singularQuery()),W=new v(l,w.slice(0,S)).match(D)?.value;return typeof W=="object"&&W!==null}async function I(l){try{return await t(l),[]}catch(w){
const D=l.startsWith("$")?"":" A path starts with $, as in $.items[0].id.";return[`has the invalid JSONPath "${l}": ${(0,e.bD)(w)}.${D}`]}}const A={description:"The value at each JSONPath (RFC 9535) e\
quals this. A filter that selects nothing gives [].",shape:u.o$,async problems(l){return(0,$.Im)(l)?["is empty, so it cannot fail."]:[...m(l),...(await Promise.all(Object.keys(l).map(I))).flat()]},check:b(
async(l,w)=>{const D=[];for(const[v,S]of Object.entries(l)){const W=await i(v,w,S),R=(0,$.Vk)(W,[])&&!(await t(v)).singularQuery();(0,$.Vk)(W,S)||D.push({path:v,wanted:S,found:R?void 0:W})}return D.length===
0?{passed:!0,message:`As expected at ${(0,d.XT)(Object.keys(l))}`}:{passed:!1,message:(0,d.XT)(D.map(({path:v,found:S})=>`${v} ${S===void 0?"selects nothing":"differs"}`)),expected:D.map(({path:v,wanted:S})=>r(
v,S)).join(`
`),received:D.map(({path:v,found:S})=>r(v,S)).join(`
`)}}),loosening(l,w){const D=(0,a.RI)(Object.entries(l),Object.entries(w)).map(([v])=>v);return D.length>0?`dropped or changed ${(0,d.XT)(D)}`:void 0}},C={description:"This JSONPath, or each of these,\
 selects nothing. A null is something.",shape:(0,u.h9)(u.Uq),problems:async l=>(await Promise.all((0,u.c3)(l).map(I))).flat(),check:b(async(l,w)=>{const D=[];for(const v of(0,u.c3)(l)){const[S]=n(await t(
v),v,w);S!==void 0&&D.push({path:v,found:S})}return D.length===0?{passed:!0,message:`Nothing at ${(0,d.XT)((0,u.c3)(l))}`}:{passed:!1,message:`The JSON has ${(0,d.XT)(D.map(({path:v})=>v))}, which it \
must not`,expected:D.map(({path:v})=>r(v,void 0)).join(`
`),received:D.map(({path:v,found:S})=>r(v,S)).join(`
`)}}),loosening(l,w){const D=(0,a.RI)((0,u.c3)(l),(0,u.c3)(w));return D.length>0?`no longer checks ${(0,d.XT)(D)}`:void 0}};function E(l,w){const D=w.slice(0,j),v=new Map(D.map(({path:S,value:W})=>[S,
W]));return{passed:!1,message:`${l}: ${(0,d.XT)(w.map(({path:S,rule:W})=>`${S} ${W}`))}`,expected:[...new Set(D.map(({path:S,rule:W})=>`${S}: ${W}`))].join(`
`),received:[...v].map(([S,W])=>r(S,W)).join(`
`)}}function N(l){return Object.entries(l).filter(([w])=>!O.test(w))}function J(l){const w=N(l).map(([D])=>D);return w.every(D=>/properties$|^required$/i.test(D))?"object":w.every(D=>/(items|contains)$/i.
test(D))?"array":void 0}const V={description:"The JSON satisfies this JSON Schema (2020-12 or draft-07). Formats are checked.",shape:u.o$,async problems(l){try{await(0,p.qA)(l,"fixture")}catch(D){return[
`is not a valid JSON Schema: ${(0,e.bD)(D)}`]}const w=([D,v])=>!["const","not"].includes(D)&&(0,$.Im)(v);return N(l).every(w)?["accepts any JSON, so it checks nothing."]:[]},check:b(async(l,w)=>{const D=(await(0,p.
qA)(l,"fixture"))(w),v=J(l);return v&&D.push(...(await(0,p.qA)({type:v},"fixture"))(w)),D.length===0?{passed:!0,message:"The JSON satisfies the schema"}:E("The JSON breaks the schema",D)}),loosening:(l,w)=>(0,$.
Vk)(q(l),q(w))?void 0:(0,a.Bo)()};function q(l){if(!(0,$.OW)(l))return l;const{title:w,description:D,$comment:v,...S}=l;return S}}),56621:((Q,U,s)=>{s.d(U,{k:()=>j,s:()=>O});var o=s(57975),c=s(94343),
p=s(43759),e=s(78552),$=s(59553),_=s(40193),u=s(50110),d=s(72856),a=s(75436);const M=c.YjP().check(p.Fk(/\S/,"must not be empty.")),j={called_tool_with:{description:"Some successful call to the tool h\
as at least these arguments.",...y(c.rej({tool:_.Uq,args:_.o$})),method:"toHaveCalledToolWith",fromArguments:(n,i)=>({tool:r(n),args:t(i)}),tools:m,match:(n,{tool:i,args:f={}},I)=>a.qR(n,i,f,I)},called_tool_once:{
description:"Exactly one call to the tool succeeded, and it has at least these arguments.",...y(c.KCZ([_.Uq,c.rej({tool:_.Uq,args:c.lqM(_.o$)})])),method:"toHaveCalledToolOnce",fromArguments:(n,i)=>({
tool:r(n),args:i===void 0?i:t(i)}),tools:m,match(n,i,f){const{tool:I,args:A}=g(i);return a.hz(n,I,A,f)},countsCalls:!0},never_called_tool:{description:"The model never tried to call the tool.",...y(_.
Uq),method:"toNeverHaveCalledTool",fromArguments:r,tools:m,match:a.os,isAbsence:!0},failed_tool_call:{description:"At least one call to the tool failed.",...y(_.Uq),method:"toHaveFailedToolCall",fromArguments:r,
tools:m,match:a.gq},said:{description:"An assistant turn contains this text, ignoring case and spacing, or matches this regular expression.",...y(c.KCZ([M,c.rej({matches:_.Uq})])),problems:n=>(0,_.c3)(
n).flatMap(i=>typeof i=="string"?[]:(0,d.hA)(i.matches)),coerce:n=>(0,_.c3)(n).map(i=>typeof i=="number"?String(i):i),method:"toHaveSaid",fromArguments(n){if(o.types.isRegExp(n)||h(n))return n;throw new e.
eb("toHaveSaid takes a text that is not blank, or a RegExp.")},match:(n,i)=>a.ag(n,typeof i=="object"&&"matches"in i?new RegExp(i.matches):i)},judgment:{description:"A judging model finds that the con\
versation meets these criteria.",...y(M),method:"toPassJudgment",fromArguments(n){if(h(n))return n;throw new e.eb("toPassJudgment takes criteria as text.")}},called_tools_in_order:{description:"These \
tools were called successfully in this order, with any others in between.",...b((0,_.Nu)(_.Uq)),method:"toHaveCalledToolsInOrder",fromArguments:(...n)=>n.map(r),tools:n=>n,match:a.UB},called_no_tools:{
description:"The model never tried to call any tool.",...b(c.euz(!0)),method:"toHaveCalledNoTools",fromArguments:()=>!0,match:a.Yu,isAbsence:!0}};function O({isAbsence:n},i,f,I){const{pass:A,message:C}=f?
a.ze(i):i;return I&&(!!n!==f||!A)?{passed:!1,message:`${C}
${I}`}:{passed:A,message:C}}function y(n){return{shape:(0,_.h9)(n),itemsOf:_.c3,loosening(i,f){const I=(0,d.RI)((0,_.c3)(i),(0,_.c3)(f)).map(A=>(0,$.dj)(A));return I.length>0?`no longer checks ${(0,u.
XT)(I)}`:void 0}}}function b(n){return{shape:n,itemsOf:i=>[i],loosening:d.Bo}}function g(n){return typeof n=="string"?{tool:n}:n}function m(n){return[g(n).tool]}function h(n){return M.safeParse(n).success}
function r(n){if(typeof n=="string")return n;throw new e.eb("A tool's name must be a string.")}function t(n){if((0,$.OW)(n)&&typeof n.asymmetricMatch!="function")return n;throw new e.eb("Give the argu\
ments as a plain object. It may leave some out, and hold asymmetric matchers.")}}),91449:((Q,U,s)=>{s.d(U,{Yx:()=>ee,zz:()=>ae,bn:()=>re});var o=s(95074),c=s(78552),p=s(50110),e=s(94343),$=s(43759),_=s(
59553),u=s(40193),d=s(72856);const a={description:"The step's own tool has this name.",shape:u.Uq,check(T,{target:P}){return P===T?{passed:!0,message:`Called "${P}"`}:{passed:!1,message:`Called "${P}"\
, not "${T}"`,expected:T,received:P}},loosening:d.Bo},M={description:"The call takes less than this many milliseconds. The server's start is not counted.",shape:e.aig().check($.Tx(0)),check(T,{duration_ms:P}){
const K=P<T;return{passed:K,message:`Took ${Math.floor(P)} ms, ${K?"":"not "}under ${T} ms`}},loosening:(T,P)=>P>T?`rose from ${T} to ${P} ms`:void 0},O={description:"A model, asked with prompt_templa\
te, scores the output at least min_score.",shape:e.rej({prompt_template:u.Uq,min_score:e.aig().check($.qm(0),$.Zm(1)),model:(0,u.uK)("The judging model.",u.Uq),expected:(0,u.uK)("The text that {expect\
ed} stands for.",u.Qq)}),hasEffects:!0,problems({prompt_template:T,min_score:P,expected:K}){const k=[],H=G=>String(T).includes(G);return H("{actual}")||k.push("has no {actual} in its prompt_template, \
so the judge never sees the output."),H("{expected}")&&K===void 0&&k.push('uses {expected} but has no "expected".'),P===0&&k.push("has a min_score of 0, so it cannot fail."),k},check:(T,{judge:P,output:K})=>P(
T,K),loosening(T,P){return P.min_score<T.min_score?`min_score fell from ${T.min_score} to ${P.min_score}`:(0,_.Vk)(T,{...P,min_score:T.min_score})?void 0:(0,d.Bo)()}};var y=s(87931),b=s(73024),g=s(76760),
m=s(66903),h=s(69924),r=s(11816);function t(T){return(0,p.XT)(T.map(P=>JSON.stringify(P)),10)}function n(T){const P=(0,u.c3)(T);return P.length===0||P.includes("")?["is empty, so it checks nothing."]:
[]}function i(T,P,K){const k=(0,u.c3)(T).filter(H=>!(0,u.c3)(P).some(G=>K(H,G)));return k.length>0?`no longer checks ${t(k)}`:void 0}const f={description:"The output contains this text, or each of the\
se. Case matters.",shape:(0,u.h9)(u.Uq),problems:n,check(T,{output:P}){const K=(0,u.c3)(T).map(_.e1),k=K.filter(G=>!P.includes(G));return k.length===0?{passed:!0,message:`Output contains ${t(K)}`}:{passed:!1,
message:`Output does not contain ${t(k)}`,expected:k.join(`
`),received:P}},loosening:(T,P)=>i(T,P,(K,k)=>k.includes(K))};function I(T,P){const K=T.indexOf(P);if(K<0)return P;const k=T.indexOf(`
`,K+P.length);return T.slice(T.lastIndexOf(`
`,K)+1,k<0?void 0:k)}function A(T){return typeof T=="string"?[T]:typeof T=="object"&&T!==null?Object.values(T).flatMap(A):[]}const C={description:"Neither the output nor structuredContent contains thi\
s text, or any of these. Case matters.",shape:(0,u.h9)(u.Uq),problems:n,check(T,{output:P,structured:K,redact:k}){const H=K===void 0?P:[P,JSON.stringify(K),...A(K)].join(`
`),G=(0,u.c3)(T).map(_.e1),oe=G.filter(te=>H.includes(te));if(oe.length===0)return{passed:!0,message:`Output does not contain ${t(G)}`};const ie=`${oe.some(te=>P.includes(te))?"Output":"structuredCont\
ent"} contains ${t(oe)}, which it must not`,ce=k(H);return{passed:!1,message:ie,expected:"",received:oe.map(te=>I(ce,te)).join(`
`)}},loosening:(T,P)=>i(T,P,(K,k)=>K.includes(k))},E={description:"The output is exactly this text, untrimmed.",shape:u.Qq,check(T,{output:P}){const K=(0,_.e1)(T);if(P===K)return{passed:!0,message:"Ou\
tput equals the expected text"};const k=G=>G.replace(/\s+/g,"");return{passed:!1,message:`Output differs from the expected text${k(P)===k(K)?" in white space or line endings only":""}`,expected:K,received:P}},
loosening:d.Bo},N={description:"This JavaScript regular expression, without flags, is found in the output.",shape:u.Uq,problems:T=>(0,d.hA)((0,_.e1)(T)),check(T,{output:P}){const K=new RegExp((0,_.e1)(
T));return(0,r.F)(`${K}`,()=>K.test(P))?{passed:!0,message:`Output matches ${K}`}:{passed:!1,message:`Output does not match ${K}`,expected:`${K}`,received:P}},loosening:d.Bo},J={description:"The call \
fails, with an isError result or a JSON-RPC error. Text must be found in the error's message.",shape:e.KCZ([e.zMY(),u.Uq]),problems:T=>typeof T=="string"?n(T):[],isActive:T=>T!==!1,check(T,{error:P,output:K}){
const k=T===!0?"":(0,_.e1)(T),H=k?`an error containing ${t([k])}`:"an error";return P&&K.includes(k)?{passed:!0,message:`The call gave ${H}`}:{passed:!1,message:`Expected ${H}, but the call ${P?"gave \
another error":"succeeded"}`,expected:k||H,received:K}},loosening(T,P){if(!(T===!0||P!==!0&&(0,_.e1)(P).includes((0,_.e1)(T))))return`no longer checks ${t([(0,_.e1)(T)])}`}},V={contains:f,not_contains:C,
equals:E,matches:N,json_match:h.AR},q=e.KCZ([u.Qq.check($.Fk(/^(?:absent|present)$/,"must be absent, present, or a mapping such as { contains: \u2026 }.")),e.rej(Object.fromEntries(Object.entries(V).map(
([T,{shape:P}])=>[T,e.lqM(P)])))]);function l(T){return typeof T=="string"?[]:Object.entries(T).map(([P,K])=>[P,V[P],K])}async function w(T,P){if(!(0,m.iN)(T))return[`has "${T}", which is not a path i\
nside {{tmp}}, such as data/log.txt.`];if(typeof P!="string"&&l(P).length===0)return[`checks nothing of ${T}. Write present if it must only exist.`];const K=l(P).map(async([k,H,G])=>(await H.problems?.(
G)??[]).map(oe=>`has a "${k}" for ${T} that ${oe}`));return(await Promise.all(K)).flat()}async function D(T,P,K){if(K.tmp===void 0)throw new Error("the case has no {{tmp}}");const k=(0,g.join)(K.tmp,T),
H=(0,b.statSync)(k,{throwIfNoEntry:!1}),G=ie=>[{passed:!1,message:`${T} ${ie}`}];if(P==="absent")return H?G("exists, which it must not"):[];if(!H)return G("does not exist");if(P==="present")return[];if(!H.
isFile())return G("is not a file");const oe={...K,output:(0,b.readFileSync)(k,"utf8"),structured:void 0};return(await Promise.all(l(P).map(([,ie,ce])=>ie.check(ce,oe)))).filter(({passed:ie})=>!ie).map(
ie=>({...ie,message:ie.message.replace(/^(?:Output|The output|The JSON)/,()=>T)}))}function v(T,P){return P===void 0||T==="absent"||P==="absent"?T!==P:l(T).some(([K,k,H])=>{const G=typeof P=="string"?
void 0:P[K];return G===void 0||!(0,_.Vk)(H,G)&&k.loosening(H,G)!==void 0})}const S={description:"What is in {{tmp}} after the call, by relative path: absent, present, or checks of the file's text.",shape:e.
g1P(u.Qq,q),async problems(T){return Object.keys(T).length===0?["is empty, so it cannot fail."]:(await Promise.all(Object.entries(T).map(P=>w(...P)))).flat()},async check(T,P){const K=(await Promise.all(
Object.entries(T).map(([H,G])=>D(H,G,P)))).flat();return K.length===0?{passed:!0,message:`As expected: ${(0,p.XT)(Object.keys(T))}`}:{...K.find(({received:H})=>H!==void 0),passed:!1,message:K.map(({message:H})=>H).
join("; ")}},loosening(T,P){const K=Object.entries(T).flatMap(([k,H])=>v(H,P[k])?k:[]);return K.length>0?`checks less of ${(0,p.XT)(K)}`:void 0}};var W=s(9625),R=s(19403),L=s(73811),x=s(39803),z=s(98260);
const Y=20;function B(T,P){const K=(0,z.HO)(T,P,x.lA),k=new Set(K.values());return{missing:P.filter((H,G)=>!k.has(G)),spare:T.filter((H,G)=>!K.has(G))}}const F={description:"All the requests that the \
step sends upstream, in any order. [] for none.",shape:e.YOg(x.YY),problems:T=>T.some(P=>(0,_.Im)(P))?["has an empty mapping, which any request fits. For none, write []."]:[],check(T,{requests:P,redact:K}){
if(!P)return{passed:!1,message:"Requests can be seen only for a server that the case starts"};const{missing:k,spare:H}=B(P,T);if(k.length+H.length===0)return{passed:!0,message:`Sent ${(0,p.U9)(P.length,
"request")}, as expected`};const G=te=>(0,L.uA)((0,R.ri)(te,K)),oe=k.slice(0,Y).map(te=>{const se=(0,x.pA)(H,de=>(0,x.Dz)(de,te));return se?(H.splice(H.indexOf(se),1),{...(0,x.v2)(se,te,K),fault:`Sent\
 ${G(se)}, but not as expected`}):{expected:(0,x.Jb)(te),received:"",fault:`Did not send ${(0,x.Jb)(te)}`}}),ue=H.map(G),ie=[...oe.map(({fault:te})=>te),...ue.length>0?[`Sent ${(0,p.XT)(ue)}, which no\
 pattern expects`]:[]],ce=te=>te.filter(Boolean).join(`
`)||"(nothing)";return{passed:!1,message:ie.slice(0,3).join(". "),expected:ce(oe.map(({expected:te})=>te)),received:ce([...oe.map(({received:te})=>te),...ue])}},loosening(T,P){return P.length!==T.length?
`now expects ${(0,p.U9)(P.length,"request")}, not ${T.length}`:(0,z.HO)(P,T,x.M0).size===T.length?void 0:"no longer checks all that it did"}};var Z=s(11002);const ee={output_contains:f,output_not_contains:C,
output_equals:E,output_matches:N,json_match:h.AR,json_path:h.U1,json_absent:h.QY,schema_match:h.jo,error:J,snapshot:Z.g,files:S,requests:F,...y.u,tool_called:a,latency_under:M,llm_judge:O};async function re(T,P,K=[]){
const k=[...K,...(0,y.FN)(P,T)];if(P.error!==void 0&&!(0,y.rf)(T)&&!P.faults&&k.push({type:"error",...ne(P)}),!P.error&&P.outputSchema!==void 0&&P.outputSchema!==null){const se=await ae(P.outputSchema,
P.structured);se&&k.push({type:"output_schema",...se})}const G=k.length>0,oe=([se,de],he)=>{const le=ee[se];if(!le)throw new Error(`"${se}" is not an assertion`);return le.isActive?.(de)===!1||G&&le.hasEffects?
[]:[X(se,le,de,he).then(fe=>({type:se,...fe}))]},ue=Object.entries(T).filter(([se])=>se!=="snapshot");if(k.push(...await(0,W.m)(ue.flatMap(se=>oe(se,P)))),T.snapshot===void 0)return k;const ce=P.snapshot.
mode==="check"||k.every(({passed:se})=>se)?P:{...P,snapshot:{...P.snapshot,mode:"keep"}};k.push(...await Promise.all(oe(["snapshot",T.snapshot],ce)));const te=Object.keys(T);return k.sort((se,de)=>te.
indexOf(se.type)-te.indexOf(de.type))}async function X(T,P,K,k){try{const[H]=await P.problems?.(K)??[];return H?{passed:!1,message:`${T} ${H}`}:await P.check(K,k)}catch(H){if(P.hasEffects)throw H;return{
passed:!1,message:`${T} could not be checked: ${(0,c.bD)(H)}`}}}function ne({error:T,output:P,redact:K}){return{passed:!1,message:`The call gave ${T==="result"?"an isError result":"a JSON-RPC error"}:\
 ${(0,p.$Q)(K(P),1e3)||"(no message)"}`}}async function ae(T,P){if(P===void 0)return{passed:!1,message:"The tool declares an outputSchema, but the result has no structuredContent"};try{const K=(await(0,o.
qA)(T,"server"))(P);return K.length>0?(0,h.Qh)("The result breaks the tool's outputSchema",K):void 0}catch(K){return{passed:!1,message:`The tool's outputSchema cannot be used: ${(0,c.bD)(K)}`}}}}),11002:((Q,U,s)=>{
s.d(U,{P:()=>O,g:()=>h});var o=s(73024),c=s(76760),p=s(94343),e=s(14285),$=s(67637),_=s(70289),u=s(86344),d=s(28139),a=s(59553);const M="__snapshots__",j=9216;function O(r,t){const n=t.toLowerCase().replace(
/[^a-z0-9_-]/g,"_").slice(0,60),i=n===t?n:`${n}~${(0,d.s)(t).slice(0,8)}`;return(0,c.join)((0,c.dirname)(r),M,`${(0,c.basename)(r)}.${i}.txt`)}function y(r){const t=n=>String.fromCharCode(j+n.charCodeAt(
0));return r.replace(/[^\t\n -\uffff]|\n$/g,t)}function b({output:r,structured:t,structured_text:n,volatile:i,redact:f},I=_.Zp){const A=[I(f(r),i)];if(t!==void 0&&(n||!(0,a.Vk)(t,(0,a.qF)(r)))){const C=I(
f(n??JSON.stringify((0,a.to)(t,f))),i);(C!==A[0]||!n)&&A.push("--- structuredContent ---",C)}return m(Buffer.from(`${y(A.join(`
`))}
`))}function g(r,t,{redact:n,hasAllSecrets:i}){const f=n(r);return r===t||f===(i?t:(0,$.er)(t,f))}function m(r){return new TextDecoder().decode(r).replaceAll(`\r
`,`
`).replace(/(?<!\n)\n+$/,"")}const h={description:"The masked output equals its file under __snapshots__, which --update-snapshots writes.",shape:p.zMY(),hasEffects:!0,isActive:r=>r,check(r,t){const{file:n,
mode:i}=t.snapshot,f=`${M}/${(0,c.basename)(n)}`,I=b(t),A=(0,o.existsSync)(n)?m((0,o.readFileSync)(n)):void 0;if(A!==I&&(i==="update"||i==="write-missing"&&A===void 0))return(0,u.vK)(n,`${I}
`),{passed:!0,message:`${A===void 0?"Wrote":"Updated"} ${f}`};const C={passed:!0,message:`Output matches ${f}`};if(A!==void 0&&g(A,I,t))return C;const E=b((0,e.Mk)(t),e.X$);if(A!==void 0&&g(A,E,t))return C;
const[N,J]=A===void 0?[`${f} is missing`,"Run with --update-snapshots and commit it"]:[`Output differs from ${f}`,"If that is intended, run with --update-snapshots"];return{passed:!1,message:`${N}. ${i===
"keep"?"It is written only when the step's other assertions pass":J}`,expected:A??"",received:A?.includes("<timestamp>")?E:I}},loosening:()=>{}}}),98260:((Q,U,s)=>{s.d(U,{HO:()=>p,Hb:()=>e,v9:()=>c});
var o=s(59553);function c(u,d){return Array.isArray(d)?!Array.isArray(u)||d.length>u.length?!1:(0,o.Im)(d)?(0,o.Im)(u):p(u,d,c).size===d.length:(0,o.OW)(d)?(0,o.OW)(u)?(0,o.Im)(d)?(0,o.Im)(u):Object.entries(
d).every(([a,M])=>Object.hasOwn(u,a)&&c(u[a],M)):!1:u===d}function p(u,d,a){const M=new Map;let j=0;const O=(y,b)=>{const g=[];for(let h=0;h<u.length;h++){const r=(j+h)%u.length;if(!(b.has(r)||!a(u[r],
d[y]))){if(M.has(r)){g.push(r);continue}return M.set(r,y),j=r+1,!0}}for(const h of g)b.add(h);const m=g.find(h=>O(M.get(h),b));return m!==void 0&&M.set(m,y),m!==void 0};for(const y of d.keys())O(y,new Set);
return M}function e(u,d){if(Array.isArray(u)&&Array.isArray(d)&&!(0,o.Im)(d))return $(u,d);if(!(0,o.OW)(u)||!(0,o.OW)(d))return u;const a=Object.entries(d).filter(([M])=>Object.hasOwn(u,M));return a.length===
0?u:Object.fromEntries(a.map(([M,j])=>[M,e(u[M],j)]))}function $(u,d){const a=p(u,d,c),M=new Set(a.values()),j=u.filter((O,y)=>!a.has(y));return d.flatMap((O,y)=>{if(M.has(y))return[O];const b=j.map(m=>_(
m,O)),g=b.indexOf(b.reduce((m,h)=>Math.max(m,h),0));return j.splice(g,1).map(m=>e(m,O))})}function _(u,d){return!(0,o.OW)(u)||!(0,o.OW)(d)?0:Object.entries(d).filter(([a,M])=>c(u[a],M)).length}}),75436:((Q,U,s)=>{
s.d(U,{MH:()=>y,UB:()=>M,Yu:()=>a,ag:()=>j,bh:()=>e,gq:()=>d,hz:()=>$,os:()=>u,qR:()=>_,ze:()=>O});var o=s(15609),c=s(59553),p=s(11816);function e(t,n,i=c.Vk){return Object.entries(n).every(([f,I])=>i(
t[f],I))}function $(t,n,i,f){const[I,...A]=g(t).filter(E=>E.name===n),C=I!==void 0&&A.length===0&&e(I.arguments,i??{},f);return b(t,C,`call "${n}" exactly once${i?` with ${r(i)}`:""}`)}function _(t,n,i,f){
const I=g(t).some(A=>A.name===n&&e(A.arguments,i,f));return b(t,I,`call "${n}" with ${r(i)}`)}function u(t,n){const i=(0,o.p)(t).some(f=>f.name===n);return O(b(t,i,`call "${n}"`))}function d(t,n){const i=(0,o.
p)(t).some(f=>f.name===n&&f.failed!==void 0);return b(t,i,`make a call to "${n}" that fails`)}function a(t){return O(b(t,(0,o.p)(t).length>0,"call a tool"))}function M(t,n){if(n.length===0)throw new Error(
"Name at least one tool whose order to check");const i=g(t).reduce((A,C)=>C.name===n[A]?A+1:A,0),f=i>0?` after "${n[i-1]}"`:"",I=i<n.length?`, but no call to "${n[i]}" succeeded${f}`:"";return b(t,!I,
`call ${n.map(A=>`"${A}"`).join(", then ")}${I}`)}function j(t,n){const i=(0,o.a)(t),f=typeof n=="string",I=f?i.some(E=>h(E).includes(h(n))):(0,p.F)(`The regex ${n}`,()=>i.some(E=>E.search(n)>=0)),A=i.
map(E=>JSON.stringify(E)),C=m("It said:",A)??"It said nothing.";return y(I,f?`say ${JSON.stringify(n)}`:`say something matching ${n}`,C)}function O({pass:t,message:n,negatedMessage:i}){return{pass:!t,
message:i,negatedMessage:n}}function y(t,n,i){return{pass:t,message:`Expected the model to ${n}.
${i}`,negatedMessage:`Expected the model not to ${n}.
${i}`}}function b(t,n,i){const f=(0,o.p)(t).map(({name:I,arguments:A,failed:C})=>`${I} ${JSON.stringify(A)}${C===void 0?"":` (failed: ${C})`}`);return y(n,i,m("Calls made:",f)??"No tool was called.")}
function g(t){return(0,o.p)(t).filter(({failed:n})=>n===void 0)}function m(t,n){return n.length>0?[t,...n.map((i,f)=>`  ${f+1}. ${i}`)].join(`
`):void 0}function h(t){return t.toLowerCase().trim().replace(/\s+/g," ")}function r(t){return JSON.stringify(t,(n,i)=>typeof i?.asymmetricMatch=="function"?i.toAsymmetricMatcher?.()??`${i}<${i.sample}\
>`:i)}}),45954:((Q,U,s)=>{s.d(U,{E6:()=>e,O3:()=>d,Tq:()=>y,gL:()=>m,hH:()=>b,i_:()=>O,kO:()=>a});var o=s(94343),c=s(40193),p=s(50110);const e="none",$=o.rej({client_id:c.Uq,client_secret:c.Uq.check(o.
q0y("The client's secret, usually as ${VARIABLE}.")),scope:(0,c.uK)("The scopes to ask for, with spaces between them. Default: those that the server names.",c.Uq),issuer:(0,c.uK)("The authorization se\
rver, which alone gets the secret. Default: the server's origin.",c.Uq)}),_=(0,c.uK)("Sign in with OAuth client credentials.",$),u=o.rej({headers:(0,c.uK)("HTTP headers to send in place of the server'\
s credentials.",o.g1P(c.Qq,c.Qq)),oauth:_}),d={oauth:_,identities:(0,c.uK)("Other callers, by the name that a step's auth gives.",o.g1P(c.Qq,u))},a={roots:(0,c.uW)("The folders or file: URIs that the \
client offers as its roots.",o.YOg(c.Uq))},M=o.rej({action:o.k5n(["accept","decline","cancel"]),content:(0,c.uK)("The form's values, for accept.",c.o$)}),j=o.KCZ([c.Qq,o.rej({content:c.P8.check(o.q0y(
"An MCP content block, or a list of them.")),model:(0,c.uK)("The name of the model that is said to have answered.",c.Uq),stopReason:(0,c.uK)("Why it stopped. Default: endTurn.",c.Uq)})]),O={elicit:(0,c.
uK)("The user's answer when the server asks, or a list of answers in turn.",(0,c.h9)(M)),sample:(0,c.uK)("The model's answer to a sampling request, or a list of answers in turn.",(0,c.h9)(j))},y={auth:(0,c.
uK)(`Who makes the call: one of the server's identities, or ${e}.`,c.Uq)};function b(h){if(h.url===void 0)return["oauth","identities"].filter(n=>h[n]).map(n=>`"${n}" does nothing for a server without \
"url".`);const r=Object.entries(h.identities??{}).flatMap(([t,n])=>t===e?[`"${e}" means no credentials, so no identity can have that name.`]:!n.oauth&&Object.keys(n.headers??{}).length===0?[`The ident\
ity "${t}" needs "headers" or "oauth".`]:g(n));return[...g(h),...r]}function g({oauth:h,headers:r={}}){const t=[];return h&&Object.keys(r).some(n=>n.toLowerCase()==="authorization")&&t.push('"oauth" s\
ets the Authorization header, so "headers" cannot.'),h?.issuer&&!/^(?:https?:\/\/.|\$\{)/i.test(h.issuer)&&t.push('"issuer" must start with http:// or https://.'),t}function m({elicit:h,sample:r,auth:t,
expect:n},i){const f=C=>Object.keys(C).filter(E=>C[E]!==void 0),I=[];if(i.length===0&&I.push(...f({elicit:h,sample:r}).map(C=>`"${C}" needs a server.`)),[h??[]].flat().some(({action:C,content:E})=>E&&
C!=="accept")&&I.push('"content" goes only with "action: accept".'),!i.some(({url:C})=>C)){const C=f({auth:t,http_status:n.http_status});return[...I,...C.map(E=>`"${E}" needs a server with "url".`)]}const A=[
e,...i.flatMap(({identities:C})=>Object.keys(C??{}))];return t!==void 0&&!A.includes(t)&&I.push(`"${t}" is not one of the server's "identities".${(0,p.au)(t,A)}`),I}}),61839:((Q,U,s)=>{s.d(U,{Gu:()=>I,
Hj:()=>E,Mi:()=>J,ZG:()=>A,_s:()=>w,mF:()=>i,n$:()=>l,vP:()=>f,zU:()=>y});var o=s(94343),c=s(43759),p=s(72932),e=s(40193),$=s(56621),_=s(91449),u=s(45954),d=s(66903),a=s(98650),M=s(65463);const j=o.g1P(
e.Qq,e.Qq),O=o.KCZ([o.zMY(),e.Qq.check(c.Fk(/^auto$/,"must be auto, true or false."))]),y=o.rej({command:(0,e.uK)("The program to start. Its arguments go in args.",e.Uq),args:(0,e.uW)("The command's a\
rguments.",o.YOg(e.Qq)),env:(0,e.uW)("Variables to add to the inherited environment.",j),cwd:(0,e.uK)("The folder to start the command in.",e.Uq),url:(0,e.uK)("The address of a remote server or, with \
command, of the one that it starts on {{port}}.",e.Uq),headers:(0,e.uW)("HTTP headers to send to url.",j),...u.O3,transport:(0,e.uK)("How to speak to url: Streamable HTTP or the older SSE.",o.k5n(["ht\
tp","sse"])),protocol:(0,e.uK)("The protocol generation or revision to speak. Default: auto.",e.Qq.check(c.Fk(/^(?:auto|legacy|modern|\d{4}-\d\d-\d\d)$/,"must be auto, legacy, modern or a revision suc\
h as 2025-06-18."))),sandbox:(0,e.uK)("Whether its cases run in the sandbox. Default: as the config says.",O),sandbox_ports:(0,e.uK)("Local ports that it can still reach from the sandbox.",o.YOg(e.Cq.
check(c.Zm(65535)))),upstream:(0,e.uK)("The APIs behind it, for all its cases and probes: routes, or a HAR file to replay.",M.f),startup_timeout:(0,e.uK)("Milliseconds that the server may take to star\
t.",e.Rz)}),b=o.KCZ([e.Qq.check(c.Fk(/^[^/]+\/./,"must be provider/name, such as anthropic/claude-sonnet-5-5.")),o.rej({provider:e.Uq,name:e.Uq,base_url:(0,e.uK)("The endpoint's address.",e.Uq),api_key:(0,e.
uK)("The key, usually as ${VARIABLE}.",e.Qq)})]),g={mask:(0,e.uW)("Regular expressions for text to leave out of snapshots and output diffs.",m(e.Uq)),model:(0,e.uK)("The model that holds conversations\
.",b),judge_model:(0,e.uK)("The model that judges. Default: model.",b)};function m(D){return o.KCZ([D,o.YOg(D)])}function h(D){return Object.fromEntries(Object.entries(D).map(([v,S])=>[v,(0,e.uK)(S.description,
S.shape)]))}const r=h($.k),t={id:(0,e.uK)("The step's name, unique in its case. Later steps need it to use this one's result.",e.Uq),description:(0,e.uW)("What the step is for.",e.Qq),timeout:(0,e.uK)(
"Milliseconds that the step may take.",e.Rz),...u.i_},n={...t,...u.Tq,until:(0,e.uK)("Call again until expect holds.",o.rej({timeout:(0,e.uK)("Milliseconds to keep trying. Default: the step's timeout.",
e.Rz),every:(0,e.uK)("Milliseconds between tries. Default: 200.",e.Rz)})),expected_output:(0,e.uK)("The step's output in a case without a server. It is never an assertion.",e.Qq),expect:(0,e.uW)("What\
 must be true of the result.",o.rej(h(_.Yx)))},i={tool:o.rej({tool:e.Uq.check(o.q0y("The tool to call.")),input:(0,e.uW)("The tool's arguments.",e.o$),...n}),resource:o.rej({resource:e.Uq.check(o.q0y(
"The URI of the resource to read.")),...n}),prompt:o.rej({prompt:e.Uq.check(o.q0y("The prompt to get.")),input:(0,e.uW)("The prompt's arguments, which are all text.",j),...n}),request:o.rej({request:e.
Uq.check(o.q0y("The MCP method to call, such as completion/complete.")),input:(0,e.uW)("The request's parameters.",e.o$),...n}),say:o.rej({say:e.Uq.check(o.q0y("What the user says to the model.")),...t,
expect:(0,e.uW)("What must be true of the conversation so far.",o.rej({...r,not:(0,e.uK)("Matchers that must not hold.",o.rej(r))}))})},f=o.rej({use:e.Uq.check(o.q0y("A file with a list of steps, whic\
h take this one's place.")),description:t.description}),I=o.rej({together:(0,e.Nu)(e.P8).check(o.q0y("Calls that overlap on one session.")),description:t.description}),A=["before","steps","after"],C=1e4,
E=o.rej({each:(0,e.uK)("A case for each row, with {{row.KEY}} for its values.",(0,e.Nu)(e.o$).check(o.YPB(D=>D.length<=C,`has more rows than the limit of ${C}.`)))}),N=o.mee(o.KCZ([e.zO,o.rej({threshold:(0,e.
uW)("The lowest passing score; null for no verdict. Default: 0.5.",e.zO),strict:(0,e.uK)("Only a perfect score passes.",o.zMY())})])),J=o.rej({name:e.Uq.check(o.q0y("The case's name, unique in the sui\
te.")),description:(0,e.uW)("What the case is for.",e.Qq),server:(0,e.uK)("The server to test, its name, or a list of those; or simulated. Default: the config's server.",(0,e.h9)(o.KCZ([e.Uq,y]))),steps:(0,e.
uK)("The steps, which run in order.",(0,e.Nu)(e.P8)),upstream:(0,e.uK)("The APIs behind the server: routes, or a HAR file to replay.",M.f),...u.kO,before:(0,e.uW)("Steps that prepare the case. If one \
fails, the others do not run.",o.YOg(e.P8)),after:(0,e.uW)("Steps that clean up. They run whatever happened, on a new process if need be.",o.YOg(e.P8)),...E.shape,tags:(0,e.uW)("Words for --tag and --\
skip-tag.",m(e.Qq.check(c.Fk(/^[^\s,]+$/,"must be one word. Write several as a list.")))),needs_env:(0,e.uW)("Variables without which the case is skipped.",m(e.Qq.check(c.Fk(/^[A-Za-z_]\w*$/,"must be \
a variable's name, such as STAGING_TOKEN.")))),files:(0,e.uW)("What to put into {{tmp}} first, by relative path: text, or a file or folder to copy.",d.vN),known_failure:(0,e.uW)("Why the case fails. I\
t stays out of the pass rate, and fails once it passes.",o.KCZ([o.zMY().check(o.YPB(D=>!D,"must give the reason, as text.")),e.Uq])),draft:(0,e.uK)("Validate and list the case, but do not run it.",o.zMY()),
...g,system_prompt:(0,e.uW)("The model's system prompt.",e.Qq),temperature:(0,e.uK)("The model's temperature. Default: 0.",o.aig().check(c.qm(0),c.Zm(2))),max_steps:(0,e.uK)("The most model turns for \
one say step. Default: 8.",e.Cq),repeat:(0,e.uK)("How many times to run the case. Default: 1.",e.Cq.check(c.Zm(1e3))),min_passes:(0,e.uK)("How many of those runs must pass. Default: all.",e.Cq),stubs:(0,e.
uW)("Answers for the model's tool calls, by tool. When none fits, the real tool answers.",o.g1P(e.Qq,(0,e.Nu)(o.rej({when:(0,e.uK)("Arguments that the call must have.",e.o$),output:e.P8})))),metrics:(0,e.
uW)("Judged scores, each with its threshold, or null for a score without a verdict.",o.rej({mcp_use:(0,e.uK)("How well the tools and their arguments were chosen.",N),multi_turn_mcp_use:(0,e.uK)("The s\
ame, for each exchange of the conversation.",N),task_completion:(0,e.uK)("The share of the user's tasks that were done.",N)})),transcript:(0,e.uK)("A JSON file with a conversation to score, in place o\
f steps.",e.Uq)}),V={text:()=>e.Uq,path:()=>e.Uq,count:()=>e.Cq,milliseconds:()=>e.Rz,"count or auto":()=>o.KCZ([e.Cq,e.Qq.check(c.Fk(/^auto$/,"must be a whole number or auto."))]),rate:()=>o.KCZ([e.zO,
e.Qq.check(c.Fk(/^(?:100(?:\.0+)?|\d\d?(?:\.\d+)?) ?%$/,"must be a number from 0 to 1, without quotes, or a percentage such as 95%."))]),switch:()=>o.zMY(),"switch or auto":()=>O,choice:D=>o.k5n(D),rules:D=>o.
YOg(o.k5n(D)),"lint levels":()=>o.mee(o.g1P(e.Qq,o.k5n(["error","warning","off"])))};function q({value:D,help:v,default:S}){const W=S===void 0||typeof S=="object"?v:`${v} Default: ${S}.`;return(0,e.uK)(
W,V[D.kind](D.choices??[]))}const l=o.rej(Object.fromEntries(p.wn.map(([D,v])=>[D,q(v)]))),w=o.rej({server:(0,e.uK)("The server of the fixtures that name none, or simulated.",o.KCZ([e.Uq,y])),servers:(0,e.
uW)("Servers that fixtures can name.",o.g1P(e.Qq,y)),...l.shape,probe:(0,e.uK)("Also call every tool with generated input, in the sandbox: true, or hints.",o.KCZ([o.zMY(),a.m])),...g})}),66903:((Q,U,s)=>{
s.d(U,{Ul:()=>a,iN:()=>d,vN:()=>u});var o=s(73024),c=s(76760),p=s(94343),e=s(40193),$=s(27848),_=s(33047);const u=p.g1P(e.Qq,p.KCZ([e.Qq,p.rej({from:e.Uq.check(p.q0y("The file or folder to copy, from \
the working directory."))})]));function d(M){return!c.win32.isAbsolute(M)&&!/^\.\.(?:\/|$)|^[a-z]:|^\{\{\s*tmp/i.test(c.posix.normalize(M.replaceAll("\\","/")))}function a(M,j,O,y){for(const[b,g]of Object.
entries(O)){const m=n=>(0,_.z8)(M,[...j,b],n),h=typeof g=="string"?void 0:(0,c.resolve)(y,g.from),r=h!==void 0&&(0,o.statSync)(h,{throwIfNoEntry:!1})?.isDirectory(),t=/^\.$|\/$/.test(c.posix.normalize(
b.replaceAll("\\","/")));if((!d(b)||t&&!r)&&m(`"${b}" must be the path of a file inside {{tmp}}, such as data/seed.txt.`),typeof g!="string"){(0,o.existsSync)(h??"")||m(`${g.from} does not exist. Path\
s start at the working directory.`);continue}for(const n of(0,$.Qf)(g).filter(({kind:i})=>i!=="tmp"))m(`A file is written before anything runs, so it can use {{tmp}} but not ${n.text}.`)}return O}}),27848:((Q,U,s)=>{
s.d(U,{BB:()=>b,Ct:()=>y,Mz:()=>j,Qf:()=>O,U8:()=>a});var o=s(59553),c=s(11816),p=s(50110),e=s(69924);const $=/\{\{\s*(?:steps\.|(?:tmp|port|upstream)(?![\w-]))[^{}]*\}\}?/g,_=/\.([^.[\]]+)|\[(\d+)\]|\["([^"]*)"\]|\['([^']*)'\]/g,
u=new RegExp(String.raw`^steps\.(.+?)\.(?:output|(json|match)((?:${_.source})*))$`),d=1e3,a="{{tmp}}, {{port}}, {{upstream}}, {{steps.<id>.output}}, {{steps.<id>.json.<path>}} or {{steps.<id>.match.<g\
roup>}}";function M(r){const t=r.endsWith("}}")&&r.length<=d?r.slice(2,-2).trim():"";if(t==="tmp"||t==="port"||t==="upstream")return{kind:t,text:r};const[,n,i="output",f=""]=u.exec(t)??[];return n===void 0?
{kind:"malformed",text:r}:{kind:i,text:r,step:n,path:j(f)}}function j(r){return[...r.matchAll(_)].map(t=>t.slice(1).join(""))}function O(r){return(r.match($)??[]).map(M)}function y(r,t){if(typeof r=="\
string"){const[n]=O(r);return n?.text===r?g(n,t):b(r,t)}return Array.isArray(r)?r.map(n=>y(n,t)):(0,o.OW)(r)?Object.fromEntries(Object.entries(r).map(([n,i])=>[b(n,t),y(i,t)])):r}function b(r,t){return r.
replace($,n=>(0,o.e1)(g(M(n),t)))}function g(r,t){const n=A=>{throw new Error(`Cannot fill ${r.text}: ${A}`)};if(r.kind==="malformed")return n(`write ${a}`);if(!("step"in r))return t[r.kind]??n(`this \
case has no ${r.kind}`);const i=t.steps?.get(r.step)??n(`step "${r.step}" has not run`);if(r.kind==="output")return i.output;if(r.kind==="match"){const[A="0"]=r.path,{pattern:C,output:E}=i;if(C===void 0)
return n(`step "${r.step}" has no output_matches`);const N=(0,c.F)("The pattern",()=>new RegExp((0,o.e1)(C)).exec(E))??n("its pattern was not found");return(/^\d+$/.test(A)?N[Number(A)]:N.groups?.[A])??
n(`its pattern captured no group "${A}"`)}let f=(0,e.o_)(i);if(f===void 0)return n(`the output of step "${r.step}" is not JSON`);let I="json";for(const A of r.path){const C=m(f,A);if(C===void 0)return n(
`${I} has no "${A}"; ${h(f)}`);f=C,I+=`.${A}`}return Number.isInteger(f)&&!Number.isSafeInteger(f)&&n("the number is too large to pass on exactly"),f}function m(r,t){return Array.isArray(r)?/^\d+$/.test(
t)?r[Number(t)]:void 0:(0,o.OW)(r)&&Object.hasOwn(r,t)?r[t]:void 0}function h(r){return Array.isArray(r)?`it is a list of ${r.length}`:(0,o.OW)(r)?`it has ${(0,p.XT)(Object.keys(r),10)||"no keys"}`:`i\
t is ${r===null?"null":`a ${typeof r}`}`}}),98650:((Q,U,s)=>{s.d(U,{b:()=>u,m:()=>_});var o=s(94343),c=s(40193),p=s(66903),e=s(27848),$=s(33047);const _=o.rej({files:(0,c.uW)("What to put in {{tmp}} f\
irst, as in a case. Default: a few text files in folders.",p.vN),values:(0,c.uW)("Values to try first, by argument name or by tool.argument.",o.g1P(c.Qq,c.P8)),skip:(0,c.uW)("Tools, resources and prom\
pts that no probe may call.",(0,c.h9)(c.Uq))});function u(d,a,M){const j=Object.entries(a.values??{});for(const[O,y]of j)for(const b of(0,e.Qf)(JSON.stringify(y)).filter(({kind:g})=>g!=="tmp"))(0,$.z8)(
d,["probe","values",O],`A probe's value can use {{tmp}}, but not ${b.text}.`);return{files:a.files?(0,p.Ul)(d,["probe","files"],a.files,M):void 0,values:Object.fromEntries(j.map(([O,y])=>[O,(0,c.c3)(y)])),
skip:(0,c.c3)(a.skip??[])}}}),11033:((Q,U,s)=>{s.d(U,{e:()=>_});var o=s(59553),c=s(34384),p=s(50110),e=s(33047);const $={string:"text",number:"a number",int:"a whole number",boolean:"true or false",array:"\
a list",object:"a mapping",record:"a mapping"};function _(O,y,b,g){const m=(0,c.xm)(O.value,y),h=()=>a(b.safeParse(m,{error:j}).error?.issues??[],y);let r=h();r.filter(f=>f.kind==="type"&&f.expected.includes(
"string")).filter(({path:f})=>(0,e.an)(O,f)).length>0&&(r=h());for(const f of r){const{path:I}=f,A=String(I.at(-1)),C=(0,c.xm)(O.value,I);if(f.kind==="key"){const E=g?.(A)??((0,p.au)(A,f.known)||` The\
 keys here are ${f.known.join(", ")}.`);(0,e.y1)(O,I,`Unknown key "${A}".${E}`)}else C===void 0?r.some(E=>u(E,I))||(0,e.z8)(O,I,`"${A}" is missing.`):C!==e.mP&&(0,e.z8)(O,I,d(f,C))}const n=new Set(r.map(
({path:f})=>f[y.length])),i=(0,o.OW)(m)?Object.entries(m):[];return Object.fromEntries(i.filter(([f,I])=>I!==null&&!n.has(f)))}function u(O,y){return O.kind!=="key"||`${O.path.slice(0,-1)}`!=`${y.slice(
0,-1)}`?!1:(0,p.au)(String(O.path.at(-1)),[String(y.at(-1))])!==""}function d(O,y){const{path:b}=O,g=b.findLast(t=>typeof t=="string"),m=g===void 0?"The file":typeof b.at(-1)=="number"?`An item of "${g}\
"`:`"${g}"`;if(O.kind==="value")return`${m} ${O.message}`;const h=[...new Set(O.expected.map(t=>$[t]??t))].join(" or ");if(y===null)return`${m} has no value. It must be ${h}.`;if(typeof y=="object"){const t=O.
expected.includes("string")?" Put it in quotes if it is text.":"";return`${m} must be ${h}, not ${$[Array.isArray(y)?"array":"object"]}.${t}`}const r=typeof y=="string"&&O.expected.includes(typeof(0,o.
qF)(y));return`${m} must be ${h}, not ${(0,p.$Q)(JSON.stringify(y),80)}.${r?" Remove the quotes.":""}`}function a(O,y){return O.flatMap(b=>{const g=[...y,...b.path];return b.code==="invalid_type"?[{kind:"\
type",path:g,expected:[b.expected]}]:b.code==="invalid_union"?M(b.errors,g):b.code!=="unrecognized_keys"?[{kind:"value",path:g,message:b.message}]:b.keys.filter(m=>g.length>0||!e.mi.test(m)).map(m=>({
kind:"key",path:[...g,m],known:b.message.split(", ")}))})}function M(O,y){const b=[];for(const g of O){const m=a(g,y),[h]=m;if(h?.kind!=="type"||h.path.length>y.length)return m;b.push(...h.expected)}return[
{kind:"type",path:y,expected:b}]}function j(O){switch(O.code){case"unrecognized_keys":return Object.keys(O.inst.shape).join(", ");case"invalid_value":{const y=O.values.map(String);return`must be ${y.length>
1?`one of ${y.join(", ")}`:y[0]}.${typeof O.input=="string"?(0,p.au)(O.input,y):""}`}case"too_small":return O.origin==="string"||O.origin==="array"?"must not be empty.":`must be ${O.inclusive?"at leas\
t":"more than"} ${O.minimum}.`;case"too_big":return`must be at most ${O.maximum}.`;default:return"is not valid."}}}),33047:((Q,U,s)=>{s.d(U,{$t:()=>$,GW:()=>b,ZL:()=>y,an:()=>a,cA:()=>_,mP:()=>p,mi:()=>c,
y1:()=>d,yv:()=>e,z8:()=>u});var o=s(34384);const c=/^(?:\$schema$|x-)/,p="{{\u2026}}";function e(g,m){const h=(0,o.xm)(g.value,m.slice(0,-1));return g.origins.get(h)?.get(m.at(-1)??"")}function $(g,m){
if(m.length===0)return{file:g.file,line:1};const h=e(g,m);return h?{file:h.file??g.file,line:h.line}:$(g,m.slice(0,-1))}function _(g,m){return $(g,m).line}function u(g,m,h){g.problems.push({...$(g,m),
message:h})}function d(g,m,h){const r=e(g,m)?.ofKey;r?g.problems.push({file:r.file??g.file,line:r.line,message:h}):u(g,m,h)}function a(g,m){const h=e(g,m)?.spelling;return h===void 0?!1:Reflect.set((0,o.
xm)(g.value,m.slice(0,-1)),m.at(-1)??"",h)}function M(g,m){return Number.isFinite(g)?/^[-+]?0\d+$/.test(m)?`would become the number ${g}. Put it in quotes, or drop the zeros.`:/^[-+]?\d+$/.test(m)&&!Number.
isSafeInteger(g)?"is too large to keep exactly as a number. Put it in quotes.":void 0:"is not a JSON number. Put it in quotes if it is text."}const j=new Set(["input","expect","say","expected_output",
"resource"]);function O(g,m,h=!1){for(const[r,{file:t=g.file,line:n,spelling:i="",lostEnd:f}]of g.origins.get(m)??[]){if(m===g.value&&c.test(String(r)))continue;const I=(0,o.xm)(m,[r])??null,A=typeof I==
"number"&&M(I,i);A&&g.problems.push({file:t,line:n,message:`${i} ${A}`});const C=h||j.has(String(r));f&&C&&g.problems.push({file:t,line:n,message:`YAML reads "${f}" as a comment, which leaves "${I}". \
Put the whole text in quotes, or start a comment with "# " and a word.`}),O(g,I,C)}}function y({file:g,line:m,message:h}){return`${g}:${m} ${h}`}function b(g){return O(g,g.value),[...new Map(g.problems.
map(h=>[y(h),h])).values()].sort((h,r)=>+(h.file>r.file)-+(h.file<r.file)||(h.line??0)-(r.line??0))}}),39803:((Q,U,s)=>{s.d(U,{CI:()=>t,Dz:()=>J,Jb:()=>n,M0:()=>N,YY:()=>h,lA:()=>E,pA:()=>q,v2:()=>V});
var o=s(21916),c=s(43759),p=s(94343),e=s(19403),$=s(67637),_=s(73811),u=s(59553),d=s(11816),a=s(40193),M=s(50110),j=s(98260);const O=/^\s*([a-z-]+|\*)\s+(?:(https?:)\/\/|\{\{\s*upstream\s*\}\})?([^\s/?]*)(\/[^?]*)?(?:\?(.*))?$/i,
y=2e3,b=a.Qq.check(c.Fk(new RegExp(O.source.replace("a-z","A-Za-z")),"must be a method and a path, such as GET /v1/issues/{id}.")),g=p.g1P(a.Qq,(0,a.h9)(a.Qq)),m=p.rej({request:(0,a.uK)("METHOD [host]\
/path. {name} is one segment, and * is anything.",b),query:(0,a.uK)("Parameters that the URL must have.",g),headers:(0,a.uK)("Headers that the request must have.",p.g1P(a.Qq,a.Qq)),json:(0,a.uK)("The \
body is JSON that holds at least this.",a.P8),form:(0,a.uK)("Fields that the URL-encoded or multipart body must have.",g),body:(0,a.uK)("Text that the body must contain.",a.Uq),without:(0,a.uK)("Names\
 that no query parameter, header, form field or top-level JSON key may have.",(0,a.h9)(a.Uq))}),h=p.KCZ([b,m]),r=["query","headers","form"];function t(l){const{request:w="* *",query:D,headers:v,form:S,
json:W,body:R,without:L=[]}=typeof l=="string"?{request:l}:l,[,x="",z="",Y="",B,F=""]=O.exec(w.trim())??[],Z=(ee={})=>Object.entries(ee).flatMap(([re,X])=>(0,a.c3)(X).map(ne=>[re,(0,u.e1)(ne)]));return{
method:x.toUpperCase(),scheme:z.toLowerCase(),host:Y==="*"?"":Y.toLowerCase().replace(/:(?:80|443)$/,""),path:B??(Y.endsWith("*")?"*":"/"),query:(0,_.Pf)([...new URLSearchParams(F),...Z(D)]),headers:(0,_.
Pf)(Z(v).map(([ee,re])=>[ee.toLowerCase(),re])),form:(0,_.Pf)(Z(S)),json:W,body:R===void 0?"":(0,u.e1)(R),without:(0,a.c3)(L)}}function n(l){return typeof l=="string"?l:l.request??"* *"}function i(l){
return l.replace(/(?:%[0-9a-f]{2})+/gi,w=>Buffer.from(w.replaceAll("%",""),"hex").toString().replace(/[%/]/g,encodeURIComponent))}function f(l,w){const D=w.split(/(\*+|\{[^{}/]*\})/).map((v,S)=>S%2===
0?(0,d.$)(i(v)):v.startsWith("*")?".*":"[^/]+");return new RegExp(`^${D.join("")}$`,"s").test(i(l))}function I({host:l,hostname:w},D){return D===""||l===_.vw||f(/:[^\]]+$/.test(D)?l:w,D)}function A({url:l,
headers:w,form:D}){return{query:(0,_.Pf)(new URL(l).searchParams),headers:(0,_.Pf)(Object.entries(w)),form:Object.assign(Object.create(null),D)}}function C(l,w){const D=new URL(l.url),v=A(l),S=(R,L,x)=>{
const z=v[R][L]??[];return(0,j.v9)(R==="headers"?z.flatMap(Y=>[Y,...Y.split(/; */)]):z,x)},W=R=>!!(v.query[R]??v.form[R]??v.headers[R.toLowerCase()])||(0,u.OW)(l.json)&&Object.hasOwn(l.json,R);return[
w.method!=="*"&&w.method!==l.method&&"method",D.host!==_.vw&&!["",D.protocol].includes(w.scheme)&&"scheme",!I(D,w.host)&&"host",!f(D.pathname,w.path)&&"path",...r.flatMap(R=>Object.entries(w[R]).map(([
L,x])=>!S(R,L,x)&&`${R} ${L}`)),w.json!==void 0&&!(0,j.v9)(l.json,w.json)&&"json",!l.body.includes(w.body)&&"body",...w.without.map(R=>W(R)&&`without ${R}`)].filter(R=>R!==!1)}function E(l,w){return C(
l,t(w)).length===0}function N(l,w){const[D,v]=[t(l),t(w)],S=(W,R)=>f(W.replaceAll("*","*/*"),R);return[D.method,"*"].includes(v.method)&&[D.scheme,""].includes(v.scheme)&&(v.host===""||D.host!==""&&S(
D.host,v.host))&&S(D.path,v.path)&&r.every(W=>Object.entries(v[W]).every(([R,L])=>(0,j.v9)(D[W][R],L)))&&(v.json===void 0||(0,j.v9)(D.json,v.json))&&D.body.includes(v.body)&&v.without.every(W=>D.without.
includes(W))}function J(l,w){const D=t(w),{pathname:v}=new URL(l.url),S=()=>2+10*(0,o.Io)(v,D.path)/Math.max(v.length,D.path.length);return C(l,D).map(R=>R==="path"?S():/^(?:method|host)$/.test(R)?2:.5).
reduce((R,L)=>R+L,0)}function V(l,w,D){const v=t(w),S=new Set(C(l,v)),W=(0,e.ri)(l,D),R=A(W),L=(0,_.uA)(W).replace(" ",S.has("scheme")?` ${new URL(W.url).protocol}//`:" "),z=[[["method","scheme","host",
"path"].some(B=>S.has(B))?n(w):L,L]];for(const B of r){const F=B==="headers"?"header":B,Z=B==="headers"?e.E3:e.Ty;for(const[ee,re]of Object.entries(v[B]).filter(([X])=>S.has(`${B} ${X}`))){const X=re.
map(T=>Z(ee,T)).join(", "),ne=R[B][ee]?.join(", ")??(B==="headers"?l.headers[ee]:void 0),ae=ne?.includes($.RG)?" (another value)":"";z.push([`${F} ${ee}: ${X}`,`${F} ${ee}: ${ne??"(none)"}${ae}`])}}const Y=W.
body??(W.form?(0,u.dj)(W.form,2):"(no body)");if(S.has("json")&&v.json!==void 0){const B=(0,u.qF)(W.body??""),F=(0,u.dj)(v.json,2);z.push([F,B===void 0?Y:(0,u.dj)((0,j.Hb)(B,v.json),2)])}for(const B of v.
without)S.has(`without ${B}`)&&z.push([`without ${B}`,`with ${B}`]);return S.has("body")&&z.push([`body with: ${v.body}`,`body: ${(0,M.$Q)(Y,y)}`]),{expected:z.map(([B])=>B).join(`
`),received:z.map(([,B])=>B).join(`
`)}}function q(l,w){const D=l.map(w);return l[D.indexOf(D.reduce((v,S)=>Math.min(v,S),1/0))]}}),65463:((Q,U,s)=>{s.d(U,{f:()=>M,m:()=>j});var o=s(73024),c=s(76760),p=s(94343),e=s(43759),$=s(40193),_=s(
27848),u=s(39803);const d=p.rej({status:(0,$.uK)("The HTTP status. Default: 200.",p.Whr().check(e.qm(200),e.Zm(599))),headers:(0,$.uW)("The reply's headers.",p.g1P($.Qq,(0,$.h9)($.Qq))),json:(0,$.uK)(
"The body, as JSON.",$.P8),body:(0,$.uK)("The body, as text.",$.Qq),file:(0,$.uK)("A file that holds the body, from the working directory.",$.Uq),delay:(0,$.uK)("Milliseconds to wait before replying.",
p.Whr().check(e.qm(0),e.Zm($.Mv))),drop:(0,$.uK)("Close the connection without a reply.",p.zMY())}),a=p.rej({when:u.YY.check(p.q0y("The requests that the route answers.")),reply:(0,$.uW)("The reply, o\
r a list of replies to give in turn. The last repeats.",(0,$.h9)(d)),background:(0,$.uK)("Its requests belong to no step and are not recorded, as suits telemetry on a timer.",p.zMY())}),M=p.KCZ([$.Qq.
check(e.Fk(/\.[hH][aA][rR]$/,"must be a list of routes, or the path of a .har file.")),p.YOg(a)]);function j(y,b){return(Array.isArray(y)?y:[]).flatMap((g,m)=>[...(0,_.Qf)(JSON.stringify(g)).filter(({
kind:h})=>!["tmp","upstream"].includes(h)).map(({text:h})=>({at:[m],message:`A route can use {{tmp}} and {{upstream}}, but not ${h}.`})),...(0,$.c3)(g.reply??[]).flatMap((h,r)=>O(h,b).map(t=>({at:[m,"\
reply",r],message:t})))])}function O(y,b){const g=(...i)=>i.filter(f=>y[f]!==void 0),m=g("json","body","file"),[h]=y.drop?[...g("status","headers"),...m]:[],r=Object.entries(y.headers??{}).filter(([i,
f])=>!/^[\w!#$%&'*+.^`|~-]+$/.test(i)||/[^\t\x20-\x7e\x80-\xff]/.test((0,$.c3)(f).join())),{file:t=""}=y;return[...t!==""&&(0,_.Qf)(t).length===0&&!(0,o.existsSync)((0,c.resolve)(b,t))?[`${t} does not\
 exist. Paths start at the working directory.`]:[],...m.length>1?[`A reply has one body, but this one has "${m[0]}" and "${m[1]}".`]:[],...h?[`"${h}" does nothing in a reply that is dropped.`]:[],...r.
map(([i])=>`The header "${i}" has a character that HTTP does not allow.`)]}}),86344:((Q,U,s)=>{s.d(U,{KH:()=>d,jH:()=>u,vK:()=>_});var o=s(4573),c=s(77598),p=s(73024),e=s(76760);const $=`*
`;function _(a,M){const j=(0,p.statSync)(a,{throwIfNoEntry:!1});if(j&&!j.isFile()){(0,p.writeFileSync)(a,M);return}const O=j?(0,p.realpathSync)(a):a;(0,p.mkdirSync)((0,e.dirname)(O),{recursive:!0});const y=(0,e.
join)((0,e.dirname)(O),`.${(0,c.randomUUID)()}.tmp`);try{(0,p.writeFileSync)(y,M),j&&(0,p.chmodSync)(y,j.mode),(0,p.renameSync)(y,O)}finally{(0,p.rmSync)(y,{force:!0})}}function u(a,M){const j=(0,e.join)(
a,M);if((0,p.existsSync)(j))return j;const O=b=>b===M||/^\.[\da-f-]{36}\.tmp$|\.unfinished$/.test(b)||b===".gitignore"&&(0,p.readFileSync)((0,e.join)(a,b),"utf8")===$,y=!(0,p.existsSync)(a)||(0,p.readdirSync)(
a).every(O);return _((0,e.join)(y?a:j,".gitignore"),$),(0,p.mkdirSync)(j,{recursive:!0}),j}function d(a){return(0,o.isUtf8)(a)&&!a.includes(0)}}),28139:((Q,U,s)=>{s.d(U,{s:()=>c});var o=s(77598);function c(p){
return(0,o.createHash)("sha256").update(p).digest("hex")}}),34384:((Q,U,s)=>{s.d(U,{Nh:()=>c,cO:()=>e,fC:()=>$,xm:()=>p});var o=s(59553);function c(_,u=[]){if(_===void 0)return[];const d=Array.isArray(
_)?[..._.entries()]:Object.entries((0,o.D7)(_));return[[u,_],...d.flatMap(([a,M])=>c(M,[...u,a]))]}function p(_,u){return u.reduce((d,a)=>typeof d=="object"&&d&&Object.hasOwn(d,a)?d[a]:void 0,_)}function e(_,[
u,...d],a){if(u===void 0)return a;const M=e(p(_,[u])??{},d,a);return Array.isArray(_)?_.map((j,O)=>O===u?M:j):{..._,[u]:M}}function $(_,u){return Array.isArray(_)?_.map(d=>$(d,u)):(0,o.OW)(_)?Object.fromEntries(
Object.entries(_).map(([d,a])=>[d,$(a,u)])):u(_)}}),59553:((Q,U,s)=>{s.d(U,{AF:()=>b,BD:()=>C,D7:()=>c,Im:()=>e,OW:()=>o,Of:()=>p,QR:()=>a,Vg:()=>g,Vk:()=>O,Xd:()=>I,__:()=>f,ak:()=>n,dj:()=>_,e1:()=>y,
qF:()=>$,to:()=>j,w4:()=>i,yO:()=>A});function o(E){return typeof E=="object"&&E!==null&&!Array.isArray(E)}function c(E){return o(E)?E:{}}function p(E){return Array.isArray(E)?E:[]}function e(E){return typeof E==
"object"&&E!==null&&Object.keys(E).length===0}function $(E){try{return JSON.parse(E)}catch{return}}function _(E,N=0){return JSON.stringify(u(E),null,N)}function u(E){if(Array.isArray(E))return E.map(u);
if(!o(E)||typeof E.toJSON=="function")return E;const N=Object.hasOwn(E,"__proto__")?Object.create(null):{};for(const J of Object.keys(E).sort())N[J]=u(E[J]);return N}const d=256;function a(E,N,J=`
`){const V=typeof E=="object"&&E?(Array.isArray(E)?E:Object.keys(E)).length:0,q=`${J}  `;if(V===0)N(JSON.stringify(E));else if(Array.isArray(E)){for(let l=0;l<V;l+=d)N((l>0?",":"[")+M(E.slice(l,l+d),(J.
length-1)/2));N(`${J}]`)}else{const l=Object.keys(Object.fromEntries(Object.keys(E).sort().map(w=>[w,0])));for(const[w,D]of l.entries())N(`${w>0?",":"{"}${q}${JSON.stringify(D)}: `),a(E[D],N,q);N(`${J}\
}`)}}function M(E,N){let J=E;for(let q=0;q<N;q++)J=[J];const V=N*(N+3);return _(J,2).slice(V+1,-(V+2))}function j(E,N){return typeof E=="string"?N(E):Array.isArray(E)?E.map(J=>j(J,N)):o(E)?Object.fromEntries(
Object.entries(E).map(([J,V])=>[J,j(V,N)])):E}function O(E,N){return _(E)===_(N)}function y(E){return typeof E=="string"?E:JSON.stringify(E)}function b(E){return JSON.stringify(E).slice(1,-1)}function g(E){
return`\\u${E.charCodeAt(0).toString(16).padStart(4,"0")}`}const m=String.raw`\u0000\u0000`,h=/"\\u0000\\u0000([^"]+)"/g,r=new RegExp(String.raw`\d`.repeat(16)),t=/(?<![\w.+>-])-?\d{16,}(?![\d.eE<])/g;
function n(E,N,J){let V=E.indexOf('"'),q=!1;return E.replace(N,(l,w)=>{for(;V!==-1&&V<w;V=E.indexOf('"',V+1)){let D=0;for(;E[V-D-1]==="\\";)D++;D%2===0&&(q=!q)}return q?l:J(l)})}function i(E){return`"${m}${E}\
"`}function f(E,N="$1"){return E.includes(m)?E.replace(h,N):E}function I(E){return r.test(E)}function A(E,N){return I(E)?n(E,t,J=>Number.isSafeInteger(Number(J))?J:N(J)):E}function C(E,N){const J=A(E,
i);if(J.length===E.length)return;const V=N.reduce((l,w)=>o(l)?l[w]:void 0,$(J)),q=JSON.stringify(V??null);return q.includes(m)?f(q):void 0}}),11816:((Q,U,s)=>{s.d(U,{$:()=>$,F:()=>e});var o=s(30714);const c=2e3;
let p;function e(_,u){p??={script:new o.Script("work()"),context:(0,o.createContext)()},p.context.work=u;try{return p.script.runInContext(p.context,{timeout:c})}catch(d){throw d.code!=="ERR_SCRIPT_EXE\
CUTION_TIMEOUT"?d:new Error(`${_} ran past the regex time limit of ${c} ms`)}finally{p.context.work=void 0}}function $(_){return _.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}}),40193:((Q,U,s)=>{s.d(U,{Cq:()=>M,
Mv:()=>e,Nu:()=>O,P8:()=>u,Qq:()=>$,Rz:()=>j,Uq:()=>_,c3:()=>b,h9:()=>y,o$:()=>d,uK:()=>g,uW:()=>m,zO:()=>a});var o=s(94343),c=s(43759),p=s(29396);const e=2**31-1,$=o.YjP(),_=o.YjP().check(c.m9(1)),u=o.
L5J(),d=o.g1P($,u),a=o.aig().check(c.qm(0),c.Zm(1)),M=o.Whr().check(c.qm(1)),j=M.check(c.Zm(e));function O(h){return o.YOg(h).check(c.m9(1))}function y(h){return o.KCZ([h,O(h)])}function b(h){return Array.
isArray(h)?h:[h]}function g(h,r){return o.lqM(r).register(p.fd,{description:h})}function m(h,r){return g(h,o.mee(r))}})};

"use strict";exports.id=855,exports.ids=[855],exports.modules={95074:((Z,L,t)=>{t.d(L,{K3:()=>u,YB:()=>e,qA:()=>p,uh:()=>$});const o=new Map,c=new WeakSet,h=30;function e(){Promise.all([t.e(7419),t.e(5571)]).then(
t.bind(t,45571)).catch(()=>{})}function $(d){typeof d!="object"||!d||c.has(d)||(c.add(d),setTimeout(()=>p(d,"server").catch(()=>{}),h).unref())}async function p(d,a){const{compileSchema:M}=await Promise.
all([t.e(7419),t.e(5571)]).then(t.bind(t,45571)),j=`${a} ${JSON.stringify(d)}`,E=o.get(j)??await M(d,a);return o.set(j,E),E}async function u(d,a){return(await p(d,"server"))(a).map(({path:M,rule:j})=>`${M}\
 ${j}`)}}),19403:((Z,L,t)=>{t.d(L,{E3:()=>S,EZ:()=>C,FU:()=>I,Kh:()=>K,RW:()=>J,Ty:()=>ee,fp:()=>A,i4:()=>q,jh:()=>W,ri:()=>T});var o=t(28139),c=t(50110),h=t(67637),e=t(65328),$=t(70289);const p=/madeup[0-9a-f]{34}/g,
u=/(?<![\w-])(?:eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*|(?:gh[oprsu]_|github_pat_|glpat-|xox[abeprs]-|[rs]k_(?:live|test)_|sk-(?:ant|proj)-|AIza)[\w-]{16,})/g,d=[/("([\w.-]{1,60})"\s{0,9}:\s{0,9}")([^"\\]*(?:\\.[^"\\]*)*)/g,
/(?<=^|[?&#]|&amp;|\\u0026)(([\w.%[\]-]{1,60})=)([^&\s"\\<#]*)/g,/(<(?:\w{1,20}:)?([\w-]{1,60})(?: [^<>]{0,200})?>)([^<]+)(?=<\/)/g,/(\b([\w.-]{1,60})(?:\\+")?\s{0,9}:\s{0,9}\\+")([^"\\]*)/g],a=/("([\w.-]{1,60})"\s{0,9}:\s{0,9})(\d{4,})(?![\d.])/g,
M=/("([\w.-]{1,60})"\s{0,9}:\s{0,9})(\{[^{}]{0,8000}\}|\[[^[\]]{0,8000}\])/g,j=/(?:token|secret|password|passwd|passphrase|passcode|authorization|credentials?|cookie|signature|(?:api|access|secret|private|auth)_?key|_(?:pass|pwd|auth|jwt|bearer|sig))$/,
E=/(?:^_token|_signature|_auth|_credentials|_sig|_pass)$/,P=/^(?:[a-z]{1,5}|bearer|include|same-origin|[\p{L},.'-]+(?: [\p{L},.'-]{1,12})+)$/iu,D=/session|_sid$|app_?id|assertion|verifier|^_code$/,g=/(?:_(?:next|prev|previous|cursor|sync)|page|pagination|continuation|delta|skip|idempotency)_?(?:token|key)$/,
_=/^[A-Z][A-Z\d]*-\d+$/,l=/^(?:|undefined|null|none|nil|true|false)$/i,r=/^(?:bearer|basic|token|bot|digest|oauth|apikey|key|negotiate|ntlm|dpop|ssws|aws4-[\w-]+)(?: +|$)/i,s=8,n=/^(?:host|connection|keep-alive|content-length|transfer-encoding|accept-encoding|te|expect|proxy-.*|sec-fetch-mode)$/,
i=/(?:request|correlation|invocation|trace|span)-?id$|^(?:traceparent|tracestate|sentry-trace|baggage|b3|content-md5)$|idempotency|nonce|(?:^|-)(?:date|timestamp|content-sha256)$/,f=2e4;function I(R){
return`madeup${(0,o.s)(R).slice(0,34)}`}function A(R){return R.search(p)>=0}function C(R){return/^(?:[\w+=%-]{20,}|[a-z\d+/]{40,}=*)$/i.test(R)&&/\d/.test(R)&&/[a-z]/i.test(R)}function m(R){return(0,e.
D_)(R.replace(/%5[bd]/gi,"_")).slice(0,-1)}function k(R,b,x=!1){const w=m(R);return l.test(b)||g.test(w)||E.test(w)&&P.test(b)?!1:x&&w==="_key"?W(b)&&!_.test(b):j.test(w)||C(b)&&((0,e.n0)(R)||D.test(w))}
function J(R,b=()=>{}){const x=Q=>(b(Q),h.RG),w=(Q,F,Y,B)=>/pass|secret/i.test(Y)&&k(Y,B)?`${F}"${x(B)}"`:Q,z=(Q,F,Y,B)=>k(Y.replace(/s$/,""),B)?F+B.replace(/(?<=")[^"\\]{20,}(?=")/g,G=>C(G)?x(G):G):F+
B.replace(M,z);return d.reduce((Q,F)=>Q.replace(F,(Y,B,G,ne)=>k(G,ne,B.endsWith("="))?B+x(ne):Y),R.replace(p,x).replace(u,x).replace(a,w).replace(M,z))}function q(R,b){return k(R,b,!0)?h.RG:ee(R,b)}function ee(R,b,x=()=>{}){
return k(R,b)?(x(b),h.RG):J(b,x)}function S(R,b,x=()=>{}){const w=r.exec(b)?.[0]??"",z=b.slice(w.length);if(!((0,e.n0)(R)||k(R,b)||/^bearer /i.test(b))||l.test(z)||g.test(m(R)))return J(b,x);const F=/^basic/i.
test(w)?Buffer.from(z,"base64").toString().split(":").slice(1):[],Y=/cookie$/.test(R)?z.split(";",R==="cookie"?void 0:1):[];for(const B of[z,...F,...Y.map(G=>G.replace(/^[^=]*=/,""))])x(B);return w+h.
RG}function W(R){return R.length>=s&&!/^[a-z]{1,15}$|\s/i.test(R)}function T(R,b,x=()=>{}){const w=new Set,z=[],Q=X=>oe=>{w.add(X),X.startsWith("header")&&W(oe)&&z.push(oe),x(oe)},F=(X,oe,O=J)=>{const y=O(
b(oe),Q(X)),U=z.reduce((N,H)=>N.replaceAll(H,h.RG),y);return U!==oe&&w.add(X),U},Y=Object.entries(R.headers).filter(([X])=>!n.test(X)).map(([X,oe])=>[X,i.test(X)?"<varies>":F(`header ${X}`,S(X,oe,Q(`h\
eader ${X}`)))]),B=v(R.url,F("url",R.url)),G=R.form!==void 0&&R.json===void 0,ne=Object.entries(G?R.form??{}:{}).map(([X,oe])=>[F("body",X),oe.map(O=>F("body",O,(y,U)=>ee(X,y,U)))]),ae=G?"":F("body",R.
body);return{method:R.method,url:B,headers:Object.fromEntries(Y),...ae&&{body:ae},...G&&{form:Object.fromEntries(ne)},...w.size>0&&{credentials:[...w].sort()}}}function v(R,b){return/^https?:\/\//.test(
b)&&URL.canParse(b)?b:`${new URL(R).protocol}//${h.RG}/${b.replace(/^(?:https?:\/\/)?[^/?]*\/?/,"")}`}function K(R,b,x){const w=B=>{if(B.length<=f)return B;const G=(0,$.Zp)(B,x);return`${(0,c.$Q)(G,f)}\

<cut, sha256 ${(0,o.s)(G).slice(0,16)}>`},{body:z,form:Q,...F}=T(R,b),Y=Q&&Object.entries(Q).map(([B,G])=>[B,G.map(w)]);return{...F,...z&&{body:w(z)},...Y&&{form:Object.fromEntries(Y)}}}}),14285:((Z,L,t)=>{
t.d(L,{Mk:()=>d,Rj:()=>j,X$:()=>u,sq:()=>M});var o=t(77598),c=t(59553),h=t(68551),e=t(70289);const $=/<timestamp:[a-z-]+>/g,p=2**16;function u(E,P){const D=(0,e.gC)(E,P),g=(0,e.fJ)(D);return g===void 0?
D:a((0,c.dj)(g,2))}function d(E){const{output:P,structured:D,structured_text:g,result:_}=E;if(g===void 0)return E;const r=Array.isArray(_?.content)&&_.content.some(s=>(0,c.OW)(s)&&s.text)?P:P.replace(
g,()=>JSON.stringify(D));return{...E,output:r,structured_text:void 0}}const a=E=>(0,c.__)(E,'"$1"');function M(E){return(0,h.N5)(E.replace($,"<timestamp>"),()=>"<timestamp>")}function j(E,P,D,g){const _=(0,e.
UN)(E,P),l=_===g?.text&&!(0,c.Xd)(_)?g.value:(0,e.fJ)(_),r=(0,o.createHash)("sha256");let s,n="";const i=A=>{const[C,m]=[(0,c.__)(A),M(a(A))];n.length<=D&&(n+=C),m!==C&&(s??=r.copy()),s?.update(m),r.update(
C)};let f=l===void 0?_:"";l!==void 0&&(0,c.QR)(l,A=>{f+=A,!(f.length<p)&&(i(f),f="")}),i(f);const I=r.digest("hex");return{start:n,stable:I,coarse:s?.digest("hex")??I}}}),67637:((Z,L,t)=>{t.d(L,{RG:()=>c,
er:()=>p,gd:()=>h,vE:()=>e});var o=t(11816);const c="***",h=String.raw`(?!undefined)[A-Za-z][A-Za-z_-]{3,30}[A-Za-z\d]{2}\d{0,3}`,e=String.raw`[^\s"]{6,}`,$=4;function p(u,d,a=h){if(!d.includes(c))return u;
const[M,j]=[u.split(`
`),d.split(`
`)],[E,P]=[new Set(M),new Set(j)],D=new Set;for(const _ of P){const l=_.split(c);if(l.length===1||E.has(_))continue;const r=l.slice(0,$+1).map(o.$),s=new RegExp(`^${r.join(`(${a}|\\*{3})`)}${r.length===
l.length?"$":""}`),n=M.find(i=>!P.has(i)&&s.test(i));for(const i of s.exec(n??"")?.slice(1)??[])D.add(i)}return[...D].filter(_=>!d.includes(_)).sort((_,l)=>l.length-_.length).reduce((_,l)=>_.replaceAll(
l,c),u)}}),4409:((Z,L,t)=>{t.d(L,{$:()=>c});var o=t(59553);function c({ttlMs:h,cacheScope:e,_meta:$,...p}){const{"io.modelcontextprotocol/serverInfo":u,...d}=(0,o.D7)($);return{...p,...e===void 0&&h!==
void 0&&{ttlMs:h},...Object.keys(d).length>0&&{_meta:d}}}}),73811:((Z,L,t)=>{t.d(L,{Ko:()=>u,Pf:()=>p,uA:()=>$,vw:()=>h,zE:()=>e});var o=t(94343),c=t(70289);const h="upstream",e=o.Ikc({method:o.YjP(),
url:o.YjP(),headers:o.g1P(o.YjP(),o.YjP()),body:o.lqM(o.YjP()),form:o.lqM(o.g1P(o.YjP(),o.YOg(o.YjP()))),credentials:o.lqM(o.YOg(o.YjP())),status:o.lqM(o.aig())});function $({method:a,url:M}){const{host:j,
pathname:E}=new URL(M);return`${a} ${j===h?"":j}${E}`}function p(a){const M=Object.create(null);for(const[j,E]of a)M[j]??=[],M[j].push(E);return M}function u(a,M){return a.map(j=>d(j,M)).sort().join(`\

`)}function d({method:a,url:M,headers:j,body:E,form:P={}},D){const{host:g,origin:_,pathname:l,searchParams:r}=new URL(M),s=i=>(0,c.Zp)(i,D),n=(i,f)=>Object.keys(f).sort().flatMap(I=>[f[I]??[]].flat().
map(A=>s(`${i} ${I}: ${A}`)));return[s(`${a} ${g===h?"":_}${l}`),...n("header",j),...n("query",p(r)),...n("form",P),...E?[s(E)]:[]].join(`
`).replaceAll(`
`,`
  `)}}),65328:((Z,L,t)=>{t.d(L,{D_:()=>f,T_:()=>m,_Z:()=>K,c_:()=>J,n0:()=>I,o0:()=>A,wj:()=>n});var o=t(73024),c=t(76760),h=t(59553),e=t(67637);const $=6,p=16,u=new RegExp(`(?:${["(?:token|secret|pas\
sword|passwd|passphrase|passcode|credential|cookie)s?(?:value|id|string|hash)?","(?<!mon|tur|don|hoc|joc|whis|hot|sort|primary|foreign)keys?","(?<!by|com|over|under|sur|multi|single)pass","pwd?|auth|a\
uthorization|creds?|jwt|bearer|mnemonic","_(?:pat|dsn|sig|signature|webhook|salt|pepper|psk|pin)","_(?:sk|hook|hook_url)(?=_$)"].join("|")})(?=_)`),d=/(?:_(?:max|min|num|total|input|output|thinking|budget|context)_(?:[a-z]+_)?|max)tokens_/,
a=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,M=/^_(?:(?:old)?pwd|input_key|git_config_key)_$/,j=/(?<!hook|secret)_(?:url|uri|host|endpoint|domain)_$/,E=[String.raw`(?<=(?:http|ws)s?://[^\s/]*)\d{1,5}[/?#]`,
String.raw`\d{1,5}(?:/[^\s@?]{0,256})?\?`,"(?:[{<$][^@]{0,40})?/"].join("|"),P=new RegExp(String.raw`(://[^\s/:@"[]{0,256}:)(?!${E})([^\s@"]{1,256}(?:@[^\s@"/?,]{1,64}){0,4})(?=@)`,"g"),D=/((?<![\w.-])[\w.-]{1,64}:)(?!\/\/)([^\s"]{1,256}?)(?=@(?:tcp[46]?|unix)\()/g,
g=/((?:password|pwd) ?= ?)('[^'"\n]{1,256}'|\{[^}"\n]{1,256}\}|[^\s;&"'\\]{1,256})/gi,_=/(?:^|[\s;"'])(?:host|hostaddr|server|dbname|database|data source|user id|uid|dsn)=/i,l=200,r=/\b(?:(?:gh[pousr]|npm)_[A-Za-z\d]{36}|github_pat_\w{22}|(?:glpat|xox[abprs]|sk-ant|sk-proj)-[\w-]{20}|[sr]k_live_\w{20}|AIza[\w-]{35})[\w-]*/g,
s=/-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w+/=\s\\]{40,8000}-----END [A-Z ]{0,20}PRIVATE KEY-----/g;function n(b){return i(b,()=>e.RG).replace(r,e.RG).replace(s,e.RG)}function i(b,x){const w=(Y,B,G)=>B+
x(G),z=b.includes("@"),Q=z?b.replace(P,w):b,F=z&&/@(?:tcp[46]?|unix)\(/.test(b)?Q.replace(D,w):Q;return b.includes("=")?F.replace(g,(Y,B,G,ne,ae)=>{const X=ae.slice(Math.max(0,ne-l),ne+Y.length+l);return _.
test(X)?w(Y,B,G):Y}):F}function f(b){return`_${b.replace(/([a-z])([A-Z])/g,"$1_$2")}_`.toLowerCase().replace(/[^a-z]+/g,"_")}function I(b){const x=f(b),w=[a,M,j,d];return u.test(x)&&!w.some(z=>z.test(
x))}function A(b){return Object.entries(b).flatMap(([x,w=""])=>{const z=I(x)&&!((0,c.isAbsolute)(w)&&(0,o.existsSync)(w)),[,Q="",F=""]=/^(bearer|basic|token) +(\S{8,})$/i.exec(w)??[];return[...z?[w,...ee(
w)]:[],...z||/bearer/i.test(Q)?[F]:[],...q(w),...S(w),...C(w),.../(?:^|\s)--?\w/.test(w)&&/\s/.test(w)?k(R(w)):[]].filter(T)})}function C(b){const x=[];return i(b,w=>(x.push(w.replace(/^['{](.*)['}]$/,
"$1")),e.RG)),x}function m(b){return[...k(b),...b.flatMap(x=>A({argument:x}))]}function k(b){return b.flatMap((x,w)=>{const[,z="",Q=b[w+1]]=/^(-[\w.-]+)(?:=(.*))?$/s.exec(x)??[],[,F="",Y]=/^([\w-]+)(?:: *|=)(.+)$/s.
exec(x)??[],B=Q?.startsWith("--")?void 0:Q;return A({[z]:B,[F]:Y})})}function J(b){return Object.values(b).filter(x=>x!==void 0&&x.length>=p&&!v(x))}function q(b){const x=b.startsWith("{")?(0,h.qF)(b):
void 0,w=(0,h.OW)(x)?Object.entries(x).map(([z,Q])=>[z,(0,h.e1)(Q)]):Array.from(b.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),z=>z.slice(1).filter(Boolean));return A(Object.
fromEntries(w.map(([z,Q])=>[`field ${z}`,Q])))}function ee(b){const x=Array.from(b.matchAll(/^\s*(?:export )?[A-Za-z_]\w*=(["']?)(.+?)\1\s*$/gm),Y=>Y[2]??""),w=b.startsWith("[")?(0,h.qF)(b):void 0,z=!/^[{-]|:\/\//.
test(b),F=(Array.isArray(w)?w.map(h.e1):z?b.split(/[,;\s]+|^[\w.@-]+:/):[]).map(Y=>Y.replace(/^[\w-]+=(?=[^=])/,"")).filter(Y=>/^(?=.*[\d_-]).{8}/.test(Y));return[...x,...F]}function S(b){if(!b.includes(
"://")||!URL.canParse(b))return[];const{username:x,password:w,search:z,searchParams:Q}=new URL(b),F=w||(x.length>=p?x:""),Y=new URLSearchParams(`=${F.replaceAll("+","%2B")}`).get("")??"",B=Array.from(
z.matchAll(/([^?&=]+)=([^&]*)/g),G=>G.slice(1));return[F,Y,...[B,Q].flatMap(G=>A(Object.fromEntries(G)))]}const W=/^(?:enabled|disabled|default|required|optional|postgres|password|secret)$/i;function T(b){
return b.trim().length>=$&&!W.test(b)}function v(b){const x=/^\/[^/]+\//.exec(b)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.test(b)||(0,o.existsSync)(x??b)}function K(b){return m(
R(b))}function R(b){return(b.match(/(?:"[^"]*"|'[^']*'|[^\s"';&|]|&(?![&\s]))+/g)??[]).map(w=>w.replace(/"([^"]*)"|'([^']*)'/g,"$1$2"))}}),80826:((Z,L,t)=>{t.d(L,{W:()=>$,s:()=>e});var o=t(59553);const c=/\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z_[\w-]{1,100}\.(?:json|partial\.json|unfinished)/,
h=/\.\d{3}Z_/,e=a=>new Date(a).toISOString().replaceAll(":","-");function $(a){if(!h.test(a)||!c.test(a))return a;const M=(0,o.qF)(a);return typeof M=="object"?JSON.stringify(u(M)):p(a)}function p(a){
const M=[`
`,","," "].find(j=>a.trim().includes(j))??`
`;return a.split(M).filter(j=>!c.test(j)).join(M)}function u(a){if(typeof a=="string")return $(a);if(Array.isArray(a))return a.filter(j=>!d(j)).map(u);if(!(0,o.OW)(a))return a;const M=Object.entries(a).
filter(([j])=>!c.test(j));return Object.fromEntries(M.map(([j,E])=>[j,u(E)]))}function d(a){return(typeof a=="object"&&a?Object.values(a):[a]).some(j=>typeof j=="string"&&c.test(j)&&!j.includes(`
`))}}),68551:((Z,L,t)=>{t.d(L,{N5:()=>P,fP:()=>_,gU:()=>g});const o=String.raw`\d{1,2}:\d\d:\d\d`,c="(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)",h=/\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?/g,
e=new RegExp([h.source,String.raw`\b${c} \w{3} \d\d \d{4} ${o} GMT[+-]\d{4}(?: \([\w ]{1,60}\))?`,String.raw`\b${c}, \d\d \w{3} \d{4} ${o} GMT`,String.raw`\b(?:\d{1,2}/\d{1,2}/\d{4}, )?${o}\s[AP]M\b`].
join("|"),"g"),$=/:\d\d\s(?:GMT|[AP]M)/,p=/(?<![\d.])\d{10}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g,u=/\d\d\d\d\d\d\d\d\d\d/,d={10:"s",13:"ms",16:"us",19:"ns"},a=864e5,M=[45,60,90,120,180,365,366,730,731],j=31,
E=3e5;function P(s,n){return/\d:\d\d/.test(s)?s.replace($.test(s)?e:h,n):s}function D(s,n){return u.test(s)?s.replace(p,i=>n(i,Number(i.slice(0,10))*1e3)):s}function g(s,n,i){return D(P(s,f=>i("timest\
amp",f)),(f,I)=>Math.abs(I-n)<a?i("timestamp",f):f)}function _(s,n,i){const f=A=>n.some(C=>l(A-C)),I=P(s,A=>{const C=r(A);return C==="clock"||f(Date.parse(A.replace(/,(?=\d)/,".").replace("\u202F"," ")))?
i(`timestamp:${C}`,A):A});return D(I,(A,C)=>f(C)?i(`timestamp:${d[A.replace(/\..*/,"").length]}`,A):A)}function l(s){const n=Math.round(s/a),i=Math.abs(n)<=j||M.includes(Math.abs(n));return Math.abs(s)<
a||i&&Math.abs(s-n*a)<E}function r(s){return s[4]==="-"?`${s[10]==="T"?"iso":"sql"}${/[Z+-]/.test(s.slice(16))?"":"-local"}`:s.includes("GMT")?s.includes(",")?"http":"js":s.includes("/")?"locale":"clo\
ck"}}),15609:((Z,L,t)=>{t.d(L,{a:()=>c,p:()=>o});function o(h){return h.flatMap(e=>e.role==="tool"?[e.call]:[])}function c(h){return h.flatMap(e=>e.role==="assistant"?[e.text]:[])}}),70289:((Z,L,t)=>{
t.d(L,{UN:()=>P,Zp:()=>g,cM:()=>M,fJ:()=>l,gC:()=>E,hM:()=>j});var o=t(59553),c=t(11816),h=t(80826),e=t(68551);const $=/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi,p=/-[0-9a-f]{4}-[0-9a-f]{4}-/i,u=/(localhost:|127\.0\.0\.1:|\[::1\]:)(\d{5})\b/g,
d=String.raw`(?<!(?<!\\)[\w.])`,a=r=>`<${r}>`;function M(r,s,n=a){let i=r;for(const f of s)i=(0,c.F)(`The mask /${f}/`,()=>i.replace(new RegExp(f,"g"),I=>I&&n("masked",I)));return i}function j(r,s,n=a){
let i=r;for(const[f,I]of Object.entries(s).sort(([A],[C])=>C.length-A.length)){if(!i.includes(f))continue;const A=new RegExp(`${d}${(0,c.$)(f)}(?![\\w-])`,"g");i=i.replace(A,C=>n(I,C))}return i}function E(r,s,n=a){
return(0,e.gU)(D(r,s,n),s.at,n)}function P(r,s,n=a){const{at:i,also_at:f=i}=s;return(0,e.fP)(D((0,h.W)(r),s,n),[i,f],n)}function D(r,{literals:s,patterns:n},i){const f=j(M(r,n,i),s,i);return(p.test(f)?
f.replace($,I=>i("uuid",I)):f).replace(u,(I,A,C)=>A+i("port",C))}function g(r,s){const n=P(r,s),i=l(n);return i===void 0?n:(0,o.__)((0,o.dj)(i,2))}const _=/(?<![-\d.])[-\d.]*(?:<[a-z:-]+>[-\d.]*)+/g;function l(r){
if(!/^\s*[[{]/.test(r))return;const s=(0,o.yO)(r,o.w4),n=i=>i.includes("<timestamp:")?(0,o.w4)(i):`"${i}"`;return(0,o.qF)(s)??(0,o.qF)((0,o.ak)(s,_,n))}}),72856:((Z,L,t)=>{t.d(L,{Bo:()=>e,RI:()=>$,hA:()=>u,
yo:()=>p});var o=t(78552),c=t(59553),h=t(11816);function e(){return"was changed"}function $(d,a){const M=new Set(a.map(j=>(0,c.dj)(j)));return d.filter(j=>!M.has((0,c.dj)(j)))}function p(d){try{return new RegExp(
d),[]}catch(a){return[`is not a JavaScript regular expression: ${(0,o.bD)(a).split(": ").at(-1)}.`]}}function u(d){const a=p(d);return a.length>0?a:!/(?<!\[)\^|\$|\\B|\(\?<?[=!]/.test(d.replace(/^\^/,
""))&&(0,h.F)("The pattern",()=>new RegExp(d).test(""))?["matches every text, so it cannot fail."]:[]}}),87931:((Z,L,t)=>{t.d(L,{FN:()=>l,rf:()=>_,u:()=>g});var o=t(94343),c=t(4409),h=t(59553),e=t(40193),
$=t(50110),p=t(72856),u=t(98260);const d=20;function a(r,s,n){return{passed:!1,message:r,expected:(0,h.dj)(s,2),received:(0,h.dj)(n,2)}}function M(r,s,n,i){return{description:`${n} A list needs one fo\
r each item, in any order; [] means none.`,shape:o.KCZ([i,o.YOg(i)]),problems:f=>(0,e.c3)(f).some(h.Im)?["has an empty mapping. For none, write []."]:[],check(f,I){const[A,C]=[(0,e.c3)(f),I[r]??[]];if((0,u.
v9)(C,A))return{passed:!0,message:`The server sent the expected ${s}s`};if(C.length===0)return a(`The server sent no ${s}`,A,[]);const m=`The server sent ${(0,$.U9)(C.length,s)}, but ${A.length>0?"not\
 as":"none was"} expected`,k=A.length>0?(0,u.Hb)(C,A):C.slice(0,d);return a(m,A,k)},loosening:(f,I)=>(0,u.v9)((0,e.c3)(I),(0,e.c3)(f))?void 0:"no longer checks all that it did"}}const j=o.rej({method:(0,e.
uK)("The notification's method, such as notifications/progress.",e.Uq),params:(0,e.uK)("What its parameters hold.",e.o$)}),E={description:"The whole result, with its content blocks and _meta, holds at\
 least this.",shape:e.o$,problems:r=>(0,h.Im)(r)?["is empty, so it checks nothing."]:[],check(r,{result:s}){return s?(0,u.v9)(s,r)?{passed:!0,message:"The result holds the expected values"}:a("The res\
ult does not hold the expected values",r,(0,u.Hb)(s,r)):{passed:!1,message:"There is no result to match"}},loosening:(r,s)=>(0,u.v9)(s,r)?void 0:"no longer checks all that it did"},P={description:"The\
 whole result, as compact JSON, is at most this many bytes.",shape:e.Cq,check(r,{result:s,output:n}){const i=Buffer.byteLength(s?JSON.stringify((0,c.$)(s)):n),f=i<=r;return{passed:f,message:`The resul\
t is ${(0,$.U9)(i,"byte")}, ${f?"within":"over"} ${r}`}},loosening:(r,s)=>s>r?`rose from ${r} to ${s}`:void 0},D={description:"The server refuses the call with this HTTP status, or, for 200, answers i\
t.",shape:o.Whr().check(o.YPB(r=>r===200||r>=400&&r<600,"must be 200, or from 400 to 599.")),check(r,{http_status:s,output:n}){return s===r?{passed:!0,message:`The HTTP status is ${r}`}:s===void 0?{passed:!1,
message:"The call was not made over HTTP"}:{passed:!1,message:`The HTTP status is ${s}, not ${r}`,expected:`HTTP ${r}`,received:`HTTP ${s}
${n}`}},loosening:p.Bo},g={elicited:M("elicited","elicitation","The server asks the user, with at least this.",e.o$),sampled:M("sampled","sampling request","The server asks the model, with at least th\
is.",e.o$),notified:M("notified","notification","The server sends this notification.",j),result_match:E,max_bytes:P,http_status:D};function _({error:r,http_status:s}){return(r??!1)!==!1||Number(s)>=400}
function l({faults:r=[],advice:s,error:n},i){return(s&&n&&r.length===0&&!_(i)?[s]:r).map(({key:I,message:A})=>({type:I,passed:!1,message:A}))}}),9625:((Z,L,t)=>{t.d(L,{m:()=>c});var o=t(78552);async function c(h){
const e=await Promise.allSettled(h),$=e.flatMap(d=>d.status==="fulfilled"?[d.value]:[]),p=$.some(({passed:d})=>!d),u=e.filter(d=>d.status==="rejected").find(({reason:d})=>!(p&&d instanceof o.Wz));if(u)
throw u.reason;return $}}),69924:((Z,L,t)=>{t.d(L,{AR:()=>l,QY:()=>C,Qh:()=>m,U1:()=>A,jo:()=>q,o_:()=>P});var o=t(94343),c=t(43759),h=t(95074),e=t(78552),$=t(59553),p=t(11816),u=t(40193),d=t(50110),a=t(
72856),M=t(98260);const j=10,E=/^(?:\$(?:schema|id|comment|defs)|definitions|title|description|default|examples|deprecated)$/;function P({output:S,structured:W}){return W===void 0?(0,$.qF)(S):W}function D(S){
return(W,T)=>{const v=P(T);return v!==void 0?S(W,v):{passed:!1,message:"The output is not JSON, and there is no structuredContent",expected:(0,$.dj)(W,2),received:T.output}}}function g(S){return typeof S==
"number"?Math.abs(S)>Number.MAX_SAFE_INTEGER&&Math.abs(S)<=2**64:typeof S=="object"&&S!==null&&Object.values(S).some(g)}function _(S){return g(S)?["has an integer too large to compare exactly. Check i\
ts digits, in quotes, with output_contains."]:[]}const l={description:"The JSON holds at least this: objects may have more keys, and lists more items, in any order.",shape:o.KCZ([u.o$,o.YOg(u.P8),o.YjP().
check(c.Fk(/^\{\{.*\}\}$/,"must be a mapping or a list."))]),problems:S=>(0,$.Im)(S)?[`is empty. To expect empty JSON, write json_path: { $: ${(0,$.dj)(S)} }.`]:_(S),check:D((S,W)=>(0,M.v9)(W,S)?{passed:!0,
message:"The JSON holds the expected values"}:{passed:!1,message:"The JSON does not hold the expected values",expected:(0,$.dj)(S,2),received:(0,$.dj)((0,M.Hb)(W,S),2)}),loosening:(S,W)=>(0,M.v9)(W,S)?
void 0:"no longer checks all that it did"};function r(S,W){return`${S}: ${W===void 0?"(nothing)":(0,$.dj)(W,2)}`}async function s(S){const{JSONPathEnvironment:W}=await t.e(393).then(t.t.bind(t,50393,19));
return new W({maxRecursionDepth:1e3}).compile(S)}function n(S,W,T){const v=()=>Array.from(S.lazyQuery(T),({value:K})=>K);return/\b(?:match|search)\(/.test(W)?(0,p.F)(W,v):v()}async function i(S,W,T){const v=await s(
S),K=n(v,S,W);return v.singularQuery()||K.length===1&&!Array.isArray(T)?K[0]:K.length>0||await f(v,W)?K:void 0}async function f({environment:S,segments:W},T){const{JSONPathQuery:v}=await t.e(393).then(
t.t.bind(t,50393,19)),K=W.findIndex(b=>!new v(S,[b]).singularQuery()),R=new v(S,W.slice(0,K)).match(T)?.value;return typeof R=="object"&&R!==null}async function I(S){try{return await s(S),[]}catch(W){
const T=S.startsWith("$")?"":" A path starts with $, as in $.items[0].id.";return[`has the invalid JSONPath "${S}": ${(0,e.bD)(W)}.${T}`]}}const A={description:"The value at each JSONPath (RFC 9535) e\
quals this. A filter that selects nothing gives [].",shape:u.o$,async problems(S){return(0,$.Im)(S)?["is empty, so it cannot fail."]:[..._(S),...(await Promise.all(Object.keys(S).map(I))).flat()]},check:D(
async(S,W)=>{const T=[];for(const[v,K]of Object.entries(S)){const R=await i(v,W,K),b=(0,$.Vk)(R,[])&&!(await s(v)).singularQuery();(0,$.Vk)(R,K)||T.push({path:v,wanted:K,found:b?void 0:R})}return T.length===
0?{passed:!0,message:`As expected at ${(0,d.XT)(Object.keys(S))}`}:{passed:!1,message:(0,d.XT)(T.map(({path:v,found:K})=>`${v} ${K===void 0?"selects nothing":"differs"}`)),expected:T.map(({path:v,wanted:K})=>r(
v,K)).join(`
`),received:T.map(({path:v,found:K})=>r(v,K)).join(`
`)}}),loosening(S,W){const T=(0,a.RI)(Object.entries(S),Object.entries(W)).map(([v])=>v);return T.length>0?`dropped or changed ${(0,d.XT)(T)}`:void 0}},C={description:"This JSONPath, or each of these,\
 selects nothing. A null is something.",shape:(0,u.h9)(u.Uq),problems:async S=>(await Promise.all((0,u.c3)(S).map(I))).flat(),check:D(async(S,W)=>{const T=[];for(const v of(0,u.c3)(S)){const[K]=n(await s(
v),v,W);K!==void 0&&T.push({path:v,found:K})}return T.length===0?{passed:!0,message:`Nothing at ${(0,d.XT)((0,u.c3)(S))}`}:{passed:!1,message:`The JSON has ${(0,d.XT)(T.map(({path:v})=>v))}, which it \
must not`,expected:T.map(({path:v})=>r(v,void 0)).join(`
`),received:T.map(({path:v,found:K})=>r(v,K)).join(`
`)}}),loosening(S,W){const T=(0,a.RI)((0,u.c3)(S),(0,u.c3)(W));return T.length>0?`no longer checks ${(0,d.XT)(T)}`:void 0}};function m(S,W){const T=W.slice(0,j),v=new Map(T.map(({path:K,value:R})=>[K,
R]));return{passed:!1,message:`${S}: ${(0,d.XT)(W.map(({path:K,rule:R})=>`${K} ${R}`))}`,expected:[...new Set(T.map(({path:K,rule:R})=>`${K}: ${R}`))].join(`
`),received:[...v].map(([K,R])=>r(K,R)).join(`
`)}}function k(S){return Object.entries(S).filter(([W])=>!E.test(W))}function J(S){const W=k(S).map(([T])=>T);return W.every(T=>/properties$|^required$/i.test(T))?"object":W.every(T=>/(items|contains)$/i.
test(T))?"array":void 0}const q={description:"The JSON satisfies this JSON Schema (2020-12 or draft-07). Formats are checked.",shape:u.o$,async problems(S){try{await(0,h.qA)(S,"fixture")}catch(T){return[
`is not a valid JSON Schema: ${(0,e.bD)(T)}`]}const W=([T,v])=>!["const","not"].includes(T)&&(0,$.Im)(v);return k(S).every(W)?["accepts any JSON, so it checks nothing."]:[]},check:D(async(S,W)=>{const T=(await(0,h.
qA)(S,"fixture"))(W),v=J(S);return v&&T.push(...(await(0,h.qA)({type:v},"fixture"))(W)),T.length===0?{passed:!0,message:"The JSON satisfies the schema"}:m("The JSON breaks the schema",T)}),loosening:(S,W)=>(0,$.
Vk)(ee(S),ee(W))?void 0:(0,a.Bo)()};function ee(S){if(!(0,$.OW)(S))return S;const{title:W,description:T,$comment:v,...K}=S;return K}}),56621:((Z,L,t)=>{t.d(L,{k:()=>j,s:()=>E});var o=t(57975),c=t(94343),
h=t(43759),e=t(78552),$=t(59553),p=t(40193),u=t(50110),d=t(72856),a=t(75436);const M=c.YjP().check(h.Fk(/\S/,"must not be empty.")),j={called_tool_with:{description:"Some successful call to the tool h\
as at least these arguments.",...P(c.rej({tool:p.Uq,args:p.o$})),method:"toHaveCalledToolWith",fromArguments:(n,i)=>({tool:r(n),args:s(i)}),tools:_,match:(n,{tool:i,args:f={}},I)=>a.qR(n,i,f,I)},called_tool_once:{
description:"Exactly one call to the tool succeeded, and it has at least these arguments.",...P(c.KCZ([p.Uq,c.rej({tool:p.Uq,args:c.lqM(p.o$)})])),method:"toHaveCalledToolOnce",fromArguments:(n,i)=>({
tool:r(n),args:i===void 0?i:s(i)}),tools:_,match(n,i,f){const{tool:I,args:A}=g(i);return a.hz(n,I,A,f)},countsCalls:!0},never_called_tool:{description:"The model never tried to call the tool.",...P(p.
Uq),method:"toNeverHaveCalledTool",fromArguments:r,tools:_,match:a.os,isAbsence:!0},failed_tool_call:{description:"At least one call to the tool failed.",...P(p.Uq),method:"toHaveFailedToolCall",fromArguments:r,
tools:_,match:a.gq},said:{description:"An assistant turn contains this text, ignoring case and spacing, or matches this regular expression.",...P(c.KCZ([M,c.rej({matches:p.Uq})])),problems:n=>(0,p.c3)(
n).flatMap(i=>typeof i=="string"?[]:(0,d.hA)(i.matches)),coerce:n=>(0,p.c3)(n).map(i=>typeof i=="number"?String(i):i),method:"toHaveSaid",fromArguments(n){if(o.types.isRegExp(n)||l(n))return n;throw new e.
eb("toHaveSaid takes a text that is not blank, or a RegExp.")},match:(n,i)=>a.ag(n,typeof i=="object"&&"matches"in i?new RegExp(i.matches):i)},judgment:{description:"A judging model finds that the con\
versation meets these criteria.",...P(M),method:"toPassJudgment",fromArguments(n){if(l(n))return n;throw new e.eb("toPassJudgment takes criteria as text.")}},called_tools_in_order:{description:"These \
tools were called successfully in this order, with any others in between.",...D((0,p.Nu)(p.Uq)),method:"toHaveCalledToolsInOrder",fromArguments:(...n)=>n.map(r),tools:n=>n,match:a.UB},called_no_tools:{
description:"The model never tried to call any tool.",...D(c.euz(!0)),method:"toHaveCalledNoTools",fromArguments:()=>!0,match:a.Yu,isAbsence:!0}};function E({isAbsence:n},i,f,I){const{pass:A,message:C}=f?
a.ze(i):i;return I&&(!!n!==f||!A)?{passed:!1,message:`${C}
${I}`}:{passed:A,message:C}}function P(n){return{shape:(0,p.h9)(n),itemsOf:p.c3,loosening(i,f){const I=(0,d.RI)((0,p.c3)(i),(0,p.c3)(f)).map(A=>(0,$.dj)(A));return I.length>0?`no longer checks ${(0,u.
XT)(I)}`:void 0}}}function D(n){return{shape:n,itemsOf:i=>[i],loosening:d.Bo}}function g(n){return typeof n=="string"?{tool:n}:n}function _(n){return[g(n).tool]}function l(n){return M.safeParse(n).success}
function r(n){if(typeof n=="string")return n;throw new e.eb("A tool's name must be a string.")}function s(n){if((0,$.OW)(n)&&typeof n.asymmetricMatch!="function")return n;throw new e.eb("Give the argu\
ments as a plain object. It may leave some out, and hold asymmetric matchers.")}}),91449:((Z,L,t)=>{t.d(L,{Yx:()=>G,zz:()=>oe,bn:()=>ne});var o=t(95074),c=t(78552),h=t(50110),e=t(94343),$=t(43759),p=t(
59553),u=t(40193),d=t(72856);const a={description:"The step's own tool has this name.",shape:u.Uq,check(O,{target:y}){return y===O?{passed:!0,message:`Called "${y}"`}:{passed:!1,message:`Called "${y}"\
, not "${O}"`,expected:O,received:y}},loosening:d.Bo},M={description:"The call takes less than this many milliseconds. The server's start is not counted.",shape:e.aig().check($.Tx(0)),check(O,{duration_ms:y}){
const U=y<O;return{passed:U,message:`Took ${Math.floor(y)} ms, ${U?"":"not "}under ${O} ms`}},loosening:(O,y)=>y>O?`rose from ${O} to ${y} ms`:void 0},E={description:"A model, asked with prompt_templa\
te, scores the output at least min_score.",shape:e.rej({prompt_template:u.Uq,min_score:e.aig().check($.qm(0),$.Zm(1)),model:(0,u.uK)("The judging model.",u.Uq),expected:(0,u.uK)("The text that {expect\
ed} stands for.",u.Qq)}),hasEffects:!0,problems({prompt_template:O,min_score:y,expected:U}){const N=[],H=V=>String(O).includes(V);return H("{actual}")||N.push("has no {actual} in its prompt_template, \
so the judge never sees the output."),H("{expected}")&&U===void 0&&N.push('uses {expected} but has no "expected".'),y===0&&N.push("has a min_score of 0, so it cannot fail."),N},check:(O,{judge:y,output:U})=>y(
O,U),loosening(O,y){return y.min_score<O.min_score?`min_score fell from ${O.min_score} to ${y.min_score}`:(0,p.Vk)(O,{...y,min_score:O.min_score})?void 0:(0,d.Bo)()}};var P=t(87931),D=t(73024),g=t(76760),
_=t(66903),l=t(69924),r=t(11816);function s(O){return(0,h.XT)(O.map(y=>JSON.stringify(y)),10)}function n(O){const y=(0,u.c3)(O);return y.length===0||y.includes("")?["is empty, so it checks nothing."]:
[]}function i(O,y,U){const N=(0,u.c3)(O).filter(H=>!(0,u.c3)(y).some(V=>U(H,V)));return N.length>0?`no longer checks ${s(N)}`:void 0}const f={description:"The output contains this text, or each of the\
se. Case matters.",shape:(0,u.h9)(u.Uq),problems:n,check(O,{output:y}){const U=(0,u.c3)(O).map(p.e1),N=U.filter(V=>!y.includes(V));return N.length===0?{passed:!0,message:`Output contains ${s(U)}`}:{passed:!1,
message:`Output does not contain ${s(N)}`,expected:N.join(`
`),received:y}},loosening:(O,y)=>i(O,y,(U,N)=>N.includes(U))};function I(O,y){const U=O.indexOf(y);if(U<0)return y;const N=O.indexOf(`
`,U+y.length);return O.slice(O.lastIndexOf(`
`,U)+1,N<0?void 0:N)}function A(O){return typeof O=="string"?[O]:typeof O=="object"&&O!==null?Object.values(O).flatMap(A):[]}const C={description:"Neither the output nor structuredContent contains thi\
s text, or any of these. Case matters.",shape:(0,u.h9)(u.Uq),problems:n,check(O,{output:y,structured:U,redact:N}){const H=U===void 0?y:[y,JSON.stringify(U),...A(U)].join(`
`),V=(0,u.c3)(O).map(p.e1),re=V.filter(te=>H.includes(te));if(re.length===0)return{passed:!0,message:`Output does not contain ${s(V)}`};const ie=`${re.some(te=>y.includes(te))?"Output":"structuredCont\
ent"} contains ${s(re)}, which it must not`,ce=N(H);return{passed:!1,message:ie,expected:"",received:re.map(te=>I(ce,te)).join(`
`)}},loosening:(O,y)=>i(O,y,(U,N)=>U.includes(N))},m={description:"The output is exactly this text, untrimmed.",shape:u.Qq,check(O,{output:y}){const U=(0,p.e1)(O);if(y===U)return{passed:!0,message:"Ou\
tput equals the expected text"};const N=V=>V.replace(/\s+/g,"");return{passed:!1,message:`Output differs from the expected text${N(y)===N(U)?" in white space or line endings only":""}`,expected:U,received:y}},
loosening:d.Bo},k={description:"This JavaScript regular expression, without flags, is found in the output.",shape:u.Uq,problems:O=>(0,d.hA)((0,p.e1)(O)),check(O,{output:y}){const U=new RegExp((0,p.e1)(
O));return(0,r.F)(`${U}`,()=>U.test(y))?{passed:!0,message:`Output matches ${U}`}:{passed:!1,message:`Output does not match ${U}`,expected:`${U}`,received:y}},loosening:d.Bo},J={description:"The call \
fails, with an isError result or a JSON-RPC error. Text must be found in the error's message.",shape:e.KCZ([e.zMY(),u.Uq]),problems:O=>typeof O=="string"?n(O):[],isActive:O=>O!==!1,check(O,{error:y,output:U}){
const N=O===!0?"":(0,p.e1)(O),H=N?`an error containing ${s([N])}`:"an error";return y&&U.includes(N)?{passed:!0,message:`The call gave ${H}`}:{passed:!1,message:`Expected ${H}, but the call ${y?"gave \
another error":"succeeded"}`,expected:N||H,received:U}},loosening(O,y){if(!(O===!0||y!==!0&&(0,p.e1)(y).includes((0,p.e1)(O))))return`no longer checks ${s([(0,p.e1)(O)])}`}},q={contains:f,not_contains:C,
equals:m,matches:k,json_match:l.AR},ee=e.KCZ([u.Qq.check($.Fk(/^(?:absent|present)$/,"must be absent, present, or a mapping such as { contains: \u2026 }.")),e.rej(Object.fromEntries(Object.entries(q).
map(([O,{shape:y}])=>[O,e.lqM(y)])))]);function S(O){return typeof O=="string"?[]:Object.entries(O).map(([y,U])=>[y,q[y],U])}async function W(O,y){if(!(0,_.iN)(O))return[`has "${O}", which is not a pa\
th inside {{tmp}}, such as data/log.txt.`];if(typeof y!="string"&&S(y).length===0)return[`checks nothing of ${O}. Write present if it must only exist.`];const U=S(y).map(async([N,H,V])=>(await H.problems?.(
V)??[]).map(re=>`has a "${N}" for ${O} that ${re}`));return(await Promise.all(U)).flat()}async function T(O,y,U){if(U.tmp===void 0)throw new Error("the case has no {{tmp}}");const N=(0,g.join)(U.tmp,O),
H=(0,D.statSync)(N,{throwIfNoEntry:!1}),V=ie=>[{passed:!1,message:`${O} ${ie}`}];if(y==="absent")return H?V("exists, which it must not"):[];if(!H)return V("does not exist");if(y==="present")return[];if(!H.
isFile())return V("is not a file");const re={...U,output:(0,D.readFileSync)(N,"utf8"),structured:void 0};return(await Promise.all(S(y).map(([,ie,ce])=>ie.check(ce,re)))).filter(({passed:ie})=>!ie).map(
ie=>({...ie,message:ie.message.replace(/^(?:Output|The output|The JSON)/,()=>O)}))}function v(O,y){return y===void 0||O==="absent"||y==="absent"?O!==y:S(O).some(([U,N,H])=>{const V=typeof y=="string"?
void 0:y[U];return V===void 0||!(0,p.Vk)(H,V)&&N.loosening(H,V)!==void 0})}const K={description:"What is in {{tmp}} after the call, by relative path: absent, present, or checks of the file's text.",shape:e.
g1P(u.Qq,ee),async problems(O){return Object.keys(O).length===0?["is empty, so it cannot fail."]:(await Promise.all(Object.entries(O).map(y=>W(...y)))).flat()},async check(O,y){const U=(await Promise.
all(Object.entries(O).map(([H,V])=>T(H,V,y)))).flat();return U.length===0?{passed:!0,message:`As expected: ${(0,h.XT)(Object.keys(O))}`}:{...U.find(({received:H})=>H!==void 0),passed:!1,message:U.map(
({message:H})=>H).join("; ")}},loosening(O,y){const U=Object.entries(O).flatMap(([N,H])=>v(H,y[N])?N:[]);return U.length>0?`checks less of ${(0,h.XT)(U)}`:void 0}};var R=t(9625),b=t(19403),x=t(73811),
w=t(39803),z=t(98260);const Q=20;function F(O,y){const U=(0,z.HO)(O,y,w.lA),N=new Set(U.values());return{missing:y.filter((H,V)=>!N.has(V)),spare:O.filter((H,V)=>!U.has(V))}}const Y={description:"All \
the requests that the step sends upstream, in any order. [] for none.",shape:e.YOg(w.YY),problems:O=>O.some(y=>(0,p.Im)(y))?["has an empty mapping, which any request fits. For none, write []."]:[],check(O,{
requests:y,redact:U}){if(!y)return{passed:!1,message:"Requests can be seen only for a server that the case starts"};const{missing:N,spare:H}=F(y,O);if(N.length+H.length===0)return{passed:!0,message:`S\
ent ${(0,h.U9)(y.length,"request")}, as expected`};const V=te=>(0,x.uA)((0,b.ri)(te,U)),re=N.slice(0,Q).map(te=>{const se=(0,w.pA)(H,de=>(0,w.Dz)(de,te));return se?(H.splice(H.indexOf(se),1),{...(0,w.
v2)(se,te,U),fault:`Sent ${V(se)}, but not as expected`}):{expected:(0,w.Jb)(te),received:"",fault:`Did not send ${(0,w.Jb)(te)}`}}),ue=H.map(V),ie=[...re.map(({fault:te})=>te),...ue.length>0?[`Sent ${(0,h.
XT)(ue)}, which no pattern expects`]:[]],ce=te=>te.filter(Boolean).join(`
`)||"(nothing)";return{passed:!1,message:ie.slice(0,3).join(". "),expected:ce(re.map(({expected:te})=>te)),received:ce([...re.map(({received:te})=>te),...ue])}},loosening(O,y){return y.length!==O.length?
`now expects ${(0,h.U9)(y.length,"request")}, not ${O.length}`:(0,z.HO)(y,O,w.M0).size===O.length?void 0:"no longer checks all that it did"}};var B=t(11002);const G={output_contains:f,output_not_contains:C,
output_equals:m,output_matches:k,json_match:l.AR,json_path:l.U1,json_absent:l.QY,schema_match:l.jo,error:J,snapshot:B.g,files:K,requests:Y,...P.u,tool_called:a,latency_under:M,llm_judge:E};async function ne(O,y,U=[]){
const N=[...U,...(0,P.FN)(y,O)];if(y.error!==void 0&&!(0,P.rf)(O)&&!y.faults&&N.push({type:"error",...X(y)}),!y.error&&y.outputSchema!==void 0&&y.outputSchema!==null){const se=await oe(y.outputSchema,
y.structured);se&&N.push({type:"output_schema",...se})}const V=N.length>0,re=([se,de],he)=>{const le=G[se];if(!le)throw new Error(`"${se}" is not an assertion`);return le.isActive?.(de)===!1||V&&le.hasEffects?
[]:[ae(se,le,de,he).then(fe=>({type:se,...fe}))]},ue=Object.entries(O).filter(([se])=>se!=="snapshot");if(N.push(...await(0,R.m)(ue.flatMap(se=>re(se,y)))),O.snapshot===void 0)return N;const ce=y.snapshot.
mode==="check"||N.every(({passed:se})=>se)?y:{...y,snapshot:{...y.snapshot,mode:"keep"}};N.push(...await Promise.all(re(["snapshot",O.snapshot],ce)));const te=Object.keys(O);return N.sort((se,de)=>te.
indexOf(se.type)-te.indexOf(de.type))}async function ae(O,y,U,N){try{const[H]=await y.problems?.(U)??[];return H?{passed:!1,message:`${O} ${H}`}:await y.check(U,N)}catch(H){if(y.hasEffects)throw H;return{
passed:!1,message:`${O} could not be checked: ${(0,c.bD)(H)}`}}}function X({error:O,output:y,redact:U}){return{passed:!1,message:`The call gave ${O==="result"?"an isError result":"a JSON-RPC error"}: ${(0,h.
$Q)(U(y),1e3)||"(no message)"}`}}async function oe(O,y){if(y===void 0)return{passed:!1,message:"The tool declares an outputSchema, but the result has no structuredContent"};try{const U=(await(0,o.qA)(
O,"server"))(y);return U.length>0?(0,l.Qh)("The result breaks the tool's outputSchema",U):void 0}catch(U){return{passed:!1,message:`The tool's outputSchema cannot be used: ${(0,c.bD)(U)}`}}}}),11002:((Z,L,t)=>{
t.d(L,{P:()=>E,g:()=>l});var o=t(73024),c=t(76760),h=t(94343),e=t(14285),$=t(67637),p=t(70289),u=t(86344),d=t(28139),a=t(59553);const M="__snapshots__",j=9216;function E(r,s){const n=s.toLowerCase().replace(
/[^a-z0-9_-]/g,"_").slice(0,60),i=n===s?n:`${n}~${(0,d.s)(s).slice(0,8)}`;return(0,c.join)((0,c.dirname)(r),M,`${(0,c.basename)(r)}.${i}.txt`)}function P(r){const s=n=>String.fromCharCode(j+n.charCodeAt(
0));return r.replace(/[^\t\n -\uffff]|\n$/g,s)}function D({output:r,structured:s,structured_text:n,volatile:i,redact:f},I=p.Zp){const A=[I(f(r),i)];if(s!==void 0&&(n||!(0,a.Vk)(s,(0,a.qF)(r)))){const C=I(
f(n??JSON.stringify((0,a.to)(s,f))),i);(C!==A[0]||!n)&&A.push("--- structuredContent ---",C)}return _(Buffer.from(`${P(A.join(`
`))}
`))}function g(r,s,{redact:n,hasAllSecrets:i}){const f=n(r);return r===s||f===(i?s:(0,$.er)(s,f))}function _(r){return new TextDecoder().decode(r).replaceAll(`\r
`,`
`).replace(/(?<!\n)\n+$/,"")}const l={description:"The masked output equals its file under __snapshots__, which --update-snapshots writes.",shape:h.zMY(),hasEffects:!0,isActive:r=>r,check(r,s){const{file:n,
mode:i}=s.snapshot,f=`${M}/${(0,c.basename)(n)}`,I=D(s),A=(0,o.existsSync)(n)?_((0,o.readFileSync)(n)):void 0;if(A!==I&&(i==="update"||i==="write-missing"&&A===void 0))return(0,u.vK)(n,`${I}
`),{passed:!0,message:`${A===void 0?"Wrote":"Updated"} ${f}`};const C={passed:!0,message:`Output matches ${f}`};if(A!==void 0&&g(A,I,s))return C;const m=D((0,e.Mk)(s),e.X$);if(A!==void 0&&g(A,m,s))return C;
const[k,J]=A===void 0?[`${f} is missing`,"Run with --update-snapshots and commit it"]:[`Output differs from ${f}`,"If that is intended, run with --update-snapshots"];return{passed:!1,message:`${k}. ${i===
"keep"?"It is written only when the step's other assertions pass":J}`,expected:A??"",received:A?.includes("<timestamp>")?m:I}},loosening:()=>{}}}),98260:((Z,L,t)=>{t.d(L,{HO:()=>h,Hb:()=>e,v9:()=>c});
var o=t(59553);function c(u,d){return Array.isArray(d)?!Array.isArray(u)||d.length>u.length?!1:(0,o.Im)(d)?(0,o.Im)(u):h(u,d,c).size===d.length:(0,o.OW)(d)?(0,o.OW)(u)?(0,o.Im)(d)?(0,o.Im)(u):Object.entries(
d).every(([a,M])=>Object.hasOwn(u,a)&&c(u[a],M)):!1:u===d}function h(u,d,a){const M=new Map;let j=0;const E=(P,D)=>{const g=[];for(let l=0;l<u.length;l++){const r=(j+l)%u.length;if(!(D.has(r)||!a(u[r],
d[P]))){if(M.has(r)){g.push(r);continue}return M.set(r,P),j=r+1,!0}}for(const l of g)D.add(l);const _=g.find(l=>E(M.get(l),D));return _!==void 0&&M.set(_,P),_!==void 0};for(const P of d.keys())E(P,new Set);
return M}function e(u,d){if(Array.isArray(u)&&Array.isArray(d)&&!(0,o.Im)(d))return $(u,d);if(!(0,o.OW)(u)||!(0,o.OW)(d))return u;const a=Object.entries(d).filter(([M])=>Object.hasOwn(u,M));return a.length===
0?u:Object.fromEntries(a.map(([M,j])=>[M,e(u[M],j)]))}function $(u,d){const a=h(u,d,c),M=new Set(a.values()),j=u.filter((E,P)=>!a.has(P));return d.flatMap((E,P)=>{if(M.has(P))return[E];const D=j.map(_=>p(
_,E)),g=D.indexOf(D.reduce((_,l)=>Math.max(_,l),0));return j.splice(g,1).map(_=>e(_,E))})}function p(u,d){return!(0,o.OW)(u)||!(0,o.OW)(d)?0:Object.entries(d).filter(([a,M])=>c(u[a],M)).length}}),75436:((Z,L,t)=>{
t.d(L,{MH:()=>P,UB:()=>M,Yu:()=>a,ag:()=>j,bh:()=>e,gq:()=>d,hz:()=>$,os:()=>u,qR:()=>p,ze:()=>E});var o=t(15609),c=t(59553),h=t(11816);function e(s,n,i=c.Vk){return Object.entries(n).every(([f,I])=>i(
s[f],I))}function $(s,n,i,f){const[I,...A]=g(s).filter(m=>m.name===n),C=I!==void 0&&A.length===0&&e(I.arguments,i??{},f);return D(s,C,`call "${n}" exactly once${i?` with ${r(i)}`:""}`)}function p(s,n,i,f){
const I=g(s).some(A=>A.name===n&&e(A.arguments,i,f));return D(s,I,`call "${n}" with ${r(i)}`)}function u(s,n){const i=(0,o.p)(s).some(f=>f.name===n);return E(D(s,i,`call "${n}"`))}function d(s,n){const i=(0,o.
p)(s).some(f=>f.name===n&&f.failed!==void 0);return D(s,i,`make a call to "${n}" that fails`)}function a(s){return E(D(s,(0,o.p)(s).length>0,"call a tool"))}function M(s,n){if(n.length===0)throw new Error(
"Name at least one tool whose order to check");const i=g(s).reduce((A,C)=>C.name===n[A]?A+1:A,0),f=i>0?` after "${n[i-1]}"`:"",I=i<n.length?`, but no call to "${n[i]}" succeeded${f}`:"";return D(s,!I,
`call ${n.map(A=>`"${A}"`).join(", then ")}${I}`)}function j(s,n){const i=(0,o.a)(s),f=typeof n=="string",I=f?i.some(m=>l(m).includes(l(n))):(0,h.F)(`The regex ${n}`,()=>i.some(m=>m.search(n)>=0)),A=i.
map(m=>JSON.stringify(m)),C=_("It said:",A)??"It said nothing.";return P(I,f?`say ${JSON.stringify(n)}`:`say something matching ${n}`,C)}function E({pass:s,message:n,negatedMessage:i}){return{pass:!s,
message:i,negatedMessage:n}}function P(s,n,i){return{pass:s,message:`Expected the model to ${n}.
${i}`,negatedMessage:`Expected the model not to ${n}.
${i}`}}function D(s,n,i){const f=(0,o.p)(s).map(({name:I,arguments:A,failed:C})=>`${I} ${JSON.stringify(A)}${C===void 0?"":` (failed: ${C})`}`);return P(n,i,_("Calls made:",f)??"No tool was called.")}
function g(s){return(0,o.p)(s).filter(({failed:n})=>n===void 0)}function _(s,n){return n.length>0?[s,...n.map((i,f)=>`  ${f+1}. ${i}`)].join(`
`):void 0}function l(s){return s.toLowerCase().trim().replace(/\s+/g," ")}function r(s){return JSON.stringify(s,(n,i)=>typeof i?.asymmetricMatch=="function"?i.toAsymmetricMatcher?.()??`${i}<${i.sample}\
>`:i)}}),45954:((Z,L,t)=>{t.d(L,{E6:()=>e,O3:()=>d,Tq:()=>P,gL:()=>_,hH:()=>D,i_:()=>E,kO:()=>a});var o=t(94343),c=t(40193),h=t(50110);const e="none",$=o.rej({client_id:c.Uq,client_secret:c.Uq.check(o.
q0y("The client's secret, usually as ${VARIABLE}.")),scope:(0,c.uK)("The scopes to ask for, with spaces between them. Default: those that the server names.",c.Uq),issuer:(0,c.uK)("The authorization se\
rver, which alone gets the secret. Default: the server's origin.",c.Uq)}),p=(0,c.uK)("Sign in with OAuth client credentials.",$),u=o.rej({headers:(0,c.uK)("HTTP headers to send in place of the server'\
s credentials.",o.g1P(c.Qq,c.Qq)),oauth:p}),d={oauth:p,identities:(0,c.uK)("Other callers, by the name that a step's auth gives.",o.g1P(c.Qq,u))},a={roots:(0,c.uW)("The folders or file: URIs that the \
client offers as its roots.",o.YOg(c.Uq))},M=o.rej({action:o.k5n(["accept","decline","cancel"]),content:(0,c.uK)("The form's values, for accept.",c.o$)}),j=o.KCZ([c.Qq,o.rej({content:c.P8.check(o.q0y(
"An MCP content block, or a list of them.")),model:(0,c.uK)("The name of the model that is said to have answered.",c.Uq),stopReason:(0,c.uK)("Why it stopped. Default: endTurn.",c.Uq)})]),E={elicit:(0,c.
uK)("The user's answer when the server asks, or a list of answers in turn.",(0,c.h9)(M)),sample:(0,c.uK)("The model's answer to a sampling request, or a list of answers in turn.",(0,c.h9)(j))},P={auth:(0,c.
uK)(`Who makes the call: one of the server's identities, or ${e}.`,c.Uq)};function D(l){if(l.url===void 0)return["oauth","identities"].filter(n=>l[n]).map(n=>`"${n}" does nothing for a server without \
"url".`);const r=Object.entries(l.identities??{}).flatMap(([s,n])=>s===e?[`"${e}" means no credentials, so no identity can have that name.`]:!n.oauth&&Object.keys(n.headers??{}).length===0?[`The ident\
ity "${s}" needs "headers" or "oauth".`]:g(n));return[...g(l),...r]}function g({oauth:l,headers:r={}}){const s=[];return l&&Object.keys(r).some(n=>n.toLowerCase()==="authorization")&&s.push('"oauth" s\
ets the Authorization header, so "headers" cannot.'),l?.issuer&&!/^(?:https?:\/\/.|\$\{)/i.test(l.issuer)&&s.push('"issuer" must start with http:// or https://.'),s}function _({elicit:l,sample:r,auth:s,
expect:n},i){const f=C=>Object.keys(C).filter(m=>C[m]!==void 0),I=[];if(i.length===0&&I.push(...f({elicit:l,sample:r}).map(C=>`"${C}" needs a server.`)),[l??[]].flat().some(({action:C,content:m})=>m&&
C!=="accept")&&I.push('"content" goes only with "action: accept".'),!i.some(({url:C})=>C)){const C=f({auth:s,http_status:n.http_status});return[...I,...C.map(m=>`"${m}" needs a server with "url".`)]}const A=[
e,...i.flatMap(({identities:C})=>Object.keys(C??{}))];return s!==void 0&&!A.includes(s)&&I.push(`"${s}" is not one of the server's "identities".${(0,h.au)(s,A)}`),I}}),61839:((Z,L,t)=>{t.d(L,{Gu:()=>I,
Hj:()=>m,Mi:()=>J,ZG:()=>A,_s:()=>W,mF:()=>i,n$:()=>S,vP:()=>f,zU:()=>P});var o=t(94343),c=t(43759),h=t(72932),e=t(40193),$=t(56621),p=t(91449),u=t(45954),d=t(66903),a=t(98650),M=t(65463);const j=o.g1P(
e.Qq,e.Qq),E=o.KCZ([o.zMY(),e.Qq.check(c.Fk(/^auto$/,"must be auto, true or false."))]),P=o.rej({command:(0,e.uK)("The program to start. Its arguments go in args.",e.Uq),args:(0,e.uW)("The command's a\
rguments.",o.YOg(e.Qq)),env:(0,e.uW)("Variables to add to the inherited environment.",j),cwd:(0,e.uK)("The folder to start the command in.",e.Uq),url:(0,e.uK)("The address of a remote server or, with \
command, of the one that it starts on {{port}}.",e.Uq),headers:(0,e.uW)("HTTP headers to send to url.",j),...u.O3,transport:(0,e.uK)("How to speak to url: Streamable HTTP or the older SSE.",o.k5n(["ht\
tp","sse"])),protocol:(0,e.uK)("The protocol generation or revision to speak. Default: auto.",e.Qq.check(c.Fk(/^(?:auto|legacy|modern|\d{4}-\d\d-\d\d)$/,"must be auto, legacy, modern or a revision suc\
h as 2025-06-18."))),sandbox:(0,e.uK)("Whether its cases run in the sandbox. Default: as the config says.",E),sandbox_ports:(0,e.uK)("Local ports that it can still reach from the sandbox.",o.YOg(e.Cq.
check(c.Zm(65535)))),upstream:(0,e.uK)("The APIs behind it, for all its cases and probes: routes, or a HAR file to replay.",M.f),startup_timeout:(0,e.uK)("Milliseconds that the server may take to star\
t.",e.Rz)}),D=o.KCZ([e.Qq.check(c.Fk(/^[^/]+\/./,"must be provider/name, such as anthropic/claude-sonnet-5-5.")),o.rej({provider:e.Uq,name:e.Uq,base_url:(0,e.uK)("The endpoint's address.",e.Uq),api_key:(0,e.
uK)("The key, usually as ${VARIABLE}.",e.Qq)})]),g={mask:(0,e.uW)("Regular expressions for text to leave out of snapshots and output diffs.",_(e.Uq)),model:(0,e.uK)("The model that holds conversations\
.",D),judge_model:(0,e.uK)("The model that judges. Default: model.",D)};function _(T){return o.KCZ([T,o.YOg(T)])}function l(T){return Object.fromEntries(Object.entries(T).map(([v,K])=>[v,(0,e.uK)(K.description,
K.shape)]))}const r=l($.k),s={id:(0,e.uK)("The step's name, unique in its case. Later steps need it to use this one's result.",e.Uq),description:(0,e.uW)("What the step is for.",e.Qq),timeout:(0,e.uK)(
"Milliseconds that the step may take.",e.Rz),...u.i_},n={...s,...u.Tq,until:(0,e.uK)("Call again until expect holds.",o.rej({timeout:(0,e.uK)("Milliseconds to keep trying. Default: the step's timeout.",
e.Rz),every:(0,e.uK)("Milliseconds between tries. Default: 200.",e.Rz)})),expected_output:(0,e.uK)("The step's output in a case without a server. It is never an assertion.",e.Qq),expect:(0,e.uW)("What\
 must be true of the result.",o.rej(l(p.Yx)))},i={tool:o.rej({tool:e.Uq.check(o.q0y("The tool to call.")),input:(0,e.uW)("The tool's arguments.",e.o$),...n}),resource:o.rej({resource:e.Uq.check(o.q0y(
"The URI of the resource to read.")),...n}),prompt:o.rej({prompt:e.Uq.check(o.q0y("The prompt to get.")),input:(0,e.uW)("The prompt's arguments, which are all text.",j),...n}),request:o.rej({request:e.
Uq.check(o.q0y("The MCP method to call, such as completion/complete.")),input:(0,e.uW)("The request's parameters.",e.o$),...n}),say:o.rej({say:e.Uq.check(o.q0y("What the user says to the model.")),...s,
expect:(0,e.uW)("What must be true of the conversation so far.",o.rej({...r,not:(0,e.uK)("Matchers that must not hold.",o.rej(r))}))})},f=o.rej({use:e.Uq.check(o.q0y("A file with a list of steps, whic\
h take this one's place.")),description:s.description}),I=o.rej({together:(0,e.Nu)(e.P8).check(o.q0y("Calls that overlap on one session.")),description:s.description}),A=["before","steps","after"],C=1e4,
m=o.rej({each:(0,e.uK)("A case for each row, with {{row.KEY}} for its values.",(0,e.Nu)(e.o$).check(o.YPB(T=>T.length<=C,`has more rows than the limit of ${C}.`)))}),k=o.mee(o.KCZ([e.zO,o.rej({threshold:(0,e.
uW)("The lowest passing score; null for no verdict. Default: 0.5.",e.zO),strict:(0,e.uK)("Only a perfect score passes.",o.zMY())})])),J=o.rej({name:e.Uq.check(o.q0y("The case's name, unique in the sui\
te.")),description:(0,e.uW)("What the case is for.",e.Qq),server:(0,e.uK)("The server to test, its name, or a list of those; or simulated. Default: the config's server.",(0,e.h9)(o.KCZ([e.Uq,P]))),steps:(0,e.
uK)("The steps, which run in order.",(0,e.Nu)(e.P8)),upstream:(0,e.uK)("The APIs behind the server: routes, or a HAR file to replay.",M.f),...u.kO,before:(0,e.uW)("Steps that prepare the case. If one \
fails, the others do not run.",o.YOg(e.P8)),after:(0,e.uW)("Steps that clean up. They run whatever happened, on a new process if need be.",o.YOg(e.P8)),...m.shape,tags:(0,e.uW)("Words for --tag and --\
skip-tag.",_(e.Qq.check(c.Fk(/^[^\s,]+$/,"must be one word. Write several as a list.")))),needs_env:(0,e.uW)("Variables without which the case is skipped.",_(e.Qq.check(c.Fk(/^[A-Za-z_]\w*$/,"must be \
a variable's name, such as STAGING_TOKEN.")))),files:(0,e.uW)("What to put into {{tmp}} first, by relative path: text, or a file or folder to copy.",d.vN),known_failure:(0,e.uW)("Why the case fails. I\
t stays out of the pass rate, and fails once it passes.",o.KCZ([o.zMY().check(o.YPB(T=>!T,"must give the reason, as text.")),e.Uq])),draft:(0,e.uK)("Validate and list the case, but do not run it.",o.zMY()),
...g,system_prompt:(0,e.uW)("The model's system prompt.",e.Qq),temperature:(0,e.uK)("The model's temperature. Default: 0.",o.aig().check(c.qm(0),c.Zm(2))),max_steps:(0,e.uK)("The most model turns for \
one say step. Default: 8.",e.Cq),repeat:(0,e.uK)("How many times to run the case. Default: 1.",e.Cq.check(c.Zm(1e3))),min_passes:(0,e.uK)("How many of those runs must pass. Default: all.",e.Cq),stubs:(0,e.
uW)("Answers for the model's tool calls, by tool. When none fits, the real tool answers.",o.g1P(e.Qq,(0,e.Nu)(o.rej({when:(0,e.uK)("Arguments that the call must have.",e.o$),output:e.P8})))),metrics:(0,e.
uW)("Judged scores, each with its threshold, or null for a score without a verdict.",o.rej({mcp_use:(0,e.uK)("How well the tools and their arguments were chosen.",k),multi_turn_mcp_use:(0,e.uK)("The s\
ame, for each exchange of the conversation.",k),task_completion:(0,e.uK)("The share of the user's tasks that were done.",k)})),transcript:(0,e.uK)("A JSON file with a conversation to score, in place o\
f steps.",e.Uq)}),q={text:()=>e.Uq,path:()=>e.Uq,count:()=>e.Cq,milliseconds:()=>e.Rz,"count or auto":()=>o.KCZ([e.Cq,e.Qq.check(c.Fk(/^auto$/,"must be a whole number or auto."))]),rate:()=>o.KCZ([e.zO,
e.Qq.check(c.Fk(/^(?:100(?:\.0+)?|\d\d?(?:\.\d+)?) ?%$/,"must be a number from 0 to 1, without quotes, or a percentage such as 95%."))]),switch:()=>o.zMY(),"switch or auto":()=>E,choice:T=>o.k5n(T),rules:T=>o.
YOg(o.k5n(T)),"lint levels":()=>o.mee(o.g1P(e.Qq,o.k5n(["error","warning","off"])))};function ee({value:T,help:v,default:K}){const R=K===void 0||typeof K=="object"?v:`${v} Default: ${K}.`;return(0,e.uK)(
R,q[T.kind](T.choices??[]))}const S=o.rej(Object.fromEntries(h.wn.map(([T,v])=>[T,ee(v)]))),W=o.rej({server:(0,e.uK)("The server of the fixtures that name none, or simulated.",o.KCZ([e.Uq,P])),servers:(0,e.
uW)("Servers that fixtures can name.",o.g1P(e.Qq,P)),...S.shape,probe:(0,e.uK)("Also call every tool with generated input, in the sandbox: true, or hints.",o.KCZ([o.zMY(),a.m])),...g})}),66903:((Z,L,t)=>{
t.d(L,{Ul:()=>a,iN:()=>d,vN:()=>u});var o=t(73024),c=t(76760),h=t(94343),e=t(40193),$=t(27848),p=t(33047);const u=h.g1P(e.Qq,h.KCZ([e.Qq,h.rej({from:e.Uq.check(h.q0y("The file or folder to copy, from \
the working directory."))})]));function d(M){return!c.win32.isAbsolute(M)&&!/^\.\.(?:\/|$)|^[a-z]:|^\{\{\s*tmp/i.test(c.posix.normalize(M.replaceAll("\\","/")))}function a(M,j,E,P){for(const[D,g]of Object.
entries(E)){const _=n=>(0,p.z8)(M,[...j,D],n),l=typeof g=="string"?void 0:(0,c.resolve)(P,g.from),r=l!==void 0&&(0,o.statSync)(l,{throwIfNoEntry:!1})?.isDirectory(),s=/^\.$|\/$/.test(c.posix.normalize(
D.replaceAll("\\","/")));if((!d(D)||s&&!r)&&_(`"${D}" must be the path of a file inside {{tmp}}, such as data/seed.txt.`),typeof g!="string"){(0,o.existsSync)(l??"")||_(`${g.from} does not exist. Path\
s start at the working directory.`);continue}for(const n of(0,$.Qf)(g).filter(({kind:i})=>i!=="tmp"))_(`A file is written before anything runs, so it can use {{tmp}} but not ${n.text}.`)}return E}}),27848:((Z,L,t)=>{
t.d(L,{BB:()=>D,Ct:()=>P,Mz:()=>j,Qf:()=>E,U8:()=>a});var o=t(59553),c=t(11816),h=t(50110),e=t(69924);const $=/\{\{\s*(?:steps\.|(?:tmp|port|upstream)(?![\w-]))[^{}]*\}\}?/g,p=/\.([^.[\]]+)|\[(\d+)\]|\["([^"]*)"\]|\['([^']*)'\]/g,
u=new RegExp(String.raw`^steps\.(.+?)\.(?:output|(json|match)((?:${p.source})*))$`),d=1e3,a="{{tmp}}, {{port}}, {{upstream}}, {{steps.<id>.output}}, {{steps.<id>.json.<path>}} or {{steps.<id>.match.<g\
roup>}}";function M(r){const s=r.endsWith("}}")&&r.length<=d?r.slice(2,-2).trim():"";if(s==="tmp"||s==="port"||s==="upstream")return{kind:s,text:r};const[,n,i="output",f=""]=u.exec(s)??[];return n===void 0?
{kind:"malformed",text:r}:{kind:i,text:r,step:n,path:j(f)}}function j(r){return[...r.matchAll(p)].map(s=>s.slice(1).join(""))}function E(r){return(r.match($)??[]).map(M)}function P(r,s){if(typeof r=="\
string"){const[n]=E(r);return n?.text===r?g(n,s):D(r,s)}return Array.isArray(r)?r.map(n=>P(n,s)):(0,o.OW)(r)?Object.fromEntries(Object.entries(r).map(([n,i])=>[D(n,s),P(i,s)])):r}function D(r,s){return r.
replace($,n=>(0,o.e1)(g(M(n),s)))}function g(r,s){const n=A=>{throw new Error(`Cannot fill ${r.text}: ${A}`)};if(r.kind==="malformed")return n(`write ${a}`);if(!("step"in r))return s[r.kind]??n(`this \
case has no ${r.kind}`);const i=s.steps?.get(r.step)??n(`step "${r.step}" has not run`);if(r.kind==="output")return i.output;if(r.kind==="match"){const[A="0"]=r.path,{pattern:C,output:m}=i;if(C===void 0)
return n(`step "${r.step}" has no output_matches`);const k=(0,c.F)("The pattern",()=>new RegExp((0,o.e1)(C)).exec(m))??n("its pattern was not found");return(/^\d+$/.test(A)?k[Number(A)]:k.groups?.[A])??
n(`its pattern captured no group "${A}"`)}let f=(0,e.o_)(i);if(f===void 0)return n(`the output of step "${r.step}" is not JSON`);let I="json";for(const A of r.path){const C=_(f,A);if(C===void 0)return n(
`${I} has no "${A}"; ${l(f)}`);f=C,I+=`.${A}`}return Number.isInteger(f)&&!Number.isSafeInteger(f)&&n("the number is too large to pass on exactly"),f}function _(r,s){return Array.isArray(r)?/^\d+$/.test(
s)?r[Number(s)]:void 0:(0,o.OW)(r)&&Object.hasOwn(r,s)?r[s]:void 0}function l(r){return Array.isArray(r)?`it is a list of ${r.length}`:(0,o.OW)(r)?`it has ${(0,h.XT)(Object.keys(r),10)||"no keys"}`:`i\
t is ${r===null?"null":`a ${typeof r}`}`}}),98650:((Z,L,t)=>{t.d(L,{b:()=>u,m:()=>p});var o=t(94343),c=t(40193),h=t(66903),e=t(27848),$=t(33047);const p=o.rej({files:(0,c.uW)("What to put in {{tmp}} f\
irst, as in a case. Default: a few text files in folders.",h.vN),values:(0,c.uW)("Values to try first, by argument name or by tool.argument.",o.g1P(c.Qq,c.P8)),skip:(0,c.uW)("Tools, resources and prom\
pts that no probe may call.",(0,c.h9)(c.Uq))});function u(d,a,M){const j=Object.entries(a.values??{});for(const[E,P]of j)for(const D of(0,e.Qf)(JSON.stringify(P)).filter(({kind:g})=>g!=="tmp"))(0,$.z8)(
d,["probe","values",E],`A probe's value can use {{tmp}}, but not ${D.text}.`);return{files:a.files?(0,h.Ul)(d,["probe","files"],a.files,M):void 0,values:Object.fromEntries(j.map(([E,P])=>[E,(0,c.c3)(P)])),
skip:(0,c.c3)(a.skip??[])}}}),11033:((Z,L,t)=>{t.d(L,{e:()=>p});var o=t(59553),c=t(34384),h=t(50110),e=t(33047);const $={string:"text",number:"a number",int:"a whole number",boolean:"true or false",array:"\
a list",object:"a mapping",record:"a mapping"};function p(E,P,D,g){const _=(0,c.xm)(E.value,P),l=()=>a(D.safeParse(_,{error:j}).error?.issues??[],P);let r=l();r.filter(f=>f.kind==="type"&&f.expected.includes(
"string")).filter(({path:f})=>(0,e.an)(E,f)).length>0&&(r=l());for(const f of r){const{path:I}=f,A=String(I.at(-1)),C=(0,c.xm)(E.value,I);if(f.kind==="key"){const m=g?.(A)??((0,h.au)(A,f.known)||` The\
 keys here are ${f.known.join(", ")}.`);(0,e.y1)(E,I,`Unknown key "${A}".${m}`)}else C===void 0?r.some(m=>u(m,I))||(0,e.z8)(E,I,`"${A}" is missing.`):C!==e.mP&&(0,e.z8)(E,I,d(f,C))}const n=new Set(r.map(
({path:f})=>f[P.length])),i=(0,o.OW)(_)?Object.entries(_):[];return Object.fromEntries(i.filter(([f,I])=>I!==null&&!n.has(f)))}function u(E,P){return E.kind!=="key"||`${E.path.slice(0,-1)}`!=`${P.slice(
0,-1)}`?!1:(0,h.au)(String(E.path.at(-1)),[String(P.at(-1))])!==""}function d(E,P){const{path:D}=E,g=D.findLast(s=>typeof s=="string"),_=g===void 0?"The file":typeof D.at(-1)=="number"?`An item of "${g}\
"`:`"${g}"`;if(E.kind==="value")return`${_} ${E.message}`;const l=[...new Set(E.expected.map(s=>$[s]??s))].join(" or ");if(P===null)return`${_} has no value. It must be ${l}.`;if(typeof P=="object"){const s=E.
expected.includes("string")?" Put it in quotes if it is text.":"";return`${_} must be ${l}, not ${$[Array.isArray(P)?"array":"object"]}.${s}`}const r=typeof P=="string"&&E.expected.includes(typeof(0,o.
qF)(P));return`${_} must be ${l}, not ${(0,h.$Q)(JSON.stringify(P),80)}.${r?" Remove the quotes.":""}`}function a(E,P){return E.flatMap(D=>{const g=[...P,...D.path];return D.code==="invalid_type"?[{kind:"\
type",path:g,expected:[D.expected]}]:D.code==="invalid_union"?M(D.errors,g):D.code!=="unrecognized_keys"?[{kind:"value",path:g,message:D.message}]:D.keys.filter(_=>g.length>0||!e.mi.test(_)).map(_=>({
kind:"key",path:[...g,_],known:D.message.split(", ")}))})}function M(E,P){const D=[];for(const g of E){const _=a(g,P),[l]=_;if(l?.kind!=="type"||l.path.length>P.length)return _;D.push(...l.expected)}return[
{kind:"type",path:P,expected:D}]}function j(E){switch(E.code){case"unrecognized_keys":return Object.keys(E.inst.shape).join(", ");case"invalid_value":{const P=E.values.map(String);return`must be ${P.length>
1?`one of ${P.join(", ")}`:P[0]}.${typeof E.input=="string"?(0,h.au)(E.input,P):""}`}case"too_small":return E.origin==="string"||E.origin==="array"?"must not be empty.":`must be ${E.inclusive?"at leas\
t":"more than"} ${E.minimum}.`;case"too_big":return`must be at most ${E.maximum}.`;default:return"is not valid."}}}),33047:((Z,L,t)=>{t.d(L,{$t:()=>$,GW:()=>D,ZL:()=>P,an:()=>a,cA:()=>p,mP:()=>h,mi:()=>c,
y1:()=>d,yv:()=>e,z8:()=>u});var o=t(34384);const c=/^(?:\$schema$|x-)/,h="{{\u2026}}";function e(g,_){const l=(0,o.xm)(g.value,_.slice(0,-1));return g.origins.get(l)?.get(_.at(-1)??"")}function $(g,_){
if(_.length===0)return{file:g.file,line:1};const l=e(g,_);return l?{file:l.file??g.file,line:l.line}:$(g,_.slice(0,-1))}function p(g,_){return $(g,_).line}function u(g,_,l){g.problems.push({...$(g,_),
message:l})}function d(g,_,l){const r=e(g,_)?.ofKey;r?g.problems.push({file:r.file??g.file,line:r.line,message:l}):u(g,_,l)}function a(g,_){const l=e(g,_)?.spelling;return l===void 0?!1:Reflect.set((0,o.
xm)(g.value,_.slice(0,-1)),_.at(-1)??"",l)}function M(g,_){return Number.isFinite(g)?/^[-+]?0\d+$/.test(_)?`would become the number ${g}. Put it in quotes, or drop the zeros.`:/^[-+]?\d+$/.test(_)&&!Number.
isSafeInteger(g)?"is too large to keep exactly as a number. Put it in quotes.":void 0:"is not a JSON number. Put it in quotes if it is text."}const j=new Set(["input","expect","say","expected_output",
"resource"]);function E(g,_,l=!1){for(const[r,{file:s=g.file,line:n,spelling:i="",lostEnd:f}]of g.origins.get(_)??[]){if(_===g.value&&c.test(String(r)))continue;const I=(0,o.xm)(_,[r])??null,A=typeof I==
"number"&&M(I,i);A&&g.problems.push({file:s,line:n,message:`${i} ${A}`});const C=l||j.has(String(r));f&&C&&g.problems.push({file:s,line:n,message:`YAML reads "${f}" as a comment, which leaves "${I}". \
Put the whole text in quotes, or start a comment with "# " and a word.`}),E(g,I,C)}}function P({file:g,line:_,message:l}){return`${g}:${_} ${l}`}function D(g){return E(g,g.value),[...new Map(g.problems.
map(l=>[P(l),l])).values()].sort((l,r)=>+(l.file>r.file)-+(l.file<r.file)||(l.line??0)-(r.line??0))}}),39803:((Z,L,t)=>{t.d(L,{CI:()=>i,Dz:()=>ee,IB:()=>n,Jb:()=>f,M0:()=>q,YY:()=>l,lA:()=>J,pA:()=>W,
v2:()=>S});var o=t(21916),c=t(43759),h=t(94343),e=t(19403),$=t(67637),p=t(73811),u=t(59553),d=t(11816),a=t(40193),M=t(50110),j=t(98260);const E=/^\s*([a-z-]+|\*)\s+(?:(https?:)\/\/|\{\{\s*upstream\s*\}\})?([^\s/?]*)(\/[^?]*)?(?:\?(.*))?$/i,
P=2e3,D=a.Qq.check(c.Fk(new RegExp(E.source.replace("a-z","A-Za-z")),"must be a method and a path, such as GET /v1/issues/{id}.")),g=h.g1P(a.Qq,(0,a.h9)(a.Qq)),_=h.rej({request:(0,a.uK)("METHOD [host]\
/path. {name} is one segment, and * is anything.",D),query:(0,a.uK)("Parameters that the URL must have.",g),headers:(0,a.uK)("Headers that the request must have.",h.g1P(a.Qq,a.Qq)),json:(0,a.uK)("The \
body is JSON that holds at least this.",a.P8),form:(0,a.uK)("Fields that the URL-encoded or multipart body must have.",g),body:(0,a.uK)("Text that the body must contain.",a.Uq),without:(0,a.uK)("Names\
 that no query parameter, header, form field or top-level JSON key may have.",(0,a.h9)(a.Uq))}),l=h.KCZ([D,_]),r=["query","headers","form"],s={query:e.i4,headers:e.E3,form:e.Ty},n=/^(?:\S+ )?\*{3}$/;function i(T){
const{request:v="* *",query:K,headers:R,form:b,json:x,body:w,without:z=[]}=typeof T=="string"?{request:T}:T,[,Q="",F="",Y="",B,G=""]=E.exec(v.trim())??[],ne=(ae={})=>Object.entries(ae).flatMap(([X,oe])=>(0,a.
c3)(oe).map(O=>[X,(0,u.e1)(O)]));return{method:Q.toUpperCase(),scheme:F.toLowerCase(),host:Y==="*"?"":Y.toLowerCase().replace(/:(?:80|443)$/,""),path:B??(Y.endsWith("*")?"*":"/"),query:(0,p.Pf)([...new URLSearchParams(
G),...ne(K)]),headers:(0,p.Pf)(ne(R).map(([ae,X])=>[ae.toLowerCase(),X])),form:(0,p.Pf)(ne(b)),json:x,body:w===void 0?"":(0,u.e1)(w),without:(0,a.c3)(z)}}function f(T){return typeof T=="string"?T:T.request??
"* *"}function I(T){return T.replace(/(?:%[0-9a-f]{2})+/gi,v=>Buffer.from(v.replaceAll("%",""),"hex").toString().replace(/[%/]/g,encodeURIComponent))}function A(T,v){const K=v.split(/(\*+|\{[^{}/]*\})/).
map((R,b)=>b%2===0?(0,d.$)(I(R)):R.startsWith("*")?".*":"[^/]+");return new RegExp(`^${K.join("")}$`,"s").test(I(T))}function C({host:T,hostname:v},K){return K===""||T===p.vw||A(/:[^\]]+$/.test(K)?T:v,
K)}function m({url:T,headers:v,form:K}){return{query:(0,p.Pf)(new URL(T).searchParams),headers:(0,p.Pf)(Object.entries(v)),form:Object.assign(Object.create(null),K)}}function k(T,v){const K=new URL(T.
url),R=m(T),b=(w,z,Q)=>{const F=R[w][z]??[];return Q.some(Y=>n.test(Y))?(0,j.v9)(F.map(Y=>s[w](z,Y)),Q):(0,j.v9)(w==="headers"?F.flatMap(Y=>[Y,...Y.split(/; */)]):F,Q)},x=w=>!!(R.query[w]??R.form[w]??
R.headers[w.toLowerCase()])||(0,u.OW)(T.json)&&Object.hasOwn(T.json,w);return[v.method!=="*"&&v.method!==T.method&&"method",K.host!==p.vw&&!["",K.protocol].includes(v.scheme)&&"scheme",!C(K,v.host)&&"\
host",!A(K.pathname,v.path)&&"path",...r.flatMap(w=>Object.entries(v[w]).map(([z,Q])=>!b(w,z,Q)&&`${w} ${z}`)),v.json!==void 0&&!(0,j.v9)(T.json,v.json)&&"json",!T.body.includes(v.body)&&"body",...v.without.
map(w=>x(w)&&`without ${w}`)].filter(w=>w!==!1)}function J(T,v){return k(T,i(v)).length===0}function q(T,v){const[K,R]=[i(T),i(v)],b=(x,w)=>A(x.replaceAll("*","*/*"),w);return[K.method,"*"].includes(R.
method)&&[K.scheme,""].includes(R.scheme)&&(R.host===""||K.host!==""&&b(K.host,R.host))&&b(K.path,R.path)&&r.every(x=>Object.entries(R[x]).every(([w,z])=>(0,j.v9)(K[x][w],z)))&&(R.json===void 0||(0,j.
v9)(K.json,R.json))&&K.body.includes(R.body)&&R.without.every(x=>K.without.includes(x))}function ee(T,v){const K=i(v),{pathname:R}=new URL(T.url),b=()=>2+10*(0,o.Io)(R,K.path)/Math.max(R.length,K.path.
length);return k(T,K).map(w=>w==="path"?b():/^(?:method|host)$/.test(w)?2:.5).reduce((w,z)=>w+z,0)}function S(T,v,K){const R=i(v),b=new Set(k(T,R)),x=(0,e.ri)(T,K),w=m(x),z=(0,p.uA)(x).replace(" ",b.has(
"scheme")?` ${new URL(x.url).protocol}//`:" "),F=[[["method","scheme","host","path"].some(B=>b.has(B))?f(v):z,z]];for(const B of r){const G=B==="headers"?"header":B;for(const[ne,ae]of Object.entries(R[B]).
filter(([X])=>b.has(`${B} ${X}`))){const X=ae.map(y=>s[B](ne,y)).join(", "),oe=w[B][ne]?.join(", ")??(B==="headers"?T.headers[ne]:void 0),O=oe?.includes($.RG)?" (another value)":"";F.push([`${G} ${ne}\
: ${X}`,`${G} ${ne}: ${oe??"(none)"}${O}`])}}const Y=x.body??(x.form?(0,u.dj)(x.form,2):"(no body)");if(b.has("json")&&R.json!==void 0){const B=(0,u.qF)(x.body??""),G=(0,u.dj)(R.json,2);F.push([G,B===
void 0?Y:(0,u.dj)((0,j.Hb)(B,R.json),2)])}for(const B of R.without)b.has(`without ${B}`)&&F.push([`without ${B}`,`with ${B}`]);return b.has("body")&&F.push([`body with: ${R.body}`,`body: ${(0,M.$Q)(Y,
P)}`]),{expected:F.map(([B])=>B).join(`
`),received:F.map(([,B])=>B).join(`
`)}}function W(T,v){const K=T.map(v);return T[K.indexOf(K.reduce((R,b)=>Math.min(R,b),1/0))]}}),65463:((Z,L,t)=>{t.d(L,{f:()=>M,m:()=>j});var o=t(73024),c=t(76760),h=t(94343),e=t(43759),$=t(40193),p=t(
27848),u=t(39803);const d=h.rej({status:(0,$.uK)("The HTTP status. Default: 200.",h.Whr().check(e.qm(200),e.Zm(599))),headers:(0,$.uW)("The reply's headers.",h.g1P($.Qq,(0,$.h9)($.Qq))),json:(0,$.uK)(
"The body, as JSON.",$.P8),body:(0,$.uK)("The body, as text.",$.Qq),file:(0,$.uK)("A file that holds the body, from the working directory.",$.Uq),delay:(0,$.uK)("Milliseconds to wait before replying.",
h.Whr().check(e.qm(0),e.Zm($.Mv))),drop:(0,$.uK)("Close the connection without a reply.",h.zMY())}),a=h.rej({when:u.YY.check(h.q0y("The requests that the route answers.")),reply:(0,$.uW)("The reply, o\
r a list of replies to give in turn. The last repeats.",(0,$.h9)(d)),background:(0,$.uK)("Its requests belong to no step and are not recorded, as suits telemetry on a timer.",h.zMY())}),M=h.KCZ([$.Qq.
check(e.Fk(/\.[hH][aA][rR]$/,"must be a list of routes, or the path of a .har file.")),h.YOg(a)]);function j(P,D){return(Array.isArray(P)?P:[]).flatMap((g,_)=>[...(0,p.Qf)(JSON.stringify(g)).filter(({
kind:l})=>!["tmp","upstream"].includes(l)).map(({text:l})=>({at:[_],message:`A route can use {{tmp}} and {{upstream}}, but not ${l}.`})),...(0,$.c3)(g.reply??[]).flatMap((l,r)=>E(l,D).map(s=>({at:[_,"\
reply",r],message:s})))])}function E(P,D){const g=(...i)=>i.filter(f=>P[f]!==void 0),_=g("json","body","file"),[l]=P.drop?[...g("status","headers"),..._]:[],r=Object.entries(P.headers??{}).filter(([i,
f])=>!/^[\w!#$%&'*+.^`|~-]+$/.test(i)||/[^\t\x20-\x7e\x80-\xff]/.test((0,$.c3)(f).join())),{file:s=""}=P;return[...s!==""&&(0,p.Qf)(s).length===0&&!(0,o.existsSync)((0,c.resolve)(D,s))?[`${s} does not\
 exist. Paths start at the working directory.`]:[],..._.length>1?[`A reply has one body, but this one has "${_[0]}" and "${_[1]}".`]:[],...l?[`"${l}" does nothing in a reply that is dropped.`]:[],...r.
map(([i])=>`The header "${i}" has a character that HTTP does not allow.`)]}}),86344:((Z,L,t)=>{t.d(L,{KH:()=>d,jH:()=>u,vK:()=>p});var o=t(4573),c=t(77598),h=t(73024),e=t(76760);const $=`*
`;function p(a,M){const j=(0,h.statSync)(a,{throwIfNoEntry:!1});if(j&&!j.isFile()){(0,h.writeFileSync)(a,M);return}const E=j?(0,h.realpathSync)(a):a;(0,h.mkdirSync)((0,e.dirname)(E),{recursive:!0});const P=(0,e.
join)((0,e.dirname)(E),`.${(0,c.randomUUID)()}.tmp`);try{(0,h.writeFileSync)(P,M),j&&(0,h.chmodSync)(P,j.mode),(0,h.renameSync)(P,E)}finally{(0,h.rmSync)(P,{force:!0})}}function u(a,M){const j=(0,e.join)(
a,M);if((0,h.existsSync)(j))return j;const E=D=>D===M||/^\.[\da-f-]{36}\.tmp$|\.unfinished$/.test(D)||D===".gitignore"&&(0,h.readFileSync)((0,e.join)(a,D),"utf8")===$,P=!(0,h.existsSync)(a)||(0,h.readdirSync)(
a).every(E);return p((0,e.join)(P?a:j,".gitignore"),$),(0,h.mkdirSync)(j,{recursive:!0}),j}function d(a){return(0,o.isUtf8)(a)&&!a.includes(0)}}),28139:((Z,L,t)=>{t.d(L,{s:()=>c});var o=t(77598);function c(h){
return(0,o.createHash)("sha256").update(h).digest("hex")}}),34384:((Z,L,t)=>{t.d(L,{Nh:()=>c,cO:()=>e,fC:()=>$,xm:()=>h});var o=t(59553);function c(p,u=[]){if(p===void 0)return[];const d=Array.isArray(
p)?[...p.entries()]:Object.entries((0,o.D7)(p));return[[u,p],...d.flatMap(([a,M])=>c(M,[...u,a]))]}function h(p,u){return u.reduce((d,a)=>typeof d=="object"&&d&&Object.hasOwn(d,a)?d[a]:void 0,p)}function e(p,[
u,...d],a){if(u===void 0)return a;const M=e(h(p,[u])??{},d,a);return Array.isArray(p)?p.map((j,E)=>E===u?M:j):{...p,[u]:M}}function $(p,u){return Array.isArray(p)?p.map(d=>$(d,u)):(0,o.OW)(p)?Object.fromEntries(
Object.entries(p).map(([d,a])=>[d,$(a,u)])):u(p)}}),59553:((Z,L,t)=>{t.d(L,{AF:()=>D,BD:()=>C,D7:()=>c,Im:()=>e,OW:()=>o,Of:()=>h,QR:()=>a,Vg:()=>g,Vk:()=>E,Xd:()=>I,__:()=>f,ak:()=>n,dj:()=>p,e1:()=>P,
qF:()=>$,to:()=>j,w4:()=>i,yO:()=>A});function o(m){return typeof m=="object"&&m!==null&&!Array.isArray(m)}function c(m){return o(m)?m:{}}function h(m){return Array.isArray(m)?m:[]}function e(m){return typeof m==
"object"&&m!==null&&Object.keys(m).length===0}function $(m){try{return JSON.parse(m)}catch{return}}function p(m,k=0){return JSON.stringify(u(m),null,k)}function u(m){if(Array.isArray(m))return m.map(u);
if(!o(m)||typeof m.toJSON=="function")return m;const k=Object.hasOwn(m,"__proto__")?Object.create(null):{};for(const J of Object.keys(m).sort())k[J]=u(m[J]);return k}const d=256;function a(m,k,J=`
`){const q=typeof m=="object"&&m?(Array.isArray(m)?m:Object.keys(m)).length:0,ee=`${J}  `;if(q===0)k(JSON.stringify(m));else if(Array.isArray(m)){for(let S=0;S<q;S+=d)k((S>0?",":"[")+M(m.slice(S,S+d),
(J.length-1)/2));k(`${J}]`)}else{const S=Object.keys(Object.fromEntries(Object.keys(m).sort().map(W=>[W,0])));for(const[W,T]of S.entries())k(`${W>0?",":"{"}${ee}${JSON.stringify(T)}: `),a(m[T],k,ee);k(
`${J}}`)}}function M(m,k){let J=m;for(let ee=0;ee<k;ee++)J=[J];const q=k*(k+3);return p(J,2).slice(q+1,-(q+2))}function j(m,k){return typeof m=="string"?k(m):Array.isArray(m)?m.map(J=>j(J,k)):o(m)?Object.
fromEntries(Object.entries(m).map(([J,q])=>[J,j(q,k)])):m}function E(m,k){return p(m)===p(k)}function P(m){return typeof m=="string"?m:JSON.stringify(m)}function D(m){return JSON.stringify(m).slice(1,
-1)}function g(m){return`\\u${m.charCodeAt(0).toString(16).padStart(4,"0")}`}const _=String.raw`\u0000\u0000`,l=/"\\u0000\\u0000([^"]+)"/g,r=new RegExp(String.raw`\d`.repeat(16)),s=/(?<![\w.+>-])-?\d{16,}(?![\d.eE<])/g;
function n(m,k,J){let q=m.indexOf('"'),ee=!1;return m.replace(k,(S,W)=>{for(;q!==-1&&q<W;q=m.indexOf('"',q+1)){let T=0;for(;m[q-T-1]==="\\";)T++;T%2===0&&(ee=!ee)}return ee?S:J(S)})}function i(m){return`\
"${_}${m}"`}function f(m,k="$1"){return m.includes(_)?m.replace(l,k):m}function I(m){return r.test(m)}function A(m,k){return I(m)?n(m,s,J=>Number.isSafeInteger(Number(J))?J:k(J)):m}function C(m,k){const J=A(
m,i);if(J.length===m.length)return;const q=k.reduce((S,W)=>o(S)?S[W]:void 0,$(J)),ee=JSON.stringify(q??null);return ee.includes(_)?f(ee):void 0}}),11816:((Z,L,t)=>{t.d(L,{$:()=>$,F:()=>e});var o=t(30714);
const c=2e3;let h;function e(p,u){h??={script:new o.Script("work()"),context:(0,o.createContext)()},h.context.work=u;try{return h.script.runInContext(h.context,{timeout:c})}catch(d){throw d.code!=="ER\
R_SCRIPT_EXECUTION_TIMEOUT"?d:new Error(`${p} ran past the regex time limit of ${c} ms`)}finally{h.context.work=void 0}}function $(p){return p.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}}),40193:((Z,L,t)=>{
t.d(L,{Cq:()=>M,Mv:()=>e,Nu:()=>E,P8:()=>u,Qq:()=>$,Rz:()=>j,Uq:()=>p,c3:()=>D,h9:()=>P,o$:()=>d,uK:()=>g,uW:()=>_,zO:()=>a});var o=t(94343),c=t(43759),h=t(29396);const e=2**31-1,$=o.YjP(),p=o.YjP().check(
c.m9(1)),u=o.L5J(),d=o.g1P($,u),a=o.aig().check(c.qm(0),c.Zm(1)),M=o.Whr().check(c.qm(1)),j=M.check(c.Zm(e));function E(l){return o.YOg(l).check(c.m9(1))}function P(l){return o.KCZ([l,E(l)])}function D(l){
return Array.isArray(l)?l:[l]}function g(l,r){return o.lqM(r).register(h.fd,{description:l})}function _(l,r){return g(l,o.mee(r))}})};

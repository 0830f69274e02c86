"use strict";exports.id=7463,exports.ids=[7463],exports.modules={52396:((Ae,ee,v)=>{v.d(ee,{S_:()=>Z,cK:()=>V,pg:()=>N,sy:()=>$});var G=v(78552),R=v(59553);const E=({_meta:W})=>(0,R.D7)(W?.ui);function V(W){const x={
"MCP Apps":E(W).resourceUri??W._meta?.["ui/resourceUri"],"Apps SDK":W._meta?.["openai/outputTemplate"]};return new Map(Object.entries(x).flatMap(([B,S])=>typeof S=="string"?[[B,S]]:[]))}function $({tools:W}){
return[...new Set(W.flatMap(x=>[...V(x).values()]))]}function Z(W,x){const{visibility:B}=E(x);return W==="model"&&x._meta?.["openai/visibility"]==="private"?!1:!Array.isArray(B)||B.includes(W)}function N(W,x){
const B=async S=>{const{contents:A}=await x(S),[L]=(0,R.Of)(A);if(!(0,R.OW)(L))return{uri:S,error:"it has no contents"};const{mimeType:U,_meta:K}=L;return{uri:S,...typeof U=="string"&&{mimeType:U},...(0,R.
OW)(K)&&{_meta:K}}};return Promise.all($(W).map(S=>B(S).catch(A=>({uri:S,error:(0,G.bD)(A)}))))}}),96639:((Ae,ee,v)=>{v.d(ee,{$z:()=>V,Po:()=>W,V2:()=>$,zO:()=>N});var G=v(67637),R=v(54090),E=v(28139);
const V=S=>(0,E.s)(S).slice(0,2),$=S=>S==="enum"||S==="const",Z=S=>S.slice(-2).join(`
`);function N(S,A,L=[]){if(typeof S=="string")return A(S,L);if(Array.isArray(S))return S.map(K=>N(K,A,L));if(typeof S!="object"||S===null)return S;const U=Object.entries(S).map(([K,Q])=>[K,N(Q,A,[...L,
K])]);return Object.fromEntries(U)}function W(S,A){const[L,U]=[B(S),B(A)];return[x(S,L,U,A.hidden_values),x(A,U,L,S.hidden_values)]}function x(S,A,L,U){const K=new Map;for(const[Q,ue]of L){const we=$(
Q.split(`
`).at(-1))?U:void 0,je=[...ue].filter(D=>D.includes(G.RG)),C=je.length>0?[...A.get(Q)??[]].filter(D=>!ue.has(D)):[];for(const D of je.filter(J=>!A.get(Q)?.has(J))){const J=we?C.filter(X=>we.includes(V(
X))&&(0,G.er)(X,D,G.vE)===D):C.filter(X=>(0,G.er)(X,D)===D).slice(0,1);for(const X of J)K.set(`${Q}
${X}`,D)}}return K.size===0?S:N(S,(Q,ue)=>K.get(`${Z(ue)}
${Q}`)??Q)}function B(S){const A=new Map,L=[[S,[]]];for(const[U,K]of L)if(typeof U=="string"&&(0,R.ph)(A,Z(K),()=>new Set).add(U),!(typeof U!="object"||U===null))for(const[Q,ue]of Object.entries(U))L.
push([ue,Array.isArray(U)?K:[...K.slice(-1),Q]]);return A}}),5033:((Ae,ee,v)=>{v.d(ee,{F:()=>G});function G(R,E){if(Number.isInteger(R)&&Number.isInteger(E))return R%E===0;const V=R/E;return Number.isFinite(
V)?Math.abs(V-Math.round(V))<=Math.abs(V)*Number.EPSILON:R%E===0}}),50500:((Ae,ee,v)=>{v.d(ee,{E:()=>G});function G(R,E){try{return new RegExp(R,E)}catch{return new RegExp(R)}}}),45107:((Ae,ee,v)=>{v.
d(ee,{$O:()=>K,Dj:()=>L,F1:()=>N,Uj:()=>x,dv:()=>W,gq:()=>je,k9:()=>B,q5:()=>V,rY:()=>U});var G=v(28139),R=v(59553);const E=3,V=" (unzipped)",$=400*1024*1024,Z=()=>process.getBuiltinModule("node:zlib");
function N(C){return(0,G.s)(JSON.stringify(C))}function W(C){const{brotliCompressSync:D,constants:J}=Z(),X={[J.BROTLI_PARAM_QUALITY]:5,[J.BROTLI_PARAM_LGWIN]:24};return D(JSON.stringify({version:E,...C}),
{params:X}).toString("base64")}function x(C){if(C!==void 0)try{const D=Z().brotliDecompressSync(Buffer.from(C,"base64"),{maxOutputLength:$}),J=(0,R.qF)(D.toString());return(0,R.OW)(J)&&J.version===E?J:
void 0}catch{return}}function B(C){if(!/^\s*\{/.test(C))return A.test(C.slice(0,200));const{error:D,ok:J,success:X,status:Oe}=(0,R.D7)(C.length<S?(0,R.qF)(C):void 0);return!!D||J===!1||X===!1||/^(?:error|failed)$/i.
test(String(Oe))}const S=2e4,A=/^\W*(?:(?:\w+ ){0,3}\w*(?:error|exception)\b(?!")|(?:\w+ ){0,3}failed\b|an? (?:\w+ )?error|unable to|could ?n[o']t|cannot|invalid|unknown tool)/i;function L({outcome:C,
output:D}){return C==="ok"&&!B(D)}function U(C,D,J){const X=J?.servers??[],Oe=X.filter(({server:pe})=>!D.includes(pe)),xe=D.filter(pe=>!X.some(({server:He})=>He===pe));return X.find(({server:pe})=>pe===
C)??(Oe.length===1&&xe.length===1?Oe[0]:void 0)}const K={outcome:"skipped",output:"",requests:[],files:{},credentials:[],ms:0},Q=/\b(?:not (?:be )?found|does ?n[o']t exist)\b|"status":\s*"\w*not_?found"|找不到|見つかりません/i,
ue=/is not valid JSON|Invalid Date|Cannot read properties of|\n#+ (?:\w+ )?error\n|^\W*[^\n{"]{0,30}(?:[錯错][誤误]|失[敗败]|エラー|오류|\berreur\b|\bfehler\b)/i,we=300;function je(C){const{
output:D}=C,J=D.length<we&&Q.test(D)||ue.test(D.slice(0,120));return L(C)&&!J}}),77463:((Ae,ee,v)=>{v.r(ee),v.d(ee,{compareRuns:()=>Ds,decideOutcome:()=>oc,isProbed:()=>Ht});var G=v(88671),R=v(61565),
E=v(45107),V=v(72932),$=v(59553),Z=v(70289),N=v(54090),W=v(73811),x=v(83581),B=v(61318);const S="(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}",A=String.raw`20(?:2[3-9]|[3-9]\d)`,L=String.
raw`[T_-]?\d\d[-_]?\d\d(?:[-_]?\d\d[\d.-]*)?Z?(?![:\d])`,U=new RegExp([String.raw`(?<!\d)${A}[-/._]?[01]\d[-/._]?[0-3]\d(?:${L}|T|(?!\d))`,String.raw`(?<!\d)${A}[-/](?:W\d\d?|Q\d|\d\d?(?:/\d\d?)?)(?!\d)`,
String.raw`\b${A}(?:, \d{1,6}){2,6}\b`,String.raw`\b\d\d?[-/.]\d\d?[-/.]${A}\b`,String.raw`\b(?:${S}\.? {1,2}\d\d?(?:st|nd|rd|th)?|\d\d?[ -]${S})\b(?!.{0,18}\b20(?:[01]\d|2[0-2])\b)`].join("|"),"g"),K=String.
raw`(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?(?:\s?[AP]M|Z)?`,Q="[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",ue=String.raw`(?:1[7-9]|[23]\d)\d{8}(?:\d{3})?(?:\.\d+)?`,we=new RegExp(String.raw`<\w+>|${Q}|\d{4}-\d\d-\d\d|T(?=\d\d:)|${K}|\d+\.\d+|\d+(?=[mµun]?s\b)|[\p{L}\p{N}]+|\s+|.`,
"gu"),je=new RegExp(`^${ue}$`),C=new RegExp(`^${K}$`),D=new RegExp(String.raw`^(?:${Q}|(?=.*\d)(?:(?=.*[a-f])[0-9a-f]{7,}|\w{16,})|${ue}|0x[0-9a-f]{8,})$`),J=new RegExp(`^(?:${A}|${S})$`),X=/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?$/,
Oe=/^\d+(?:\.\d+)?$/,xe=/^\s?(?:[mµun]s|milli|s\b|secs?\b|seconds?\b)/,pe=/elapsed|took|latency|duration|(?:^|[\W_])ms(?:$|[\W_])|time\W*$/i,He=/uptime|(?:^|[\W_])(?:age|ago|pid|rss|heap\w*|inode|freemem)(?:$|[\W_])|(?:mem(?:ory)?|disk|cpu)_(?:us[ae]|free|total|load)|(?:free|used|total)_(?:mem|disk|space)/i,
St=/(?:^|[\W_])(?:id|sha|hash|commit|index|etag)(?:$|[\W_])/i,me=6e4,Re=60*me,ke=12*Re,bt=[[/^\s?(?:m\b|min)/,/(?:^|[ _])minutes?(?:$|[ _])/i,me],[/^\s?(?:h\b|hour)/,/(?:^|[ _])hours?(?:$|[ _])/i,Re],
[/^\s?(?:[dwy]\b|day|week|month|year)/,/days|week|(?:^|[ _])(?:year|month|day)s?(?:$|[ _])/i,24*Re],[/^$./,/(?:^|[ _])seconds?(?:$|[ _])/i,1e3]],Je=5*me,tt=10,nt=6,w=300;function O(e,t=!1){const n=s=>`${t&&
/^\d{4}-\d\d-\d\d/.exec(s)?.[0]||"<date>"} `;return e.replace(U,n).match(we)??[]}function j(e){const t=n=>D.test(n)?"<id>":C.test(n)&&!ve(n)?"<time>":n;return O(e).map(t).join("")}const T=e=>j(e).replace(
/\b\d{7,}\b/g,"<id>");function Y(e,t){return e===t?j(e):se(O(j(e)),O(j(t))).map(({shared:s,before:r,after:o})=>s.join("")+(r.length+o.length?"<varies>":"")).join("")}function ie(e,t,n,s){if(e===t)return[];
const r=s.isSent&&s.isSameQuarter,o=se(O(e,r),O(t,r));let i="";const c=o.flatMap((u,f)=>{i=u.shared.findLast(p=>new RegExp("^\\p{L}+$","u").test(p))??i;const a={before:u.before.join(""),after:u.after.
join(""),label:i,lead:u.shared.slice(-nt).join(""),trail:o[f+1]?.shared.slice(0,nt).join("")??""};return u.before.length===u.after.length&&u.before.every((p,d)=>I(p,u.after[d]??"",a,n,s))?[]:[a]});return e.
endsWith("\u2026")&&t.endsWith("\u2026")?c.filter(({trail:u})=>u.length>1):c}function se(e,t){const n=(0,N.Oy)(e,t),s=(0,N.Oy)(e.slice(n).reverse(),t.slice(n).reverse()),[r=[],o=[]]=[e,t].map(u=>u.slice(
n,u.length-s)),i=(0,B.E)(r,o,{maxEditLength:w})??[{value:r,removed:!0,added:!1},{value:o,removed:!1,added:!0}],c=[{shared:e.slice(0,n),before:[],after:[]}];for(const u of i){const f=c.at(-1);u.removed?
f.before=u.value:u.added?f.after=u.value:c.push({shared:u.value,before:[],after:[]})}return[...c,{shared:e.slice(e.length-s),before:[],after:[]}]}function I(e,t,n,s,r){const{elapsed:o,given:i}=r;if(e===
t)return!0;if(X.test(e)&&X.test(t))return e.endsWith("day")===t.endsWith("day")&&!(r.isSameQuarter&&/week/i.test(s+n.label));if(J.test(e)&&J.test(t))return!0;if(C.test(e)&&C.test(t))return!ve(e)||!ve(
t)||Ps(e,t,o??0);const c=`${s} ${n.label}`.trim().replace(/(?<=[a-z])(?=[A-Z])/g,"_"),u=(l,p)=>D.test(l)||/^\d{7,}$/.test(l)&&(/[a-f]/.test(p)||St.test(c));if(je.test(e)&&je.test(t))return!i.includes(
e)&&P(e,t,r);if(u(e,t)&&u(t,e))return!i.includes(e);if(!Oe.test(e)||!Oe.test(t)||o===void 0)return!1;const f=Math.min(Number(e),Number(t));if(xe.test(n.trail)&&f<tt)return!0;if(new RegExp(String.raw`(?<![\w.:-])${e}(?![\w.:-])`).
test(i)&&Number(e)>1)return!1;if(He.test(c)||/^\D{0,10}\bago\b/.test(n.trail)||pe.test(c)&&f<tt)return!0;const a=xe.test(n.trail)||pe.test(c)?1e3:bt.find(([l,p])=>l.test(n.trail)||p.test(c))?.[2];return a!==
void 0&&ae(Number(e),Number(t),a,r)||Cs(Number(e),Number(t),o)}function P(e,t,{isSent:n,isSameQuarter:s}){const[r="",o=""]=[e,t].map(c=>c.replace(/\..*/,"")),i=Math.abs(Number(r.slice(0,10))-Number(o.
slice(0,10)))*1e3;return r.length===o.length&&!(n&&s&&i>Re/2)}function ae(e,t,n,{elapsed:s=0,isSameQuarter:r}){if(r&&n>=Re)return Math.abs(e-t)<.3;const o=(Math.abs(s)+Je)/n+1;return Math.min(Math.abs(
e-t),e,t)<=o}function q(e){const[,t,n,s="0"]=C.exec(e)??[];return(Number(t)*60+Number(n))*me+Number(s.replace(",","."))*1e3}const ve=e=>q(e)%(15*me)===0;function Ps(e,t,n){const s=Math.abs(q(t)-q(e)-n)%
ke,r=Math.abs(n)>10*me?61*me:10*me;return Math.min(s,ke-s)<r}function Cs(e,t,n){const s=Math.abs(n)/(730*ke);return e>1e7&&Math.abs(t-e)<=e*(s+Je/(730*ke))||e>1e3&&Math.abs(n)>10*me&&Math.abs(t-e)<=1+
e*s}function st(e,t,n){if(e.outcome==="skipped"||t.outcome==="skipped")return[];const s=(f,a,l,p)=>jt(l,p,[],{...n,isSent:f==="request"}).map(d=>({...d,part:f,of:a})),r=({outcome:f})=>f!=="crash"&&f!==
"hang",o=s("outcome","",e.outcome,t.outcome);if(!r(e)||!r(t))return o;const i=Mt(e.requests,t.requests,[f=>JSON.stringify(f),({method:f,url:a})=>f+a,ge,()=>""]),c=Mt(Object.keys(e.files),Object.keys(t.
files),[String,T]),u=t.credentials.filter(f=>!e.credentials.includes(f));return[...o,...u.flatMap(f=>s("credential",f,void 0,f)),...i.flatMap(([f,a])=>s("request",ge(f??a),f&&ot(f),a&&ot(a))),...c.flatMap(
([f,a])=>s("file",T(f??a??""),f&&e.files[f],a&&t.files[a])),...e.output===t.output?[]:Fs(e.output,t.output,s),...e.structured===t.structured?[]:s("structured","",(0,$.qF)(e.structured??""),(0,$.qF)(t.
structured??""))]}function Fs(e,t,n){const[s,r]=[Jt(e),Jt(t)];return!s||!r?n("result","",e,t):[...n("result","prose",s.prose,r.prose),...n("result","",s.data,r.data)]}function Jt(e){const t=e.search(/[{[]/),
n=Math.max(e.lastIndexOf("}"),e.lastIndexOf("]"))+1,s=t<0?void 0:(0,$.qF)(e.slice(t,n));return s===void 0?void 0:{prose:e.slice(0,t)+e.slice(n),data:s}}function ge({method:e,url:t}){return`${e} ${j(rt(
t).path)}`}function rt(e){const[,t="",n="",s=""]=/^(?:\w+:\/\/)?([^/?]*)([^?]*)\??(.*)$/s.exec(e)??[];return{host:t,path:n,query:s}}function ot({method:e,url:t,headers:n,body:s,form:r}){const{host:o,path:i,
query:c}=rt(t),u=r?Gt(r):s&&((0,$.qF)(s)??s),f=Gt((0,W.Pf)(new URLSearchParams(c)));return{method:e,host:o,path:i,query:f,headers:n,...u&&{body:u}}}function Gt(e){return Object.fromEntries(Object.entries(
e).map(([t,n])=>[t,n.length>1?n:n[0]??""]))}function Mt(e,t,n){const{baseOf:s,gone:r}=(0,x.g3)(e,t,n);return[...t.map(o=>[s.get(o),o]),...r.map(o=>[o,void 0])]}function We(e){return e===null?"null":Array.
isArray(e)?"array":typeof e}function jt(e,t,n,s){if(e===t)return[];const r=(o,i=e??"",c=t??"")=>({kind:o,path:n,before:(0,$.e1)(i),after:(0,$.e1)(c),values:[e,t]});if(e===void 0||t===void 0)return[r(e===
void 0?"added":"lost")];if(We(e)!==We(t))return[r("retyped",e,t)];if(Array.isArray(e)&&Array.isArray(t)){const o=e.slice(0,t.length).flatMap((i,c)=>jt(i,t[c],[...n,c],s));return e.length===t.length?o:
[r("resized",e.length,t.length),...o]}return(0,$.OW)(e)&&(0,$.OW)(t)?Mt(Object.keys(e),Object.keys(t),[String,T]).flatMap(([o,i])=>jt(o===void 0?o:e[o],i===void 0?i:t[i],[...n,o??i??""],s)):ie((0,$.e1)(
e),(0,$.e1)(t),String(n.at(-1)??""),s).map(o=>({...r("changed"),...o}))}function fe(e){return e.map(t=>typeof t=="number"?"[]":`.${T(t)}`).join("").replace(/^\./,"")}const Vt=6,Ws=15*6e4;function Us(e,t,n,s){
const r=(n[0]?.at??0)-(t[0]?.at??0),o=[...t,...n].flatMap(({at:m,until:y})=>[m,y??Number.NaN]),i=new Set(o.map(m=>Math.floor(m/Ws))).size===1,c=t[0]?.machine!==n[0]?.machine,u=(m,y)=>[0,1].map(h=>Ys(m[h]?.
seen[y]??E.$O,s)),f=new Map,a=m=>(0,N.ph)(f,m,()=>new Set),l=e.map((m,y)=>{const[h,b]=[u(t,y),u(n,y)],k=JSON.stringify(m.input)+m.exchanges.map(({body:H})=>H).join();for(const[H,ne]of[h,b]){const Ne=st(
H,ne,{isSameQuarter:i,given:k});for(const Me of H.outcome===ne.outcome?Ne:Ne.slice(0,1))Et(Me)?a("").add(Me.of):a(m.subject).add(Nt(Me))}const _=c&&qs(m,h[0],b[0])?[]:st(h[0],b[0],{elapsed:r,isSameQuarter:i,
given:k}),F=new Set(_.length?st(h[1],b[1],{elapsed:r,isSameQuarter:i,given:k}).map(Zt):[]);return{index:y,call:m,base:h,head:b,differences:_.filter(H=>F.has(Zt(H)))}}),p=m=>l.slice(Math.max(0,m-Vt),m+
Vt+1),d=(m,{call:y,index:h})=>{if(m.part==="outcome"&&m.before==="hang")return!1;const b=m.part==="outcome"&&[m.before,m.after].includes("crash"),k=m.after==="crash"?"base":"head";return b?!p(h).some(
_=>_[k][0].outcome==="crash"&&_.differences.length>0):m.part==="outcome"&&m.after!=="error"&&m.after!=="ok"?!0:m.of&&a("").has(m.of)?!1:!a(y.subject).has(Nt(m))&&!g(m,h)},g=(m,y)=>Et(m)&&p(y).some(h=>h.
call.subject!==e[y]?.subject&&h.differences.some(b=>Et(b)&&b.of===m.of&&b.kind!==m.kind));return l.map(m=>{const y=m.differences.filter(b=>d(b,m)),h=m.base[0].outcome!==m.head[0].outcome&&y[0]?.part!==
"outcome";return{...m,differences:h?[]:y}})}function Ys(e,t){if(t.length===0)return e;const{outcome:n,...s}=e;return{outcome:n,...(0,$.to)(s,r=>(0,Z.cM)(r,t))}}function qs({input:e,writes:t},n,s){const r=({
output:i})=>j(i).split(/[\s,[\]{}│├└─]+/).sort().join();return!t&&n.requests.length===0&&/\w\.[a-z]{2,4}\b/.test(n.output)&&!/sort|order/i.test(Object.keys(e).join())&&r(n)===r(s)}function Et({
part:e,path:t,kind:n}){return(e==="request"||e==="file")&&t.length===0&&(n==="lost"||n==="added")}function Nt({part:e,path:t,label:n=""}){return`${e} ${fe(t)} ${n}`}function Zt(e){const{of:t,kind:n,before:s,
after:r}=e;return[Nt(e),t,n,...n==="changed"||n==="resized"?[s,r].map(j):[]].join(`
`)}var M=v(31746),re=v(34384),z=v(50110);const Bs=4,it=60,te=e=>(0,M.aY)((0,z.$Q)((0,$.e1)(e??"").replace(/\s+/g," ").replaceAll("`","'"),it)||'""');function Xt(e,t){const[n="",s=""]=[e,t].map(i=>(0,$.
e1)(i??"").replace(/\s+/g," ")),r=Math.max(n.length,s.length)>it?(0,N.Oy)(n,s)-it/3:0,o=r>0?n.lastIndexOf(" ",r)+1||r:0;return[n,s].map(i=>te(o>0?`\u2026${i.slice(o)}`:i))}const de=({differences:e},...t)=>e.
find(({part:n})=>t.includes(n)),zs=e=>{const t=de(e,"request");if(!t)return;const[n=0,s=0]=[e.base,e.head].map(([{requests:i}])=>i.filter(c=>ge(c)===t.of).length),r=e.differences.find(({part:i,kind:c,
before:u})=>i==="request"&&c==="lost"&&u===t.after);return t.kind==="added"&&t.path.length>1&&r?[`now sends ${(0,M.aY)(fe(t.path.slice(1)))} in place of ${(0,M.aY)(fe(r.path.slice(1)))}`,r]:[t.path.length===
0&&n>0&&s>0?`now sends ${(0,M.aY)(t.of)} ${(0,z.U9)(s,"time")}, not ${n}`:Qt(t),t]};function Qt({of:e,path:t,kind:n,values:[s,r]}){const[o,...i]=t;if(o===void 0)return`${n==="lost"?"no longer sends":"\
now also sends"} ${(0,M.aY)(e)}`;const[c,u]=Xt(s,r);if(o==="method"||o==="host"||o==="path")return`now sends its request ${o==="method"?"as":"to"} ${u}, not ${c}`;const f=i.length>0?`${o==="headers"?"\
the header ":""}${(0,M.aY)(fe(i))}`:"its body";return n==="lost"?`no longer sends ${f}${tn(s)}`:`now sends ${f} as ${u}${n==="added"?"":`, not ${c}`}`}const en=e=>e===""||e===0||e==="0",tn=e=>en(e)?` \
when it is ${te(e)}`:"",Ks=[zs,e=>{const t=de(e,"outcome");if(!t)return;const{output:n,outcome:s}=e.head[0];return s==="ok"?[`now ${(0,E.k9)(n)?"leaves an error unmarked":"succeeds"} where it failed w\
ith ${te(e.base[0].output)}`,t]:[s==="hang"?"now takes too long":`now gives an error: ${te(n)}`,t]},e=>{const t=de(e,"file");return t?[`${{lost:"no longer changes",added:"now also changes"}[t.kind]??"\
now writes something else to"} ${(0,M.aY)(t.of.replace("{{tmp}}/",""))}`,t]:void 0},e=>{const t=de(e,"result","structured");if(!t)return;const{kind:n,path:s,before:r,after:o,values:i,part:c,lead:u="",
trail:f=""}=t,[a=[],l=[]]=[e.base,e.head].map(([{output:m}])=>j(m).split(/,?\n/));if(c==="result"&&a.join()!==l.join()&&a.sort().join()===l.sort().join())return["now answers in another order",t];const p=(0,M.
aY)(fe(s)||(c==="structured"?"structuredContent":"its list"));if(e.head[0].outcome==="error"&&(s.length>0||n!=="changed"))return[`now gives another error: ${te(e.head[0].output)}`,t];if(n==="added")return[
`now also returns ${p}`,t];if(n==="resized")return[`now returns ${(0,z.U9)(Number(o),"item")}${s.length>0?` in ${p}`:""}, not ${r}`,t];if(n==="lost")return[`now returns ${p} for other items`,t];if(s.length>
0&&i.every(m=>(0,$.e1)(m).length<=it))return[`now returns ${p} as ${te(i[1])}, not ${te(i[0])}`,t];const d=e.head[0].outcome==="error"?"error":"answer";if(e.differences.filter(m=>m.part===c).length>3||
!/[\p{L}\p{N}]/u.test(r+o)){const[m,y]=Xt(...i.map(h=>j((0,$.e1)(h??""))));return[m===y?`now spaces its ${d} in another way`:`now says ${y} in its ${d}, not ${m}`,t]}const g=m=>te(`${u.split(`
`).at(-1)}${m}${f.split(`
`)[0]}`.replace(/^[\s,.;:]+|\s+$/g,""));return Math.max(r.length,o.length)<Bs?[`now says ${g(o)} in its ${d}, not ${g(r)}`,t]:!r.trim()||!o.trim()?[`${o.trim()?"now adds":"now leaves"} ${te(o.trim()||
r.trim())} ${o.trim()?"to":"out of"} its ${d}`,t]:[`now says ${te(o)} in its ${d}, not ${te(r)}`,t]}],Hs=/invalid|not (?:a )?valid|must|may not|can(?:no|')t (?!read|destructure)|not allowed|required|did not resolve|denied/i;
function Js({call:e,head:[t]},{calls:n}){const s=n.find(r=>r.call.subject===e.subject&&(0,E.Dj)(r.base[0]));return e.isGuess===!0&&t.requests.length===0&&Hs.test(t.output)&&s!==void 0&&(0,E.Dj)(s.head[0])}
const nn=(e,{calls:t,fitted:n})=>{const s=({base:p,head:d})=>(0,E.Dj)(p[0])&&!(0,E.Dj)(d[0])&&d[0].outcome!=="crash",r=de(e,"outcome","result");if(!r||!s(e))return;const{subject:o,isEdge:i}=e.call,c=i?
t.find(p=>p.call.subject===o&&!p.call.isEdge&&s(p)):e,u=n.findLast(p=>p.subject===o&&(0,$.Vk)(p.input,c?.call.input)),[f,a]=[sn(c?.call),sn(u)],l=[...a].find(p=>!f.has(p));return l&&f.size>0&&[...f].every(
p=>a.has(p))?[`now needs ${(0,M.aY)(l)} in its upstream's reply`,r]:void 0};function sn(e){return new Set(e?.exchanges.flatMap(({body:t})=>(0,re.Nh)((0,$.qF)(t)).map(([n])=>fe(n))))}const Gs=e=>{const{
call:t,base:n,head:s}=e,r=de(e,"outcome","result");return r&&t.oddity&&(0,E.Dj)(n[0])&&!(0,E.Dj)(s[0])?[`now fails when its upstream answers with ${te(t.oddity)}: ${te(s[0].output)}`,r]:void 0},Vs=(e,t)=>{
const{call:n,base:s,head:r}=e,[o,i]=[s[0],r[0]],c=de(e,"outcome")??de(e,"result");if(!c)return;const u=n.failure?` when its upstream answers ${n.failure}`:"";if(i.outcome==="crash")return[`now crashes\
 the server${u}`,c];if(i.outcome==="hang")return n.failure?void 0:["now hangs",c];if(!(0,E.Dj)(o)||(0,E.Dj)(i)||n.failure||n.oddity||nn(e,t))return;if(i.outcome==="invalid")return[`now breaks its ${(0,M.
aY)("outputSchema")}: ${te(i.violation)}`,c];if(Js(e,t))return;const f=new Set(o.requests.map(ge));if(!i.requests.some(a=>!f.has(ge(a))))return[`now fails where it worked: ${te(i.output)}`,c]},Zs=e=>{
const{call:t,base:n,head:s}=e,r=de(e,"outcome")??de(e,"result"),o=n[0].outcome==="error"?s[0].outcome==="ok":(0,E.k9)(n[0].output)&&(0,E.Dj)(s[0]);return t.failure&&o&&r&&s[0].requests.length>=Math.max(
1,t.exchanges.findIndex(({status:i})=>i>=400)+1)?[`now reports success when its upstream answers ${t.failure}`,r]:void 0},Xs=(e,{calls:t})=>{const n=r=>r!=="result"&&t.some(({base:o})=>o[0].credentials.
includes(r)),s=e.differences.find(({part:r,of:o})=>r==="credential"&&!n(o));if(s)return[s.of==="result"?"now puts a credential in its result":`now sends a credential to ${(0,M.aY)(s.of)}`,s]},Qs=(e,{readOnly:t})=>{
const{call:n,base:s,head:r}=e,o=({files:u,requests:f})=>[...Object.keys(u),...f.filter(({method:a})=>["PUT","PATCH","DELETE"].includes(a)).map(ge)],[i]=o(r[0]),c=de(e,"file","request");if(!(!t.has(n.subject)||
!i||!c||o(s[0]).length>0))return[`is marked read-only, and now writes: ${te(i)}`,c]},rn=({kind:e,after:t})=>e==="lost"||/^(?:undefined|None|null)$/.test(t),er=({call:e,base:t,head:n,differences:s})=>{
const r=l=>(0,re.Nh)(l).flatMap(([p,d])=>typeof d=="object"||d===""?[]:[[fe(p),String(d)]]);if(n[0].requests.length===0)return;const o=s.flatMap(({part:l,values:p})=>l==="request"?r(p[1]??null):[]);for(const l of s){
const{part:p,kind:d,path:g,values:m}=l;if(p!=="request"||g.length===0||!rn(l))continue;const y=d==="lost"?r(m[0]??null).map(([,F])=>F):[l.before],h=F=>String(F).toLowerCase().replace(/[^a-z]/g,""),b=r(
e.input),k=F=>/^(?:true|false|\d)$/.test(F)||new Set(b.filter(([,H])=>H===F).map(([H])=>H)).size>1,_=b.find(([F,H])=>y.includes(H)&&(!k(H)||h(F).endsWith(h(g.at(-1))))&&!o.some(([,ne])=>ne.includes(H)));
if(_)return[`no longer sends ${(0,M.aY)(_[0].replace(/\[\]$/,""))}${tn(m[0])}`,l]}const i=r(e.input).find(([l])=>l===e.varies?.argument)?.[1]??"",[c,u]=[t,n].map(([{requests:l}])=>JSON.stringify(l).toLowerCase().
includes(i.toLowerCase())),f=s.find(({part:l})=>l==="request");return/^[A-Z][a-z]{3,}$/.test(i)&&c&&!u&&s.some(({path:l})=>l[0]==="path")&&f?[`no longer sends ${(0,M.aY)(e.varies?.argument??"")}`,f]:void 0},
tr=(e,{calls:t})=>{const{varies:n,subject:s,writes:r}=e.call;if(!n||!(0,E.Dj)(e.head[0])||!(0,E.Dj)(e.base[0]))return;const o=(d,g)=>{const m=t[g.call.varies?.call??-1];if(!m)return[];const y={elapsed:0,
given:JSON.stringify([m.call.input,g.call.input])},[h=[],b=[]]=[0,1].map(k=>st(m[d][k],g[d][k],y));return h.filter(k=>b.some(({before:_,after:F})=>_===k.before&&F===k.after))},i=t.filter(({call:d})=>d.
subject===s&&d.varies?.argument===n.argument),c=o("base",e),u=r&&c.every(({part:d,path:g})=>d==="result"&&g.length===0),f=c.some(({part:d})=>d==="request"),a=d=>(0,E.Dj)(d.head[0])&&o("head",d).some(({
part:g})=>!f||g==="request");if(c.length===0||u||i.some(a)||!(0,E.Dj)(t[n.call]?.head[0]??e.head[0]))return;const l=f?de(e,"request"):void 0,p=l??e.differences[0];return[l?`no longer sends ${(0,M.aY)(
n.argument)}`:`now ignores ${(0,M.aY)(n.argument)}`,p]},nr=({call:e,base:t,head:n,differences:s})=>{if(!(0,E.Dj)(t[0])||!(0,E.Dj)(n[0])||/^(?:nulls|fields left out|HTTP)|: null$/.test(e.oddity??""))return;
const r=s.filter(({part:a,of:l})=>(a==="result"||a==="structured")&&l===""),o=({part:a,path:l})=>(0,re.Nh)((0,$.qF)((a==="result"?n[0].output:n[0].structured)??"")).filter(([p])=>fe(p)===fe(l)).map(([
,p])=>We(p)),i=r.find(a=>a.kind==="lost"&&o(a).length===0);if(i)return[`no longer returns ${(0,M.aY)(fe(i.path)||"structuredContent")}`,i];const c=r.find(a=>a.kind==="retyped"&&a.values[0]!==null&&!o(
a).includes(We(a.values[0])));if(!c)return;const[u,f]=c.values.map(a=>sr[We(a)]);return[`now returns ${c.path.length>0?`${(0,M.aY)(fe(c.path))} as `:""}${f}, not ${u}`,c]},sr={string:"text",number:"a \
number",boolean:"a boolean",array:"a list",object:"an object",null:"null"},rr=[["regression",Xs],["regression",er],["regression",Vs],["regression",Zs],["regression",Qs],["regression",tr],["regression",
nr],...[nn,Gs,...Ks].map(e=>["changed",e])];function or(e,t){if(e.differences.length!==0)for(const[n,[s,r]]of rr.entries()){const o=r(e,t);if(o)return{severity:s,phrase:o[0],evidence:o[1],rank:n}}}const ir=20;
function cr(e,t){const{shared:n,rest:s}=lr(e.calls.filter(l=>!t(l))),r=s.flatMap(l=>{const p=or(l,e);return p?[{...p,shown:l}]:[]}),o=e.calls.find(l=>t(l)&&on(l)),i=r.filter(({shown:l})=>!o||l.index<o.
index||!ct(l)),{own:c,followers:u}=dr(i,e.calls),f=[...(0,N.$z)(c,({shown:l})=>l.call.subject).values()].map(l=>un(l)),a=[...(0,N.$z)(f,({phrase:l,shown:p})=>fr(l)?l:p).values()].map(l=>{const p=l.map(
({shown:g})=>g.call.subject),d=[...new Set(p.flatMap(g=>u.get(g)??[]))].filter(g=>!f.some(({shown:m})=>m.call.subject===g));return hr(un(l),p,d,e.calls)});return ur([...n,...a])}function ur(e){const t=({
severity:n})=>+(n==="regression");return[...(0,N.$z)(e,n=>ar(n)??n)].flatMap(([n,s])=>{const[r,...o]=s.toSorted((f,a)=>t(a)-t(f)||a.subjects.length-f.subjects.length);if(n==="failure"&&r.subjects.length<
2)return s;const[i,c]=[!0,!1].map(f=>o.filter(a=>(n==="failure"&&t(a)>0)===f)),u=[...new Set(c?.flatMap(({subjects:f})=>f))].filter(f=>!r.subjects.includes(f));return[{...r,message:r.message+(u.length>
0?`; likewise ${(0,M.E5)(u)}`:"")},...i??[]]})}function ar({evidence:{part:e,kind:t,values:n,before:s,after:r},shown:o,severity:i}){if(e==="request"&&t==="lost"&&en(n[0]))return"empty";const c=(0,N.Oy)(
[...s].reverse(),[...r].reverse()),u=[s,r].map(a=>a.slice(0,a.length-c));return t==="changed"&&e!=="outcome"&&i==="changed"&&/[^\d\s.]/.test(u.join(""))&&!/^(?:true|false)$/.test(s)&&!(o.call.failure&&
u.join("").length>ir)?u.join(`
`):o.call.failure&&"failure"}const fr=e=>/`|upstream/.test(e),ct=({base:e})=>e[0].requests.length===0,on=e=>e.call.writes===!0&&e.base[0].outcome==="ok"&&ct(e);function lr(e){const t=({part:c,path:u,kind:f,
before:a,after:l,of:p})=>c==="request"?[fe(u)||p,f,a,l].join(`
`):void 0,n=e.flatMap(c=>c.differences.map(u=>({shown:c,evidence:u}))),s=[...(0,N.$z)(n,({evidence:c})=>t(c))].flatMap(([c,u])=>{const f=[...new Set(u.map(({shown:d})=>d.call.subject))],{evidence:a,shown:l}=u.
find(d=>(0,E.Dj)(d.shown.base[0]))??u[0];return c&&f.length>1&&(!rn(a)||a.path[0]==="headers")?[{key:c,subjects:f,evidence:a,shown:l}]:[]}),r=new Set(s.map(({key:c})=>c)),o=[...(0,N.$z)(s,({subjects:c,
evidence:u})=>`${c} ${fe(u.path)}`).values()].map(c=>{const{subjects:u,evidence:f,shown:a}=c[0],l=f.path[0]==="path"?`now sends ${(0,M.aY)(f.after)} in its path, not ${(0,M.aY)(f.before)}`:Qt(f);return{
severity:"changed",subject:a.call.subject,subjects:u,message:an(u,l),shown:a,evidence:f}}),i=e.map(c=>({...c,differences:c.differences.filter(u=>!r.has(t(u)))}));return{shared:o,rest:i}}function dr(e,t){
const n=[],s=new Map,r=mr(e.length>1?t:[]),o=new Set;for(const i of e){const{subject:c,kind:u}=i.shown.call,a=ct(i.shown)&&u!=="prompt"&&!cn(i.shown)?n.filter(({shown:g})=>g.call.subject!==c&&gr(g,i.shown,
t,r.has(c))):[],l=a.find(({severity:g})=>g==="regression")??a[0],p=l?.shown.call.subject??"",d=i.severity==="regression"&&l?.severity==="changed"&&!o.has(p);d&&o.add(p),!l||d?n.push(i):s.set(p,[...s.get(
p)??[],c])}return{own:n,followers:s}}const cn=({head:[{outcome:e}]})=>e==="crash"||e==="hang",pr=({call:e})=>(0,re.Nh)(e.input).flatMap(([,t])=>typeof t=="string"&&t.length>2?[t.replace(/^.*\/(?=.{3})/,
"")]:[]);function mr(e){const t=[...(0,N.$z)(e,({call:s})=>JSON.stringify([s.target,s.input])).values()],n=s=>new Set(s.map(({base:r})=>j(r[0].output))).size>1;return new Set(t.filter(s=>s.length>1&&n(
s)).map(([s])=>s?.call.subject??""))}function gr(e,t,n,s){const r=JSON.stringify([t.call.target,t.call.input])+(s?t.differences.map(({before:f,after:a,values:l})=>f+a+JSON.stringify(l)).join():""),o=f=>t.
call.checks===f.index||t.call.sources?.some(({call:a})=>a===f.index)||pr(f).some(a=>r.includes(a));if(cn(e))return n.slice(0,e.index).some(f=>on(f)&&o(f));if(!ct(e))return!1;const i=(f,a)=>f.before===
a.before&&f.after===a.after&&(f.kind==="changed"||f.path.length>0&&f.path.at(-1)===a.path.at(-1))&&f.part!=="outcome",c=e.differences.slice(0,20).some(f=>t.differences.slice(0,20).some(a=>i(f,a)));if(!e.
call.writes||e.call.isUndone)return c;const u=t.differences.some(({part:f,of:a})=>f==="file"&&a in{...e.base[0].files,...e.head[0].files});return c||u||o(e)}function un(e){const t=({rank:s,evidence:r,
shown:{call:o,index:i,base:c}})=>[s,+(o.failure!==void 0),+!(0,E.Dj)(c[0]),+(o.oddity!==void 0),+(o.isEdge===!0),+(r.kind==="added"),o.exchanges.length>0?JSON.stringify(o.input).length:i],n=(s,r)=>s.map(
(o,i)=>o-(r[i]??0)).find(Boolean)??0;return e.toSorted((s,r)=>n(t(s),t(r)))[0]}function hr({severity:e,phrase:t,shown:n,evidence:s},r,o,i){const c=o.length>0?`; later calls of ${(0,M.E5)(o)} differ to\
o`:"",u=r.length===1?$r(n,i):void 0,f=`${u?`After ${(0,M.aY)(u)}, `:""}${an(r,t)}${c}`;return{severity:e,subject:u??n.call.subject,subjects:r,message:f,shown:n,evidence:s}}function $r({call:e,index:t},n){
return n.slice(0,t).some(r=>r.call.subject===e.subject&&r.differences.length>0)?void 0:n[e.checks??-1]?.call.subject}function an(e,t){return`${(0,M.E5)(e)} ${e.length>1?"each ":""}`.replace(/ each $/,
": each ")+t}var kt=v(76760),Tt=v(38815),fn=v(11816);const At=80;function yr(e,t){if(t.part==="outcome")return{};for(const n of[t,...e.differences.slice(0,50)]){const s=Or[n.part]?.(n,e);if(s)return s}
return{}}const ln=/<[a-z]+>|\*\*\*/,Ue=e=>!ln.test(j(JSON.stringify(e??null)));function Ye(e,t,n=[]){const r=Y(e[0]??"",e[1]??"").split(/\n|<[a-z]+>|\*\*\*/).flatMap(o=>o.match(new RegExp(`(?:\\{\\{tmp\\\
}\\}|.){1,${At}}`,"gu"))??[]);return[...n,...r.map(o=>o.trim())].find(o=>o.trim()&&Ue(o)&&e.every(i=>i.includes(o))&&!t.some(i=>i.includes(o)))}const dn=({lead:e="",before:t,after:n,trail:s=""},{base:r,
head:o})=>{const[i=[],c=[]]=[r,o].map(l=>l.map(({output:p})=>p)),u=l=>l.length>2*At?[]:[e+l+s,e+l,l+s].map(p=>p.replace(/^(?:\{?tmp)?\}+|\{+(?:tmp\}?)?$/g,"")),f=Ye(i,c,u(t));if(f)return{output_contains:f};
const a=Ye(c,i,u(n));return a?{output_not_contains:a}:i[0]===i[1]&&Ue(i[0])?{output_equals:i[0]??""}:void 0},pn=e=>`$${e.map(t=>/^[a-z_]\w*$/i.test(String(t))?`.${t}`:`[${JSON.stringify(t)}]`).join("")}`;
function mn(e,t){return e.reduceRight((n,s)=>typeof s=="number"?{type:"array",contains:n}:{type:"object",required:[s],properties:{[s]:n}},t)}const gn=(e,t)=>{const{part:n,path:s,kind:r,values:o}=e,i=({
structured:d,output:g})=>(0,$.qF)(d??g),[c,u,f]=[...t.base,t.head[0]].map(d=>(0,re.xm)(i(d),s)),a=JSON.stringify([c,f])===JSON.stringify(o)&&i(t.base[0])!==void 0,l=n==="result"?dn(e,t):void 0;return!a||
s.length===0||!Ue(s)?l:r==="added"?{json_absent:[pn(s)]}:Array.isArray(c)&&r==="resized"?{schema_match:mn(s,{minItems:c.length,maxItems:c.length})}:JSON.stringify(c).length<=2*At&&JSON.stringify(c)===
JSON.stringify(u)&&Ue(c)?{json_path:{[pn(s)]:c??null}}:r==="changed"?l??dn(e,t):{schema_match:mn(s,{type:We(c)})}},wr=({of:e,path:[t,n],kind:s},{base:[r,o],head:i})=>({requests:r.requests.map((u,f)=>{
const a=ot(u),l=t==="host"&&Ue(a.host)?rt(u.url).host:"",p={request:ge(u).replace(" ",` ${l}`).replace(/<\w+> ?/g,"*")};if(!(ge(u)===e||!i[0].requests.some(k=>ge(k)===ge(u)))||!["query","headers","bod\
y"].includes(String(t)))return p;const g=[t,n].filter(k=>k!==void 0),m=(0,re.xm)(a,typeof n=="string"?g:g.slice(0,1)),y=o.requests[f]&&(0,re.xm)(ot(o.requests[f]),typeof n=="string"?g:g.slice(0,1)),h=m===
void 0?void 0:xt(m,y),b=t!=="body"?String(t):u.form?"form":typeof a.body=="string"?"body":"json";return h===void 0?s==="added"&&typeof n=="string"?{...p,without:[n]}:p:{...p,[b]:typeof n=="string"?{[n]:h}:
h}})});function xt(e,t){if(Array.isArray(e))return e.map((s,r)=>xt(s,(0,re.xm)(t,[r]))).filter(s=>s!==void 0);if(!(0,$.OW)(e))return e===t&&!ln.test(String(e))&&!j(String(e)).includes("<date>")?e:void 0;
const n=Object.entries(e).map(([s,r])=>[s,xt(r,(0,re.xm)(t,[s]))]);return Object.fromEntries(n.filter(([,s])=>s!==void 0))}const Or={result:gn,structured:gn,request:wr,file:({of:e},{base:t,head:n})=>{
if(!e.startsWith("{{tmp}}/")||!Ue(e)||e.endsWith(E.q5))return;const s=e.slice(8),r=(f,a)=>f.map(({files:l})=>(l[e]??"").split(`
`).flatMap(p=>p.startsWith(a)?p.slice(1):[]).join(`
`)),[o="",i=""]=[t[0].files[e],n[0].files[e]];if(o==="deleted"||!o&&i.startsWith("created"))return{files:{[s]:"absent"}};const c=Ye(r(t,"+"),r(n,"+"))??Ye(r(n,"-"),[...r(t,"-"),...r(n,"+")]);if(c)return{
files:{[s]:{contains:c}}};const u=Ye(r(n,"+"),r(t,"+"))??Ye(r(t,"-"),[...r(n,"-"),...r(t,"+")]);return u?{files:{[s]:{not_contains:u}}}:i==="deleted"||!i&&o.startsWith("created")?{files:{[s]:"present"}}:
void 0}},vr=90,Sr=/token|login|auth|session/i;function br({subject:e,shown:t,evidence:n,calls:s,script:r,server:o}){const i=[...jr(t,s),t],c=l=>l===t.index?"shows-it":`step-${i.findIndex(p=>p.index===
l)+1}`,u=new Map(i.map(l=>[l.index,Mr(l,i)])),f=i.map(l=>{const{kind:p,target:d,input:g,sources:m=[]}=l.call,y=_=>{const F=m.find(({value:ne,call:Ne})=>ne===_&&i.some(({index:Me})=>Me===Ne));if(Array.
isArray(F?.place))return`{{steps.${c(F.call)}.json.${F.place.join(".")}}}`;const H=u.get(F?.call??-1)?.ids.indexOf(String(_))??-1;return F&&H>=0?`{{steps.${c(F.call)}.match.${H+1}}}`:_},h=l.base[0].outcome===
"error"?{error:!0}:{},b=u.get(l.index)?.pattern,k={...h,...l===t?yr(t,n):b&&{output_matches:b}};return{id:c(l.index),[p]:d,...Object.keys(g).length>0&&{input:(0,re.fC)(g,y)},...Object.keys(k).length>0&&
{expect:k}}}),a=Er(i,r);return kr({name:`${e.replace(/[^\w-]+/g,"-").replace(/^-|-$/g,"")}-as-before`,server:o,...Object.keys(a).length>0&&{files:a},upstream:Nr([...r.startup,...i.flatMap(({call:l})=>l.
exchanges)]),steps:f})}function Mr({index:e,base:[{output:t}]},n){const s=n.flatMap(({call:i})=>i.sources??[]).filter(({call:i,place:c})=>i===e&&typeof c=="number"),r=[...new Set(s.map(({value:i})=>String(
i)))].sort((i,c)=>t.indexOf(i)-t.indexOf(c)),o=r.map(i=>{const c=/[^\d\n{}]{0,30}$/.exec(t.slice(0,t.indexOf(i)))?.[0]??"";return`${(0,fn.$)(c.replace(/^\S*(?= )/,""))}([\\w-]+)`});return{ids:r,pattern:o.
join("[\\s\\S]*?")}}const hn=e=>(0,re.Nh)(e).flatMap(([,t])=>typeof t=="string"&&t.length>2?[t.replace("{{tmp}}/","")]:[]),$n=({output:e,files:t,requests:n})=>e+JSON.stringify([t,n]);function jr(e,t){
const n=t.slice(0,e.index),s=new Set,r=u=>Sr.test(rt(u.url).path)&&/token/i.test(u.body);if(e.call.exchanges.length>0){const u=n.find(({call:f})=>f.exchanges.some(r));return u&&!e.call.exchanges.some(
r)?[u]:[]}const o=n.filter(({call:u,base:[f]})=>u.writes&&!u.isUndone&&u.exchanges.length===0&&(0,E.Dj)(f)),i=({call:u})=>hn(u.input).flatMap(f=>/^\s*(?:select|insert|update|delete|create)\s/i.test(f)?
(0,z.Z9)(f):[]),c=i(e);for(const u of o)i(u).some(f=>c.includes(f))&&s.add(u);for(let u=-1;u<s.size;){u=s.size;const f=[e,...s],a=$n(e.base[0])+f.map(({call:l})=>JSON.stringify([l.target,l.input])).join();
for(const l of o){const p=hn(l.call.input),d=f.some(({call:g,base:m})=>g.subject===l.call.subject&&/(?:id\W{1,4}|#)\d/i.test(m[0].output));(p.length===0||d||p.some(g=>a.includes(g)))&&s.add(l)}for(const{
call:l,value:p}of f.flatMap(d=>d.call.sources??[])){const d=n[l];d&&(d.call.writes||!d.base[1].output.includes(String(p)))&&s.add(d)}}return n.filter(u=>s.has(u))}function Er(e,{files:t,samples:n}){const s=e.
flatMap(({call:u})=>(0,re.Nh)([u.target,u.input]).map(([,f])=>String(f).replace(/^\{\{tmp\}\}\/?/,"/"))),r=s.join()+e.map(({base:u})=>$n(u[0])).join(),o=u=>r.includes(kt.posix.basename(u))||s.some(f=>f&&
`/${u}`.startsWith(`${kt.posix.join("/",f,"/")}`)),i=Object.entries(t).filter(([u])=>!n.includes(u)||o(u)),c=n.map(kt.posix.dirname).filter(u=>r.includes(`${u}/`)&&!i.some(([f])=>f.startsWith(`${u}/`)));
return Object.fromEntries([...i,...c.map(u=>[`${u}/.keep`,""])])}function Nr(e){const t=new Map;for(const n of e){const{status:s,headers:r,body:o}=n,i=(0,$.qF)(o),{"content-type":c,...u}=r,f={...s!==200&&
{status:s},...(i===void 0?c:Object.keys(u).length>0)&&{headers:i===void 0?r:u},...i===void 0?o&&{body:o}:{json:i}},a=ge(n).replace(/<\w+> ?/g,"*");t.set(a,[...t.get(a)??[],f])}return[...t].map(([n,[s={},
...r]])=>({when:n,reply:r.length>0?[s,...r]:s}))}function kr(e){const t=new Tt.yo(e,{aliasDuplicateObjects:!1});return(0,Tt.YR)(t,{Pair(n,{key:s,value:r}){const o=String(s);if(!(0,Tt.P3)(r)||o==="step\
s")return;const i=r.toJSON();r.flow=o==="json"||JSON.stringify(i).length<=vr&&((0,$.OW)(i)||o!=="upstream"||r.items.length===0)}}),t.toString({lineWidth:0,doubleQuotedAsJSON:!0,blockQuote:!1,singleQuote:!1})}
var Tr=v(40848);const Ar=400,xr=200,Rr=40;function _r({kind:e,target:t,input:n,failure:s,oddity:r}){const o=e==="resource"?t:`${t} ${(0,z.$Q)(JSON.stringify(n),Ar)}`;return s?`${o}, with the upstream \
answering ${s}`:r?`${o}, with ${r} in the upstream's answer`:o}const Rt=(e="")=>{const t=(0,$.qF)(e);return typeof t=="object"?(0,$.dj)(t,2):e};function yn(e,{base:t,head:n,differences:s}){const r=[...t,
...n].map(({output:u})=>(0,$.qF)(u)),o=new Set(s.map(({path:u})=>u.join())),i=(0,re.Nh)(r[0]).filter(([u,f])=>{const a=r.map(l=>(0,re.xm)(l,u));return typeof f!="object"&&!o.has(u.join())&&!a.includes(
void 0)&&a.some(l=>l!==f)}),c=u=>JSON.stringify(i.reduce((f,[a])=>(0,re.cO)(f,a,"<varies>"),(0,$.qF)(u)??null));return i.length===0||i.length>xr?e:e.map(u=>({...u,output:c(u.output)}))}function Lr(e){
const{differences:t}=e,[n,s]=[yn(e.base,e),yn(e.head,e)],r=(...a)=>t.some(({part:l})=>a.includes(l)),o=new Set(t.flatMap(({part:a,path:l})=>a==="request"&&l[0]==="headers"?l[1]:[])),i=a=>[...(r("reque\
st","credential")?a.requests:[]).flatMap(({method:l,url:p,body:d,form:g,...m})=>[`${l} ${p}`,...Object.entries(m.headers).flatMap(([y,h])=>o.has(y)?`${y}: ${h}`:[]),Rt(g?JSON.stringify(g):d)]),...Object.
entries(r("file")?a.files:{}).map(([l,p])=>`${l}:
${p.replace(/^/gm,"  ")}`),r("outcome")&&a.outcome!=="ok"?`[${a.violation??a.outcome}]`:"",r("outcome","result","credential")?Rt(a.output):r("structured")?Rt(a.structured):""].filter(Boolean).join(`
`),c=([a,l])=>Y(i(a),i(l)),u=(0,Tr.N)(c(n),c(s)).split(`
`),f=(a,l)=>r("outcome")&&a.startsWith("-")&&u.slice(0,l).filter(p=>p.startsWith("-")).length>5;return u.filter((a,l)=>!f(a,l)).slice(0,Rr).join(`
`)}function Ir(e,t){return Dr(e,t).flatMap(([s,r])=>Pr(s,r,e,t)).sort((s,r)=>+(r.severity==="regression")-+(s.severity==="regression"))}function Dr(e,t){const n=t.probes?.servers??[];return n.flatMap(
s=>{const r=(0,E.rY)(s.server,n.map(({server:o})=>o),e.probes);return r?[[r,s]]:[]})}function Pr(e,t,n,s){const[r,o]=[(0,E.Uj)(e.packed),(0,E.Uj)(t.packed)];if(!r||!o)return[];const{server:i}=t,c=r.script.
copied!==o.script.copied,u=({servers:h},b)=>h.find(k=>k.id===b)?.contract?.tools??[],[f,a]=[u(n,e.server),u(s,i)],l=h=>!(0,$.Vk)(...[f,a].map(b=>b.find(k=>k.name===h)?.inputSchema)),p=o.replay?.of===(0,E.
F1)(r.script)?o.replay.plays??o.plays:Cr(r,o),d=Us(r.script.calls,r.plays,p,[...new Set([...r.mask,...o.mask])]),g=new Set(a.filter(({annotations:h})=>h?.readOnlyHint===!0).map(({name:h})=>h)),m=({call:h,
head:[b]})=>b.outcome==="skipped"||b.isRefused===!0&&l(h.subject),y=o.replay?.plays?o.script.calls.filter(({isEdge:h},b)=>!h&&(0,E.Dj)(o.plays[0]?.seen[b]??E.$O)):[];return cr({calls:d,readOnly:g,fitted:y},
m).map(({severity:h,subject:b,message:k,shown:_,evidence:F})=>({severity:c?"changed":h,server:i,subject:b,message:c?`${k} (the files that probes start from changed too)`:k,call:_r(_.call),diff:Lr(_),fixture:br(
{subject:b,shown:_,evidence:F,calls:d,script:r.script,server:o.server})}))}function Cr(e,t){const n=({kind:f,target:a,input:l,sources:p=[],exchanges:d})=>p.reduce((g,{value:m})=>g.replaceAll(String(m),
""),(0,$.dj)([f,a,l,d.map(({status:g,body:m})=>[g,m])])),s=f=>{let a=0;return f.map(l=>{const p=l.exchanges.length>0?n(l):`${a} ${n(l)}`;return l.writes&&l.exchanges.length===0&&a++,p})},[r=[],o=[]]=[
e,t].map(({script:f})=>s(f.calls)),i=new Map(o.map((f,a)=>[f,a]));let c=!(0,$.Vk)(e.script.files,t.script.files);const u=e.script.calls.map((f,a)=>{const l=o[a]===r[a]?a:i.get(r[a]??"");return f.exchanges.
length>0?l:(c||=f.writes===!0&&l===void 0,c?void 0:l)});return t.plays.map(({seen:f,...a})=>({...a,seen:u.map(l=>f[l??-1]??E.$O)}))}var Fr=v(15382),Wr=v(67098);function wn(e,t){const n=new Set([...e.not_run,
...t.not_run].map(({case_name:i})=>i)),s=i=>c=>n.has(c.case_name)?void 0:(0,$.dj)(i(c)),r=i=>c=>c.row?void 0:i(c),o=i=>{let c;return u=>{const f=i(u);return c??=[e,t].map(({cases:a})=>(0,N.$z)(a.filter(
({row:l})=>l),i)),c.some(a=>(a.get(f)?.length??0)>1)?void 0:f}};return(0,x.g3)(e.cases,t.cases,[({case_name:i})=>i,s(({steps:i,row:c,case_name:u})=>c?[c.digest,i.map(x.fo)]:u),r(s(({steps:i,file:c,case_name:u})=>[
c??u,i.map(({tool:f})=>f)])),o(s(({steps:i,case_name:c})=>i.length>0?i.map(u=>[(0,x.fo)(u),u.expect]):c)),o(s(({steps:i,file:c,case_name:u})=>[c??u,i.map(x.fo)])),r(s(({steps:i,file:c,case_name:u})=>[
c??u,i.slice(0,1).map(x.fo)]))])}function Ur({baseOf:e,gone:t},n,s){const r=new Map(s.not_run.map(({case_name:a,reason:l})=>[a,l])),o=s.cases.map(a=>{const l=e.get(a),{case_name:p,status:d}=a;if(!l)return{
case_name:p,change:"new",head_status:d,steps:[],metrics:[]};const g=l.case_name===p?void 0:l.case_name;return{case_name:p,renamed_from:g,base_status:l.status,head_status:d,metrics:Br(l,a),...Yr(l,a)}}),
i=new Set(s.cases.map(({case_name:a})=>a)),c=n.not_run.filter(({case_name:a,reason:l})=>l!=="draft"&&!i.has(a)),f=[...t,...c].flatMap(({case_name:a,status:l})=>{const p={case_name:a,change:"removed",base_status:l,
steps:[],metrics:[]},d=r.get(a);return d==="draft"?[{...p,head_status:"draft",detail:"is now a draft"}]:d==="filter"&&l&&n.suite_name===s.suite_name&&n.suite_name.includes("tag ")?[{...p,detail:"is no\
w left out by its tags"}]:d?[]:[p]});return[...o,...f]}function Yr(e,t){const n=t.needs_env?.filter(o=>!e.needs_env?.includes(o))??[];if(t.status==="skip"&&e.status!=="skip"&&n.length>0)return{change:"\
removed",detail:`is now skipped without ${n.join(" and ")}`,steps:[]};if(t.status==="skip")return{change:"unchanged",detail:"was skipped",steps:[]};if(e.mode==="live"&&t.mode!=="live")return{change:"r\
egression",detail:"was live, and no longer tests a server",steps:[]};const s=(0,Wr.b)(e,t),r=o=>s.some(i=>i.change===o);return e.status==="pass"&&t.status==="known_failure"?{change:"removed",detail:"i\
s now a known failure",steps:s}:r("regression")||qr(e,t)||e.status==="pass"&&(0,Fr.DI)(t)?{change:"regression",steps:s}:e.status==="skip"?{change:"unchanged",detail:"was skipped on base",steps:s}:t.status===
"pass"&&e.status!=="pass"?{change:"fixed",steps:s}:{change:r("changed")||r("fixed")?"changed":"unchanged",steps:s}}function qr(e,t){const n=s=>(e.metrics??[]).some(r=>r.name===s&&r.passed);return(t.metrics??
[]).some(({name:s,passed:r})=>!r&&n(s))}function Br(e,t){return(t.metrics??[]).flatMap(({name:n,score:s})=>{const r=e.metrics?.find(o=>o.name===n)?.score??null;return r===null||s===null||r===s?[]:[{name:n,
base:r,head:s}]})}var zr=v(72856),On=v(87931),Kr=v(56621),Hr=v(91449);const Jr=new Map(Object.entries({...Hr.Yx,...Kr.k}));function vn(e,t){const n=Object.entries(e).flatMap(([s,r])=>{const o=t[s];if(s===
"not"&&(0,$.OW)(r))return vn(r,(0,$.D7)(o)).map(c=>`not.${c}`);const i=Gr(Jr.get(s),r,o);return i?[`${s} ${i}`]:[]});return(0,On.rf)(t)&&!(0,On.rf)(e)?[...n,"error is now expected, where the call had \
to succeed"]:n}function Gr(e,t,n){if(!((0,$.Vk)(t,n)||e?.isActive?.(t)===!1))return n===void 0||e?.isActive?.(n)===!1?"was removed":!e||[t,n].some(s=>!e.shape.safeParse(s).success)?(0,zr.Bo)():e.loosening(
t,n)}const qe=e=>({weakened:!0,message:e}),Sn=e=>({weakened:!1,message:e});function Vr({baseOf:e},t,n){const s=t.filter(({change:o,head_status:i})=>o==="removed"&&i!=="known_failure").map(({case_name:o,
detail:i="was removed"})=>({case_name:o,...qe(i)})),r=[...e].flatMap(([o,i])=>[...Zr(i,o,n),...Xr(i,o),...eo(i,o)].map(c=>({case_name:o.case_name,...c})));return[...s,...r]}function Zr(e,t,n){const s=({
trials:i})=>i?i.required/i.total:1,r=t.volatile.patterns.filter(i=>![...e.volatile.patterns,...n].includes(i)),o=t.steps.some(({expect:i})=>i.snapshot);return[t.known_failure!==void 0&&e.known_failure===
void 0&&qe(`is now a known failure: ${t.known_failure}`),s(t)<s(e)&&qe(`now needs only ${t.trials?.required} of ${t.trials?.total} trials to pass`),...r.map(i=>({weakened:o,message:`now masks \`${i}\``}))].
filter(i=>i!==!1)}function Xr(e,t){const{baseOf:n,gone:s}=(0,x.G0)(e,t);return[...s.map(({step_id:r})=>qe(`step \`${r}\` was removed`)),...[...n].flatMap(([r,o])=>Qr(o,r))]}function Qr(e,t){const n=`s\
tep \`${t.step_id}\``,r=((0,$.Vk)(e.expect,t.expect)?[]:vn(e.expect,t.expect)).map(o=>qe(`${n}: ${o}`));return e.tool!==t.tool?[Sn(`${n} now uses \`${t.tool}\` instead of \`${e.tool}\``),...r]:(0,x.fo)(
e)===(0,x.fo)(t)?r:[Sn(`${n} has a different input`),...r]}function eo(e,t){return!t.metrics&&t.error!==void 0?[]:(e.metrics??[]).flatMap(({name:n,threshold:s})=>{const r=t.metrics?.find(o=>o.name===n)?.
threshold??null;return s===null||r!==null&&r>=s?[]:[qe(r===null?`\`${n}\` no longer has a threshold`:`the threshold of \`${n}\` went from ${s} to ${r}`)]})}var bn=v(53698),Mn=v(69934);function _e(e,t,n){
const[s,r]=[jn(t),jn(n)];return s===r?[]:[{severity:"routing",text:`${(0,M.pw)(s,r)} ${e}`,before:s,after:r}]}function Ge(e,t,n){const[s,r]=[e,t].map(c=>c?.toLowerCase().replace(/[\s"]|;\s*charset="?utf-8/g,
""));if(s===r)return[];const[o,i]=[e,t].map(c=>c?(0,M.aY)(c):"none");return[{severity:n&&e?"breaking":"compatible",text:`changed its MIME type from ${o} to ${i}`}]}function jn(e){return typeof e=="str\
ing"?e.trim():""}const to={breaking:10,routing:5,compatible:5},En={breaking:25,routing:15,compatible:15};function no(e){const t=s=>`${s.severity} ${ut(s)} ${s.before}`,n=[...new Map(e.map(s=>[t(s),s])).
values()];return["breaking","routing","compatible"].flatMap(s=>{const r=so(n.filter(u=>u.severity===s));if(r.length<=En[s])return r.map(Nn);const o=r.splice(0,En[s]-1),i=r.flat(),c=`There are ${(0,z.U9)(
i.length,`more ${s} change`)}, to ${(0,M.E5)(_t(i))}`;return[...o.map(Nn),{severity:s,subject:i[0].subject,message:c,folded:i.map(ut)}]})}function so(e){const t=new Map,n=({opening:r,text:o,cause:i=o})=>r.
split("`",1)[0]+i;for(const r of e)(0,N.ph)(t,n(r),()=>[]).push(r);const s=new Map(Array.from(t.values(),r=>[r,_t(r).length]));return e.flatMap(r=>{const o=t.get(n(r))??[];return(s.get(o)??0)<=(r.cause?
1:to[r.severity])?[[r]]:o[0]===r?[o]:[]})}function Nn(e){const t=e[0],{severity:n,subject:s,opening:r,text:o,before:i,after:c}=t;if(e.length===1)return{severity:n,subject:s,message:ut(t),...i!==void 0&&
{before:i,after:c}};const u=f=>e.flatMap(a=>a[f]?`${a.subject}: ${a[f]}`:[]).join(`
`);return{severity:n,subject:s,message:`${r} ${o}; likewise ${(0,M.E5)(_t(e).slice(1))}`,...i!==void 0&&{before:u("before"),after:u("after")},folded:e.map(ut)}}function ut({opening:e,text:t,aside:n}){
return`${e} ${t}${n?`; ${n}`:""}`}function _t(e){return[...new Set(e.map(({subject:t})=>t))]}var Be=v(52396),Ve=v(35723);function ro(e,t){if(e.keeps_meta===t.keeps_meta)return[e,t];const n=r=>r.map(o=>({
...o,_meta:void 0})),s=r=>({...r,tools:n(r.tools),resources:n(r.resources),resource_templates:n(r.resource_templates),prompts:n(r.prompts)});return[s(e),s(t)]}function at(e={},t={}){const[n,s]=[new Map(
Lt(e)),new Map(Lt(t))],r=[...new Set([...n.keys(),...s.keys()])].filter(u=>n.get(u)!==s.get(u));if(r.length===0)return[];const o=u=>r.flatMap(f=>u.has(f)?`${f}: ${(0,z.$Q)(u.get(f)??"",1e3)}`:[]).join(
`
`),[i,c]=[o(n),o(s)];return[{severity:"compatible",text:`${(0,M.pw)(i,c)} ${(0,M.E5)(r)}`,before:i,after:c}]}function Lt(e,t="_meta"){return Object.entries(e).flatMap(([n,s])=>(0,$.OW)(s)?Lt(s,`${t}.${n}`):
[[`${t}.${n}`,(0,$.dj)(s)]])}function oo(e,t){return(n,s)=>{const r=[...io(n,s),...co(n,s,e,t)],[o,...i]=[...new Set(r)].map(u=>({severity:"breaking",text:u})),[c]=at(n._meta,s._meta);return o?[{...c,
...o},...i]:c?[c]:[]}}function io(e,t){return["model","app"].filter(n=>(0,Be.S_)(n,e)&&!(0,Be.S_)(n,t)).map(n=>n==="model"?"is now hidden from the model":"can no longer be called by its app")}function co(e,t,n,s){
const[r,o]=[(0,Be.cK)(e),(0,Be.cK)(t)],i=(c,u)=>c.get(u)??c.get("MCP Apps");return[...new Set([...r.keys(),...o.keys()])].flatMap(c=>{const[u,f]=[i(r,c),i(o,c)],a=u===void 0?void 0:kn(u,n,!1);if(f===void 0)
return u&&!a?.fault?[`no longer shows the view ${(0,M.aY)(u)}`]:[];const l=kn(f,s,a?.isListed===!0);return l.fault?a?.fault&&u===f?[]:[`points at the view ${(0,M.aY)(f)}, which ${l.fault}`]:!a?.mimeType||
u===f||!r.has(c)||!o.has(c)?[]:Ge(a.mimeType,l.mimeType,!0).map(({text:p})=>`now shows the view ${(0,M.aY)(f)}, which ${p}`)})}function kn(e,{views:t,resources:n,resource_templates:s},r){const o=t?.find(
c=>c.uri===e);if(o)return o.error===void 0?o:{fault:`cannot be read: ${(0,M.aY)(o.error,200)}`};const i=n.find(c=>c.uri===e)??s.find(({uriTemplate:c})=>(0,Ve.Z5)(e,c));return i?{mimeType:i.mimeType,isListed:!0}:
r?{fault:"is not listed"}:{}}function uo(e,t){return(e.views??[]).flatMap(({uri:n,mimeType:s,_meta:r,error:o})=>{const i=t.views?.find(u=>u.uri===n);return!i||o!==void 0||i.error!==void 0?[]:[...Ge(s,
i.mimeType,!0),...at(r,i._meta)].map(u=>({...u,subject:n,opening:`Resource ${(0,M.aY)(n)}`}))})}const ao=50,Tn=e=>[e.address??""],ft=({name:e})=>[(0,z.Z9)(e).join("")],An=({name:e})=>{const t=(0,z.Z9)(
e);return[t.slice(1),t.slice(2),t.slice(0,-1)].map(n=>n.join(""))},xn=e=>[(0,z.Z9)(e.description).join(" ")],Rn=e=>[(0,z.Z9)(e.title).join(" ")],_n=e=>[(0,z.Z9)(e.description).slice(1).join(" ")].filter(
({length:t})=>t>=ao),Ln=({inputs:e})=>e.length>1?[e.toSorted().join(" ")]:[],In=e=>e.form?[`${e.form} ${(0,z.Z9)(e.description).slice(0,2)}`]:[],Dn=e=>e.form?[`${e.form} ${(0,z.Z9)(e.name)[0]} ${(0,z.
Z9)(e.description)[0]}`]:[],fo=[[Tn,Tn],[ft,ft],[xn,xn],[Rn,Rn],[ft,An],[An,ft],[_n,_n],[Ln,Ln],[Dn,Dn],[In,In]];function lo(e,t){const[n,s]=[(0,z.Z9)(e),(0,z.Z9)(t)],[r,o]=[n.filter(i=>!s.includes(i)),
s.filter(i=>!n.includes(i))];return JSON.stringify(r.length>0&&o.length>0?[r,o]:[e,t])}function Pn(e,t,n){const s=new Map,[r,o]=[new Set(e),new Set(t)],i=(c,u)=>{const f=new Map;for(const a of c)for(const l of u(
n(a)))l&&(0,N.ph)(f,l,()=>new Set).add(a);return f};for(const[c,u]of fo){const f=i(o,u);for(const[a,l]of i(r,c)){const p=f.get(a);if(l.size!==1||p?.size!==1)continue;const[d,g]=[...l,...p];r.has(d)&&o.
delete(g)&&r.delete(d)&&s.set(d,g)}}return s}function It(e,t,n){const{nameOf:s,traitsOf:r}=n,o=m=>new Map(m.map(y=>[s(y),y])),[i,c]=[o(e),o(t)],u=(m,y)=>[...m].filter(([h])=>!y.has(h)).map(([,h])=>h),
f=u(c,i),a=Pn(u(i,c),f,r),l=new Set(a.values());function p(m,y,h=m){const b=s(m);return y.map(k=>({...k,subject:b,opening:n.prefix+(0,M.aY)(b),aside:k.severity==="breaking"?n.untested([b,s(h)]):void 0}))}
const d=[...i].flatMap(([m,y])=>{const h=c.get(m)??a.get(y);if(!h)return p(y,[{severity:"breaking",text:"was removed"}]);const b=p(h,n.compare(y,h),y),{address:k}=r(y);return c.has(m)||k&&k===r(h).address?
b:[...p(y,[{severity:"breaking",text:`was renamed to ${(0,M.aY)(s(h))}`}],h),...b]}),g=f.filter(m=>!l.has(m));return[...d,...g.flatMap(m=>p(m,[{severity:"compatible",text:"was added"}]))]}var Ze=v(1629);
function ze(e,t){return t===(e==="input")?"breaking":"compatible"}const lt=({grade:e})=>e==="breaking"||e==="may";function po(e){const t=Cn(e,({differences:c})=>c.some(lt)),n=Cn(e,({differences:c})=>c.
length>0),s=({differences:c,needs:u})=>c.length+u.filter(({options:f})=>f.every(a=>n.has(a))).length,r=(c,u)=>Number(t.has(c))-Number(t.has(u))||Number(n.has(c))-Number(n.has(u))||s(c)-s(u),o=[],i=new Map(
e.slice(0,1).map(c=>[c,{path:"",isSure:!0}]));for(const[{differences:c,needs:u},{path:f,isSure:a,branch:l}]of i){for(const p of c){const d=p.grade==="breaking"&&!a?"may":p.grade;o.push({...p,grade:d,branch:l,
path:(0,Ze.cg)(f,p.step??"")})}for(const{step:p,options:d,hasListedValues:g,branch:m=l}of u){const[y]=d.toSorted(r);if(!y||!n.has(y))continue;const h=d.length===1&&!g,b=(0,N.ph)(i,y,()=>({path:(0,Ze.cg)(
f,p),isSure:a&&h,branch:m}));b.branch!==m&&b.path===(0,Ze.cg)(f,p)&&(b.branch=void 0)}}return o}function Cn(e,t){const n=new Map;for(const o of e)for(const i of o.needs)for(const c of i.options)(0,N.ph)(
n,c,()=>[]).push({owner:o,need:i});const s=new Set(e.filter(t)),r=new Map;for(const o of s)for(const{owner:i,need:c}of n.get(o)??[])r.set(c,(r.get(c)??0)+1),r.get(c)===c.options.length&&s.add(i);return s}
var mo=v(12315),dt=v(28139);class pt extends Error{}const go=1e4,ho=30,$o=1e7,Xe=10;function yo(e){let t=Math.min(go+ho*e,$o);return n=>{if(t-=n,t<0)throw new pt("it has too many combinations to compa\
re")}}function wo(e,t,n,s){const o=(t.match(/"\$id":"[^#]/g)?.length??0)>Number((0,$.OW)(e)&&typeof e.$id=="string"&&!e.$id.startsWith("#"));let i;return{root:e,hasAnchors:/"\$(id|anchor|dynamicAnchor)":"/.
test(t),digest:()=>i??=(0,dt.s)((0,$.dj)(e)),spend:n,reading:{isLiteral:s,madeADifference:!1},resolve:c=>o?void 0:(0,mo.c)(e,c)}}var Qe=v(5033),Oo=v(21916),he=v(23908),vo=v(50500);const Fn=[{format:"e\
mail",regex:he.email,hashes:["c876175166d4","1aa149b2f149"]},{format:"uuid",regex:he.uuid(),hashes:["1f7ac7c594d4","9446f7a6549d"]},{format:"uuid",regex:he.guid,hashes:["e6585b2bb895"]},{format:"date-\
time",regex:he.datetime({}),hashes:["195b6be43370","c76bd095024f"]},{format:"date-time",regex:he.datetime({offset:!0}),hashes:["ea09695722f2","321baefb0318"]},{format:"date",regex:he.date,hashes:["0a8\
fafe80582"]},{format:"time",regex:he.time({}),hashes:["757808c0c49f"]},{format:"duration",regex:he.duration,hashes:["d7f4af841f35"]},{format:"ipv4",regex:he.ipv4,hashes:["84e10503cfe0"]},{format:"ipv6",
regex:he.ipv6,hashes:["bf55df5e7d7d","633f1a9d09d7"]},{format:"base64",regex:he.base64,hashes:["511288d10fce"]}],Wn=["a@b.co","First.o'Last+1@mail.example-1.org","a@b","a b@c.de","\xE9@b.co",...[..."0\
123456789"].map(e=>`0123abcd-0123-${e}abc-8abc-0123456789AB`),...["10:20","10:20:30","23:59:59.123","00:00:00.123456"].flatMap(e=>[e,...["","Z","+02:00"].map(t=>`2024-02-29T${e}${t}`)]),"1999-12-31","\
2024-02-29","2023-02-29","P1Y2M3DT4H5M6S","P2W","PT0.5S","P","10.0.0.1","255.255.255.255","256.0.0.1","::1","2001:db8::8a2e:370:7334","","YQ==","a+/9","YQ"],So=.15,Un=/\(\?<?[=!]/,bo=new Set(["starts_\
with","ends_with","includes"]);function Yn(e,t){const n=t.formats.length>0?qn(e):void 0;return!n||!t.formats.includes(n.format)?!1:t.patterns.map(qn).every(s=>!s||s===n)}function qn(e){const t=(0,dt.s)(
e).slice(0,12),n=({regex:s})=>{const r=s.source.length*So;if(Math.abs(e.length-s.source.length)>r||(0,Oo.Io)(e,s.source)>r||e.split(Un).length>s.source.split(Un).length)return!1;const o=Dt(e,Wn);return Wn.
every(i=>o.has(i)===s.test(i))};return Fn.find(({hashes:s})=>s.includes(t))??Fn.find(n)}function Mo(e){return e.replace(/^\.\*(?![?+*{])|(?<!\\)\.\*$/g,"")}function Dt(e,t){if(t.length===0)return new Set;
try{const n=(0,vo.E)(e,"u");return(0,fn.F)("A pattern",()=>new Set(t.filter(s=>n.test(s))))}catch{throw new pt("it has a pattern that is invalid or too slow")}}const jo=["null","boolean","number","str\
ing","array","object"],oe=e=>!0,$e=e=>typeof e=="number",Eo=e=>$e(e)&&e>0,mt=e=>typeof e=="string",No=e=>typeof e=="boolean",Ke=e=>Array.isArray(e),Pt=e=>Ke(e)&&e.length>0,Bn=e=>Ke(e)&&e.every(mt),zn={
type:e=>Bn(e)&&e.length>0&&e.every(t=>[...jo,"integer"].includes(t)),enum:Ke,const:oe,minimum:$e,maximum:$e,exclusiveMinimum:$e,exclusiveMaximum:$e,multipleOf:Eo,minLength:$e,maxLength:$e,pattern:mt,format:mt,
prefixItems:Ke,items:oe,minItems:$e,maxItems:$e,uniqueItems:No,contains:oe,minContains:oe,maxContains:oe,unevaluatedItems:oe,properties:$.OW,required:Bn,additionalProperties:oe,propertyNames:oe,minProperties:$e,
maxProperties:$e,patternProperties:$.OW,dependencies:$.OW,unevaluatedProperties:oe,$ref:mt,$dynamicRef:oe,$recursiveRef:oe,allOf:Pt,anyOf:Pt,oneOf:Pt,not:oe,if:oe,then:oe,else:oe};function Ct(e){const t={},
n={};for(const[s,r]of Object.entries(To(e)))r===void 0||!Object.hasOwn(zn,s)||r===null&&s!=="const"||s==="properties"&&Ke(r)&&!r.length||((zn[s](r)?t:n)[s]=r);return ko(e)&&(n.nullable=!0),{keywords:t,
malformed:n}}function ko(e){return e.nullable!==!0?!1:Array.isArray(e.enum)?!e.enum.includes(null):["$ref","allOf","anyOf","oneOf"].some(t=>t in e)}function To(e){const t={...e},{type:n,items:s,dependencies:r,
dependentRequired:o,dependentSchemas:i}=e;n&&(t.type=[n,e.nullable===!0?"null":[]].flat()),e.const!==void 0&&e.enum===void 0&&(t.enum=[e.const],t.const=void 0),Array.isArray(s)&&(t.prefixItems=s,t.items=
e.additionalItems),e.contentEncoding==="base64"&&(t.format??="base64");for(const[c,u]of[["minimum","exclusiveMinimum"],["maximum","exclusiveMaximum"]])typeof e[u]=="boolean"&&(t[u]=e[u]?e[c]:void 0);return(r||
o||i)&&(t.dependencies=Ao([r,o,i])),t}function Ao(e){const t=new Map;for(const n of e)if(n){if(!(0,$.OW)(n))return e.map(s=>s??null);for(const[s,r]of Object.entries(n))t.set(s,[...t.get(s)??[],Ke(r)?{
required:r}:r])}return Object.fromEntries(Array.from(t,([n,s])=>[n,{allOf:s}]))}const xo=new Set(["allOf","anyOf","oneOf","enum","required","type"]),Ro=new Set(["$ref","$dynamicRef","$recursiveRef"]);
function _o(e,t){const n=new Map,s=new Map;function r(u,f=""){if(t.spend(Xe),!(0,$.OW)(u))return u===!0?(0,dt.s)("[]"):(0,$.dj)(u);if(s.has(u))return s.set(u,s.get(u)||f),`back to ${s.get(u)}`;if(!n.has(
u)){s.set(u,"");const a=o(u);n.set(u,a+s.get(u)),s.delete(u)}return n.get(u)}function o(u){const{keywords:f,malformed:a}=Ct(u),l=Object.entries(f).map(([p,d])=>[p,i(p,d)]);for(const[p,d]of Object.entries(
a))l.push([`malformed ${p}`,(0,$.dj)(d)]);return l.length===1&&f.$ref!==void 0?c("$ref",f.$ref):l.length===1&&f.allOf?.length===1?r(f.allOf[0]):(0,dt.s)(JSON.stringify(l.sort()))}function i(u,f){if(Ro.
has(u))return c(u,String(f));if(Ze.YR.has(u)){const p=Object.entries(f).map(([d,g])=>[d,r(g)]);return JSON.stringify(p.sort())}const a=p=>Ze.Nz.has(u)?r(p):(0,$.dj)(p);if(!Array.isArray(f))return a(f);
t.spend(f.length);const l=f.map(a);return JSON.stringify(xo.has(u)?l.sort():l)}function c(u,f){const a=u==="$ref"?t.resolve(f):void 0;return a!==void 0?r(a,f):JSON.stringify([u,f,u!=="$ref"||t.hasAnchors?
t.digest():""])}return r(e)}function Se(e){return{type:e,literal:void 0,min:{value:e==="number"?-1/0:0,exclusive:!1},max:{value:1/0,exclusive:!1},multiples:[],patterns:[],formats:[],unique:!1,tuple:[],
properties:void 0,required:[],rest:[],propertyNames:[],unmodelled:[]}}const le=[{...Se("null"),literal:null},{...Se("boolean"),literal:!0},{...Se("boolean"),literal:!1},Se("number"),Se("string"),Se("a\
rray"),Se("object")],ce=e=>e.literal!==void 0,gt=e=>e.multiples.some(Number.isInteger),Ft=e=>le.every(t=>e.includes(t)),Lo={enum:[]};function Io(e){const t=n=>[{const:n}];if(Array.isArray(e)){const n={
value:e.length,exclusive:!1};return{...Se("array"),min:n,max:n,tuple:e.map(t)}}if(typeof e=="object"&&e!==null){const n=new Map(Object.entries(e).map(([s,r])=>[s,t(r)]));return{...Se("object"),properties:n,
required:[...n.keys()],rest:[Lo]}}return le.find(({literal:n})=>n===e)??{...Se(typeof e),literal:e}}const Le=(e,t)=>e.properties?.get(t)??e.rest,ht=(e,t)=>e.tuple[t]??e.rest;function et(e,t,n){return t.
value===n.value?Number(t.exclusive)-Number(n.exclusive):t.value>n.value==(e==="min")?1:-1}function Kn(e,t){if(e.type!=="object"||!e.rest.includes(!1))return e;const n=[...t.properties?.keys()??[]].filter(
s=>!e.properties?.has(s));return n.length===0?e:{...e,properties:new Map([...e.properties??[],...n.map(s=>[s,[]])])}}function $t(e,t){if(e.type!==t.type||ce(e)&&ce(t)&&e.literal!==t.literal)return;if(e===
t||le.includes(t))return e;if(le.includes(e))return t;const n=be([...e.properties?.keys()??[]],[...t.properties?.keys()??[]]),s=e.tuple.length>t.tuple.length?e:t;return Hn({type:e.type,literal:ce(e)?e.
literal:t.literal,min:et("min",e.min,t.min)>0?e.min:t.min,max:et("max",e.max,t.max)>0?e.max:t.max,multiples:be(e.multiples,t.multiples),patterns:be(e.patterns,t.patterns),formats:be(e.formats,t.formats),
unique:e.unique||t.unique,tuple:s.tuple.map((r,o)=>be(ht(e,o),ht(t,o))),properties:(e.properties??t.properties)&&new Map(n.map(r=>[r,be(Le(e,r),Le(t,r))])),required:be(e.required,t.required),rest:be(e.
rest,t.rest),propertyNames:be(e.propertyNames,t.propertyNames),unmodelled:be(e.unmodelled,t.unmodelled)})}function be(e,t){return e.length===0||e===t?t:t.length===0?e:[...new Set([...e,...t])]}function Hn(e){
let{min:t,max:n}=e;gt(e)&&(t={value:t.exclusive?Math.floor(t.value)+1:Math.ceil(t.value),exclusive:!1},n={value:n.exclusive?Math.ceil(n.value)-1:Math.floor(n.value),exclusive:!1}),e.type==="array"&&e.
rest.includes(!1)&&(n={value:Math.min(n.value,e.tuple.length),exclusive:!1});const s=typeof e.literal=="string"?[...e.literal].length:e.literal,r=typeof s=="number"?{value:s,exclusive:!1}:void 0;return(r?
Wt(t,r)&&Wt(r,n)&&e.multiples.every(i=>(0,Qe.F)(r.value,i)):Wt(t,n))?{...e,min:t,max:n}:void 0}function Wt(e,t){return e.value<t.value||e.value===t.value&&!e.exclusive&&!t.exclusive}function Ie(e){const{
properties:t,required:n,tuple:s,rest:r,patterns:o,multiples:i,unmodelled:c}=e;return[n,s,r,o,i,c].reduce((f,{length:a})=>f+a,1+(t?.size??0))}function yt({properties:e},t){return[...e??[]].flatMap(([n,
s])=>{const[r,o]=t.shapeOf(s).variants;return r&&!o&&ce(r)?[[n,r.literal]]:[]}).sort(([n],[s])=>n<s?-1:1)}function Jn({properties:e},t,{shapeOf:n,spend:s}){return t.some(([r,o])=>{const{variants:i}=n(
e?.get(r)??[]);return s(i.length),i.length>0&&i.every(c=>ce(c)&&c.literal!==o)})}function Gn(e,t){const n=new Map,s=new Map,r=o=>[JSON.stringify(o.map(([i])=>i)),JSON.stringify(o)];for(const o of e)if(ce(
o))(0,N.ph)(n,o.literal,()=>[]).push(o);else{const[i,c]=r(t(o)),u=(0,N.ph)(s,o.type,()=>new Map),f=(0,N.ph)(u,i,()=>new Map);(0,N.ph)(f,c,()=>[]).push(o)}return(o,i)=>{const[c,u]=r(i),f=[...s.get(o.type)??
[]].flatMap(([a,l])=>a===c?l.get(u)??[]:[...l.values()].flat());return[...n.get(o.literal)??[],...f]}}function Do(e){const t=new Map,n=new Map,s=(r,o)=>!r.branches||(0,N.ph)(n,r,()=>Po(r.branches??[],
e)).has(o);return{...e,rulesOf:({type:r,unmodelled:o})=>new Map(o.filter(i=>s(i,r)).map(i=>[(0,N.ph)(t,i,()=>_o(i.schema,e)),i.keyword]))}}function Vn(e,t){const n=[...e,...t].filter(([s])=>!e.has(s)||
!t.has(s));return[...new Set(n.map(([,s])=>s))]}function Po(e,t){const n=new Set,s=new Map;for(const[i,c]of e.entries())for(const u of c)(0,N.ph)(s,u,()=>i)!==i&&n.add(u.type);const r=i=>yt(i,t).filter(
([c])=>i.required.includes(c)),o=Gn(s.keys(),r);for(const[i,c]of s){if(n.has(i.type))continue;const u=f=>(t.spend(Ie(f)),s.get(f)!==c&&!Co(i,f,t));o(i,r(i)).some(u)&&n.add(i.type)}return n}function Co(e,t,{
shapeOf:n}){const s=$t(e,t);return!s||s.required.some(r=>n(Le(s,r)).variants.length===0)}const Fo=1e3,Wo={string:" length",array:" item count",object:" property count"};function Uo(e,t,n){const{side:s}=n,
r=Vn(n.base.rulesOf(e),n.head.rulesOf(t)),o=[...Xn("min",e,t,n),...Xn("max",e,t,n)],[i,c]=s==="input"?[e,n.base]:[t,n.head],u=i.patterns.length+i.formats.length+c.rulesOf(i).size>0;return[...r.length>
0?[Zn(r)]:[],...o.map(f=>u&&lt(f)?{...f,grade:"may"}:f),...Bo(e,t,s),...ts("pattern",es(e,t),es(t,e),s),...ts("format",e.formats,t.formats,s),...zo(e,t,s)]}function Zn(e){return{grade:"may",say:t=>`ch\
anged the ${(0,M.E5)(e)} rule of ${t}`}}function Xn(e,t,n,s){const{side:r}=s,o=et(e,n[e],t[e]);if(o===0)return[];const[i,c,u]=o>0?[t,s.base,n]:[n,s.head,t];if(et(e,Yo(e,i,c),u[e])>=0)return[];const f=`${e}\
imum${Wo[t.type]??""}`,a=({value:m,exclusive:y})=>!Number.isFinite(m)||e==="min"&&m===0&&t.type!=="number"?void 0:`${m}${y?" (exclusive)":""}`,[l,p]=[a(t[e]),a(n[e])],d=o>0==(e==="min")?"raised":"lowe\
red",g=m=>l?p?`${d} the ${f} of ${m} from ${l} to ${p}`:`dropped the ${f} of ${l} from ${m}`:`added a ${f} of ${p} to ${m}`;return[{grade:ze(r,o>0),say:g}]}function Yo(e,t,{shapeOf:n}){const s=Qn(t.multiples);
if(s)return qo(e,t[e],s);const{type:r,required:o,properties:i,unique:c,tuple:u}=t,{variants:f}=n(t.rest);let a=t[e].value;return r==="object"&&e==="min"&&(a=Math.max(a,new Set(o).size)),r==="object"&&
e==="max"&&f.length===0&&(a=Math.min(a,i?.size??0)),c&&e==="max"&&f.every(ce)&&(a=Math.min(a,u.length+f.length)),{...t[e],value:a}}function qo(e,{value:t,exclusive:n},s){if(!Number.isFinite(t)||!n&&(0,Qe.
F)(t,s))return{value:t,exclusive:n};const r=e==="min"?1:-1,o=(0,Qe.F)(t,s)?Math.round(t/s)+r:r*Math.ceil(r*t/s);return{value:Number.isInteger(s)?o*s:Number((o*s).toPrecision(15)),exclusive:!1}}function Qn(e){
const[t,...n]=e.toSorted((s,r)=>r-s);for(let s=1;t!==void 0&&s<=Fo;s++)if(n.every(r=>(0,Qe.F)(t*s,r)))return t*s}function Bo(e,t,n){const s=({multiples:u,min:f,max:a},l)=>{if(l.multiples.length===0)return!0;
const p=[...u,Qn(u),f.value===a.value?f.value:void 0];return l.multiples.every(d=>p.some(g=>g!==void 0&&(0,Qe.F)(g,d)))},[r,o]=[s(e,t),s(t,e)];if(r&&o)return[];const i=u=>{const f=u.multiples.filter(a=>a!==
1);return f.length>0?`a multiple of ${f.join(" and ")}`:gt(u)?"an integer":"any number"};return[{grade:(n==="input"?r:o)?"compatible":"breaking",say:u=>`changed ${u} from ${i(e)} to ${i(t)}`}]}function es({
patterns:e,formats:t},n){const s={formats:t.filter(r=>!n.formats.includes(r)),patterns:[]};return e.filter(r=>n.patterns.includes(r)||!(Yn(r,n)||Yn(r,s)))}function ts(e,t,n,s){const r=t.filter(c=>!n.includes(
c)),o=n.filter(c=>!t.includes(c)),i=c=>c.map(u=>(0,M.aY)(u,60)).join(" and ");return r.length>0&&o.length>0?[{grade:"may",say:c=>`changed the ${e} of ${c} from ${i(r)} to ${i(o)}`}]:o.length>0?[{grade:ze(
s,!0),say:c=>`added the ${e} ${i(o)} to ${c}`}]:r.length===0?[]:[{grade:ze(s,!1),say:c=>`dropped the ${e} ${i(r)} from ${c}`}]}function zo(e,t,n){if(e.unique===t.unique||(e.unique?t:e).max.value<2)return[];
const s=t.unique?"rules out":"allows";return[{grade:ze(n,t.unique),say:r=>`now ${s} repeated items in ${r}`}]}const Ko={type:"string"},Ho={input:{removed:"no longer accepts",added:"now accepts an opti\
onal",required:"now requires",optional:"no longer requires"},output:{removed:"no longer returns",added:"now also returns",required:"now always returns",optional:"no longer always returns"}};function Jo(e,t){
const n=Math.min(e.max.value,t.max.value),s=Math.max(e.tuple.length,t.tuple.length),r=[];for(let o=0;o<=s&&o<n;o++)r.push({step:o<s?`[${o}]`:"[]",base:ht(e,o),head:ht(t,o)});return{differences:[],members:r}}
function Go(e,t,n,s){const{side:r}=n,o=Ho[r],{differences:i,members:c}=Xo(e,t,n),[u,f]=[ns(e,n.base),ns(t,n.head)],a=new Set([...e.properties?.keys()??[],...t.properties?.keys()??[],...u,...f]),l=Vo(e,
n),p=Zo(e,t,n,s);for(const d of p.values())a.delete(d);for(const d of a){const g=(_,F,H="")=>{i.push({grade:_,step:`.${d}`,say:ne=>`${F} ${ne}${H}`})},[m,y]=[e.properties?.get(d),t.properties?.get(d)],
h=m!==void 0&&!De(m,n.base),b=y!==void 0&&!De(y,n.head),k=p.get(d);if(k!==void 0){const _=F=>`renamed ${F} to ${(0,M.aY)(k)}`;i.push({grade:"breaking",step:`.${d}`,say:_,cause:r+lo(d,k)}),c.push({step:`\
.${k}`,base:Le(e,d),head:Le(t,k)})}else if(h&&r==="input"&&!t.properties&&!De(t.rest,n.head))g("routing","no longer describes"),f.has(d)&&!u.has(d)&&g("breaking",o.required),t.rest.length>0&&c.push({step:`\
.${d}`,base:m,head:t.rest});else if(h&&!b)g("breaking",o.removed);else if(b&&!m&&l&&!u.has(d)&&!s.has(d))r==="input"&&f.has(d)?g("breaking",o.required):r==="input"||!De(e.rest,n.base)?g("compatible",o.
added):g("breaking",o.added,", which a client that still has the old, closed schema refuses");else{const _=f.has(d);_!==u.has(d)&&g(ze(r,_),_?o.required:o.optional),(m||y)&&c.push({step:`.${d}`,base:Le(
e,d),head:Le(t,d)})}}return{differences:i,members:c}}function Vo(e,t){const{variants:n}=t.base.shapeOf(e.rest);return n.length===0||Ft(n)&&(e.properties!==void 0||t.side==="output")}function Zo(e,t,n,s){
const r=(c,u,f)=>[...c.properties??[]].filter(([a])=>!f.properties?.has(a)).flatMap(([a,l])=>{const{variants:p,notes:d}=u.shapeOf(l),g=[...new Set(p.map(({type:h})=>h))].sort(),m=d.find(({keyword:h})=>h===
"description")?.text,y=`${g} ${c.required.includes(a)}`;return g.length>0?[{name:a,description:m,form:y,inputs:[]}]:[]}),o=r(e,n.base,t);if(o.length===0)return new Map;const i=r(t,n.head,e).filter(({name:c})=>!s.
has(c));return new Map(Array.from(Pn(o,i,c=>c),([c,u])=>[c.name,u.name]))}function ns({required:e,properties:t,min:n,rest:s},r){const o=t&&n.value>=t.size&&De(s,r);return new Set([...e,...o?t.keys():[]])}
function Xo(e,t,n){const[s,r]=[De(e.rest,n.base),De(t.rest,n.head)],o=s||r?[]:[{step:".*",base:e.rest,head:t.rest}];if(e.propertyNames.length+t.propertyNames.length>0){const[i,c]=n.side==="input"?[e,s]:
[t,r],u=c?{enum:[...i.properties?.keys()??[]]}:Ko;o.push({step:".<key>",base:[u,...e.propertyNames],head:[u,...t.propertyNames]})}return{differences:s===r?[]:[Qo(r,n.side)],members:o}}function Qo(e,t){
const n=t==="input"?["now refuses","now allows"]:["no longer returns","can now return"];return{grade:ze(t,e),say:s=>`${n[e?0:1]} undeclared properties in ${s}`}}function De(e,t){return t.shapeOf(e).variants.
length===0}const ei=new Set(["int64","float","double"]),ti=["$ref","$dynamicRef","$recursiveRef","allOf","anyOf","oneOf","if","dependencies","patternProperties","contains"];function ss(e,t,n){const{type:s}=t,
r=le.flatMap(o=>{const i=o.type==="number"&&s?.includes("integer")&&!s.includes("number");if(s&&!s.includes(o.type)&&!i)return[];const c=ni(o.type,e,t);i&&(c.multiples=[1,...c.multiples??[]]),c.unmodelled=
[...n,...c.unmodelled??[]];const u=Object.entries(c).filter(([,a])=>a&&!(Array.isArray(a)&&a.length===0)),f=u.length===0?o:Hn({...o,...Object.fromEntries(u)});return f?[f]:[]});return r.length===le.length&&
r.every((o,i)=>o===le[i])?le:r}function ni(e,t,n){return e==="number"?si(n):e==="string"?ri(n):e==="array"?oi(t,n):e==="object"?ii(t,n):{}}function si({minimum:e,maximum:t,exclusiveMinimum:n,exclusiveMaximum:s,
multipleOf:r,format:o}){return{min:rs("min",e,n),max:rs("max",t,s),multiples:r?[r]:[],formats:o&&!ei.has(o)?[o]:[]}}function rs(e,t,n){const r=t===(e==="min"?Number.MIN_SAFE_INTEGER:Number.MAX_SAFE_INTEGER)?
void 0:Ce(t),o=n===void 0?void 0:{value:n,exclusive:!0};return r&&(!o||et(e,r,o)>0)?r:o}function ri({minLength:e,maxLength:t,pattern:n,format:s}){const r=Mo(n??"");return{min:Ce(e||void 0),max:Ce(t),patterns:r?
[r]:[],formats:s&&!bo.has(s)?[s]:[]}}function oi(e,t){const{minItems:n,maxItems:s,uniqueItems:r,prefixItems:o,items:i}=t,c=os("unevaluatedItems",e,t);return{min:Ce(n||void 0),max:Ce(s),unique:r,tuple:o?.
map(Ee),rest:Ee(i??c.rest),unmodelled:[...c.rules,...Pe(t,"contains","minContains","maxContains")]}}function ii(e,t){const{minProperties:n,maxProperties:s,properties:r,required:o,additionalProperties:i,
propertyNames:c}=t,u=os("unevaluatedProperties",e,t),f=ci(t);return{min:Ce(n||void 0),max:Ce(s),properties:r&&new Map(Object.entries(r).map(([a,l])=>[a,Ee(l)])),required:o,rest:f.length>0?[]:Ee(i??u.rest),
propertyNames:Ee(c),unmodelled:[...u.rules,...f,...Pe(t,"dependencies")]}}function os(e,t,n){const s=n[e];return Ee(s).length>0&&ti.some(o=>o in n)?{rules:[{keyword:e,schema:t}]}:{rest:s,rules:[]}}function ci({
patternProperties:e={},additionalProperties:t=!0,properties:n={}}){const s=Object.keys(e);if(s.length===0)return[];const r=Object.keys(n),i=Ee(t).length===0?s.flatMap(u=>[...Dt(u,r)]):r;return[{keyword:"\
patternProperties",schema:{patternProperties:e,additionalProperties:t,properties:Object.fromEntries(i.map(u=>[u,!0]))}}]}function Pe(e,t,...n){if(e[t]===void 0)return[];const s=Object.entries(e).filter(
([r])=>r===t||n.includes(r));return[{keyword:t,schema:Object.fromEntries(s)}]}function Ee(e){const t=(0,$.OW)(e)&&Object.keys(e).length===0;return e===void 0||e===!0||t?[]:[e]}function Ce(e){return e===
void 0?void 0:{value:e,exclusive:!1}}const is=["description","title","default","examples","deprecated"],ui=["additionalProperties","unevaluatedProperties","patternProperties","dependencies","anyOf","o\
neOf","if","enum","const","$dynamicRef","$recursiveRef"],cs={variants:le,notes:[]};function ai(e){const t=new Map,n=new Map,s=new Map,r=new Set;function o(u){return(0,N.ph)(t,u,()=>{if(r.has(u))throw new pt(
"it has a `$ref` that leads only to itself");return r.add(u),(0,$.OW)(u)?us(u,c):fi(u)})}function i(u){if(e.spend(u.length),u.length<2)return u[0]===void 0?cs:o(u[0]);const f=u.map(a=>(0,N.ph)(s,a,()=>s.
size)).sort();return(0,N.ph)(n,f.join(),()=>{const a=u.map(o);return{variants:Ut(a.map(({variants:l})=>l),e),notes:fs(a,e)}})}const c={...e,shapeOf:i};return c}function fi(e){return typeof e=="boolean"?
e?cs:{variants:[],notes:[]}:{variants:ss({},{},[{keyword:"schema",schema:e}]),notes:[]}}function us(e,t){const{keywords:n,malformed:s}=Ct(e);if(n.unevaluatedProperties!==void 0&&li(n,t)){const{unevaluatedProperties:p,
...d}=e,g=us(d,t),m=Ee(p);return{...g,variants:g.variants.map(y=>y.type==="object"&&m.length>0?{...y,rest:m}:y)}}const r=n.$ref===void 0?void 0:t.resolve(n.$ref),o=(p=[])=>p.map(d=>t.shapeOf([d])),i=o(
[...r===void 0?[]:[r],...n.allOf??[]]),c=o(n.anyOf),u=o(n.oneOf),f=[...Object.entries(s).map(([p,d])=>({keyword:p,schema:{[p]:d}})),...r===void 0?Pe(n,"$ref"):[],...Pe(n,"$dynamicRef"),...Pe(n,"$recur\
siveRef"),...Pe(n,"not"),...Pe(n,"if","then","else")],a=[ss(e,n,f),...di(n),...i.map(({variants:p})=>p)];c.length>0&&a.push(as(c.map(({variants:p})=>p),t));const l=Ut(a,t);return{variants:n.oneOf?mi(pi(
l,e),u,n.oneOf,t):l,notes:fs([{notes:gi(e)},...i,...c,...u],t)}}function li(e,{resolve:t,spend:n}){const[s,r]=[[{...e,unevaluatedProperties:void 0}],new Set];for(const o of s){if(n(Xe),ui.some(i=>o[i]!==
void 0))return!1;for(const i of[...o.allOf??[],...o.$ref===void 0?[]:[t(o.$ref)]]){if(!(0,$.OW)(i))return!1;r.has(i)||s.push(Ct(i).keywords),r.add(i)}}return!0}function di(e){const t=[e.enum,e.const===
void 0?void 0:[e.const]];return e.not!==void 0&&Ee(e.not).length===0&&t.push([]),t.flatMap(n=>n?[[...new Set(n)].map(Io)]:[])}function Ut(e,{spend:t,reading:n}){return e.reduce((s,r)=>{if(s===le||s===
r)return r;if(r===le)return s;const o=new Map;for(const c of r)(0,N.ph)(o,c.literal,()=>[]).push(c);const i=s.flatMap(c=>(ce(c)?[...o.get(c.literal)??[],...o.get(void 0)??[]]:r).flatMap(f=>{if(t(c.type===
f.type?Xe*(Ie(c)+Ie(f)):1),n.isLiteral)return $t(c,f)??[];const[a,l]=[Kn(c,f),Kn(f,c)];return n.madeADifference||=a!==c||l!==f,$t(a,l)??[]}));return[...new Set(i)]})}function as(e,{spend:t}){for(const{
length:r}of e)t(r);const n=new Set(e.flat()),s=le.filter(r=>(r.type==="string"||r.type==="number")&&n.has(r));return[...n].filter(r=>!s.some(o=>o!==r&&o.type===r.type))}function pi(e,{discriminator:t}){
const n=(0,$.OW)(t)?t.propertyName:void 0;return typeof n!="string"?e:e.map(s=>s.type==="object"?{...s,required:[...s.required,n]}:s)}function mi(e,t,n,s){const r=t.map(({variants:i})=>Ut([e,i],s)),o={
keyword:"oneOf",schema:{oneOf:n},branches:r};return as(r,s).map(i=>(s.spend(Xe+Ie(i)),{...i,unmodelled:[...i.unmodelled,o]}))}function gi(e){return is.flatMap(t=>{const n=e[t];return n===void 0||t!=="\
default"&&!n?[]:{keyword:t,text:typeof n=="string"&&t!=="default"?n:(0,$.dj)(n)}})}function fs(e,{spend:t}){for(const{notes:n}of e)t(n.length);return[...new Set(e.flatMap(({notes:n})=>n))]}function hi(e,t,n,s){
return s.base.spend(t.notes.length+n.notes.length),is.flatMap(r=>{const[o,i]=[ls(t,r),ls(n,r)],c=l=>r!=="title"||![s.base,s.head].some(p=>$i(l,e,p)),u=[...o].filter(l=>!i.has(l)&&c(l)),f=[...i].filter(
l=>!o.has(l)&&c(l));return[...o][0]===[...i][0]&&(u.length===0||f.length===0)||u.length+f.length===0?[]:[{grade:"routing",step:e,...yi(r,u.join(`
`),f.join(`
`))}]})}function ls({notes:e},t){return new Set(e.filter(n=>n.keyword===t).map(({text:n})=>n))}function $i(e,t,{root:n}){const s=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]/gu,""),r=(0,$.OW)(n)?n.$defs??
n.definitions:void 0;return t===""||s(e)===s(t)||(0,$.OW)(r)&&Object.hasOwn(r,e)}function yi(e,t,n){if(e==="deprecated")return{say:o=>`${n?"now":"no longer"} marks ${o} as deprecated`};if(e!=="default")
return{say:o=>`${(0,M.pw)(t,n)} the ${e} of ${o}`,before:t,after:n};const[s,r]=[(0,M.aY)(t,60),(0,M.aY)(n,60)];return t&&n?{say:o=>`changed the default of ${o} from ${s} to ${r}`}:{say:o=>n?`added the\
 default ${r} to ${o}`:`dropped the default ${s} from ${o}`}}const wi=256;function ds(e,t){const{spend:n}=e.reader;n(e.variants.length+t.variants.length);const s=[e,t].some(({variants:a})=>a.filter(({
type:l})=>l==="object").length>1),r=(a,{reader:l})=>s?yt(a,l):[],o=Gn(t.variants,a=>r(a,t)),i=vi(e,t),c={pairs:[],forms:0,missing:[],doubts:[]};function u(a){const l=o(a,[]).map(d=>i(a,d)),[p]=l.filter(
d=>d!==void 0).sort((d,g)=>d.length-g.length);return c.doubts.push(...p??[]),p!==void 0}const f=le.filter(a=>!ce(a)&&e.variants.includes(a));for(const a of e.variants){if(f.some(d=>d!==a&&d.type===a.type)){
c.forms++;continue}const l=r(a,e),p=(ce(a)?[]:o(a,l)).filter(d=>(n(1),!Jn(d,l,t.reader)&&!Jn(a,r(d,t),e.reader)));p.length>0?c.pairs.push({variant:a,rivals:p}):Oi(a,t)?.every(u)||c.missing.push(a)}return{
...c,forms:c.forms+c.pairs.length}}function Oi(e,t){if(ce(e))return[e];if(e.type==="string"&&e.max.value===0)return[{...e,literal:""}];if(e.type==="number"&&e.min.value===e.max.value)return[{...e,literal:e.
min.value}];const n=e.max.value-e.min.value+1;if(!(!gt(e)||n>Math.min(wi,t.variants.length)))return Array.from({length:n},(s,r)=>({...e,literal:e.min.value+r}))}function vi(e,t){const n=e.variants.map(
({literal:r})=>r).filter(r=>typeof r=="string"),s=new Map;return(r,o)=>{e.reader.spend(Ie(o));const i=u=>r.patterns.includes(u)||(0,N.ph)(s,u,()=>Dt(u,n)).has(r.literal);if(!$t(r,o)||!o.patterns.every(
i))return;const c=Vn(e.reader.rulesOf(r),t.reader.rulesOf(o));return o.formats.every(u=>r.formats.includes(u))?c:[...c,"format"]}}const ps=5;function Si(e,t,n){const s={variants:e,reader:n.base},r={variants:t,
reader:n.head},[o,i]=[ds(s,r),ds(r,s)],[c,u]=[o.missing,i.missing],f=n.side==="input",[a,l]=f?[o,i]:[i,o],p=f?"accepts":"returns";function d(){const[m,y]=[Yt(c,s,r),Yt(u,r,s)];return u.length>0?c.length>
0?`now ${p} ${y} instead of ${m}`:`${f?"now also accepts":"can now also return"} ${Ft(t)?"any other value":y}`:t.length>0&&(Ft(e)||c.some(b=>gs(b,r)))?`now ${p} only ${Yt(t,r)}`:`no longer ${p} ${m}`}
const g=[];if(c.length+u.length>0){const m=d();g.push({grade:a.missing.length>0?"breaking":"compatible",say:y=>`${m} for ${y}`})}else if(l.forms>a.forms&&l.forms>1){const m=f?"now accepts more forms":
"now returns fewer forms";g.push({grade:"compatible",say:y=>`${m} of ${y}`})}return a.doubts.length>0&&g.push(Zn([...new Set(a.doubts)])),{differences:g,pairs:a.pairs}}function ms(e,t){const n=e.filter(
({type:o})=>o==="object");if(n.length<2)return new Map;const s=n.map(o=>[...yt(o,t).map(([i,c])=>`with ${(0,M.aY)(`${i}: ${JSON.stringify(c)}`,60)}`),...[...o.properties?.keys()??[]].map(i=>`with ${(0,M.
aY)(i)}`),...o.required.map(i=>`that requires ${(0,M.aY)(i)}`)]),r=new Map;for(const o of s.flat())r.set(o,(r.get(o)??0)+1);return new Map(n.map((o,i)=>{const c=s[i]?.find(u=>r.get(u)===1);return[o,c?
`the branch ${c}`:`branch ${i+1}`]}))}function gs(e,{variants:t}){return!ce(e)&&e.type!=="object"&&t.some(({type:n})=>n===e.type)}function Yt(e,{reader:t},n){const s=[!0,!1].every(i=>e.some(({literal:c})=>c===
i)),r=e.map(i=>{if(i.type==="boolean"&&s)return"a boolean";if(ce(i))return(0,M.aY)(JSON.stringify(i.literal),60);const c=gt(i)?"integer":i.type;if(n&&gs(i,n))return`unlisted ${c}s`;const u=yt(i,t).map(
([f,a])=>(0,M.aY)(`${f}: ${JSON.stringify(a)}`,60));return`${/^[aio]/.test(c)?"an":"a"} ${c}${u.length>0?` with ${(0,z.XT)(u)}`:""}`}),o=[...new Set(r)];return o.length<2||o.length>ps?(0,z.XT)(o,ps):`${o.
slice(0,-1).join(", ")} or ${o.at(-1)}`}const bi=new Set;function Mi(e,t,n){const s=[],r=new Map;function o(a){const l={differences:[],needs:[]};return s.push({pair:l,compare:a}),l}function i(a,l,p){return(0,N.
ph)((0,N.ph)(r,a,()=>new Map),l,()=>o(p))}function c(a,l,p){const d=i(l.variants,p.variants,()=>u(l.variants,p.variants));return{differences:hi(a,l,p,n),needs:[{step:a,options:[d]}]}}function u(a,l){const{
differences:p,pairs:d}=Si(a,l,n),g=n.side==="input",m=g?ms(a,n.base):ms(l,n.head),y=new Set((g?l:a).filter(ce).map(({type:b})=>b)),h=d.map(({variant:b,rivals:k})=>{const _=!g&&k.length>1,F=_?new Set(k.
flatMap(({properties:ne})=>[...ne?.keys()??[]])):bi;return{step:"",options:k.map(ne=>{n.base.spend(Xe+Ie(b)+Ie(ne));const[Ne,Me]=g?[b,ne]:[ne,b],Te=()=>f(Ne,Me,F);return _?o(Te):i(Ne,Me,Te)}),hasListedValues:y.
has(b.type),branch:m.get(b)}});return{differences:p,needs:h}}function f(a,l,p){const d=Uo(a,l,n);if(a.type!=="array"&&a.type!=="object")return{differences:d,needs:[]};const{differences:g,members:m}=a.
type==="array"?Jo(a,l):Go(a,l,n,p),y=m.filter(h=>h.base.length+h.head.length>0).map(h=>c(h.step,n.base.shapeOf(h.base),n.head.shapeOf(h.head)));return{differences:[...d,...g,...y.flatMap(h=>h.differences)],
needs:y.flatMap(h=>h.needs)}}o(()=>c("",e,t));for(const{pair:a,compare:l}of s)Object.assign(a,l());return s.map(({pair:a})=>a)}const ji=3,hs={input:"may refuse calls that worked",output:"may break cli\
ents that read it"};function qt(e,t,n){try{return Ni(Ei(e,t,n),n)}catch(s){const r=s.name==="RangeError";if(!r&&!(s instanceof pt))throw s;const o=r?"it is nested too deeply to compare":s.message;return[
{severity:"breaking",text:`changed its ${n} schema in a way that ${hs[n]}: ${o}`}]}}function Ei(e,t,n){const[s,r]=[JSON.stringify(e),JSON.stringify(t)];if(s===r||s.length===r.length&&(0,$.Vk)(e,t))return[];
const o=f=>{const a=yo(s.length+r.length),l=(g,m)=>Do(ai(wo(g,m,a,f))),p={side:n,base:l(e,s),head:l(t,r)},d=Mi($s(p.base,n),$s(p.head,n),p);return{differences:po(d),context:p}},{differences:i,context:c}=o(
!1);if(!c.head.reading.madeADifference||i.some(lt))return i;const u=o(!0).differences.filter(lt);return[...i,...u.map(f=>({...f,grade:"may"}))]}function $s({root:e,shapeOf:t},n){const s=t([e]);if(n===
"output")return s;const r=s.variants.filter(({type:o})=>o==="object");return{...s,variants:r.map(o=>o.properties?o:{...o,properties:new Map})}}function Ni(e,t){const n=new Map;for(const s of e){const{
grade:r,say:o,path:i,before:c,branch:u}=s,f=(0,N.ph)(n,`${r} ${o("")} ${i===""}`,()=>new Map),a=JSON.stringify([i,c]),l=f.has(a)&&f.get(a)?.branch!==u;f.set(a,l?{...s,branch:void 0}:s)}return[...n.values()].
flatMap(s=>{const r=[...s.values()];return(r.length>ji?[r]:r.map(o=>[o])).map(o=>ki(o,t))})}function ki(e,t){const{grade:n,say:s,path:r,before:o,branch:i,cause:c}=e[0],u=(0,M.E5)([...new Set(e.map(d=>d.
path))]),f=t==="input"?r?u:"its arguments":r?`output ${u}`:"its output",a=d=>e.filter(g=>g[d]).map(g=>e.length>1?`${g.path}: ${g[d]}`:g[d]).join(`
`),p=i&&e.every(d=>d.branch===i)?`${s(f)} in ${i}`:s(f);return{severity:n==="may"?"breaking":n,text:n==="may"?`${p}, which ${hs[t]}`:p,...o!==void 0&&{before:a("before"),after:a("after")},...c&&{cause:c}}}
function Ti(e,t,n){return It(e,t,{prefix:"Prompt ",nameOf:({name:s})=>s,traitsOf:s=>({...s,inputs:(s.arguments??[]).map(({name:r})=>r)}),compare:(s,r)=>[...qt(ys(s),ys(r),"input"),..._e("its descripti\
on",s.description,r.description),..._e("its title",s.title,r.title),...at(s._meta,r._meta)],untested:s=>s.some(r=>n.has(r))?void 0:"no fixture uses it"})}function ys(e){const t=e.arguments??[];return{
properties:Object.fromEntries(t.map(({name:n,title:s="",description:r=""})=>[n,{title:s,description:r}])),required:t.filter(({required:n})=>n).map(({name:n})=>n)}}function Ai(e,t,n){const[s,r]=[Os(e),
Os(t)],o=new Set((0,Be.sy)(t)),c=[...s.keys()].filter(l=>!r.has(l)).filter(l=>!n.has(l)),u=[...r.keys()].filter(l=>!s.has(l)),f=(l,p)=>({...p,subject:l,opening:`Resource ${(0,M.aY)(l)}`});return[...[...s].
flatMap(([l,p])=>{const d=r.get(l),g=n.has(l);return d?ws(p,d,g||o.has(l)).map(m=>f(l,m)):g?[f(l,{severity:"breaking",text:"is no longer listed, and a fixture reads it"})]:[]}),...vs(c,`no longer list\
s ${(0,z.U9)(c.length,"resource")} that no fixture reads`),...vs(u,`lists ${(0,z.U9)(u.length,"new resource")}`)]}function xi(e,t){return[...e].flatMap(([n,s])=>{const r=t.get(n);if(!r)return[];const o=u=>r.
some(f=>Ge(u,f,!0).length===0),i=s.find(u=>!o(u));return(i?Ge(i,r.find(u=>!s.includes(u)),!0):[]).map(u=>({...u,subject:n,opening:`Resource ${(0,M.aY)(n)}`}))})}function Ri(e,t,n){const s=r=>[...n].some(
o=>(0,Ve.Z5)(o,r));return It(e,t,{prefix:"Template ",nameOf:({uriTemplate:r})=>r,traitsOf:r=>({...r,address:(0,Ve.Tv)(r.uriTemplate),inputs:[]}),compare:(r,o)=>[..._i(r,o),...ws(r,o,!0)],untested:r=>r.
some(s)?void 0:"no fixture reads it"})}function _i(e,t){const[n,s]=[(0,Ve.RK)(e.uriTemplate),(0,Ve.RK)(t.uriTemplate)],r=n.filter(c=>!s.includes(c)),o=s.filter(c=>!n.includes(c)),i=[];return r.length>
0&&i.push({severity:"breaking",text:`no longer accepts ${(0,M.E5)(r)}`}),o.length>0&&i.push({severity:"compatible",text:`now accepts an optional ${(0,M.E5)(o)}`}),i}function ws(e,t,n){return[...Ge(e.mimeType,
t.mimeType,n),..._e("its description",e.description,t.description),..._e("its title",e.title??e.name,t.title??t.name),...at(e._meta,t._meta)]}function Os({resources:e}){return new Map(e.map(t=>[t.uri,
t]))}function vs(e,t){return e.length===0?[]:[{severity:"compatible",subject:"resources",opening:"The server",text:`${t}: ${(0,M.E5)(e)}`}]}const Li={readOnlyHint:!1,destructiveHint:!0,idempotentHint:!1,
openWorldHint:!0},Ii=/^(get|list|read|search|find|show|describe|check|preview|can)$/,Ss=/^(delete|remove|drop|destroy|purge|wipe|erase|truncate|kill|revoke|overwrite)$/;function Di(e,t,n){const s=oo(e,
t);return It(e.tools,t.tools,{prefix:"",nameOf:({name:r})=>r,traitsOf:r=>({...r,title:Bt(r),inputs:Pi(r)}),compare:(r,o)=>[...qt(r.inputSchema??!0,o.inputSchema??!0,"input"),...Ci(r,o),...Fi(r,o),..._e(
"its description",r.description,o.description),..._e("its title",Bt(r),Bt(o)),...Wi(r,o),...s(r,o)],untested:r=>r.some(o=>n.has(o))?void 0:"no fixture calls it"})}function Bt({title:e,annotations:t}){
return e??(typeof t?.title=="string"?t.title:void 0)}function Pi({inputSchema:e}){return Object.keys((0,$.D7)((0,$.D7)(e).properties))}function Ci({outputSchema:e},{outputSchema:t}){return e==null?t==
null?[]:[{severity:"compatible",text:"now has an output schema"}]:t==null?[{severity:"breaking",text:"no longer has an output schema"}]:qt(e,t,"output")}function Fi(e,t){const[n,s]=[e,t].map(({execution:r})=>r?.
taskSupport??"forbidden");return(0,$.Vk)(n,s)?[]:s==="optional"?[{severity:"compatible",text:"can now be called with or without a task"}]:s==="required"?[{severity:"breaking",text:"must now be called \
as a task"}]:s==="forbidden"?[{severity:"breaking",text:"can no longer be called as a task"}]:[{severity:"breaking",text:`set \`taskSupport\` to ${(0,M.aY)((0,$.dj)(s))}, which may refuse calls that w\
orked`}]}function Wi(e,t){const[n,s]=[bs(e),bs(t)],r=[...new Set([...n.keys(),...s.keys()])].filter(i=>n.get(i)!==s.get(i)).map(i=>s.has(i)?(0,M.aY)(`${i}: ${s.get(i)}`):`no ${(0,M.aY)(i)}`);if(r.length===
0)return[];const o=`now has ${r.join(", ")}`;return Ui(e)&&t.annotations?.readOnlyHint===!0?[{severity:"breaking",text:`was destructive and ${o}, so clients stop asking the user before a call`}]:[{severity:"\
routing",text:o}]}function Ui({name:e,annotations:t={}}){const{readOnlyHint:n,destructiveHint:s}=t;if(n===!0||s===!1)return!1;if(n===!1||s===!0)return!0;const r=(0,z.Z9)(e).find(o=>Ii.test(o)||Ss.test(
o));return Ss.test(r??"")}function bs({annotations:e}){const t=Object.entries(e??{}).filter(([n,s])=>n!=="title"&&s!==null);return new Map([...Object.entries(Li),...t].map(([n,s])=>[n,(0,$.dj)(s)]))}var Yi=v(
96639);function Ms(e,t,{server:n,used:s,baseUsed:r}){const[o,i]=ro(...(0,Yi.Po)(e,t)),c=a=>new Set([...s[a],...r[a]]),u=c("resources"),f=_e("its instructions",o.instructions,i.instructions);return no(
[...qi(o.capabilities,i.capabilities),...f.map(a=>({...a,subject:"instructions",opening:"The server"})),...Ai(o,i,u),...xi(r.mimeTypes,s.mimeTypes),...Di(o,i,c("tools")),...uo(o,i),...Ti(o.prompts,i.prompts,
c("prompts")),...Ri(o.resource_templates,i.resource_templates,u)]).map(a=>({...a,server:n}))}function qi(e,t){const n=(s,r,o)=>{const i=`${r} the ${o.length===1?"capability":"capabilities"} ${(0,M.E5)(
o)}`;return o.length===0?[]:[{severity:s,subject:"capabilities",opening:"The server",text:i}]};return[...n("breaking","no longer declares",zt(t,e)),...n("compatible","now declares",zt(e,t))]}function zt(e,t,n=""){
return Object.entries(t).flatMap(([s,r])=>{const o=Object.hasOwn(e,s)?e[s]:void 0,i=n===""&&(s==="experimental"||s==="extensions");return(0,$.OW)(r)&&(o||i)?zt((0,$.D7)(o),r,`${n}${s}.`):r&&!o?[n+s]:[]})}
var js=v(76071);const Bi=200;function zi(e,t,n,s){if(!t.looks)return[];const r=new Set(s.flatMap(Es)),o=new Set([...n.used.resources,...n.baseUsed.resources]);function i(p,d,g){const[m,y]=[ks(d,e,o),ks(
g,t,o)];if(!m||!y||!(d?.contract||g?.contract))return[];const h=b=>`For ${p}: ${b}`;return Ms(m,y,n).flatMap(b=>{const k=Es(b),_=k.filter(Te=>!r.has(Te));for(const Te of _)r.add(Te);const{severity:F,server:H,
subject:ne,message:Ne,folded:Me}=b;return _.length<k.length?_.map(Te=>({severity:F,server:H,subject:ne,message:h(Te)})):[{...b,message:h(Ne),folded:Me?.map(h)}]})}const{second_session:c,anonymous:u}=e.
looks??{},f=Ki(e,t),a=f?[f]:[...Hi(e,t),...Ji(e,t)],l=Kt(t)==="modern"?["modern","legacy"]:["legacy","modern"];return[...a.map(p=>({...p,server:n.server})),...l.flatMap(p=>i(Ns(p,t),Ot(p,e),Ot(p,t))),
...i("a second session",c,t.looks.second_session),...i("a client without credentials",u,t.looks.anonymous)]}const Es=({folded:e,message:t})=>e??[t],ye=e=>e!==void 0&&e.error===void 0,wt=e=>e?.error?`:\
 ${(0,M.aY)(e.error,Bi)}`:"",Fe=(e,t)=>({severity:"breaking",subject:e,message:t});function Kt({protocol_version:e}){return(0,js.oy)(e)?"modern":"legacy"}function Ot(e,t){return e===Kt(t)?t.looks?.capable:
t.looks?.other_generation}function Ns(e,t){return e===Kt(t)?"a client with every capability":e==="modern"?"a client of revision 2026-07-28":"a client that sends `initialize`"}function ks(e,t,n){const s=ye(
e)?e?.contract??t.contract:void 0,r=new Set(s&&(0,Be.sy)(s));return s&&{...s,resources:s.resources.filter(({uri:o})=>n.has(o)||r.has(o))}}function Ki({looks:e},{looks:t}){if(!(!ye(e?.second_session)||
!t?.second_session?.error))return Fe("sessions",`The server no longer serves a second session${wt(t.second_session)}`)}function Hi(e,t){const n=e.looks?.revisions??[e.protocol_version??[]].flat(),s=t.
looks?.revisions,r=["legacy","modern"].flatMap(i=>{const[c,u]=[Ot(i,e),Ot(i,t)],f=n.filter(l=>(0,js.oy)(l)===(i==="modern"));if(ye(c)&&u?.error)return[Fe("protocol",`The server now fails ${Ns(i,t)}${wt(
u)}`)];if(!u&&ye(t.looks?.capable)&&(ye(c)||!e.looks&&f.length>0))return[Fe("protocol",`The server no longer ${i==="modern"?"speaks revision 2026-07-28":"answers `initialize`"}${i==="modern"?"":", so \
no client from before revision 2026-07-28 can connect"}`)];const a=u&&s?f.filter(l=>!s.includes(l)):[];return a.length>0?[Fe("protocol",`The server no longer speaks ${Ts(a)}`)]:[]}),o=e.looks?.revisions?
(s??[]).filter(i=>!n.includes(i)):[];return o.length===0?r:[...r,{severity:"compatible",subject:"protocol",message:`The server now speaks ${Ts(o)}`}]}function Ts(e){return`${e.length===1?"revision":"r\
evisions"} ${e.join(", ")}`}function Ji({looks:e},{looks:t}){const[n,s]=[e?.anonymous,t?.anonymous];if(!n||!s)return[];const r=({http_status:i})=>i===401||i===403;if((r(n)||!ye(n)&&ye(e?.second_session))&&
ye(s))return[Fe("credentials","The server no longer asks for credentials: a client without any is let in")];if(r(n)&&!r(s)){const i=`The server no longer answers HTTP ${n.http_status} to a client with\
out credentials`;return[Fe("credentials",`${i}${wt(s)}`)]}return ye(n)&&(r(s)||!ye(s)&&ye(t?.second_session))?[Fe("credentials",`The server now turns away a client without credentials${wt(s)}`)]:[]}function Gi(e,t,n){
const s=new Map([...n.baseOf].map(([d,g])=>[g.case_name,d.case_name])),r=new Map;for(const d of t.servers)for(const g of d.cases)(0,N.ph)(r,g,()=>[]).push(d);const o=d=>d.name?t.servers.find(({name:g})=>g===
d.name):void 0,i=d=>Vi(d,d.cases.flatMap(g=>r.get(s.get(g)??g)??[])),c=new Map(e.servers.map(d=>[d,o(d)??i(d)])),u=new Set(c.values()),[f,...a]=e.servers.filter(d=>!c.get(d)),[l,...p]=t.servers.filter(
d=>!u.has(d));return f&&l&&a.length+p.length===0&&c.set(f,l),c}function Vi(e,t){const n=new Set(e.contract?.tools.map(({name:o})=>o)),s=new Map;for(const o of t)s.set(o,(s.get(o)??0)+1);const r=({contract:o})=>o?.
tools.filter(({name:i})=>n.has(i)).length??0;return[...s].sort(([o,i],[c,u])=>u-i||r(c)-r(o))[0]?.[0]}function Zi(e,t,n){const s=[...e].flatMap(([c,u])=>{if(!c.contract)return[];if(!u)return c.name?[Xi(
c.name)]:[];if(!u.contract)return[];const f={server:u.id,used:(0,Mn.Fs)(u,n.cases),baseUsed:(0,Mn.Fs)(c,t.cases)},a=Ms(c.contract,u.contract,f);return[...a,...zi(c,u,f,a)]}),r=new Set(n.servers.flatMap(
({name:c})=>c??[])),o=({server:c,message:u})=>`${r.has(c)?c:""}
${u}`,i=[...new Map(s.map(c=>[o(c),c])).values()];return["breaking","routing","compatible"].flatMap(c=>i.filter(({severity:u})=>u===c))}function Xi(e){const t=`The server \`${e}\` is no longer in the s\
uite, so its clients may have lost all that it offered`;return{severity:"breaking",server:e,subject:e,message:t}}function Qi(e,t,n){const s=({rule:d,level:g,subject:m})=>`${d}
${g}
${m}`,r=new Map([...e].map(([d,g])=>[d.id,g?.id])),o=new Set(t.lint.map(d=>`${r.get(d.server)}
${s(d)}`)),i=n.lint.filter(d=>!o.has(`${d.server}
${s(d)}`));if(i.length===0)return[];const c=[...t.lint,...[...e].flatMap(([d,g])=>[...(0,G.V2)(d,g??d,t.settings.lint),...ec(d,t,i.filter(({server:m})=>m===g?.id))])],u=new Set(c.map(d=>`${r.get(d.server)}\

${s(d)}`)),f=new Set(c.map(s)),a=new Set(r.values()),l=d=>a.has(d.server)?u.has(`${d.server}
${s(d)}`):f.has(s(d)),p=new Set([...e].flatMap(([d,g])=>d.contract?[]:[g?.id]));return i.filter(d=>!l(d)&&!p.has(d.server))}function ec(e,t,n){if(t.probes?.servers.some(u=>u.server===e.id&&u.left_out===
void 0))return[];const{tools:s=[],prompts:r=[],resources:o=[],resource_templates:i=[]}=e.contract??{},c=new Set([...[...s,...r].map(({name:u})=>u),...o.map(({uri:u})=>u),...i.map(({uriTemplate:u})=>u)]);
return n.filter(({rule:u,subject:f})=>(0,R.j6)(u)&&c.has(f)).map(u=>({...u,server:e.id}))}const tc=["off","warning","error"],As=(e,t)=>e[t]??G.LINT_RULES.find(({id:n})=>n===t)?.level;function xs(e,t){
const n=(s,r)=>tc.indexOf(As(s,r)??"error");return Object.keys({...e,...t}).filter(s=>n(t,s)<n(e,s))}const vt=({tool_list_budget:e})=>e??Number.POSITIVE_INFINITY;function Rs(e,t,n){const s=Object.entries(
t.settings).filter(([r])=>n.includes(r));return{...e.configured?.gate??e.settings,...Object.fromEntries(s)}}function _s(e,t,n){const[s,r]=[Rs(e,t,n),t.settings],o=xs(s.lint,r.lint),i=o.map(c=>[c,As(s.
lint,c)??"error"]);return{min_pass_rate:Math.max(s.min_pass_rate,r.min_pass_rate),lookback_runs:Math.max(s.lookback_runs,r.lookback_runs),fail_on:[...new Set([...r.fail_on,...s.fail_on])],lint:o.length>
0?{...r.lint,...Object.fromEntries(i)}:r.lint,tool_list_budget:(vt(s)<vt(r)?s:r).tool_list_budget}}function Ls(e,t){const n=e.configured?.mask??e.cases.flatMap(({volatile:r})=>r.patterns);return e.configured!==
void 0||e.cases.length>0?(t.configured?.mask??[]).filter(r=>!n.includes(r)):[]}function nc(e,t,n){const s=[...Is(Rs(e,t,n),t.settings),...sc(e,t)],r=Is(e.settings,t.settings).filter(o=>!s.includes(o));
return[...s.map(o=>({weakened:!0,message:o})),...r.map(o=>({weakened:!1,message:o}))]}function Is(e,t){const n=s=>`\`${s}\` went from ${e[s]} to ${t[s]??"none"}`;return[t.min_pass_rate<e.min_pass_rate&&
n("min_pass_rate"),t.lookback_runs<e.lookback_runs&&n("lookback_runs"),vt(t)>vt(e)&&n("tool_list_budget"),...e.fail_on.map(s=>!t.fail_on.includes(s)&&`\`fail_on\` no longer has \`${s}\``),...xs(e.lint,
t.lint).map(s=>`the lint rule \`${s}\` is now ${t.lint[s]??"at its usual level"}`)].filter(s=>s!==!1)}function sc(e,t){const n=Ls(e,t).map(a=>`the config now masks \`${a}\``),[s,r]=[e.configured,t.configured];
if(!s||!r)return n;const o=a=>!r.overridden.includes(a),i=e.servers.flatMap(({contract:a})=>a?.tools.map(({name:l})=>l)??[]),c=r.probe_skip.filter(a=>i.includes(a)&&!s.probe_skip.includes(a)),u=({cases:a})=>a.
flatMap(({steps:l})=>l).filter(l=>l.status==="pass"&&l.duration_ms>s.timeout).length,f=r.timeout>s.timeout&&o("timeout")&&u(t)>u(e);return[...n,s.probe&&!r.probe&&o("probe")&&"`probe` is now off",s.probe&&
c.length>0&&`\`probe\` now skips ${(0,z.XT)(c.map(a=>`\`${a}\``))}`,...rc(e,t),f&&`\`timeout\` went from ${s.timeout} to ${r.timeout}, and a step now needs it`].filter(a=>a!==!1)}function rc(e,{probes:t,
configured:n}){if(!t||n?.overridden.includes("sandbox"))return[];const s=t.servers.map(({server:r})=>r);return t.servers.filter(({server:r,left_out:o})=>o&&(0,E.rY)(r,s,e.probes)?.packed).map(({server:r})=>`\
\`${r}\` is no longer probed`)}function oc(e){const{baseline:t,history:n,settings:s}=e,{configured:r}=e.record,o=[...r?.overridden??[],...e.overridden??[]],i={...e.record,settings:(0,V.K$)(s)},c=t.state===
"found"?t.record:void 0,u=c?_s(c,i,o):i.settings,f=u.lint===i.settings.lint?i:{...i,lint:(0,G.BC)(i,u.lint)},a=c&&Ds(c,f,o),l=(0,bn.Au)({...e,record:f,stricter:u,comparison:a}),p=c&&a&&{base_run_id:c.
run_id,base_commit:c.commit,...a};return{record:{...f,comparison:p,gate:l},baseline:ic(t,f),comparison:a,verdict:l,history:(0,bn.K6)(f,n)}}function ic(e,t){if(e.state!=="found"||!Ht(t)||Ht(e.record))return e;
const n="The baseline has no probes, so behaviour was not compared. With `setup`, the base is built and probed.";return e.note?.includes(n)?e:{...e,note:[e.note,n].filter(Boolean).join(" ")}}const Ht=({
probes:e})=>e?.servers.some(({packed:t})=>(0,E.Uj)(t))??!1;function Ds(e,t,n=[]){const{fail_on:s}=_s(e,t,n),r=wn(e,t),o=Gi(e,t,r),i=s.includes("changed")?cc(t,r):t,c=Ur(i===t?r:wn(e,i),e,i),u=Ir(e,t),
f=({rule:l,subject:p})=>(0,R.j6)(l)&&(u??[]).some(d=>d.severity==="regression"&&d.subject===p),a=[...o].flatMap(([l,p])=>l.error!==void 0&&!l.contract&&p?.error===void 0?[l.id]:[]);return{cases:c,contract:Zi(
o,e,t),edits:[...Vr(r,c,Ls(e,t)),...nc(e,t,n)],new_lint:Qi(o,e,t).filter(l=>!f(l)),behaviour:u,...a.length>0&&{uncompared:a}}}function cc(e,{baseOf:t}){const n=e.cases.map(s=>{const{patterns:r}=(t.get(
s)??s).volatile;return{...s,volatile:{...s.volatile,patterns:r}}});return{...e,cases:n}}}),83581:((Ae,ee,v)=>{v.d(ee,{G0:()=>$,fo:()=>V,g3:()=>E});var G=v(54090),R=v(59553);function E(Z,N,W){const x=new Map,
B=new Set(Z);for(const S of W){if(B.size===0)break;const A=(0,G.$z)([...B].reverse(),S);A.delete(void 0);for(const L of N){const U=x.has(L)?void 0:A.get(S(L))?.pop();U!==void 0&&(x.set(L,U),B.delete(U))}}
return{baseOf:x,gone:[...B]}}function V({kind:Z,tool:N,input:W,client:x}){return(0,R.dj)([Z,N,W,x])}function $(Z,N){const W=new Map([Z,N].flatMap(({steps:S})=>S.map((A,L)=>[A,S[L-1]]))),x=S=>S?V(S)+(0,R.
dj)(S.expect):"",B=[...W.keys()].some(({unnamed:S})=>S);return E(Z.steps,N.steps,[({step_id:S,unnamed:A})=>A?void 0:S,S=>x(S)+x(W.get(S)),x,V,({kind:S,tool:A,expect:L})=>B?(0,R.dj)([S,A,L]):void 0,({kind:S,
tool:A,unnamed:L})=>L?`${S} ${A}`:void 0])}}),67098:((Ae,ee,v)=>{v.d(ee,{b:()=>me});var G=v(15382),R=v(40848),E=v(78552),V=v(14285),$=v(67637),Z=v(65328),N=v(70289),W=v(59553);const x=2,B=1e3,S=({size:w})=>w===
void 0;function A(w,O){const j=[...new Set([...w.volatile.patterns,...O.volatile.patterns])];return[{...w.volatile,patterns:j,also_at:O.volatile.at},{...O.volatile,patterns:j,also_at:w.volatile.at}]}function L(w,O,[
j,T]){const Y=w.hidden_words!==void 0&&w.hidden_words===O.hidden_words;return(ie,se)=>{if(ie===se)return"";const I=(0,N.Zp)((0,Z.wj)(ie),j),P=(0,N.Zp)((0,Z.wj)(se),T);return Y?(0,R.N)(I,P):S(w)?(0,R.N)(
(0,$.er)(I,P,$.vE),(0,$.er)(P,I)):(0,R.N)((0,$.er)(I,P),w.hidden_words===void 0?P:(0,$.er)(P,I))}}function U(w,O,j){const T=L(w,O,j),Y=w.truncated||O.truncated?Q(w,O,T):K(w,O,T);return Y&&[...je(w,O),
Y].join(`
`)}function K(w,O,j){const T=S(w)!==S(O),Y=({structured:P=""})=>T?(0,W.yO)(P,ae=>String(Number(ae))):P,ie=P=>P.output===P.structured?Y(P):P.output,se=j(w.output,O.output)&&j(ie(w),ie(O));if(se)return se;
const I=j(Y(w),Y(O));return I&&`@@ structuredContent @@
${I}`}function Q(w,O,j){const T=[w,O].some(({truncated:q})=>q&&!q.exact_sha256),Y=({truncated:q})=>T?q?.stable_sha256:q?.exact_sha256;if(!T&&w.truncated?.sha256===O.truncated?.sha256&&!w.structured&&!O.
structured||Y(w)===Y(O))return"";const se=[w,O].map(({truncated:q,output:ve})=>q?.stable_start??ve),[I="",P=""]=T?ue(se):se,ae=q=>`${we(q)} bytes${q.truncated?`, sha256 ${Y(q)?.slice(0,16)}`:""}`;return j(
I,P)||["@@ the change is past the part that the record keeps @@",`-${ae(w)}`,`+${ae(O)}`].join(`
`)}function ue(w){const O=w.map(T=>(0,V.sq)(T).replace(/"(<timestamp>|-?\d{16,})"/g,"$1").split(`
`)),j=Math.min(...O.map(({length:T})=>T-1));return O.map(T=>T.slice(0,j||1).join(`
`))}function we({size:w,truncated:O,output:j,structured:T=""}){return w??Math.max(O?.bytes??Buffer.byteLength(j),Buffer.byteLength(T))}function je(w,O){const[j,T]=[we(w),we(O)];return Math.max(j,T)>=Math.
min(j,T)*x&&Math.abs(T-j)>=B?[`@@ the result ${T>j?"grew":"shrank"} from ${C(j)} to ${C(T)} @@`]:[]}function C(w){const O=j=>Number(j.toFixed(j<10?1:0));return w<1e3?`${w} bytes`:w<1e6?`${O(w/1e3)} kB`:
`${O(w/1e6)} MB`}var D=v(83581),J=v(73811),X=v(50110);const Oe=10;function xe(w,O,[j,T]){if(!w||!O)return"";const Y=pe(O,T),{baseOf:ie,gone:se}=(0,D.g3)(pe(w,j),Y,[({text:q})=>q,({line:q})=>q]),I=[...se.
map(({text:q})=>(0,R.N)(q,"")),...Y.map(q=>{const ve=(0,R.N)(ie.get(q)?.text??"",q.text);return!ve||/^[ +]\S/.test(ve)?ve:` ${q.line}
${ve}`})].filter(Boolean);if(I.length===0)return"";const P=I.length-Oe,ae=P>0?[`@@ ${(0,X.U9)(P,"more request")} @@`]:[];return["@@ upstream requests @@",...I.slice(0,Oe),...ae].join(`
`)}function pe(w,O){return w.map(T=>(0,J.Ko)([T],O)).sort().map(T=>({line:T.split(`
`,1)[0],text:T}))}const He=3,St=500;function me(w,O){const{baseOf:j,gone:T}=(0,D.G0)(w,O),Y=O.steps.map(I=>{const P=j.get(I);if(!P)return{step_id:I.step_id,change:"new"};const ae=bt(P,I,w,O);return{step_id:I.
step_id,change:tt(P,I,ae),diff:ae,latency:nt(P,I)}}),ie=I=>O.steps[I]?.status==="skip",se=Y.some(({change:I},P)=>I==="regression"&&!ie(P));return[...Re(w,O),...Y.filter(({change:I,latency:P},ae)=>(I!==
"unchanged"||P)&&!(se&&ie(ae))),...T.map(({step_id:I})=>({step_id:I,change:"removed"}))]}function Re(w,O){const j=ke(()=>xe(w.requests,O.requests,A(w,O)));return j?[{step_id:"(start)",change:"changed",
diff:j}]:[]}function ke(w,O=()=>""){try{return w()}catch(j){return`@@ not masked: ${(0,E.bD)(j)} @@
${O()}`}}function bt(w,O,j,T){if(w.status==="fail"&&O.status==="error")return(0,R.N)(w.output,O.error??"");if(!Je(w)||!Je(O))return;const Y=A(j,T);return[ke(()=>xe(w.requests,O.requests,Y)),ke(()=>U(w,
O,Y),()=>(0,R.N)(w.output,O.output))].filter(Boolean).join(`
@@ output @@
`)||void 0}function Je({status:w,output:O}){return w==="pass"||w==="fail"||O!==""}function tt(w,O,j){return w.status==="pass"&&O.status!=="pass"?"regression":(0,G.DI)(w)&&O.status==="pass"?"fixed":j&&
O.kind!=="say"?"changed":"unchanged"}function nt(w,O){if(w.status!=="pass"||O.status!=="pass"||O.kind==="say")return;const[j,T]=[Math.min(w.duration_ms,O.duration_ms),Math.max(w.duration_ms,O.duration_ms)];
return T>=j*He&&T-j>=St?{base_ms:w.duration_ms,head_ms:O.duration_ms}:void 0}})};

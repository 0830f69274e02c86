"use strict";exports.id=6458,exports.ids=[6458],exports.modules={52396:((Te,ee,w)=>{w.d(ee,{S_:()=>X,cK:()=>V,pg:()=>N,sy:()=>y});var G=w(78552),_=w(59553);const E=({_meta:q})=>(0,_.D7)(q?.ui);function V(q){const R={
"MCP Apps":E(q).resourceUri??q._meta?.["ui/resourceUri"],"Apps SDK":q._meta?.["openai/outputTemplate"]};return new Map(Object.entries(R).flatMap(([z,b])=>typeof b=="string"?[[z,b]]:[]))}function y({tools:q}){
return[...new Set(q.flatMap(R=>[...V(R).values()]))]}function X(q,R){const{visibility:z}=E(R);return q==="model"&&R._meta?.["openai/visibility"]==="private"?!1:!Array.isArray(z)||z.includes(q)}function N(q,R){
const z=async b=>{const{contents:T}=await R(b),[I]=(0,_.Of)(T);if(!(0,_.OW)(I))return{uri:b,error:"it has no contents"};const{mimeType:U,_meta:H}=I;return{uri:b,...typeof U=="string"&&{mimeType:U},...(0,_.
OW)(H)&&{_meta:H}}};return Promise.all(y(q).map(b=>z(b).catch(T=>({uri:b,error:(0,G.bD)(T)}))))}}),96639:((Te,ee,w)=>{w.d(ee,{$z:()=>V,Po:()=>q,V2:()=>y,zO:()=>N});var G=w(67637),_=w(54090),E=w(28139);
const V=b=>(0,E.s)(b).slice(0,2),y=b=>b==="enum"||b==="const",X=b=>b.slice(-2).join(`
`);function N(b,T,I=[]){if(typeof b=="string")return T(b,I);if(Array.isArray(b))return b.map(H=>N(H,T,I));if(typeof b!="object"||b===null)return b;const U=Object.entries(b).map(([H,Q])=>[H,N(Q,T,[...I,
H])]);return Object.fromEntries(U)}function q(b,T){const[I,U]=[z(b),z(T)];return[R(b,I,U,T.hidden_values),R(T,U,I,b.hidden_values)]}function R(b,T,I,U){const H=new Map;for(const[Q,ue]of I){const we=y(
Q.split(`
`).at(-1))?U:void 0,je=[...ue].filter(D=>D.includes(G.RG)),F=je.length>0?[...T.get(Q)??[]].filter(D=>!ue.has(D)):[];for(const D of je.filter(J=>!T.get(Q)?.has(J))){const J=we?F.filter(Z=>we.includes(V(
Z))&&(0,G.er)(Z,D,G.vE)===D):F.filter(Z=>(0,G.er)(Z,D)===D).slice(0,1);for(const Z of J)H.set(`${Q}
${Z}`,D)}}return H.size===0?b:N(b,(Q,ue)=>H.get(`${X(ue)}
${Q}`)??Q)}function z(b){const T=new Map,I=[[b,[]]];for(const[U,H]of I)if(typeof U=="string"&&(0,_.ph)(T,X(H),()=>new Set).add(U),!(typeof U!="object"||U===null))for(const[Q,ue]of Object.entries(U))I.
push([ue,Array.isArray(U)?H:[...H.slice(-1),Q]]);return T}}),5033:((Te,ee,w)=>{w.d(ee,{F:()=>G});function G(_,E){if(Number.isInteger(_)&&Number.isInteger(E))return _%E===0;const V=_/E;return Number.isFinite(
V)?Math.abs(V-Math.round(V))<=Math.abs(V)*Number.EPSILON:_%E===0}}),50500:((Te,ee,w)=>{w.d(ee,{E:()=>G});function G(_,E){try{return new RegExp(_,E)}catch{return new RegExp(_)}}}),45107:((Te,ee,w)=>{w.
d(ee,{$O:()=>H,Dj:()=>I,F1:()=>N,Uj:()=>R,dv:()=>q,gq:()=>je,k9:()=>z,q5:()=>V,rY:()=>U});var G=w(28139),_=w(59553);const E=4,V=" (unzipped)",y=400*1024*1024,X=()=>process.getBuiltinModule("node:zlib");
function N(F){return(0,G.s)(JSON.stringify(F))}function q(F){const{brotliCompressSync:D,constants:J}=X(),Z={[J.BROTLI_PARAM_QUALITY]:5,[J.BROTLI_PARAM_LGWIN]:24};return D(JSON.stringify({version:E,...F}),
{params:Z}).toString("base64")}function R(F){if(F!==void 0)try{const D=X().brotliDecompressSync(Buffer.from(F,"base64"),{maxOutputLength:y}),J=(0,_.qF)(D.toString());return(0,_.OW)(J)&&J.version===E?J:
void 0}catch{return}}function z(F){if(!/^\s*\{/.test(F))return T.test(F.slice(0,200));const{error:D,ok:J,success:Z,status:Oe}=(0,_.D7)(F.length<b?(0,_.qF)(F):void 0);return!!D||J===!1||Z===!1||/^(?:error|failed)$/i.
test(String(Oe))}const b=2e4,T=/^\W*(?:(?:\w+ ){0,3}\w*(?:error|exception)\b(?!")|(?:\w+ ){0,3}failed\b|an? (?:\w+ )?error|unable to|could ?n[o']t|cannot|invalid|unknown tool)/i;function I({outcome:F,
output:D}){return F==="ok"&&!z(D)}function U(F,D,J){const Z=J?.servers??[],Oe=Z.filter(({server:pe})=>!D.includes(pe)),xe=D.filter(pe=>!Z.some(({server:He})=>He===pe));return Z.find(({server:pe})=>pe===
F)??(Oe.length===1&&xe.length===1?Oe[0]:void 0)}const H={outcome:"skipped",output:"",requests:[],files:{},credentials:[],ms:0},Q=/\b(?:not (?:be )?found|does ?n[o']t exist)\b|"status":\s*"\w*not_?found"|找不到|見つかりません/i,
ue=/"(?:result|status)":\s*"error"|"success":\s*false|is not valid JSON|Invalid Date|Cannot read properties of|\n#+ (?:\w+ )?error\n|^\W*[^\n{"]{0,30}(?:[錯错][誤误]|失[敗败]|エラー|오류|\berreur\b|\bfehler\b)/i,
we=300;function je(F){const{output:D}=F,J=D.length<we&&Q.test(D)||ue.test(D.slice(0,120));return I(F)&&!J}}),36458:((Te,ee,w)=>{w.r(ee),w.d(ee,{compareRuns:()=>Fs,decideOutcome:()=>hc,isProbed:()=>Vt});
var G=w(88671),_=w(61565),E=w(45107),V=w(72932),y=w(59553),X=w(70289),N=w(54090),q=w(73811),R=w(83581),z=w(61318);const b="(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}",T=String.raw`20(?:2[3-9]|[3-9]\d)`,
I=String.raw`[T_-]?\d\d[-_]?\d\d(?:[-_]?\d\d[\d.-]*)?Z?(?![:\d])`,U=new RegExp([String.raw`(?<!\d)${T}[-/._]?[01]\d[-/._]?[0-3]\d(?:${I}|T|(?!\d))`,String.raw`(?<!\d)${T}[-/](?:W\d\d?|Q\d|\d\d?(?:/\d\d?)?)(?!\d)`,
String.raw`\b${T}(?:, \d{1,6}){2,6}\b`,String.raw`\b\d\d?[-/.]\d\d?[-/.]${T}\b`,String.raw`\b(?:${b}\.? {1,2}\d\d?(?:st|nd|rd|th)?|\d\d?[ -]${b})\b(?!.{0,18}\b20(?:[01]\d|2[0-2])\b)`].join("|"),"g"),H=String.
raw`(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?(?:\s?[AP]M|Z)?`,Q="[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",ue=String.raw`(?:1[7-9]|[23]\d)\d{8}(?:\d{3})?(?:\.\d+)?`,we=new RegExp(String.raw`<\w+>|${Q}|\d{4}-\d\d-\d\d|T(?=\d\d:)|${H}|\d+\.\d+|\d+(?=[mµun]?s\b)|[\p{L}\p{N}]+|\s+|.`,
"gu"),je=new RegExp(`^${ue}$`),F=new RegExp(`^${H}$`),D=new RegExp(String.raw`^(?:${Q}|(?=.*\d)(?:(?=.*[a-f])[0-9a-f]{7,}|\w{16,})|${ue}|0x[0-9a-f]{8,})$`),J=new RegExp(`^(?:${T}|${b})$`),Z=/^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3}day)?$/,
Oe=/^\d+(?:\.\d+)?$/,xe=/^\s?(?:[mµun]s|milli|s\b|secs?\b|seconds?\b)/,pe=/elapsed|took|latency|duration|(?:^|[\W_])ms(?:$|[\W_])|time\W*$/i,He=/uptime|(?:^|[\W_])(?:age|ago|pid|rss|heap\w*|inode|freemem)(?:$|[\W_])|(?:mem(?:ory)?|disk|cpu)_(?:us[ae]|free|total|load)|(?:free|used|total)_(?:mem|disk|space)/i,
St=/(?:^|[\W_])(?:id|sha|hash|commit|index|etag)(?:$|[\W_])/i,me=6e4,Re=60*me,ke=12*Re,bt=[[/^\s?(?:m\b|min)/,/(?:^|[ _])minutes?(?:$|[ _])/i,me],[/^\s?(?:h\b|hour)/,/(?:^|[ _])hours?(?:$|[ _])/i,Re],
[/^\s?(?:[dwy]\b|day|week|month|year)/,/days|week|(?:^|[ _])(?:year|month|day)s?(?:$|[ _])/i,24*Re],[/^$./,/(?:^|[ _])seconds?(?:$|[ _])/i,1e3]],Je=5*me,nt=10,st=6,O=300;function v(e,t=!1){const n=s=>`${t&&
/^\d{4}-\d\d-\d\d/.exec(s)?.[0]||"<date>"} `;return e.replace(U,n).match(we)??[]}function j(e){const t=n=>D.test(n)?"<id>":F.test(n)&&!ve(n)?"<time>":n;return v(e).map(t).join("")}const A=e=>j(e).replace(
/\b\d{7,}\b/g,"<id>");function Y(e,t){return e===t?j(e):se(v(j(e)),v(j(t))).map(({shared:s,before:r,after:o})=>s.join("")+(r.length+o.length?"<varies>":"")).join("")}function ie(e,t,n,s){if(e===t)return[];
const r=s.isSent&&s.isSameQuarter,o=se(v(e,r),v(t,r));let i="";const c=o.flatMap((u,f)=>{i=u.shared.findLast(p=>new RegExp("^\\p{L}+$","u").test(p))??i;const a={before:u.before.join(""),after:u.after.
join(""),label:i,lead:u.shared.slice(-st).join(""),trail:o[f+1]?.shared.slice(0,st).join("")??""};return u.before.length===u.after.length&&u.before.every((p,d)=>P(p,u.after[d]??"",a,n,s))?[]:[a]});return e.
endsWith("\u2026")&&t.endsWith("\u2026")?c.filter(({trail:u})=>u.length>1):c}function se(e,t){const n=(0,N.Oy)(e,t),s=(0,N.Oy)(e.slice(n).reverse(),t.slice(n).reverse()),[r=[],o=[]]=[e,t].map(u=>u.slice(
n,u.length-s)),i=(0,z.E)(r,o,{maxEditLength:O})??[{value:r,removed:!0,added:!1},{value:o,removed:!1,added:!0}],c=[{shared:e.slice(0,n),before:[],after:[]}];for(const u of i){const f=c.at(-1);u.removed?
f.before=u.value:u.added?f.after=u.value:c.push({shared:u.value,before:[],after:[]})}return[...c,{shared:e.slice(e.length-s),before:[],after:[]}]}function P(e,t,n,s,r){const{elapsed:o,given:i}=r;if(e===
t)return!0;if(Z.test(e)&&Z.test(t))return e.endsWith("day")===t.endsWith("day")&&!(r.isSameQuarter&&/week/i.test(s+n.label));if(J.test(e)&&J.test(t))return!0;if(F.test(e)&&F.test(t))return!ve(e)||!ve(
t)||Ws(e,t,o??0);const c=`${s} ${n.label}`.trim().replace(/(?<=[a-z])(?=[A-Z])/g,"_"),u=(l,p)=>D.test(l)||/^\d{7,}$/.test(l)&&(/[a-f]/.test(p)||St.test(c));if(je.test(e)&&je.test(t))return!i.includes(
e)&&C(e,t,r);if(u(e,t)&&u(t,e))return!i.includes(e);if(!Oe.test(e)||!Oe.test(t)||o===void 0)return!1;const f=Math.min(Number(e),Number(t));if(xe.test(n.trail)&&f<nt)return!0;if(new RegExp(String.raw`(?<![\w.:-])${e}(?![\w.:-])`).
test(i)&&Number(e)>1)return!1;if(He.test(c)||/^\D{0,10}\bago\b/.test(n.trail)||pe.test(c)&&f<nt)return!0;const a=xe.test(n.trail)||pe.test(c)?1e3:bt.find(([l,p])=>l.test(n.trail)||p.test(c))?.[2];return a!==
void 0&&ae(Number(e),Number(t),a,r)||qs(Number(e),Number(t),o)}function C(e,t,{isSent:n,isSameQuarter:s}){const[r="",o=""]=[e,t].map(c=>c.replace(/\..*/,"")),i=Math.abs(Number(r.slice(0,10))-Number(o.
slice(0,10)))*1e3;return r.length===o.length&&!(n&&s&&i>Re/2)}function ae(e,t,n,{elapsed:s=0,isSameQuarter:r}){if(r&&n>=Re)return Math.abs(e-t)<.3;const o=(Math.abs(s)+Je)/n+1;return Math.min(Math.abs(
e-t),e,t)<=o}function B(e){const[,t,n,s="0"]=F.exec(e)??[];return(Number(t)*60+Number(n))*me+Number(s.replace(",","."))*1e3}const ve=e=>B(e)%(15*me)===0;function Ws(e,t,n){const s=Math.abs(B(t)-B(e)-n)%
ke,r=Math.abs(n)>10*me?61*me:10*me;return Math.min(s,ke-s)<r}function qs(e,t,n){const s=Math.abs(n)/(730*ke);return e>1e7&&Math.abs(t-e)<=e*(s+Je/(730*ke))||e>1e3&&Math.abs(n)>10*me&&Math.abs(t-e)<=1+
e*s}const Xt=/\\u[\da-f]{4}/i;function rt(e,t,n){if(e.outcome==="skipped"||t.outcome==="skipped")return[];const s=(f,a,l,p)=>jt(l,p,[],{...n,isSent:f==="request"}).map(d=>({...d,part:f,of:a})),r=({outcome:f})=>f!==
"crash"&&f!=="hang",o=s("outcome","",e.outcome,t.outcome);if(!r(e)||!r(t))return o;const i=Mt(e.requests,t.requests,[f=>JSON.stringify(f),({method:f,url:a})=>f+a,he,()=>""]),c=Mt(Object.keys(e.files),
Object.keys(t.files),[String,A]),u=t.credentials.filter(f=>!e.credentials.includes(f));return[...o,...u.flatMap(f=>s("credential",f,void 0,f)),...i.flatMap(([f,a])=>s("request",he(f??a),f&&ot(f),a&&ot(
a))),...c.flatMap(([f,a])=>s("file",A(f??a??""),f&&e.files[f],a&&t.files[a])),...e.output===t.output?[]:Us(e.output,t.output,s),...e.structured===t.structured?[]:s("structured","",(0,y.qF)(e.structured??
""),(0,y.qF)(t.structured??""))]}function Us(e,t,n){const[s,r]=[Zt(e),Zt(t)];if(!s||!r)return n("result","",e,t);const o=[...n("result","prose",s.prose,r.prose),...n("result","",s.data,r.data)];return o.
length===0&&Xt.test(e)!==Xt.test(t)?n("result","",e,t):o}function Zt(e){const t=e.search(/[{[]/),n=Math.max(e.lastIndexOf("}"),e.lastIndexOf("]"))+1,s=t<0?void 0:(0,y.qF)(e.slice(t,n));return s===void 0?
void 0:{prose:e.slice(0,t)+e.slice(n),data:s}}function he({method:e,url:t}){return`${e} ${j(Ge(t).path)}`}function Ge(e){const[,t="",n="",s=""]=/^(?:\w+:\/\/)?([^/?]*)([^?]*)\??(.*)$/s.exec(e)??[];return{
host:t,path:n,query:s}}function ot({method:e,url:t,headers:n,body:s,form:r}){const{host:o,path:i,query:c}=Ge(t),u=r?Qt(r):s&&((0,y.qF)(s)??s),f=Qt((0,q.Pf)(new URLSearchParams(c)));return{method:e,host:o,
path:i,query:f,headers:n,...u&&{body:u}}}function Qt(e){return Object.fromEntries(Object.entries(e).map(([t,n])=>[t,n.length>1?n:n[0]??""]))}function Mt(e,t,n){const{baseOf:s,gone:r}=(0,R.g3)(e,t,n);return[
...t.map(o=>[s.get(o),o]),...r.map(o=>[o,void 0])]}function qe(e){return e===null?"null":Array.isArray(e)?"array":typeof e}function jt(e,t,n,s){if(e===t)return[];const r=(o,i=e??"",c=t??"")=>({kind:o,
path:n,before:(0,y.e1)(i),after:(0,y.e1)(c),values:[e,t]});if(e===void 0||t===void 0)return[r(e===void 0?"added":"lost")];if(qe(e)!==qe(t))return[r("retyped",e,t)];if(Array.isArray(e)&&Array.isArray(t)){
const o=e.slice(0,t.length).flatMap((i,c)=>jt(i,t[c],[...n,c],s));return e.length===t.length?o:[r("resized",e.length,t.length),...o]}return(0,y.OW)(e)&&(0,y.OW)(t)?Mt(Object.keys(e),Object.keys(t),[String,
A]).flatMap(([o,i])=>jt(o===void 0?o:e[o],i===void 0?i:t[i],[...n,o??i??""],s)):ie((0,y.e1)(e),(0,y.e1)(t),String(n.at(-1)??""),s).map(o=>({...r("changed"),...o}))}function fe(e){return e.map(t=>typeof t==
"number"?"[]":`.${A(t)}`).join("").replace(/^\./,"")}const en=6,Ys=15*6e4;function Bs(e,t,n,s){const r=(n[0]?.at??0)-(t[0]?.at??0),o=[...t,...n].flatMap(({at:m,until:g})=>[m,g??Number.NaN]),i=new Set(
o.map(m=>Math.floor(m/Ys))).size===1,c=t[0]?.machine!==n[0]?.machine,u=(m,g)=>[0,1].map($=>zs(m[$]?.seen[g]??E.$O,s)),f=new Map,a=m=>(0,N.ph)(f,m,()=>new Set),l=e.map((m,g)=>{const[$,S]=[u(t,g),u(n,g)],
k=JSON.stringify(m.input)+m.exchanges.map(({body:W})=>W).join();for(const[W,ne]of[$,S]){const Ne=rt(W,ne,{isSameQuarter:i,given:k});for(const Me of W.outcome===ne.outcome?Ne:Ne.slice(0,1))Et(Me)?a("").
add(Me.of):a(m.subject).add(Nt(Me))}const x=c&&Ks(m,$[0],S[0])?[]:rt($[0],S[0],{elapsed:r,isSameQuarter:i,given:k}),L=new Set(x.length?rt($[1],S[1],{elapsed:r,isSameQuarter:i,given:k}).map(tn):[]);return{
index:g,call:m,base:$,head:S,differences:x.filter(W=>L.has(tn(W)))}}),p=m=>l.slice(Math.max(0,m-en),m+en+1),d=(m,{call:g,index:$,base:S})=>{if(m.part==="outcome"&&m.before==="hang")return!1;const k=m.
part==="outcome"&&[m.before,m.after].includes("crash"),x=m.after==="crash"?"base":"head";return k?!p($).some(L=>L[x][0].outcome==="crash"&&L.differences.length>0):m.part==="outcome"&&m.after!=="error"&&
m.after!=="ok"?!0:Hs(m,S[0])||m.of&&a("").has(m.of)?!1:!a(g.subject).has(Nt(m))&&!h(m,$)},h=(m,g)=>Et(m)&&p(g).some($=>$.call.subject!==e[g]?.subject&&$.differences.some(S=>Et(S)&&S.of===m.of&&S.kind!==
m.kind));return l.map(m=>{const g=m.differences.filter(S=>d(S,m)),$=m.base[0].outcome!==m.head[0].outcome&&g[0]?.part!=="outcome";return{...m,differences:$?[]:g}})}function zs(e,t){if(t.length===0)return e;
const{outcome:n,...s}=e;return{outcome:n,...(0,y.to)(s,r=>(0,X.cM)(r,t))}}function Ks({input:e,writes:t},n,s){const r=({output:i})=>j(i).split(/[\s,[\]{}│├└─]+/).sort().join();return!t&&n.requests.
length===0&&/\w\.[a-z]{2,4}\b/.test(n.output)&&!/sort|order/i.test(Object.keys(e).join())&&r(n)===r(s)}function Hs({part:e,path:t,label:n,before:s,after:r},{output:o}){const i=/size|length|bytes|chars|tokens|percent/i.
test(`${t.at(-1)} ${n}`),c=[s,r].every(u=>/^[\d.]+$/.test(u));return(e==="result"||e==="structured")&&i&&c&&o.includes("<cwd>")}function Et({part:e,path:t,kind:n}){return(e==="request"||e==="file")&&t.
length===0&&(n==="lost"||n==="added")}function Nt({part:e,path:t,label:n=""}){return`${e} ${fe(t)} ${n}`}function tn(e){const{of:t,kind:n,before:s,after:r}=e;return[Nt(e),t,n,...n==="changed"||n==="re\
sized"?[s,r].map(j):[]].join(`
`)}var M=w(31746),re=w(34384),K=w(50110);const Js=4,it=60,te=e=>(0,M.aY)((0,K.$Q)((0,y.e1)(e??"").replace(/\s+/g," ").replaceAll("`","'"),it)||'""');function nn(e,t){const[n="",s=""]=[e,t].map(i=>(0,y.
e1)(i??"").replace(/\s+/g," ")),r=Math.max(n.length,s.length)>it?(0,N.Oy)(n,s)-it/3:0,o=r>0?n.lastIndexOf(" ",r)+1||r:0;return[n,s].map(i=>te(o>0?`\u2026${i.slice(o)}`:i))}const de=({differences:e},...t)=>e.
find(({part:n})=>t.includes(n)),Gs=e=>{const t=de(e,"request");if(!t)return;const[n=0,s=0]=[e.base,e.head].map(([{requests:i}])=>i.filter(c=>he(c)===t.of).length),r=e.differences.find(({part:i,kind:c,
before:u})=>i==="request"&&c==="lost"&&u===t.after);return t.kind==="added"&&t.path.length>1&&r?[`now sends ${(0,M.aY)(fe(t.path.slice(1)))} in place of ${(0,M.aY)(fe(r.path.slice(1)))}`,r]:[t.path.length===
0&&n>0&&s>0?`now sends ${(0,M.aY)(t.of)} ${(0,K.U9)(s,"time")}, not ${n}`:sn(t),t]};function sn({of:e,path:t,kind:n,values:[s,r]}){const[o,...i]=t;if(o===void 0)return`${n==="lost"?"no longer sends":"\
now also sends"} ${(0,M.aY)(e)}`;const[c,u]=nn(s,r);if(o==="method"||o==="host"||o==="path")return`now sends its request ${o==="method"?"as":"to"} ${u}, not ${c}`;const f=i.length>0?`${o==="headers"?"\
the header ":""}${(0,M.aY)(fe(i))}`:"its body";return n==="lost"?`no longer sends ${f}${on(s)}`:`now sends ${f} as ${u}${n==="added"?"":`, not ${c}`}`}const rn=e=>e===""||e===0||e==="0",on=e=>rn(e)?` \
when it is ${te(e)}`:"",Vs=[Gs,e=>{const t=de(e,"outcome");if(!t)return;const{output:n,outcome:s}=e.head[0];return s==="ok"?[`now ${(0,E.k9)(n)?"leaves an error unmarked":"succeeds"} where it failed w\
ith ${te(e.base[0].output)}`,t]:[s==="hang"?"now takes too long":`now gives an error: ${te(n)}`,t]},e=>{const t=de(e,"file");return t?[`${{lost:"no longer changes",added:"now also changes"}[t.kind]??"\
now writes something else to"} ${(0,M.aY)(t.of.replace("{{tmp}}/",""))}`,t]:void 0},e=>{const t=de(e,"result","structured");if(!t)return;const{kind:n,path:s,before:r,after:o,values:i,part:c,lead:u="",
trail:f=""}=t,[a=[],l=[]]=[e.base,e.head].map(([{output:m}])=>j(m).split(/,?\n/));if(c==="result"&&a.join()!==l.join()&&a.sort().join()===l.sort().join())return["now answers in another order",t];const p=(0,M.
aY)(fe(s)||(c==="structured"?"structuredContent":"its list"));if(e.head[0].outcome==="error"&&(s.length>0||n!=="changed"))return[`now gives another error: ${te(e.head[0].output)}`,t];if(n==="added")return[
`now also returns ${p}`,t];if(n==="resized")return[`now returns ${(0,K.U9)(Number(o),"item")}${s.length>0?` in ${p}`:""}, not ${r}`,t];if(n==="lost")return[`now returns ${p} for other items`,t];if(s.length>
0&&i.every(m=>(0,y.e1)(m).length<=it))return[`now returns ${p} as ${te(i[1])}, not ${te(i[0])}`,t];const d=e.head[0].outcome==="error"?"error":"answer";if(e.differences.filter(m=>m.part===c).length>3||
!/[\p{L}\p{N}]/u.test(r+o)){const[m,g]=nn(...i.map($=>j((0,y.e1)($??""))));return[m===g?`now spaces its ${d} in another way`:`now says ${g} in its ${d}, not ${m}`,t]}const h=m=>te(`${u.split(`
`).at(-1)}${m}${f.split(`
`)[0]}`.replace(/^[\s,.;:]+|\s+$/g,""));return Math.max(r.length,o.length)<Js?[`now says ${h(o)} in its ${d}, not ${h(r)}`,t]:!r.trim()||!o.trim()?[`${o.trim()?"now adds":"now leaves"} ${te(o.trim()||
r.trim())} ${o.trim()?"to":"out of"} its ${d}`,t]:[`now says ${te(o)} in its ${d}, not ${te(r)}`,t]}],Xs=/invalid|not (?:a )?valid|must|may not|can(?:no|')t (?!read|destructure)|not allowed|required|did not resolve|denied/i;
function Zs({call:e,head:[t]},{calls:n}){const s=n.find(r=>r.call.subject===e.subject&&(0,E.Dj)(r.base[0]));return e.isGuess===!0&&t.requests.length===0&&Xs.test(t.output)&&s!==void 0&&(0,E.Dj)(s.head[0])}
const cn=(e,{calls:t,fitted:n})=>{const s=({base:p,head:d})=>(0,E.Dj)(p[0])&&!(0,E.Dj)(d[0])&&d[0].outcome!=="crash",r=de(e,"outcome","result");if(!r||!s(e))return;const{subject:o,isEdge:i}=e.call,c=i?
t.find(p=>p.call.subject===o&&!p.call.isEdge&&s(p)):e,u=n.findLast(p=>p.subject===o&&(0,y.Vk)(p.input,c?.call.input)),[f,a]=[un(c?.call),un(u)],l=[...a].find(p=>!f.has(p));return l&&f.size>0&&[...f].every(
p=>a.has(p))?[`now needs ${(0,M.aY)(l)} in its upstream's reply`,r]:void 0};function un(e){return new Set(e?.exchanges.flatMap(({body:t})=>(0,re.Nh)((0,y.qF)(t)).map(([n])=>fe(n))))}const Qs=e=>{const{
call:t,base:n,head:s}=e,r=de(e,"outcome","result");return r&&t.oddity&&(0,E.Dj)(n[0])&&!(0,E.Dj)(s[0])?[`now fails when its upstream answers with ${te(t.oddity)}: ${te(s[0].output)}`,r]:void 0},er=(e,t)=>{
const{call:n,base:s,head:r}=e,[o,i]=[s[0],r[0]],c=de(e,"outcome")??de(e,"result");if(!c)return;const u=n.failure?` when its upstream answers ${n.failure}`:"";if(i.outcome==="crash")return[`now crashes\
 the server${u}`,c];if(i.outcome==="hang")return n.failure?void 0:["now hangs",c];if(!(0,E.Dj)(o)||(0,E.Dj)(i)||n.failure||n.oddity||cn(e,t))return;if(i.outcome==="invalid")return[`now breaks its ${(0,M.
aY)("outputSchema")}: ${te(i.violation)}`,c];if(Zs(e,t))return;const f=new Set(o.requests.map(he));if(!i.requests.some(a=>!f.has(he(a))))return[`now fails where it worked: ${te(i.output)}`,c]},tr=e=>{
const{call:t,base:n,head:s}=e,r=de(e,"outcome")??de(e,"result"),o=n[0].outcome==="error"?s[0].outcome==="ok":(0,E.k9)(n[0].output)&&(0,E.Dj)(s[0]);return t.failure&&o&&r&&s[0].requests.length>=Math.max(
1,t.exchanges.findIndex(({status:i})=>i>=400)+1)?[`now reports success when its upstream answers ${t.failure}`,r]:void 0},nr=(e,{calls:t})=>{const n=r=>r!=="result"&&t.some(({base:o})=>o[0].credentials.
includes(r)),s=e.differences.find(({part:r,of:o})=>r==="credential"&&!n(o));if(s)return[s.of==="result"?"now puts a credential in its result":`now sends a credential to ${(0,M.aY)(s.of)}`,s]},sr=(e,{readOnly:t})=>{
const{call:n,base:s,head:r}=e,o=({files:u,requests:f})=>[...Object.keys(u),...f.filter(({method:a})=>["PUT","PATCH","DELETE"].includes(a)).map(he)],[i]=o(r[0]),c=de(e,"file","request");if(!(!t.has(n.subject)||
!i||!c||o(s[0]).length>0))return[`is marked read-only, and now writes: ${te(i)}`,c]},an=({kind:e,after:t})=>e==="lost"||/^(?:undefined|None|null)$/.test(t),rr=({call:e,base:t,head:n,differences:s})=>{
const r=l=>(0,re.Nh)(l).flatMap(([p,d])=>typeof d=="object"||d===""?[]:[[fe(p),String(d)]]);if(n[0].requests.length===0)return;const o=s.flatMap(({part:l,values:p})=>l==="request"?r(p[1]??null):[]);for(const l of s){
const{part:p,kind:d,path:h,values:m}=l;if(p!=="request"||h.length===0||!an(l))continue;const g=d==="lost"?r(m[0]??null).map(([,L])=>L):[l.before],$=L=>String(L).toLowerCase().replace(/[^a-z]/g,""),S=r(
e.input),k=L=>/^(?:true|false|\d)$/.test(L)||new Set(S.filter(([,W])=>W===L).map(([W])=>W)).size>1,x=S.find(([L,W])=>g.includes(W)&&(!k(W)||$(L).endsWith($(h.at(-1))))&&!o.some(([,ne])=>ne.includes(W)));
if(x)return[`no longer sends ${(0,M.aY)(x[0].replace(/\[\]$/,""))}${on(m[0])}`,l]}const i=r(e.input).find(([l])=>l===e.varies?.argument)?.[1]??"",[c,u]=[t,n].map(([{requests:l}])=>JSON.stringify(l).toLowerCase().
includes(i.toLowerCase())),f=s.find(({part:l})=>l==="request");return/^[A-Z][a-z]{3,}$/.test(i)&&c&&!u&&s.some(({path:l})=>l[0]==="path")&&f?[`no longer sends ${(0,M.aY)(e.varies?.argument??"")}`,f]:void 0},
or=(e,{calls:t})=>{const{varies:n,subject:s,writes:r}=e.call;if(!n||!(0,E.Dj)(e.head[0])||!(0,E.Dj)(e.base[0]))return;const o=(d,h)=>{const m=t[h.call.varies?.call??-1];if(!m)return[];const g={elapsed:0,
given:JSON.stringify([m.call.input,h.call.input])},[$=[],S=[]]=[0,1].map(k=>rt(m[d][k],h[d][k],g));return $.filter(k=>S.some(({before:x,after:L})=>x===k.before&&L===k.after))},i=t.filter(({call:d})=>d.
subject===s&&d.varies?.argument===n.argument),c=o("base",e),u=r&&c.every(({part:d,path:h})=>d==="result"&&h.length===0),f=c.some(({part:d})=>d==="request"),a=d=>(0,E.Dj)(d.head[0])&&o("head",d).some(({
part:h})=>!f||h==="request");if(c.length===0||u||i.some(a)||!(0,E.Dj)(t[n.call]?.head[0]??e.head[0]))return;const l=f?de(e,"request"):void 0,p=l??e.differences[0];return[l?`no longer sends ${(0,M.aY)(
n.argument)}`:`now ignores ${(0,M.aY)(n.argument)}`,p]},ir=({call:e,base:t,head:n,differences:s})=>{if(!(0,E.Dj)(t[0])||!(0,E.Dj)(n[0])||e.isLacking)return;const r=s.filter(({part:a,of:l})=>(a==="resu\
lt"||a==="structured")&&l===""),o=({part:a,path:l})=>(0,re.Nh)((0,y.qF)((a==="result"?n[0].output:n[0].structured)??"")).filter(([p])=>fe(p)===fe(l)).map(([,p])=>qe(p)),i=r.find(a=>a.kind==="lost"&&o(
a).length===0);if(i)return[`no longer returns ${(0,M.aY)(fe(i.path)||"structuredContent")}`,i];const c=r.find(a=>a.kind==="retyped"&&a.values[0]!==null&&!o(a).includes(qe(a.values[0])));if(!c)return;const[
u,f]=c.values.map(a=>cr[qe(a)]);return[`now returns ${c.path.length>0?`${(0,M.aY)(fe(c.path))} as `:""}${f}, not ${u}`,c]},cr={string:"text",number:"a number",boolean:"a boolean",array:"a list",object:"\
an object",null:"null"},ur=[["regression",nr],["regression",rr],["regression",er],["regression",tr],["regression",sr],["regression",or],["regression",ir],...[cn,Qs,...Vs].map(e=>["changed",e])];function ar(e,t){
if(e.differences.length!==0)for(const[n,[s,r]]of ur.entries()){const o=r(e,t);if(o)return{severity:s,phrase:o[0],evidence:o[1],rank:n}}}const fr=2,lr=/token|login|auth|session/i,kt=e=>(0,re.Nh)(e).flatMap(
([,t])=>typeof t=="string"&&t.length>2?[t.replace("{{tmp}}/","")]:[]),At=({output:e,files:t,requests:n})=>e+JSON.stringify([t,n]),fn=({isUndone:e},{files:t})=>e===!0&&Object.keys(t).some(n=>n.startsWith(
"{{tmp}}"));function dr(e,t){const n=t.slice(0,e.index),s=new Set,r=u=>lr.test(Ge(u.url).path)&&/token/i.test(u.body);if(e.call.exchanges.length>0){const u=n.find(({call:h})=>h.exchanges.some(r)),f=JSON.
stringify(e.base[0].requests),a=({call:h,base:[m]})=>h.isSetting===!0&&(0,E.Dj)(m)&&kt(h.input).some(g=>f.includes(g)&&!JSON.stringify(e.call.input).includes(g)),l=n.findLast(a),p=n.filter(({call:h})=>h.
fillsCache).slice(0,fr),d=({call:h})=>e.call.exchanges.some(({url:m})=>m===h.exchanges[0]?.url);return n.filter(h=>h===l||p.includes(h)&&!d(h)||h===u&&!e.call.exchanges.some(r))}const o=n.filter(({call:u,
base:[f]})=>u.writes&&!fn(u,f)&&u.exchanges.length===0&&(0,E.Dj)(f)),i=({call:u})=>kt(u.input).flatMap(f=>/^\s*(?:select|insert|update|delete|create)\s/i.test(f)?(0,K.Z9)(f):[]),c=i(e);for(const u of o)
i(u).some(f=>c.includes(f))&&s.add(u);for(let u=-1;u<s.size;){u=s.size;const f=[e,...s],a=At(e.base[0])+At(e.head[0])+f.map(({call:l})=>JSON.stringify([l.target,l.input])).join();for(const l of o){const p=kt(
l.call.input),d=f.some(({call:h,base:m})=>h.subject===l.call.subject&&/(?:id\W{1,4}|#)\d/i.test(m[0].output));(p.length===0||d||p.some(h=>a.includes(h)))&&s.add(l)}for(const{call:l,value:p}of f.flatMap(
d=>d.call.sources??[])){const d=n[l];d&&(d.call.writes||!d.base[1].output.includes(String(p)))&&s.add(d)}}return n.filter(u=>s.has(u))}const pr=20;function mr(e,t){const{shared:n,rest:s}=yr(e.calls.filter(
l=>!t(l))),r=s.flatMap(l=>{const p=ar(l,e);return p?[{...p,shown:l}]:[]}),o=e.calls.find(l=>t(l)&&ln(l)),i=r.filter(({shown:l})=>!o||l.index<o.index||!ct(l)),{own:c,followers:u}=wr(i,e.calls),f=[...(0,N.
$z)(c,({shown:l})=>l.call.subject).values()].map(l=>pn(l)),a=[...(0,N.$z)(f,({phrase:l,shown:p})=>$r(l)?l:p).values()].map(l=>{const p=l.map(({shown:g})=>g.call.subject),d=p.flatMap(g=>u.get(g)??[]),h=[
...new Set(d.map(({shown:g})=>g.call.subject))].filter(g=>!f.some(({shown:$})=>$.call.subject===g)),m=[...c.filter(({shown:g})=>p.includes(g.call.subject)),...d];return{...br(pn(l),p,h,e.calls),others:m}});
return hr([...n,...a])}function hr(e){const t=({severity:n})=>+(n==="regression");return[...(0,N.$z)(e,n=>gr(n)??n)].flatMap(([n,s])=>{const[r,...o]=s.toSorted((f,a)=>t(a)-t(f)||a.subjects.length-f.subjects.
length);if(n==="failure"&&r.subjects.length<2)return s;const[i,c]=[!0,!1].map(f=>o.filter(a=>(n==="failure"&&t(a)>0)===f)),u=[...new Set(c?.flatMap(({subjects:f})=>f))].filter(f=>!r.subjects.includes(
f));return[{...r,message:r.message+(u.length>0?`; likewise ${(0,M.E5)(u)}`:"")},...i??[]]})}function gr({evidence:{part:e,kind:t,values:n,before:s,after:r},shown:o,severity:i}){if(e==="request"&&t==="\
lost"&&rn(n[0]))return"empty";const c=(0,N.Oy)([...s].reverse(),[...r].reverse()),u=[s,r].map(a=>a.slice(0,a.length-c));return t==="changed"&&e!=="outcome"&&i==="changed"&&/[^\d\s.]/.test(u.join(""))&&
!/^(?:true|false)$/.test(s)&&!(o.call.failure&&u.join("").length>pr)?u.join(`
`):o.call.failure&&"failure"}const $r=e=>/`|upstream/.test(e),ct=({base:e})=>e[0].requests.length===0,ln=e=>e.call.writes===!0&&e.base[0].outcome==="ok"&&ct(e);function yr(e){const t=({part:c,path:u,kind:f,
before:a,after:l,of:p})=>c==="request"?[fe(u)||p,f,a,l].join(`
`):void 0,n=e.flatMap(c=>c.differences.map(u=>({shown:c,evidence:u}))),s=[...(0,N.$z)(n,({evidence:c})=>t(c))].flatMap(([c,u])=>{const f=[...new Set(u.map(({shown:d})=>d.call.subject))],{evidence:a,shown:l}=u.
find(d=>(0,E.Dj)(d.shown.base[0]))??u[0];return c&&f.length>1&&(!an(a)||a.path[0]==="headers")?[{key:c,subjects:f,evidence:a,shown:l}]:[]}),r=new Set(s.map(({key:c})=>c)),o=[...(0,N.$z)(s,({subjects:c,
evidence:u})=>`${c} ${fe(u.path)}`).values()].map(c=>{const{subjects:u,evidence:f,shown:a}=c[0],l=f.path[0]==="path"?`now sends ${(0,M.aY)(f.after)} in its path, not ${(0,M.aY)(f.before)}`:sn(f);return{
severity:"changed",subject:a.call.subject,subjects:u,message:mn(u,l),shown:a,evidence:f,others:[]}}),i=e.map(c=>({...c,differences:c.differences.filter(u=>!r.has(t(u)))}));return{shared:o,rest:i}}function wr(e,t){
const n=[],s=new Map,r=vr(e.length>1?t:[]),o=new Set;for(const i of e){const{subject:c,kind:u}=i.shown.call,a=ct(i.shown)&&u!=="prompt"&&!dn(i.shown)?n.filter(({shown:h})=>h.call.subject!==c&&Sr(h,i.shown,
t,r.has(c))):[],l=a.find(({severity:h})=>h==="regression")??a[0],p=l?.shown.call.subject??"",d=i.severity==="regression"&&l?.severity==="changed"&&!o.has(p);d&&o.add(p),!l||d?n.push(i):(0,N.ph)(s,p,()=>[]).
push(i)}return{own:n,followers:s}}const dn=({head:[{outcome:e}]})=>e==="crash"||e==="hang",Or=({call:e})=>(0,re.Nh)(e.input).flatMap(([,t])=>typeof t=="string"&&t.length>2?[t.replace(/^.*\/(?=.{3})/,"")]:
[]);function vr(e){const t=[...(0,N.$z)(e,({call:s})=>JSON.stringify([s.target,s.input])).values()],n=s=>new Set(s.map(({base:r})=>j(r[0].output))).size>1;return new Set(t.filter(s=>s.length>1&&n(s)).
map(([s])=>s?.call.subject??""))}function Sr(e,t,n,s){const r=JSON.stringify([t.call.target,t.call.input])+(s?t.differences.map(({before:f,after:a,values:l})=>f+a+JSON.stringify(l)).join():""),o=f=>t.
call.checks===f.index||t.call.sources?.some(({call:a})=>a===f.index)||Or(f).some(a=>r.includes(a));if(dn(e))return n.slice(0,e.index).some(f=>ln(f)&&o(f));if(!ct(e))return!1;const i=(f,a)=>f.before===
a.before&&f.after===a.after&&(f.kind==="changed"||f.path.length>0&&f.path.at(-1)===a.path.at(-1))&&f.part!=="outcome",c=e.differences.slice(0,20).some(f=>t.differences.slice(0,20).some(a=>i(f,a)));if(!e.
call.writes||fn(e.call,e.base[0]))return c;const u=t.differences.some(({part:f,of:a})=>f==="file"&&a in{...e.base[0].files,...e.head[0].files});return c||u||o(e)}function pn(e){const t=({rank:s,evidence:r,
shown:{call:o,index:i,base:c}})=>[s,+(o.failure!==void 0),+!(0,E.Dj)(c[0]),+(o.oddity!==void 0),+(o.isEdge===!0),+(r.kind==="added"),o.exchanges.length>0?JSON.stringify(o.input).length:i],n=(s,r)=>s.map(
(o,i)=>o-(r[i]??0)).find(Boolean)??0;return e.toSorted((s,r)=>n(t(s),t(r)))[0]}function br({severity:e,phrase:t,shown:n,evidence:s},r,o,i){const c=o.length>0?`; later calls of ${(0,M.E5)(o)} differ to\
o`:"",u=r.length===1?Mr(n,i):void 0,f=`${u?`After ${(0,M.aY)(u)}, `:""}${mn(r,t)}${c}`;return{severity:e,subject:u??n.call.subject,subjects:r,message:f,shown:n,evidence:s}}function Mr({call:e,index:t},n){
return n.slice(0,t).some(r=>r.call.subject===e.subject&&r.differences.length>0)?void 0:n[e.checks??-1]?.call.subject}function mn(e,t){return`${(0,M.E5)(e)} ${e.length>1?"each ":""}`.replace(/ each $/,
": each ")+t}var Tt=w(76760),xt=w(38815),hn=w(11816),jr=w(98260),gn=w(39803);const Rt=80;function Er(e,t){if(t.part==="outcome")return{};for(const n of[t,...e.differences.slice(0,50)]){const s=Ar[n.part]?.(
n,e);if(s)return s}return e.differences.some(({part:n})=>n==="outcome")?{}:void 0}const $n=/<[a-z]+>|\*\*\*/,Ue=e=>!$n.test(j(JSON.stringify(e??null)));function _e(e,t,n=[]){const r=Y(e[0]??"",e[1]??"").
split(/\n|<[a-z]+>|\*\*\*/).flatMap(o=>o.match(new RegExp(`(?:\\{\\{tmp\\}\\}|.){1,${Rt}}`,"gu"))??[]);return[...n,...r.map(o=>o.trim())].find(o=>o.trim()&&Ue(o)&&e.every(i=>i.includes(o))&&!t.some(i=>i.
includes(o)))}const yn=({lead:e="",before:t,after:n,trail:s=""},{base:r,head:o})=>{const[i=[],c=[]]=[r,o].map(l=>l.map(({output:p})=>p)),u=l=>l.length>2*Rt?[]:[e+l+s,e+l,l+s].map(p=>p.replace(/^(?:\{?tmp)?\}+|\{+(?:tmp\}?)?$/g,
"")),f=_e(i,c,u(t));if(f)return{output_contains:f};const a=_e(c,i,u(n));return a?{output_not_contains:a}:i[0]===i[1]&&Ue(i[0])?{output_equals:i[0]??""}:void 0},_t=e=>`$${e.map(t=>/^[a-z_]\w*$/i.test(String(
t))?`.${t}`:`[${JSON.stringify(t)}]`).join("")}`;function wn(e,t){return e.reduceRight((n,s)=>typeof s=="number"?{type:"array",contains:n}:{type:"object",required:[s],properties:{[s]:n}},t)}const On=(e,t)=>{
const{part:n,path:s,kind:r,values:o}=e,i=({structured:d,output:h})=>(0,y.qF)(d??h),[c,u,f]=[...t.base,t.head[0]].map(d=>(0,re.xm)(i(d),s)),a=JSON.stringify([c,f])===JSON.stringify(o)&&i(t.base[0])!==void 0,
l=n==="result"?yn(e,t):void 0;return!a||s.length===0||!Ue(s)?l:r==="added"?{json_absent:[_t(s)]}:Array.isArray(c)&&Array.isArray(f)&&f.length>c.length&&s.some(d=>typeof d=="number")?{json_absent:[_t([
...s,c.length])]}:Array.isArray(c)&&r==="resized"?{schema_match:wn(s,{minItems:c.length,maxItems:c.length})}:JSON.stringify(c).length<=2*Rt&&JSON.stringify(c)===JSON.stringify(u)&&Ue(c)?{json_path:{[_t(
s)]:c??null}}:r==="changed"?l??yn(e,t):{schema_match:wn(s,{type:qe(c)})}},Nr=({of:e,path:[t,n],kind:s},{base:[r,o],head:i})=>{const c=l=>t!=="body"&&gn.IB.test(String(l)),u=r.requests.map((l,p)=>{const d=ot(
l),h=t==="host"&&Ue(d.host)?Ge(l.url).host:"",m={request:he(l).replace(" ",` ${h}`).replace(/<\w+> ?/g,"*")};if(!(he(l)===e||!i[0].requests.some(W=>he(W)===he(l)))||!["query","headers","body"].includes(
String(t)))return m;const $=[t,n].filter(W=>W!==void 0),S=(0,re.xm)(d,typeof n=="string"?$:$.slice(0,1)),k=o.requests[p]&&(0,re.xm)(ot(o.requests[p]),typeof n=="string"?$:$.slice(0,1)),x=S===void 0||c(
S)?S:Lt(S,k),L=t!=="body"?String(t):l.form?"form":typeof d.body=="string"?"body":"json";return x===void 0?s==="added"&&typeof n=="string"?{...m,without:[n]}:m:{...m,[L]:typeof n=="string"?{[n]:x}:x}}),
f=u.map((l,p)=>{const[d=[],h=[]]=[[r,o],i].map(g=>g.map($=>$.requests[p]?.body??"")),m=_e(d,h);return m?{request:l.request??"",body:m}:l}),a=[u,f].find(l=>!kr(i[0].requests,l));return a&&{requests:a}};
function kr(e,t){const n=e.map(({url:s,body:r="",...o})=>{const{path:i,query:c,host:u}=Ge(s),f=`https://${URL.canParse(`https://${u}`)?u:"host"}${i}?${c}`;return{...o,url:f,body:r,json:(0,y.qF)(r)}});
return n.length===t.length&&(0,jr.HO)(n,t,gn.lA).size===n.length}function Lt(e,t){if(Array.isArray(e))return e.map((s,r)=>Lt(s,(0,re.xm)(t,[r]))).filter(s=>s!==void 0);if(!(0,y.OW)(e))return e===t&&!$n.
test(String(e))&&!j(String(e)).includes("<date>")?e:void 0;const n=Object.entries(e).map(([s,r])=>[s,Lt(r,(0,re.xm)(t,[s]))]);return Object.fromEntries(n.filter(([,s])=>s!==void 0))}const Ar={result:On,
structured:On,request:Nr,file:({of:e},{base:t,head:n})=>{if(!e.startsWith("{{tmp}}/")||!Ue(e)||e.endsWith(E.q5))return;const s=e.slice(8),r=(f,a)=>f.map(({files:l})=>(l[e]??"").split(`
`).flatMap(p=>p.startsWith(a)?p.slice(1):[]).join(`
`)),[o="",i=""]=[t[0].files[e],n[0].files[e]];if(o==="deleted"||!o&&i.startsWith("created"))return{files:{[s]:"absent"}};const c=_e(r(t,"+"),r(n,"+"))??_e(r(n,"-"),[...r(t,"-"),...r(n,"+")]);if(c)return{
files:{[s]:{contains:c}}};const u=_e(r(n,"+"),r(t,"+"))??_e(r(t,"-"),[...r(n,"-"),...r(t,"+")]);return u?{files:{[s]:{not_contains:u}}}:i==="deleted"||!i&&o.startsWith("created")?{files:{[s]:"present"}}:
void 0}},Tr=4,xr=12,Rr=90;function _r(e){const{subject:t,script:n,server:s}=e,{shown:r,played:o,expectation:i}=Lr(e),c=l=>l===r.index?"shows-it":`step-${o.findIndex(p=>p.index===l)+1}`,u=new Map(o.map(
l=>[l.index,Ir(l,o)])),f=o.map(l=>{const{kind:p,target:d,input:h,sources:m=[]}=l.call,g=x=>{const L=m.find(({value:ne,call:Ne})=>ne===x&&o.some(({index:Me})=>Me===Ne));if(Array.isArray(L?.place))return`\
{{steps.${c(L.call)}.json.${L.place.join(".")}}}`;const W=u.get(L?.call??-1)?.ids.indexOf(String(x))??-1;return L&&W>=0?`{{steps.${c(L.call)}.match.${W+1}}}`:x},$=l.base[0].outcome==="error"?{error:!0}:
{},S=u.get(l.index)?.pattern,k={...$,...l===r?i:S&&{output_matches:S}};return{id:c(l.index),[p]:d,...Object.keys(h).length>0&&{input:(0,re.fC)(h,g)},...Object.keys(k).length>0&&{expect:k}}}),a=Pr(o,n);
return Cr({name:`${t.replace(/[^\w-]+/g,"-").replace(/^-|-$/g,"")}-as-before`,server:s,...Object.keys(a).length>0&&{files:a},upstream:Dr([...n.startup,...o.flatMap(({call:l})=>l.exchanges)]),steps:f})}
function Lr({shown:e,evidence:t,others:n,calls:s}){const r=u=>({shown:u.shown,played:[...dr(u.shown,s),u.shown],expectation:Er(u.shown,u.evidence)}),o=r({shown:e,evidence:t});if(o.expectation&&o.played.
length<=Tr)return o;const i=({played:u,expectation:f})=>f?u.length:s.length+1;return[!0,!1].flatMap(u=>n.filter(f=>!!f.shown.call.writes===u).slice(0,xr)).map(r).reduce((u,f)=>i(f)<i(u)?f:u,o)}function Ir({
index:e,base:[{output:t}]},n){const s=n.flatMap(({call:i})=>i.sources??[]).filter(({call:i,place:c})=>i===e&&typeof c=="number"),r=[...new Set(s.map(({value:i})=>String(i)))].sort((i,c)=>t.indexOf(i)-
t.indexOf(c)),o=r.map(i=>{const c=/[^\d\n{}]{0,30}$/.exec(t.slice(0,t.indexOf(i)))?.[0]??"";return`${(0,hn.$)(c.replace(/^\S*(?= )/,""))}([\\w-]+)`});return{ids:r,pattern:o.join("[\\s\\S]*?")}}function Pr(e,{
files:t,samples:n}){const s=e.flatMap(({call:u})=>(0,re.Nh)([u.target,u.input]).map(([,f])=>String(f).replace(/^\{\{tmp\}\}\/?/,"/"))),r=s.join()+e.map(({base:u})=>At(u[0])).join(),o=u=>r.includes(Tt.
posix.basename(u))||s.some(f=>f&&`/${u}`.startsWith(`${Tt.posix.join("/",f,"/")}`)),i=Object.entries(t).filter(([u])=>!n.includes(u)||o(u)),c=n.map(Tt.posix.dirname).filter(u=>r.includes(`${u}/`)&&!i.
some(([f])=>f.startsWith(`${u}/`)));return Object.fromEntries([...i,...c.map(u=>[`${u}/.keep`,""])])}function Dr(e){const t=new Map;for(const n of e){const{status:s,headers:r,body:o}=n,i=(0,y.qF)(o),{
"content-type":c,...u}=r,f={...s!==200&&{status:s},...(i===void 0?c:Object.keys(u).length>0)&&{headers:i===void 0?r:u},...i===void 0?o&&{body:o}:{json:i}},a=he(n).replace(/<\w+> ?/g,"*");t.set(a,[...t.
get(a)??[],f])}return[...t].map(([n,[s={},...r]])=>({when:n,reply:r.length>0?[s,...r]:s}))}function Cr(e){const t=new xt.yo(e,{aliasDuplicateObjects:!1});return(0,xt.YR)(t,{Pair(n,{key:s,value:r}){const o=String(
s);if(!(0,xt.P3)(r)||o==="steps")return;const i=r.toJSON();r.flow=o==="json"||JSON.stringify(i).length<=Rr&&((0,y.OW)(i)||o!=="upstream"||r.items.length===0)}}),t.toString({lineWidth:0,doubleQuotedAsJSON:!0,
blockQuote:!1,singleQuote:!1})}var Fr=w(40848);const Wr=400,qr=200,Ur=40;function Yr({kind:e,target:t,input:n,failure:s,oddity:r}){const o=e==="resource"?t:`${t} ${(0,K.$Q)(JSON.stringify(n),Wr)}`;return s?
`${o}, with the upstream answering ${s}`:r?`${o}, with ${r} in the upstream's answer`:o}const It=(e="")=>{const t=(0,y.qF)(e);return typeof t=="object"?(0,y.dj)(t,2):e};function vn(e,{base:t,head:n,differences:s}){
const r=[...t,...n].map(({output:u})=>(0,y.qF)(u)),o=new Set(s.map(({path:u})=>u.join())),i=(0,re.Nh)(r[0]).filter(([u,f])=>{const a=r.map(l=>(0,re.xm)(l,u));return typeof f!="object"&&!o.has(u.join())&&
!a.includes(void 0)&&a.some(l=>l!==f)}),c=u=>JSON.stringify(i.reduce((f,[a])=>(0,re.cO)(f,a,"<varies>"),(0,y.qF)(u)??null));return i.length===0||i.length>qr?e:e.map(u=>({...u,output:c(u.output)}))}function Br(e){
const{differences:t}=e,[n,s]=[vn(e.base,e),vn(e.head,e)],r=(...a)=>t.some(({part:l})=>a.includes(l)),o=new Set(t.flatMap(({part:a,path:l})=>a==="request"&&l[0]==="headers"?l[1]:[])),i=a=>[...(r("reque\
st","credential")?a.requests:[]).flatMap(({method:l,url:p,body:d,form:h,...m})=>[`${l} ${p}`,...Object.entries(m.headers).flatMap(([g,$])=>o.has(g)?`${g}: ${$}`:[]),It(h?JSON.stringify(h):d)]),...Object.
entries(r("file")?a.files:{}).map(([l,p])=>`${l}:
${p.replace(/^/gm,"  ")}`),r("outcome")&&a.outcome!=="ok"?`[${a.violation??a.outcome}]`:"",r("outcome","result","credential")?It(a.output):r("structured")?It(a.structured):""].filter(Boolean).join(`
`),c=([a,l])=>Y(i(a),i(l)),u=(0,Fr.N)(c(n),c(s)).split(`
`),f=(a,l)=>r("outcome")&&a.startsWith("-")&&u.slice(0,l).filter(p=>p.startsWith("-")).length>5;return u.filter((a,l)=>!f(a,l)).slice(0,Ur).join(`
`)}function zr(e,t){return Kr(e,t).flatMap(([s,r])=>Hr(s,r,e,t)).sort((s,r)=>+(r.severity==="regression")-+(s.severity==="regression"))}function Kr(e,t){const n=t.probes?.servers??[];return n.flatMap(
s=>{const r=(0,E.rY)(s.server,n.map(({server:o})=>o),e.probes);return r?[[r,s]]:[]})}function Hr(e,t,n,s){const[r,o]=[(0,E.Uj)(e.packed),(0,E.Uj)(t.packed)];if(!r||!o)return[];const{server:i}=t,c=r.script.
copied!==o.script.copied,u=({servers:$},S)=>$.find(k=>k.id===S)?.contract?.tools??[],[f,a]=[u(n,e.server),u(s,i)],l=$=>!(0,y.Vk)(...[f,a].map(S=>S.find(k=>k.name===$)?.inputSchema)),p=o.replay?.of===(0,E.
F1)(r.script)?o.replay.plays??o.plays:Jr(r,o),d=Bs(r.script.calls,r.plays,p,[...new Set([...r.mask,...o.mask])]),h=new Set(a.filter(({annotations:$})=>$?.readOnlyHint===!0).map(({name:$})=>$)),m=({call:$,
head:[S]})=>S.outcome==="skipped"||S.isRefused===!0&&l($.subject),g=o.replay?.plays?o.script.calls.filter(({isEdge:$},S)=>!$&&(0,E.Dj)(o.plays[0]?.seen[S]??E.$O)):[];return mr({calls:d,readOnly:h,fitted:g},
m).map(({severity:$,subject:S,message:k,shown:x,evidence:L,others:W})=>({severity:c?"changed":$,server:i,subject:S,message:c?`${k} (the files that probes start from changed too)`:k,call:Yr(x.call),diff:Br(
x),fixture:_r({subject:S,shown:x,evidence:L,others:W,calls:d,script:r.script,server:o.server})}))}function Jr(e,t){const n=({kind:f,target:a,input:l,sources:p=[],exchanges:d})=>p.reduce((h,{value:m})=>h.
replaceAll(String(m),""),(0,y.dj)([f,a,l,d.map(({status:h,body:m})=>[h,m])])),s=f=>{let a=0;return f.map(l=>{const p=l.exchanges.length>0?n(l):`${a} ${n(l)}`;return l.writes&&l.exchanges.length===0&&a++,
p})},[r=[],o=[]]=[e,t].map(({script:f})=>s(f.calls)),i=new Map(o.map((f,a)=>[f,a]));let c=!(0,y.Vk)(e.script.files,t.script.files);const u=e.script.calls.map((f,a)=>{const l=o[a]===r[a]?a:i.get(r[a]??
"");return f.exchanges.length>0?l:(c||=f.writes===!0&&l===void 0,c?void 0:l)});return t.plays.map(({seen:f,...a})=>({...a,seen:u.map(l=>f[l??-1]??E.$O)}))}var Gr=w(15382),Vr=w(67098);function Sn(e,t){
const n=new Set([...e.not_run,...t.not_run].map(({case_name:i})=>i)),s=i=>c=>n.has(c.case_name)?void 0:(0,y.dj)(i(c)),r=i=>c=>c.row?void 0:i(c),o=i=>{let c;return u=>{const f=i(u);return c??=[e,t].map(
({cases:a})=>(0,N.$z)(a.filter(({row:l})=>l),i)),c.some(a=>(a.get(f)?.length??0)>1)?void 0:f}};return(0,R.g3)(e.cases,t.cases,[({case_name:i})=>i,s(({steps:i,row:c,case_name:u})=>c?[c.digest,i.map(R.fo)]:
u),r(s(({steps:i,file:c,case_name:u})=>[c??u,i.map(({tool:f})=>f)])),o(s(({steps:i,case_name:c})=>i.length>0?i.map(u=>[(0,R.fo)(u),u.expect]):c)),o(s(({steps:i,file:c,case_name:u})=>[c??u,i.map(R.fo)])),
r(s(({steps:i,file:c,case_name:u})=>[c??u,i.slice(0,1).map(R.fo)]))])}function Xr({baseOf:e,gone:t},n,s){const r=new Map(s.not_run.map(({case_name:a,reason:l})=>[a,l])),o=s.cases.map(a=>{const l=e.get(
a),{case_name:p,status:d}=a;if(!l)return{case_name:p,change:"new",head_status:d,steps:[],metrics:[]};const h=l.case_name===p?void 0:l.case_name;return{case_name:p,renamed_from:h,base_status:l.status,head_status:d,
metrics:eo(l,a),...Zr(l,a)}}),i=new Set(s.cases.map(({case_name:a})=>a)),c=n.not_run.filter(({case_name:a,reason:l})=>l!=="draft"&&!i.has(a)),f=[...t,...c].flatMap(({case_name:a,status:l})=>{const p={
case_name:a,change:"removed",base_status:l,steps:[],metrics:[]},d=r.get(a);return d==="draft"?[{...p,head_status:"draft",detail:"is now a draft"}]:d==="filter"&&l&&n.suite_name===s.suite_name&&n.suite_name.
includes("tag ")?[{...p,detail:"is now left out by its tags"}]:d?[]:[p]});return[...o,...f]}function Zr(e,t){const n=t.needs_env?.filter(o=>!e.needs_env?.includes(o))??[];if(t.status==="skip"&&e.status!==
"skip"&&n.length>0)return{change:"removed",detail:`is now skipped without ${n.join(" and ")}`,steps:[]};if(t.status==="skip")return{change:"unchanged",detail:"was skipped",steps:[]};if(e.mode==="live"&&
t.mode!=="live")return{change:"regression",detail:"was live, and no longer tests a server",steps:[]};const s=(0,Vr.b)(e,t),r=o=>s.some(i=>i.change===o);return e.status==="pass"&&t.status==="known_fail\
ure"?{change:"removed",detail:"is now a known failure",steps:s}:r("regression")||Qr(e,t)||e.status==="pass"&&(0,Gr.DI)(t)?{change:"regression",steps:s}:e.status==="skip"?{change:"unchanged",detail:"wa\
s skipped on base",steps:s}:t.status==="pass"&&e.status!=="pass"?{change:"fixed",steps:s}:{change:r("changed")||r("fixed")?"changed":"unchanged",steps:s}}function Qr(e,t){const n=s=>(e.metrics??[]).some(
r=>r.name===s&&r.passed);return(t.metrics??[]).some(({name:s,passed:r})=>!r&&n(s))}function eo(e,t){return(t.metrics??[]).flatMap(({name:n,score:s})=>{const r=e.metrics?.find(o=>o.name===n)?.score??null;
return r===null||s===null||r===s?[]:[{name:n,base:r,head:s}]})}var to=w(72856),bn=w(87931),no=w(56621),so=w(91449);const ro=new Map(Object.entries({...so.Yx,...no.k}));function Mn(e,t){const n=Object.
entries(e).flatMap(([s,r])=>{const o=t[s];if(s==="not"&&(0,y.OW)(r))return Mn(r,(0,y.D7)(o)).map(c=>`not.${c}`);const i=oo(ro.get(s),r,o);return i?[`${s} ${i}`]:[]});return(0,bn.rf)(t)&&!(0,bn.rf)(e)?
[...n,"error is now expected, where the call had to succeed"]:n}function oo(e,t,n){if(!((0,y.Vk)(t,n)||e?.isActive?.(t)===!1))return n===void 0||e?.isActive?.(n)===!1?"was removed":!e||[t,n].some(s=>!e.
shape.safeParse(s).success)?(0,to.Bo)():e.loosening(t,n)}const Ye=e=>({weakened:!0,message:e}),jn=e=>({weakened:!1,message:e});function io({baseOf:e},t,n){const s=t.filter(({change:o,head_status:i})=>o===
"removed"&&i!=="known_failure").map(({case_name:o,detail:i="was removed"})=>({case_name:o,...Ye(i)})),r=[...e].flatMap(([o,i])=>[...co(i,o,n),...uo(i,o),...fo(i,o)].map(c=>({case_name:o.case_name,...c})));
return[...s,...r]}function co(e,t,n){const s=({trials:i})=>i?i.required/i.total:1,r=t.volatile.patterns.filter(i=>![...e.volatile.patterns,...n].includes(i)),o=t.steps.some(({expect:i})=>i.snapshot);return[
t.known_failure!==void 0&&e.known_failure===void 0&&Ye(`is now a known failure: ${t.known_failure}`),s(t)<s(e)&&Ye(`now needs only ${t.trials?.required} of ${t.trials?.total} trials to pass`),...r.map(
i=>({weakened:o,message:`now masks \`${i}\``}))].filter(i=>i!==!1)}function uo(e,t){const{baseOf:n,gone:s}=(0,R.G0)(e,t);return[...s.map(({step_id:r})=>Ye(`step \`${r}\` was removed`)),...[...n].flatMap(
([r,o])=>ao(o,r))]}function ao(e,t){const n=`step \`${t.step_id}\``,r=((0,y.Vk)(e.expect,t.expect)?[]:Mn(e.expect,t.expect)).map(o=>Ye(`${n}: ${o}`));return e.tool!==t.tool?[jn(`${n} now uses \`${t.tool}\
\` instead of \`${e.tool}\``),...r]:(0,R.fo)(e)===(0,R.fo)(t)?r:[jn(`${n} has a different input`),...r]}function fo(e,t){return!t.metrics&&t.error!==void 0?[]:(e.metrics??[]).flatMap(({name:n,threshold:s})=>{
const r=t.metrics?.find(o=>o.name===n)?.threshold??null;return s===null||r!==null&&r>=s?[]:[Ye(r===null?`\`${n}\` no longer has a threshold`:`the threshold of \`${n}\` went from ${s} to ${r}`)]})}var En=w(
53698),Nn=w(69934);function Le(e,t,n){const[s,r]=[kn(t),kn(n)];return s===r?[]:[{severity:"routing",text:`${(0,M.pw)(s,r)} ${e}`,before:s,after:r}]}function Ve(e,t,n){const[s,r]=[e,t].map(c=>c?.toLowerCase().
replace(/[\s"]|;\s*charset="?utf-8/g,""));if(s===r)return[];const[o,i]=[e,t].map(c=>c?(0,M.aY)(c):"none");return[{severity:n&&e?"breaking":"compatible",text:`changed its MIME type from ${o} to ${i}`}]}
function kn(e){return typeof e=="string"?e.trim():""}const lo={breaking:10,routing:5,compatible:5},An={breaking:25,routing:15,compatible:15};function po(e){const t=s=>`${s.severity} ${ut(s)} ${s.before}`,
n=[...new Map(e.map(s=>[t(s),s])).values()];return["breaking","routing","compatible"].flatMap(s=>{const r=mo(n.filter(u=>u.severity===s));if(r.length<=An[s])return r.map(Tn);const o=r.splice(0,An[s]-1),
i=r.flat(),c=`There are ${(0,K.U9)(i.length,`more ${s} change`)}, to ${(0,M.E5)(Pt(i))}`;return[...o.map(Tn),{severity:s,subject:i[0].subject,message:c,folded:i.map(ut)}]})}function mo(e){const t=new Map,
n=({opening:r,text:o,cause:i=o})=>r.split("`",1)[0]+i;for(const r of e)(0,N.ph)(t,n(r),()=>[]).push(r);const s=new Map(Array.from(t.values(),r=>[r,Pt(r).length]));return e.flatMap(r=>{const o=t.get(n(
r))??[];return(s.get(o)??0)<=(r.cause?1:lo[r.severity])?[[r]]:o[0]===r?[o]:[]})}function Tn(e){const t=e[0],{severity:n,subject:s,opening:r,text:o,before:i,after:c}=t;if(e.length===1)return{severity:n,
subject:s,message:ut(t),...i!==void 0&&{before:i,after:c}};const u=f=>e.flatMap(a=>a[f]?`${a.subject}: ${a[f]}`:[]).join(`
`);return{severity:n,subject:s,message:`${r} ${o}; likewise ${(0,M.E5)(Pt(e).slice(1))}`,...i!==void 0&&{before:u("before"),after:u("after")},folded:e.map(ut)}}function ut({opening:e,text:t,aside:n}){
return`${e} ${t}${n?`; ${n}`:""}`}function Pt(e){return[...new Set(e.map(({subject:t})=>t))]}var Be=w(52396),Xe=w(35723);function ho(e,t){if(e.keeps_meta===t.keeps_meta)return[e,t];const n=r=>r.map(o=>({
...o,_meta:void 0})),s=r=>({...r,tools:n(r.tools),resources:n(r.resources),resource_templates:n(r.resource_templates),prompts:n(r.prompts)});return[s(e),s(t)]}function at(e={},t={}){const[n,s]=[new Map(
Dt(e)),new Map(Dt(t))],r=[...new Set([...n.keys(),...s.keys()])].filter(u=>n.get(u)!==s.get(u));if(r.length===0)return[];const o=u=>r.flatMap(f=>u.has(f)?`${f}: ${(0,K.$Q)(u.get(f)??"",1e3)}`:[]).join(
`
`),[i,c]=[o(n),o(s)];return[{severity:"compatible",text:`${(0,M.pw)(i,c)} ${(0,M.E5)(r)}`,before:i,after:c}]}function Dt(e,t="_meta"){return Object.entries(e).flatMap(([n,s])=>(0,y.OW)(s)?Dt(s,`${t}.${n}`):
[[`${t}.${n}`,(0,y.dj)(s)]])}function go(e,t){return(n,s)=>{const r=[...$o(n,s),...yo(n,s,e,t)],[o,...i]=[...new Set(r)].map(u=>({severity:"breaking",text:u})),[c]=at(n._meta,s._meta);return o?[{...c,
...o},...i]:c?[c]:[]}}function $o(e,t){return["model","app"].filter(n=>(0,Be.S_)(n,e)&&!(0,Be.S_)(n,t)).map(n=>n==="model"?"is now hidden from the model":"can no longer be called by its app")}function yo(e,t,n,s){
const[r,o]=[(0,Be.cK)(e),(0,Be.cK)(t)],i=(c,u)=>c.get(u)??c.get("MCP Apps");return[...new Set([...r.keys(),...o.keys()])].flatMap(c=>{const[u,f]=[i(r,c),i(o,c)],a=u===void 0?void 0:xn(u,n,!1);if(f===void 0)
return u&&!a?.fault?[`no longer shows the view ${(0,M.aY)(u)}`]:[];const l=xn(f,s,a?.isListed===!0);return l.fault?a?.fault&&u===f?[]:[`points at the view ${(0,M.aY)(f)}, which ${l.fault}`]:!a?.mimeType||
u===f||!r.has(c)||!o.has(c)?[]:Ve(a.mimeType,l.mimeType,!0).map(({text:p})=>`now shows the view ${(0,M.aY)(f)}, which ${p}`)})}function xn(e,{views:t,resources:n,resource_templates:s},r){const o=t?.find(
c=>c.uri===e);if(o)return o.error===void 0?o:{fault:`cannot be read: ${(0,M.aY)(o.error,200)}`};const i=n.find(c=>c.uri===e)??s.find(({uriTemplate:c})=>(0,Xe.Z5)(e,c));return i?{mimeType:i.mimeType,isListed:!0}:
r?{fault:"is not listed"}:{}}function wo(e,t){return(e.views??[]).flatMap(({uri:n,mimeType:s,_meta:r,error:o})=>{const i=t.views?.find(u=>u.uri===n);return!i||o!==void 0||i.error!==void 0?[]:[...Ve(s,
i.mimeType,!0),...at(r,i._meta)].map(u=>({...u,subject:n,opening:`Resource ${(0,M.aY)(n)}`}))})}const Oo=50,Rn=e=>[e.address??""],ft=({name:e})=>[(0,K.Z9)(e).join("")],_n=({name:e})=>{const t=(0,K.Z9)(
e);return[t.slice(1),t.slice(2),t.slice(0,-1)].map(n=>n.join(""))},Ln=e=>[(0,K.Z9)(e.description).join(" ")],In=e=>[(0,K.Z9)(e.title).join(" ")],Pn=e=>[(0,K.Z9)(e.description).slice(1).join(" ")].filter(
({length:t})=>t>=Oo),Dn=({inputs:e})=>e.length>1?[e.toSorted().join(" ")]:[],Cn=e=>e.form?[`${e.form} ${(0,K.Z9)(e.description).slice(0,2)}`]:[],Fn=e=>e.form?[`${e.form} ${(0,K.Z9)(e.name)[0]} ${(0,K.
Z9)(e.description)[0]}`]:[],vo=[[Rn,Rn],[ft,ft],[Ln,Ln],[In,In],[ft,_n],[_n,ft],[Pn,Pn],[Dn,Dn],[Fn,Fn],[Cn,Cn]];function So(e,t){const[n,s]=[(0,K.Z9)(e),(0,K.Z9)(t)],[r,o]=[n.filter(i=>!s.includes(i)),
s.filter(i=>!n.includes(i))];return JSON.stringify(r.length>0&&o.length>0?[r,o]:[e,t])}function Wn(e,t,n){const s=new Map,[r,o]=[new Set(e),new Set(t)],i=(c,u)=>{const f=new Map;for(const a of c)for(const l of u(
n(a)))l&&(0,N.ph)(f,l,()=>new Set).add(a);return f};for(const[c,u]of vo){const f=i(o,u);for(const[a,l]of i(r,c)){const p=f.get(a);if(l.size!==1||p?.size!==1)continue;const[d,h]=[...l,...p];r.has(d)&&o.
delete(h)&&r.delete(d)&&s.set(d,h)}}return s}function Ct(e,t,n){const{nameOf:s,traitsOf:r}=n,o=m=>new Map(m.map(g=>[s(g),g])),[i,c]=[o(e),o(t)],u=(m,g)=>[...m].filter(([$])=>!g.has($)).map(([,$])=>$),
f=u(c,i),a=Wn(u(i,c),f,r),l=new Set(a.values());function p(m,g,$=m){const S=s(m);return g.map(k=>({...k,subject:S,opening:n.prefix+(0,M.aY)(S),aside:k.severity==="breaking"?n.untested([S,s($)]):void 0}))}
const d=[...i].flatMap(([m,g])=>{const $=c.get(m)??a.get(g);if(!$)return p(g,[{severity:"breaking",text:"was removed"}]);const S=p($,n.compare(g,$),g),{address:k}=r(g);return c.has(m)||k&&k===r($).address?
S:[...p(g,[{severity:"breaking",text:`was renamed to ${(0,M.aY)(s($))}`}],$),...S]}),h=f.filter(m=>!l.has(m));return[...d,...h.flatMap(m=>p(m,[{severity:"compatible",text:"was added"}]))]}var Ze=w(1629);
function ze(e,t){return t===(e==="input")?"breaking":"compatible"}const lt=({grade:e})=>e==="breaking"||e==="may";function bo(e){const t=qn(e,({differences:c})=>c.some(lt)),n=qn(e,({differences:c})=>c.
length>0),s=({differences:c,needs:u})=>c.length+u.filter(({options:f})=>f.every(a=>n.has(a))).length,r=(c,u)=>Number(t.has(c))-Number(t.has(u))||Number(n.has(c))-Number(n.has(u))||s(c)-s(u),o=[],i=new Map(
e.slice(0,1).map(c=>[c,{path:"",isSure:!0}]));for(const[{differences:c,needs:u},{path:f,isSure:a,branch:l}]of i){for(const p of c){const d=p.grade==="breaking"&&!a?"may":p.grade;o.push({...p,grade:d,branch:l,
path:(0,Ze.cg)(f,p.step??"")})}for(const{step:p,options:d,hasListedValues:h,branch:m=l}of u){const[g]=d.toSorted(r);if(!g||!n.has(g))continue;const $=d.length===1&&!h,S=(0,N.ph)(i,g,()=>({path:(0,Ze.cg)(
f,p),isSure:a&&$,branch:m}));S.branch!==m&&S.path===(0,Ze.cg)(f,p)&&(S.branch=void 0)}}return o}function qn(e,t){const n=new Map;for(const o of e)for(const i of o.needs)for(const c of i.options)(0,N.ph)(
n,c,()=>[]).push({owner:o,need:i});const s=new Set(e.filter(t)),r=new Map;for(const o of s)for(const{owner:i,need:c}of n.get(o)??[])r.set(c,(r.get(c)??0)+1),r.get(c)===c.options.length&&s.add(i);return s}
var Mo=w(12315),dt=w(28139);class pt extends Error{}const jo=1e4,Eo=30,No=1e7,Qe=10;function ko(e){let t=Math.min(jo+Eo*e,No);return n=>{if(t-=n,t<0)throw new pt("it has too many combinations to compa\
re")}}function Ao(e,t,n,s){const o=(t.match(/"\$id":"[^#]/g)?.length??0)>Number((0,y.OW)(e)&&typeof e.$id=="string"&&!e.$id.startsWith("#"));let i;return{root:e,hasAnchors:/"\$(id|anchor|dynamicAnchor)":"/.
test(t),digest:()=>i??=(0,dt.s)((0,y.dj)(e)),spend:n,reading:{isLiteral:s,madeADifference:!1},resolve:c=>o?void 0:(0,Mo.c)(e,c)}}var et=w(5033),To=w(21916),ge=w(23908),xo=w(50500);const Un=[{format:"e\
mail",regex:ge.email,hashes:["c876175166d4","1aa149b2f149"]},{format:"uuid",regex:ge.uuid(),hashes:["1f7ac7c594d4","9446f7a6549d"]},{format:"uuid",regex:ge.guid,hashes:["e6585b2bb895"]},{format:"date-\
time",regex:ge.datetime({}),hashes:["195b6be43370","c76bd095024f"]},{format:"date-time",regex:ge.datetime({offset:!0}),hashes:["ea09695722f2","321baefb0318"]},{format:"date",regex:ge.date,hashes:["0a8\
fafe80582"]},{format:"time",regex:ge.time({}),hashes:["757808c0c49f"]},{format:"duration",regex:ge.duration,hashes:["d7f4af841f35"]},{format:"ipv4",regex:ge.ipv4,hashes:["84e10503cfe0"]},{format:"ipv6",
regex:ge.ipv6,hashes:["bf55df5e7d7d","633f1a9d09d7"]},{format:"base64",regex:ge.base64,hashes:["511288d10fce"]}],Yn=["a@b.co","First.o'Last+1@mail.example-1.org","a@b","a b@c.de","\xE9@b.co",...[..."0\
123456789"].map(e=>`0123abcd-0123-${e}abc-8abc-0123456789AB`),...["10:20","10:20:30","23:59:59.123","00:00:00.123456"].flatMap(e=>[e,...["","Z","+02:00"].map(t=>`2024-02-29T${e}${t}`)]),"1999-12-31","\
2024-02-29","2023-02-29","P1Y2M3DT4H5M6S","P2W","PT0.5S","P","10.0.0.1","255.255.255.255","256.0.0.1","::1","2001:db8::8a2e:370:7334","","YQ==","a+/9","YQ"],Ro=.15,Bn=/\(\?<?[=!]/,_o=new Set(["starts_\
with","ends_with","includes"]);function zn(e,t){const n=t.formats.length>0?Kn(e):void 0;return!n||!t.formats.includes(n.format)?!1:t.patterns.map(Kn).every(s=>!s||s===n)}function Kn(e){const t=(0,dt.s)(
e).slice(0,12),n=({regex:s})=>{const r=s.source.length*Ro;if(Math.abs(e.length-s.source.length)>r||(0,To.Io)(e,s.source)>r||e.split(Bn).length>s.source.split(Bn).length)return!1;const o=Ft(e,Yn);return Yn.
every(i=>o.has(i)===s.test(i))};return Un.find(({hashes:s})=>s.includes(t))??Un.find(n)}function Lo(e){return e.replace(/^\.\*(?![?+*{])|(?<!\\)\.\*$/g,"")}function Ft(e,t){if(t.length===0)return new Set;
try{const n=(0,xo.E)(e,"u");return(0,hn.F)("A pattern",()=>new Set(t.filter(s=>n.test(s))))}catch{throw new pt("it has a pattern that is invalid or too slow")}}const Io=["null","boolean","number","str\
ing","array","object"],oe=e=>!0,$e=e=>typeof e=="number",Po=e=>$e(e)&&e>0,mt=e=>typeof e=="string",Do=e=>typeof e=="boolean",Ke=e=>Array.isArray(e),Wt=e=>Ke(e)&&e.length>0,Hn=e=>Ke(e)&&e.every(mt),Jn={
type:e=>Hn(e)&&e.length>0&&e.every(t=>[...Io,"integer"].includes(t)),enum:Ke,const:oe,minimum:$e,maximum:$e,exclusiveMinimum:$e,exclusiveMaximum:$e,multipleOf:Po,minLength:$e,maxLength:$e,pattern:mt,format:mt,
prefixItems:Ke,items:oe,minItems:$e,maxItems:$e,uniqueItems:Do,contains:oe,minContains:oe,maxContains:oe,unevaluatedItems:oe,properties:y.OW,required:Hn,additionalProperties:oe,propertyNames:oe,minProperties:$e,
maxProperties:$e,patternProperties:y.OW,dependencies:y.OW,unevaluatedProperties:oe,$ref:mt,$dynamicRef:oe,$recursiveRef:oe,allOf:Wt,anyOf:Wt,oneOf:Wt,not:oe,if:oe,then:oe,else:oe};function qt(e){const t={},
n={};for(const[s,r]of Object.entries(Fo(e)))r===void 0||!Object.hasOwn(Jn,s)||r===null&&s!=="const"||s==="properties"&&Ke(r)&&!r.length||((Jn[s](r)?t:n)[s]=r);return Co(e)&&(n.nullable=!0),{keywords:t,
malformed:n}}function Co(e){return e.nullable!==!0?!1:Array.isArray(e.enum)?!e.enum.includes(null):["$ref","allOf","anyOf","oneOf"].some(t=>t in e)}function Fo(e){const t={...e},{type:n,items:s,dependencies:r,
dependentRequired:o,dependentSchemas:i}=e;n&&(t.type=[n,e.nullable===!0?"null":[]].flat()),e.const!==void 0&&e.enum===void 0&&(t.enum=[e.const],t.const=void 0),Array.isArray(s)&&(t.prefixItems=s,t.items=
e.additionalItems),e.contentEncoding==="base64"&&(t.format??="base64");for(const[c,u]of[["minimum","exclusiveMinimum"],["maximum","exclusiveMaximum"]])typeof e[u]=="boolean"&&(t[u]=e[u]?e[c]:void 0);return(r||
o||i)&&(t.dependencies=Wo([r,o,i])),t}function Wo(e){const t=new Map;for(const n of e)if(n){if(!(0,y.OW)(n))return e.map(s=>s??null);for(const[s,r]of Object.entries(n))t.set(s,[...t.get(s)??[],Ke(r)?{
required:r}:r])}return Object.fromEntries(Array.from(t,([n,s])=>[n,{allOf:s}]))}const qo=new Set(["allOf","anyOf","oneOf","enum","required","type"]),Uo=new Set(["$ref","$dynamicRef","$recursiveRef"]);
function Yo(e,t){const n=new Map,s=new Map;function r(u,f=""){if(t.spend(Qe),!(0,y.OW)(u))return u===!0?(0,dt.s)("[]"):(0,y.dj)(u);if(s.has(u))return s.set(u,s.get(u)||f),`back to ${s.get(u)}`;if(!n.has(
u)){s.set(u,"");const a=o(u);n.set(u,a+s.get(u)),s.delete(u)}return n.get(u)}function o(u){const{keywords:f,malformed:a}=qt(u),l=Object.entries(f).map(([p,d])=>[p,i(p,d)]);for(const[p,d]of Object.entries(
a))l.push([`malformed ${p}`,(0,y.dj)(d)]);return l.length===1&&f.$ref!==void 0?c("$ref",f.$ref):l.length===1&&f.allOf?.length===1?r(f.allOf[0]):(0,dt.s)(JSON.stringify(l.sort()))}function i(u,f){if(Uo.
has(u))return c(u,String(f));if(Ze.YR.has(u)){const p=Object.entries(f).map(([d,h])=>[d,r(h)]);return JSON.stringify(p.sort())}const a=p=>Ze.Nz.has(u)?r(p):(0,y.dj)(p);if(!Array.isArray(f))return a(f);
t.spend(f.length);const l=f.map(a);return JSON.stringify(qo.has(u)?l.sort():l)}function c(u,f){const a=u==="$ref"?t.resolve(f):void 0;return a!==void 0?r(a,f):JSON.stringify([u,f,u!=="$ref"||t.hasAnchors?
t.digest():""])}return r(e)}function Se(e){return{type:e,literal:void 0,min:{value:e==="number"?-1/0:0,exclusive:!1},max:{value:1/0,exclusive:!1},multiples:[],patterns:[],formats:[],unique:!1,tuple:[],
properties:void 0,required:[],rest:[],propertyNames:[],unmodelled:[]}}const le=[{...Se("null"),literal:null},{...Se("boolean"),literal:!0},{...Se("boolean"),literal:!1},Se("number"),Se("string"),Se("a\
rray"),Se("object")],ce=e=>e.literal!==void 0,ht=e=>e.multiples.some(Number.isInteger),Ut=e=>le.every(t=>e.includes(t)),Bo={enum:[]};function zo(e){const t=n=>[{const:n}];if(Array.isArray(e)){const n={
value:e.length,exclusive:!1};return{...Se("array"),min:n,max:n,tuple:e.map(t)}}if(typeof e=="object"&&e!==null){const n=new Map(Object.entries(e).map(([s,r])=>[s,t(r)]));return{...Se("object"),properties:n,
required:[...n.keys()],rest:[Bo]}}return le.find(({literal:n})=>n===e)??{...Se(typeof e),literal:e}}const Ie=(e,t)=>e.properties?.get(t)??e.rest,gt=(e,t)=>e.tuple[t]??e.rest;function tt(e,t,n){return t.
value===n.value?Number(t.exclusive)-Number(n.exclusive):t.value>n.value==(e==="min")?1:-1}function Gn(e,t){if(e.type!=="object"||!e.rest.includes(!1))return e;const n=[...t.properties?.keys()??[]].filter(
s=>!e.properties?.has(s));return n.length===0?e:{...e,properties:new Map([...e.properties??[],...n.map(s=>[s,[]])])}}function $t(e,t){if(e.type!==t.type||ce(e)&&ce(t)&&e.literal!==t.literal)return;if(e===
t||le.includes(t))return e;if(le.includes(e))return t;const n=be([...e.properties?.keys()??[]],[...t.properties?.keys()??[]]),s=e.tuple.length>t.tuple.length?e:t;return Vn({type:e.type,literal:ce(e)?e.
literal:t.literal,min:tt("min",e.min,t.min)>0?e.min:t.min,max:tt("max",e.max,t.max)>0?e.max:t.max,multiples:be(e.multiples,t.multiples),patterns:be(e.patterns,t.patterns),formats:be(e.formats,t.formats),
unique:e.unique||t.unique,tuple:s.tuple.map((r,o)=>be(gt(e,o),gt(t,o))),properties:(e.properties??t.properties)&&new Map(n.map(r=>[r,be(Ie(e,r),Ie(t,r))])),required:be(e.required,t.required),rest:be(e.
rest,t.rest),propertyNames:be(e.propertyNames,t.propertyNames),unmodelled:be(e.unmodelled,t.unmodelled)})}function be(e,t){return e.length===0||e===t?t:t.length===0?e:[...new Set([...e,...t])]}function Vn(e){
let{min:t,max:n}=e;ht(e)&&(t={value:t.exclusive?Math.floor(t.value)+1:Math.ceil(t.value),exclusive:!1},n={value:n.exclusive?Math.ceil(n.value)-1:Math.floor(n.value),exclusive:!1}),e.type==="array"&&e.
rest.includes(!1)&&(n={value:Math.min(n.value,e.tuple.length),exclusive:!1});const s=typeof e.literal=="string"?[...e.literal].length:e.literal,r=typeof s=="number"?{value:s,exclusive:!1}:void 0;return(r?
Yt(t,r)&&Yt(r,n)&&e.multiples.every(i=>(0,et.F)(r.value,i)):Yt(t,n))?{...e,min:t,max:n}:void 0}function Yt(e,t){return e.value<t.value||e.value===t.value&&!e.exclusive&&!t.exclusive}function Pe(e){const{
properties:t,required:n,tuple:s,rest:r,patterns:o,multiples:i,unmodelled:c}=e;return[n,s,r,o,i,c].reduce((f,{length:a})=>f+a,1+(t?.size??0))}function yt({properties:e},t){return[...e??[]].flatMap(([n,
s])=>{const[r,o]=t.shapeOf(s).variants;return r&&!o&&ce(r)?[[n,r.literal]]:[]}).sort(([n],[s])=>n<s?-1:1)}function Xn({properties:e},t,{shapeOf:n,spend:s}){return t.some(([r,o])=>{const{variants:i}=n(
e?.get(r)??[]);return s(i.length),i.length>0&&i.every(c=>ce(c)&&c.literal!==o)})}function Zn(e,t){const n=new Map,s=new Map,r=o=>[JSON.stringify(o.map(([i])=>i)),JSON.stringify(o)];for(const o of e)if(ce(
o))(0,N.ph)(n,o.literal,()=>[]).push(o);else{const[i,c]=r(t(o)),u=(0,N.ph)(s,o.type,()=>new Map),f=(0,N.ph)(u,i,()=>new Map);(0,N.ph)(f,c,()=>[]).push(o)}return(o,i)=>{const[c,u]=r(i),f=[...s.get(o.type)??
[]].flatMap(([a,l])=>a===c?l.get(u)??[]:[...l.values()].flat());return[...n.get(o.literal)??[],...f]}}function Ko(e){const t=new Map,n=new Map,s=(r,o)=>!r.branches||(0,N.ph)(n,r,()=>Ho(r.branches??[],
e)).has(o);return{...e,rulesOf:({type:r,unmodelled:o})=>new Map(o.filter(i=>s(i,r)).map(i=>[(0,N.ph)(t,i,()=>Yo(i.schema,e)),i.keyword]))}}function Qn(e,t){const n=[...e,...t].filter(([s])=>!e.has(s)||
!t.has(s));return[...new Set(n.map(([,s])=>s))]}function Ho(e,t){const n=new Set,s=new Map;for(const[i,c]of e.entries())for(const u of c)(0,N.ph)(s,u,()=>i)!==i&&n.add(u.type);const r=i=>yt(i,t).filter(
([c])=>i.required.includes(c)),o=Zn(s.keys(),r);for(const[i,c]of s){if(n.has(i.type))continue;const u=f=>(t.spend(Pe(f)),s.get(f)!==c&&!Jo(i,f,t));o(i,r(i)).some(u)&&n.add(i.type)}return n}function Jo(e,t,{
shapeOf:n}){const s=$t(e,t);return!s||s.required.some(r=>n(Ie(s,r)).variants.length===0)}const Go=1e3,Vo={string:" length",array:" item count",object:" property count"};function Xo(e,t,n){const{side:s}=n,
r=Qn(n.base.rulesOf(e),n.head.rulesOf(t)),o=[...ts("min",e,t,n),...ts("max",e,t,n)],[i,c]=s==="input"?[e,n.base]:[t,n.head],u=i.patterns.length+i.formats.length+c.rulesOf(i).size>0;return[...r.length>
0?[es(r)]:[],...o.map(f=>u&&lt(f)?{...f,grade:"may"}:f),...ei(e,t,s),...rs("pattern",ss(e,t),ss(t,e),s),...rs("format",e.formats,t.formats,s),...ti(e,t,s)]}function es(e){return{grade:"may",say:t=>`ch\
anged the ${(0,M.E5)(e)} rule of ${t}`}}function ts(e,t,n,s){const{side:r}=s,o=tt(e,n[e],t[e]);if(o===0)return[];const[i,c,u]=o>0?[t,s.base,n]:[n,s.head,t];if(tt(e,Zo(e,i,c),u[e])>=0)return[];const f=`${e}\
imum${Vo[t.type]??""}`,a=({value:m,exclusive:g})=>!Number.isFinite(m)||e==="min"&&m===0&&t.type!=="number"?void 0:`${m}${g?" (exclusive)":""}`,[l,p]=[a(t[e]),a(n[e])],d=o>0==(e==="min")?"raised":"lowe\
red",h=m=>l?p?`${d} the ${f} of ${m} from ${l} to ${p}`:`dropped the ${f} of ${l} from ${m}`:`added a ${f} of ${p} to ${m}`;return[{grade:ze(r,o>0),say:h}]}function Zo(e,t,{shapeOf:n}){const s=ns(t.multiples);
if(s)return Qo(e,t[e],s);const{type:r,required:o,properties:i,unique:c,tuple:u}=t,{variants:f}=n(t.rest);let a=t[e].value;return r==="object"&&e==="min"&&(a=Math.max(a,new Set(o).size)),r==="object"&&
e==="max"&&f.length===0&&(a=Math.min(a,i?.size??0)),c&&e==="max"&&f.every(ce)&&(a=Math.min(a,u.length+f.length)),{...t[e],value:a}}function Qo(e,{value:t,exclusive:n},s){if(!Number.isFinite(t)||!n&&(0,et.
F)(t,s))return{value:t,exclusive:n};const r=e==="min"?1:-1,o=(0,et.F)(t,s)?Math.round(t/s)+r:r*Math.ceil(r*t/s);return{value:Number.isInteger(s)?o*s:Number((o*s).toPrecision(15)),exclusive:!1}}function ns(e){
const[t,...n]=e.toSorted((s,r)=>r-s);for(let s=1;t!==void 0&&s<=Go;s++)if(n.every(r=>(0,et.F)(t*s,r)))return t*s}function ei(e,t,n){const s=({multiples:u,min:f,max:a},l)=>{if(l.multiples.length===0)return!0;
const p=[...u,ns(u),f.value===a.value?f.value:void 0];return l.multiples.every(d=>p.some(h=>h!==void 0&&(0,et.F)(h,d)))},[r,o]=[s(e,t),s(t,e)];if(r&&o)return[];const i=u=>{const f=u.multiples.filter(a=>a!==
1);return f.length>0?`a multiple of ${f.join(" and ")}`:ht(u)?"an integer":"any number"};return[{grade:(n==="input"?r:o)?"compatible":"breaking",say:u=>`changed ${u} from ${i(e)} to ${i(t)}`}]}function ss({
patterns:e,formats:t},n){const s={formats:t.filter(r=>!n.formats.includes(r)),patterns:[]};return e.filter(r=>n.patterns.includes(r)||!(zn(r,n)||zn(r,s)))}function rs(e,t,n,s){const r=t.filter(c=>!n.includes(
c)),o=n.filter(c=>!t.includes(c)),i=c=>c.map(u=>(0,M.aY)(u,60)).join(" and ");return r.length>0&&o.length>0?[{grade:"may",say:c=>`changed the ${e} of ${c} from ${i(r)} to ${i(o)}`}]:o.length>0?[{grade:ze(
s,!0),say:c=>`added the ${e} ${i(o)} to ${c}`}]:r.length===0?[]:[{grade:ze(s,!1),say:c=>`dropped the ${e} ${i(r)} from ${c}`}]}function ti(e,t,n){if(e.unique===t.unique||(e.unique?t:e).max.value<2)return[];
const s=t.unique?"rules out":"allows";return[{grade:ze(n,t.unique),say:r=>`now ${s} repeated items in ${r}`}]}const ni={type:"string"},si={input:{removed:"no longer accepts",added:"now accepts an opti\
onal",required:"now requires",optional:"no longer requires"},output:{removed:"no longer returns",added:"now also returns",required:"now always returns",optional:"no longer always returns"}};function ri(e,t){
const n=Math.min(e.max.value,t.max.value),s=Math.max(e.tuple.length,t.tuple.length),r=[];for(let o=0;o<=s&&o<n;o++)r.push({step:o<s?`[${o}]`:"[]",base:gt(e,o),head:gt(t,o)});return{differences:[],members:r}}
function oi(e,t,n,s){const{side:r}=n,o=si[r],{differences:i,members:c}=ui(e,t,n),[u,f]=[os(e,n.base),os(t,n.head)],a=new Set([...e.properties?.keys()??[],...t.properties?.keys()??[],...u,...f]),l=ii(e,
n),p=ci(e,t,n,s);for(const d of p.values())a.delete(d);for(const d of a){const h=(x,L,W="")=>{i.push({grade:x,step:`.${d}`,say:ne=>`${L} ${ne}${W}`})},[m,g]=[e.properties?.get(d),t.properties?.get(d)],
$=m!==void 0&&!De(m,n.base),S=g!==void 0&&!De(g,n.head),k=p.get(d);if(k!==void 0){const x=L=>`renamed ${L} to ${(0,M.aY)(k)}`;i.push({grade:"breaking",step:`.${d}`,say:x,cause:r+So(d,k)}),c.push({step:`\
.${k}`,base:Ie(e,d),head:Ie(t,k)})}else if($&&r==="input"&&!t.properties&&!De(t.rest,n.head))h("routing","no longer describes"),f.has(d)&&!u.has(d)&&h("breaking",o.required),t.rest.length>0&&c.push({step:`\
.${d}`,base:m,head:t.rest});else if($&&!S)h("breaking",o.removed);else if(S&&!m&&l&&!u.has(d)&&!s.has(d))r==="input"&&f.has(d)?h("breaking",o.required):r==="input"||!De(e.rest,n.base)?h("compatible",o.
added):h("breaking",o.added,", which a client that still has the old, closed schema refuses");else{const x=f.has(d);x!==u.has(d)&&h(ze(r,x),x?o.required:o.optional),(m||g)&&c.push({step:`.${d}`,base:Ie(
e,d),head:Ie(t,d)})}}return{differences:i,members:c}}function ii(e,t){const{variants:n}=t.base.shapeOf(e.rest);return n.length===0||Ut(n)&&(e.properties!==void 0||t.side==="output")}function ci(e,t,n,s){
const r=(c,u,f)=>[...c.properties??[]].filter(([a])=>!f.properties?.has(a)).flatMap(([a,l])=>{const{variants:p,notes:d}=u.shapeOf(l),h=[...new Set(p.map(({type:$})=>$))].sort(),m=d.find(({keyword:$})=>$===
"description")?.text,g=`${h} ${c.required.includes(a)}`;return h.length>0?[{name:a,description:m,form:g,inputs:[]}]:[]}),o=r(e,n.base,t);if(o.length===0)return new Map;const i=r(t,n.head,e).filter(({name:c})=>!s.
has(c));return new Map(Array.from(Wn(o,i,c=>c),([c,u])=>[c.name,u.name]))}function os({required:e,properties:t,min:n,rest:s},r){const o=t&&n.value>=t.size&&De(s,r);return new Set([...e,...o?t.keys():[]])}
function ui(e,t,n){const[s,r]=[De(e.rest,n.base),De(t.rest,n.head)],o=s||r?[]:[{step:".*",base:e.rest,head:t.rest}];if(e.propertyNames.length+t.propertyNames.length>0){const[i,c]=n.side==="input"?[e,s]:
[t,r],u=c?{enum:[...i.properties?.keys()??[]]}:ni;o.push({step:".<key>",base:[u,...e.propertyNames],head:[u,...t.propertyNames]})}return{differences:s===r?[]:[ai(r,n.side)],members:o}}function ai(e,t){
const n=t==="input"?["now refuses","now allows"]:["no longer returns","can now return"];return{grade:ze(t,e),say:s=>`${n[e?0:1]} undeclared properties in ${s}`}}function De(e,t){return t.shapeOf(e).variants.
length===0}const fi=new Set(["int64","float","double"]),li=["$ref","$dynamicRef","$recursiveRef","allOf","anyOf","oneOf","if","dependencies","patternProperties","contains"];function is(e,t,n){const{type:s}=t,
r=le.flatMap(o=>{const i=o.type==="number"&&s?.includes("integer")&&!s.includes("number");if(s&&!s.includes(o.type)&&!i)return[];const c=di(o.type,e,t);i&&(c.multiples=[1,...c.multiples??[]]),c.unmodelled=
[...n,...c.unmodelled??[]];const u=Object.entries(c).filter(([,a])=>a&&!(Array.isArray(a)&&a.length===0)),f=u.length===0?o:Vn({...o,...Object.fromEntries(u)});return f?[f]:[]});return r.length===le.length&&
r.every((o,i)=>o===le[i])?le:r}function di(e,t,n){return e==="number"?pi(n):e==="string"?mi(n):e==="array"?hi(t,n):e==="object"?gi(t,n):{}}function pi({minimum:e,maximum:t,exclusiveMinimum:n,exclusiveMaximum:s,
multipleOf:r,format:o}){return{min:cs("min",e,n),max:cs("max",t,s),multiples:r?[r]:[],formats:o&&!fi.has(o)?[o]:[]}}function cs(e,t,n){const r=t===(e==="min"?Number.MIN_SAFE_INTEGER:Number.MAX_SAFE_INTEGER)?
void 0:Fe(t),o=n===void 0?void 0:{value:n,exclusive:!0};return r&&(!o||tt(e,r,o)>0)?r:o}function mi({minLength:e,maxLength:t,pattern:n,format:s}){const r=Lo(n??"");return{min:Fe(e||void 0),max:Fe(t),patterns:r?
[r]:[],formats:s&&!_o.has(s)?[s]:[]}}function hi(e,t){const{minItems:n,maxItems:s,uniqueItems:r,prefixItems:o,items:i}=t,c=us("unevaluatedItems",e,t);return{min:Fe(n||void 0),max:Fe(s),unique:r,tuple:o?.
map(Ee),rest:Ee(i??c.rest),unmodelled:[...c.rules,...Ce(t,"contains","minContains","maxContains")]}}function gi(e,t){const{minProperties:n,maxProperties:s,properties:r,required:o,additionalProperties:i,
propertyNames:c}=t,u=us("unevaluatedProperties",e,t),f=$i(t);return{min:Fe(n||void 0),max:Fe(s),properties:r&&new Map(Object.entries(r).map(([a,l])=>[a,Ee(l)])),required:o,rest:f.length>0?[]:Ee(i??u.rest),
propertyNames:Ee(c),unmodelled:[...u.rules,...f,...Ce(t,"dependencies")]}}function us(e,t,n){const s=n[e];return Ee(s).length>0&&li.some(o=>o in n)?{rules:[{keyword:e,schema:t}]}:{rest:s,rules:[]}}function $i({
patternProperties:e={},additionalProperties:t=!0,properties:n={}}){const s=Object.keys(e);if(s.length===0)return[];const r=Object.keys(n),i=Ee(t).length===0?s.flatMap(u=>[...Ft(u,r)]):r;return[{keyword:"\
patternProperties",schema:{patternProperties:e,additionalProperties:t,properties:Object.fromEntries(i.map(u=>[u,!0]))}}]}function Ce(e,t,...n){if(e[t]===void 0)return[];const s=Object.entries(e).filter(
([r])=>r===t||n.includes(r));return[{keyword:t,schema:Object.fromEntries(s)}]}function Ee(e){const t=(0,y.OW)(e)&&Object.keys(e).length===0;return e===void 0||e===!0||t?[]:[e]}function Fe(e){return e===
void 0?void 0:{value:e,exclusive:!1}}const as=["description","title","default","examples","deprecated"],yi=["additionalProperties","unevaluatedProperties","patternProperties","dependencies","anyOf","o\
neOf","if","enum","const","$dynamicRef","$recursiveRef"],fs={variants:le,notes:[]};function wi(e){const t=new Map,n=new Map,s=new Map,r=new Set;function o(u){return(0,N.ph)(t,u,()=>{if(r.has(u))throw new pt(
"it has a `$ref` that leads only to itself");return r.add(u),(0,y.OW)(u)?ls(u,c):Oi(u)})}function i(u){if(e.spend(u.length),u.length<2)return u[0]===void 0?fs:o(u[0]);const f=u.map(a=>(0,N.ph)(s,a,()=>s.
size)).sort();return(0,N.ph)(n,f.join(),()=>{const a=u.map(o);return{variants:Bt(a.map(({variants:l})=>l),e),notes:ps(a,e)}})}const c={...e,shapeOf:i};return c}function Oi(e){return typeof e=="boolean"?
e?fs:{variants:[],notes:[]}:{variants:is({},{},[{keyword:"schema",schema:e}]),notes:[]}}function ls(e,t){const{keywords:n,malformed:s}=qt(e);if(n.unevaluatedProperties!==void 0&&vi(n,t)){const{unevaluatedProperties:p,
...d}=e,h=ls(d,t),m=Ee(p);return{...h,variants:h.variants.map(g=>g.type==="object"&&m.length>0?{...g,rest:m}:g)}}const r=n.$ref===void 0?void 0:t.resolve(n.$ref),o=(p=[])=>p.map(d=>t.shapeOf([d])),i=o(
[...r===void 0?[]:[r],...n.allOf??[]]),c=o(n.anyOf),u=o(n.oneOf),f=[...Object.entries(s).map(([p,d])=>({keyword:p,schema:{[p]:d}})),...r===void 0?Ce(n,"$ref"):[],...Ce(n,"$dynamicRef"),...Ce(n,"$recur\
siveRef"),...Ce(n,"not"),...Ce(n,"if","then","else")],a=[is(e,n,f),...Si(n),...i.map(({variants:p})=>p)];c.length>0&&a.push(ds(c.map(({variants:p})=>p),t));const l=Bt(a,t);return{variants:n.oneOf?Mi(bi(
l,e),u,n.oneOf,t):l,notes:ps([{notes:ji(e)},...i,...c,...u],t)}}function vi(e,{resolve:t,spend:n}){const[s,r]=[[{...e,unevaluatedProperties:void 0}],new Set];for(const o of s){if(n(Qe),yi.some(i=>o[i]!==
void 0))return!1;for(const i of[...o.allOf??[],...o.$ref===void 0?[]:[t(o.$ref)]]){if(!(0,y.OW)(i))return!1;r.has(i)||s.push(qt(i).keywords),r.add(i)}}return!0}function Si(e){const t=[e.enum,e.const===
void 0?void 0:[e.const]];return e.not!==void 0&&Ee(e.not).length===0&&t.push([]),t.flatMap(n=>n?[[...new Set(n)].map(zo)]:[])}function Bt(e,{spend:t,reading:n}){return e.reduce((s,r)=>{if(s===le||s===
r)return r;if(r===le)return s;const o=new Map;for(const c of r)(0,N.ph)(o,c.literal,()=>[]).push(c);const i=s.flatMap(c=>(ce(c)?[...o.get(c.literal)??[],...o.get(void 0)??[]]:r).flatMap(f=>{if(t(c.type===
f.type?Qe*(Pe(c)+Pe(f)):1),n.isLiteral)return $t(c,f)??[];const[a,l]=[Gn(c,f),Gn(f,c)];return n.madeADifference||=a!==c||l!==f,$t(a,l)??[]}));return[...new Set(i)]})}function ds(e,{spend:t}){for(const{
length:r}of e)t(r);const n=new Set(e.flat()),s=le.filter(r=>(r.type==="string"||r.type==="number")&&n.has(r));return[...n].filter(r=>!s.some(o=>o!==r&&o.type===r.type))}function bi(e,{discriminator:t}){
const n=(0,y.OW)(t)?t.propertyName:void 0;return typeof n!="string"?e:e.map(s=>s.type==="object"?{...s,required:[...s.required,n]}:s)}function Mi(e,t,n,s){const r=t.map(({variants:i})=>Bt([e,i],s)),o={
keyword:"oneOf",schema:{oneOf:n},branches:r};return ds(r,s).map(i=>(s.spend(Qe+Pe(i)),{...i,unmodelled:[...i.unmodelled,o]}))}function ji(e){return as.flatMap(t=>{const n=e[t];return n===void 0||t!=="\
default"&&!n?[]:{keyword:t,text:typeof n=="string"&&t!=="default"?n:(0,y.dj)(n)}})}function ps(e,{spend:t}){for(const{notes:n}of e)t(n.length);return[...new Set(e.flatMap(({notes:n})=>n))]}function Ei(e,t,n,s){
return s.base.spend(t.notes.length+n.notes.length),as.flatMap(r=>{const[o,i]=[ms(t,r),ms(n,r)],c=l=>r!=="title"||![s.base,s.head].some(p=>Ni(l,e,p)),u=[...o].filter(l=>!i.has(l)&&c(l)),f=[...i].filter(
l=>!o.has(l)&&c(l));return[...o][0]===[...i][0]&&(u.length===0||f.length===0)||u.length+f.length===0?[]:[{grade:"routing",step:e,...ki(r,u.join(`
`),f.join(`
`))}]})}function ms({notes:e},t){return new Set(e.filter(n=>n.keyword===t).map(({text:n})=>n))}function Ni(e,t,{root:n}){const s=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]/gu,""),r=(0,y.OW)(n)?n.$defs??
n.definitions:void 0;return t===""||s(e)===s(t)||(0,y.OW)(r)&&Object.hasOwn(r,e)}function ki(e,t,n){if(e==="deprecated")return{say:o=>`${n?"now":"no longer"} marks ${o} as deprecated`};if(e!=="default")
return{say:o=>`${(0,M.pw)(t,n)} the ${e} of ${o}`,before:t,after:n};const[s,r]=[(0,M.aY)(t,60),(0,M.aY)(n,60)];return t&&n?{say:o=>`changed the default of ${o} from ${s} to ${r}`}:{say:o=>n?`added the\
 default ${r} to ${o}`:`dropped the default ${s} from ${o}`}}const Ai=256;function hs(e,t){const{spend:n}=e.reader;n(e.variants.length+t.variants.length);const s=[e,t].some(({variants:a})=>a.filter(({
type:l})=>l==="object").length>1),r=(a,{reader:l})=>s?yt(a,l):[],o=Zn(t.variants,a=>r(a,t)),i=xi(e,t),c={pairs:[],forms:0,missing:[],doubts:[]};function u(a){const l=o(a,[]).map(d=>i(a,d)),[p]=l.filter(
d=>d!==void 0).sort((d,h)=>d.length-h.length);return c.doubts.push(...p??[]),p!==void 0}const f=le.filter(a=>!ce(a)&&e.variants.includes(a));for(const a of e.variants){if(f.some(d=>d!==a&&d.type===a.type)){
c.forms++;continue}const l=r(a,e),p=(ce(a)?[]:o(a,l)).filter(d=>(n(1),!Xn(d,l,t.reader)&&!Xn(a,r(d,t),e.reader)));p.length>0?c.pairs.push({variant:a,rivals:p}):Ti(a,t)?.every(u)||c.missing.push(a)}return{
...c,forms:c.forms+c.pairs.length}}function Ti(e,t){if(ce(e))return[e];if(e.type==="string"&&e.max.value===0)return[{...e,literal:""}];if(e.type==="number"&&e.min.value===e.max.value)return[{...e,literal:e.
min.value}];const n=e.max.value-e.min.value+1;if(!(!ht(e)||n>Math.min(Ai,t.variants.length)))return Array.from({length:n},(s,r)=>({...e,literal:e.min.value+r}))}function xi(e,t){const n=e.variants.map(
({literal:r})=>r).filter(r=>typeof r=="string"),s=new Map;return(r,o)=>{e.reader.spend(Pe(o));const i=u=>r.patterns.includes(u)||(0,N.ph)(s,u,()=>Ft(u,n)).has(r.literal);if(!$t(r,o)||!o.patterns.every(
i))return;const c=Qn(e.reader.rulesOf(r),t.reader.rulesOf(o));return o.formats.every(u=>r.formats.includes(u))?c:[...c,"format"]}}const gs=5;function Ri(e,t,n){const s={variants:e,reader:n.base},r={variants:t,
reader:n.head},[o,i]=[hs(s,r),hs(r,s)],[c,u]=[o.missing,i.missing],f=n.side==="input",[a,l]=f?[o,i]:[i,o],p=f?"accepts":"returns";function d(){const[m,g]=[zt(c,s,r),zt(u,r,s)];return u.length>0?c.length>
0?`now ${p} ${g} instead of ${m}`:`${f?"now also accepts":"can now also return"} ${Ut(t)?"any other value":g}`:t.length>0&&(Ut(e)||c.some(S=>ys(S,r)))?`now ${p} only ${zt(t,r)}`:`no longer ${p} ${m}`}
const h=[];if(c.length+u.length>0){const m=d();h.push({grade:a.missing.length>0?"breaking":"compatible",say:g=>`${m} for ${g}`})}else if(l.forms>a.forms&&l.forms>1){const m=f?"now accepts more forms":
"now returns fewer forms";h.push({grade:"compatible",say:g=>`${m} of ${g}`})}return a.doubts.length>0&&h.push(es([...new Set(a.doubts)])),{differences:h,pairs:a.pairs}}function $s(e,t){const n=e.filter(
({type:o})=>o==="object");if(n.length<2)return new Map;const s=n.map(o=>[...yt(o,t).map(([i,c])=>`with ${(0,M.aY)(`${i}: ${JSON.stringify(c)}`,60)}`),...[...o.properties?.keys()??[]].map(i=>`with ${(0,M.
aY)(i)}`),...o.required.map(i=>`that requires ${(0,M.aY)(i)}`)]),r=new Map;for(const o of s.flat())r.set(o,(r.get(o)??0)+1);return new Map(n.map((o,i)=>{const c=s[i]?.find(u=>r.get(u)===1);return[o,c?
`the branch ${c}`:`branch ${i+1}`]}))}function ys(e,{variants:t}){return!ce(e)&&e.type!=="object"&&t.some(({type:n})=>n===e.type)}function zt(e,{reader:t},n){const s=[!0,!1].every(i=>e.some(({literal:c})=>c===
i)),r=e.map(i=>{if(i.type==="boolean"&&s)return"a boolean";if(ce(i))return(0,M.aY)(JSON.stringify(i.literal),60);const c=ht(i)?"integer":i.type;if(n&&ys(i,n))return`unlisted ${c}s`;const u=yt(i,t).map(
([f,a])=>(0,M.aY)(`${f}: ${JSON.stringify(a)}`,60));return`${/^[aio]/.test(c)?"an":"a"} ${c}${u.length>0?` with ${(0,K.XT)(u)}`:""}`}),o=[...new Set(r)];return o.length<2||o.length>gs?(0,K.XT)(o,gs):`${o.
slice(0,-1).join(", ")} or ${o.at(-1)}`}const _i=new Set;function Li(e,t,n){const s=[],r=new Map;function o(a){const l={differences:[],needs:[]};return s.push({pair:l,compare:a}),l}function i(a,l,p){return(0,N.
ph)((0,N.ph)(r,a,()=>new Map),l,()=>o(p))}function c(a,l,p){const d=i(l.variants,p.variants,()=>u(l.variants,p.variants));return{differences:Ei(a,l,p,n),needs:[{step:a,options:[d]}]}}function u(a,l){const{
differences:p,pairs:d}=Ri(a,l,n),h=n.side==="input",m=h?$s(a,n.base):$s(l,n.head),g=new Set((h?l:a).filter(ce).map(({type:S})=>S)),$=d.map(({variant:S,rivals:k})=>{const x=!h&&k.length>1,L=x?new Set(k.
flatMap(({properties:ne})=>[...ne?.keys()??[]])):_i;return{step:"",options:k.map(ne=>{n.base.spend(Qe+Pe(S)+Pe(ne));const[Ne,Me]=h?[S,ne]:[ne,S],Ae=()=>f(Ne,Me,L);return x?o(Ae):i(Ne,Me,Ae)}),hasListedValues:g.
has(S.type),branch:m.get(S)}});return{differences:p,needs:$}}function f(a,l,p){const d=Xo(a,l,n);if(a.type!=="array"&&a.type!=="object")return{differences:d,needs:[]};const{differences:h,members:m}=a.
type==="array"?ri(a,l):oi(a,l,n,p),g=m.filter($=>$.base.length+$.head.length>0).map($=>c($.step,n.base.shapeOf($.base),n.head.shapeOf($.head)));return{differences:[...d,...h,...g.flatMap($=>$.differences)],
needs:g.flatMap($=>$.needs)}}o(()=>c("",e,t));for(const{pair:a,compare:l}of s)Object.assign(a,l());return s.map(({pair:a})=>a)}const Ii=3,ws={input:"may refuse calls that worked",output:"may break cli\
ents that read it"};function Kt(e,t,n){try{return Di(Pi(e,t,n),n)}catch(s){const r=s.name==="RangeError";if(!r&&!(s instanceof pt))throw s;const o=r?"it is nested too deeply to compare":s.message;return[
{severity:"breaking",text:`changed its ${n} schema in a way that ${ws[n]}: ${o}`}]}}function Pi(e,t,n){const[s,r]=[JSON.stringify(e),JSON.stringify(t)];if(s===r||s.length===r.length&&(0,y.Vk)(e,t))return[];
const o=f=>{const a=ko(s.length+r.length),l=(h,m)=>Ko(wi(Ao(h,m,a,f))),p={side:n,base:l(e,s),head:l(t,r)},d=Li(Os(p.base,n),Os(p.head,n),p);return{differences:bo(d),context:p}},{differences:i,context:c}=o(
!1);if(!c.head.reading.madeADifference||i.some(lt))return i;const u=o(!0).differences.filter(lt);return[...i,...u.map(f=>({...f,grade:"may"}))]}function Os({root:e,shapeOf:t},n){const s=t([e]);if(n===
"output")return s;const r=s.variants.filter(({type:o})=>o==="object");return{...s,variants:r.map(o=>o.properties?o:{...o,properties:new Map})}}function Di(e,t){const n=new Map;for(const s of e){const{
grade:r,say:o,path:i,before:c,branch:u}=s,f=(0,N.ph)(n,`${r} ${o("")} ${i===""}`,()=>new Map),a=JSON.stringify([i,c]),l=f.has(a)&&f.get(a)?.branch!==u;f.set(a,l?{...s,branch:void 0}:s)}return[...n.values()].
flatMap(s=>{const r=[...s.values()];return(r.length>Ii?[r]:r.map(o=>[o])).map(o=>Ci(o,t))})}function Ci(e,t){const{grade:n,say:s,path:r,before:o,branch:i,cause:c}=e[0],u=(0,M.E5)([...new Set(e.map(d=>d.
path))]),f=t==="input"?r?u:"its arguments":r?`output ${u}`:"its output",a=d=>e.filter(h=>h[d]).map(h=>e.length>1?`${h.path}: ${h[d]}`:h[d]).join(`
`),p=i&&e.every(d=>d.branch===i)?`${s(f)} in ${i}`:s(f);return{severity:n==="may"?"breaking":n,text:n==="may"?`${p}, which ${ws[t]}`:p,...o!==void 0&&{before:a("before"),after:a("after")},...c&&{cause:c}}}
function Fi(e,t,n){return Ct(e,t,{prefix:"Prompt ",nameOf:({name:s})=>s,traitsOf:s=>({...s,inputs:(s.arguments??[]).map(({name:r})=>r)}),compare:(s,r)=>[...Kt(vs(s),vs(r),"input"),...Le("its descripti\
on",s.description,r.description),...Le("its title",s.title,r.title),...at(s._meta,r._meta)],untested:s=>s.some(r=>n.has(r))?void 0:"no fixture uses it"})}function vs(e){const t=e.arguments??[];return{
properties:Object.fromEntries(t.map(({name:n,title:s="",description:r=""})=>[n,{title:s,description:r}])),required:t.filter(({required:n})=>n).map(({name:n})=>n)}}function Wi(e,t,n){const[s,r]=[bs(e),
bs(t)],o=new Set((0,Be.sy)(t)),c=[...s.keys()].filter(l=>!r.has(l)).filter(l=>!n.has(l)),u=[...r.keys()].filter(l=>!s.has(l)),f=(l,p)=>({...p,subject:l,opening:`Resource ${(0,M.aY)(l)}`});return[...[...s].
flatMap(([l,p])=>{const d=r.get(l),h=n.has(l);return d?Ss(p,d,h||o.has(l)).map(m=>f(l,m)):h?[f(l,{severity:"breaking",text:"is no longer listed, and a fixture reads it"})]:[]}),...Ms(c,`no longer list\
s ${(0,K.U9)(c.length,"resource")} that no fixture reads`),...Ms(u,`lists ${(0,K.U9)(u.length,"new resource")}`)]}function qi(e,t){return[...e].flatMap(([n,s])=>{const r=t.get(n);if(!r)return[];const o=u=>r.
some(f=>Ve(u,f,!0).length===0),i=s.find(u=>!o(u));return(i?Ve(i,r.find(u=>!s.includes(u)),!0):[]).map(u=>({...u,subject:n,opening:`Resource ${(0,M.aY)(n)}`}))})}function Ui(e,t,n){const s=r=>[...n].some(
o=>(0,Xe.Z5)(o,r));return Ct(e,t,{prefix:"Template ",nameOf:({uriTemplate:r})=>r,traitsOf:r=>({...r,address:(0,Xe.Tv)(r.uriTemplate),inputs:[]}),compare:(r,o)=>[...Yi(r,o),...Ss(r,o,!0)],untested:r=>r.
some(s)?void 0:"no fixture reads it"})}function Yi(e,t){const[n,s]=[(0,Xe.RK)(e.uriTemplate),(0,Xe.RK)(t.uriTemplate)],r=n.filter(c=>!s.includes(c)),o=s.filter(c=>!n.includes(c)),i=[];return r.length>
0&&i.push({severity:"breaking",text:`no longer accepts ${(0,M.E5)(r)}`}),o.length>0&&i.push({severity:"compatible",text:`now accepts an optional ${(0,M.E5)(o)}`}),i}function Ss(e,t,n){return[...Ve(e.mimeType,
t.mimeType,n),...Le("its description",e.description,t.description),...Le("its title",e.title??e.name,t.title??t.name),...at(e._meta,t._meta)]}function bs({resources:e}){return new Map(e.map(t=>[t.uri,
t]))}function Ms(e,t){return e.length===0?[]:[{severity:"compatible",subject:"resources",opening:"The server",text:`${t}: ${(0,M.E5)(e)}`}]}const Bi={readOnlyHint:!1,destructiveHint:!0,idempotentHint:!1,
openWorldHint:!0},zi=/^(get|list|read|search|find|show|describe|check|preview|can)$/,js=/^(delete|remove|drop|destroy|purge|wipe|erase|truncate|kill|revoke|overwrite)$/;function Ki(e,t,n){const s=go(e,
t);return Ct(e.tools,t.tools,{prefix:"",nameOf:({name:r})=>r,traitsOf:r=>({...r,title:Ht(r),inputs:Hi(r)}),compare:(r,o)=>[...Kt(r.inputSchema??!0,o.inputSchema??!0,"input"),...Ji(r,o),...Gi(r,o),...Le(
"its description",r.description,o.description),...Le("its title",Ht(r),Ht(o)),...Vi(r,o),...s(r,o)],untested:r=>r.some(o=>n.has(o))?void 0:"no fixture calls it"})}function Ht({title:e,annotations:t}){
return e??(typeof t?.title=="string"?t.title:void 0)}function Hi({inputSchema:e}){return Object.keys((0,y.D7)((0,y.D7)(e).properties))}function Ji({outputSchema:e},{outputSchema:t}){return e==null?t==
null?[]:[{severity:"compatible",text:"now has an output schema"}]:t==null?[{severity:"breaking",text:"no longer has an output schema"}]:Kt(e,t,"output")}function Gi(e,t){const[n,s]=[e,t].map(({execution:r})=>r?.
taskSupport??"forbidden");return(0,y.Vk)(n,s)?[]:s==="optional"?[{severity:"compatible",text:"can now be called with or without a task"}]:s==="required"?[{severity:"breaking",text:"must now be called \
as a task"}]:s==="forbidden"?[{severity:"breaking",text:"can no longer be called as a task"}]:[{severity:"breaking",text:`set \`taskSupport\` to ${(0,M.aY)((0,y.dj)(s))}, which may refuse calls that w\
orked`}]}function Vi(e,t){const[n,s]=[Es(e),Es(t)],r=[...new Set([...n.keys(),...s.keys()])].filter(i=>n.get(i)!==s.get(i)).map(i=>s.has(i)?(0,M.aY)(`${i}: ${s.get(i)}`):`no ${(0,M.aY)(i)}`);if(r.length===
0)return[];const o=`now has ${r.join(", ")}`;return Xi(e)&&t.annotations?.readOnlyHint===!0?[{severity:"breaking",text:`was destructive and ${o}, so clients stop asking the user before a call`}]:[{severity:"\
routing",text:o}]}function Xi({name:e,annotations:t={}}){const{readOnlyHint:n,destructiveHint:s}=t;if(n===!0||s===!1)return!1;if(n===!1||s===!0)return!0;const r=(0,K.Z9)(e).find(o=>zi.test(o)||js.test(
o));return js.test(r??"")}function Es({annotations:e}){const t=Object.entries(e??{}).filter(([n,s])=>n!=="title"&&s!==null);return new Map([...Object.entries(Bi),...t].map(([n,s])=>[n,(0,y.dj)(s)]))}var Zi=w(
96639);function Ns(e,t,{server:n,used:s,baseUsed:r}){const[o,i]=ho(...(0,Zi.Po)(e,t)),c=a=>new Set([...s[a],...r[a]]),u=c("resources"),f=Le("its instructions",o.instructions,i.instructions);return po(
[...Qi(o.capabilities,i.capabilities),...f.map(a=>({...a,subject:"instructions",opening:"The server"})),...Wi(o,i,u),...qi(r.mimeTypes,s.mimeTypes),...Ki(o,i,c("tools")),...wo(o,i),...Fi(o.prompts,i.prompts,
c("prompts")),...Ui(o.resource_templates,i.resource_templates,u)]).map(a=>({...a,server:n}))}function Qi(e,t){const n=(s,r,o)=>{const i=`${r} the ${o.length===1?"capability":"capabilities"} ${(0,M.E5)(
o)}`;return o.length===0?[]:[{severity:s,subject:"capabilities",opening:"The server",text:i}]};return[...n("breaking","no longer declares",Jt(t,e)),...n("compatible","now declares",Jt(e,t))]}function Jt(e,t,n=""){
return Object.entries(t).flatMap(([s,r])=>{const o=Object.hasOwn(e,s)?e[s]:void 0,i=n===""&&(s==="experimental"||s==="extensions");return(0,y.OW)(r)&&(o||i)?Jt((0,y.D7)(o),r,`${n}${s}.`):r&&!o?[n+s]:[]})}
var ks=w(76071);const ec=200;function tc(e,t,n,s){if(!t.looks)return[];const r=new Set(s.flatMap(As)),o=new Set([...n.used.resources,...n.baseUsed.resources]);function i(p,d,h){const[m,g]=[xs(d,e,o),xs(
h,t,o)];if(!m||!g||!(d?.contract||h?.contract))return[];const $=S=>`For ${p}: ${S}`;return Ns(m,g,n).flatMap(S=>{const k=As(S),x=k.filter(Ae=>!r.has(Ae));for(const Ae of x)r.add(Ae);const{severity:L,server:W,
subject:ne,message:Ne,folded:Me}=S;return x.length<k.length?x.map(Ae=>({severity:L,server:W,subject:ne,message:$(Ae)})):[{...S,message:$(Ne),folded:Me?.map($)}]})}const{second_session:c,anonymous:u}=e.
looks??{},f=nc(e,t),a=f?[f]:[...sc(e,t),...rc(e,t)],l=Gt(t)==="modern"?["modern","legacy"]:["legacy","modern"];return[...a.map(p=>({...p,server:n.server})),...l.flatMap(p=>i(Ts(p,t),Ot(p,e),Ot(p,t))),
...i("a second session",c,t.looks.second_session),...i("a client without credentials",u,t.looks.anonymous)]}const As=({folded:e,message:t})=>e??[t],ye=e=>e!==void 0&&e.error===void 0,wt=e=>e?.error?`:\
 ${(0,M.aY)(e.error,ec)}`:"",We=(e,t)=>({severity:"breaking",subject:e,message:t});function Gt({protocol_version:e}){return(0,ks.oy)(e)?"modern":"legacy"}function Ot(e,t){return e===Gt(t)?t.looks?.capable:
t.looks?.other_generation}function Ts(e,t){return e===Gt(t)?"a client with every capability":e==="modern"?"a client of revision 2026-07-28":"a client that sends `initialize`"}function xs(e,t,n){const s=ye(
e)?e?.contract??t.contract:void 0,r=new Set(s&&(0,Be.sy)(s));return s&&{...s,resources:s.resources.filter(({uri:o})=>n.has(o)||r.has(o))}}function nc({looks:e},{looks:t}){if(!(!ye(e?.second_session)||
!t?.second_session?.error))return We("sessions",`The server no longer serves a second session${wt(t.second_session)}`)}function sc(e,t){const n=e.looks?.revisions??[e.protocol_version??[]].flat(),s=t.
looks?.revisions,r=["legacy","modern"].flatMap(i=>{const[c,u]=[Ot(i,e),Ot(i,t)],f=n.filter(l=>(0,ks.oy)(l)===(i==="modern"));if(ye(c)&&u?.error)return[We("protocol",`The server now fails ${Ts(i,t)}${wt(
u)}`)];if(!u&&ye(t.looks?.capable)&&(ye(c)||!e.looks&&f.length>0))return[We("protocol",`The server no longer ${i==="modern"?"speaks revision 2026-07-28":"answers `initialize`"}${i==="modern"?"":", so \
no client from before revision 2026-07-28 can connect"}`)];const a=u&&s?f.filter(l=>!s.includes(l)):[];return a.length>0?[We("protocol",`The server no longer speaks ${Rs(a)}`)]:[]}),o=e.looks?.revisions?
(s??[]).filter(i=>!n.includes(i)):[];return o.length===0?r:[...r,{severity:"compatible",subject:"protocol",message:`The server now speaks ${Rs(o)}`}]}function Rs(e){return`${e.length===1?"revision":"r\
evisions"} ${e.join(", ")}`}function rc({looks:e},{looks:t}){const[n,s]=[e?.anonymous,t?.anonymous];if(!n||!s)return[];const r=({http_status:i})=>i===401||i===403;if((r(n)||!ye(n)&&ye(e?.second_session))&&
ye(s))return[We("credentials","The server no longer asks for credentials: a client without any is let in")];if(r(n)&&!r(s)){const i=`The server no longer answers HTTP ${n.http_status} to a client with\
out credentials`;return[We("credentials",`${i}${wt(s)}`)]}return ye(n)&&(r(s)||!ye(s)&&ye(t?.second_session))?[We("credentials",`The server now turns away a client without credentials${wt(s)}`)]:[]}function oc(e,t,n){
const s=new Map([...n.baseOf].map(([d,h])=>[h.case_name,d.case_name])),r=new Map;for(const d of t.servers)for(const h of d.cases)(0,N.ph)(r,h,()=>[]).push(d);const o=d=>d.name?t.servers.find(({name:h})=>h===
d.name):void 0,i=d=>ic(d,d.cases.flatMap(h=>r.get(s.get(h)??h)??[])),c=new Map(e.servers.map(d=>[d,o(d)??i(d)])),u=new Set(c.values()),[f,...a]=e.servers.filter(d=>!c.get(d)),[l,...p]=t.servers.filter(
d=>!u.has(d));return f&&l&&a.length+p.length===0&&c.set(f,l),c}function ic(e,t){const n=new Set(e.contract?.tools.map(({name:o})=>o)),s=new Map;for(const o of t)s.set(o,(s.get(o)??0)+1);const r=({contract:o})=>o?.
tools.filter(({name:i})=>n.has(i)).length??0;return[...s].sort(([o,i],[c,u])=>u-i||r(c)-r(o))[0]?.[0]}function cc(e,t,n){const s=[...e].flatMap(([c,u])=>{if(!c.contract)return[];if(!u)return c.name?[uc(
c.name)]:[];if(!u.contract)return[];const f={server:u.id,used:(0,Nn.Fs)(u,n.cases),baseUsed:(0,Nn.Fs)(c,t.cases)},a=Ns(c.contract,u.contract,f);return[...a,...tc(c,u,f,a)]}),r=new Set(n.servers.flatMap(
({name:c})=>c??[])),o=({server:c,message:u})=>`${r.has(c)?c:""}
${u}`,i=[...new Map(s.map(c=>[o(c),c])).values()];return["breaking","routing","compatible"].flatMap(c=>i.filter(({severity:u})=>u===c))}function uc(e){const t=`The server \`${e}\` is no longer in the s\
uite, so its clients may have lost all that it offered`;return{severity:"breaking",server:e,subject:e,message:t}}function ac(e,t,n){const s=({rule:d,level:h,subject:m})=>`${d}
${h}
${m}`,r=new Map([...e].map(([d,h])=>[d.id,h?.id])),o=new Set(t.lint.map(d=>`${r.get(d.server)}
${s(d)}`)),i=n.lint.filter(d=>!o.has(`${d.server}
${s(d)}`));if(i.length===0)return[];const c=[...t.lint,...[...e].flatMap(([d,h])=>[...(0,G.V2)(d,h??d,t.settings.lint),...fc(d,t,i.filter(({server:m})=>m===h?.id))])],u=new Set(c.map(d=>`${r.get(d.server)}\

${s(d)}`)),f=new Set(c.map(s)),a=new Set(r.values()),l=d=>a.has(d.server)?u.has(`${d.server}
${s(d)}`):f.has(s(d)),p=new Set([...e].flatMap(([d,h])=>d.contract?[]:[h?.id]));return i.filter(d=>!l(d)&&!p.has(d.server))}function fc(e,t,n){if(t.probes?.servers.some(u=>u.server===e.id&&u.left_out===
void 0))return[];const{tools:s=[],prompts:r=[],resources:o=[],resource_templates:i=[]}=e.contract??{},c=new Set([...[...s,...r].map(({name:u})=>u),...o.map(({uri:u})=>u),...i.map(({uriTemplate:u})=>u)]);
return n.filter(({rule:u,subject:f})=>(0,_.j6)(u)&&c.has(f)).map(u=>({...u,server:e.id}))}const lc=["off","warning","error"],_s=(e,t)=>e[t]??G.LINT_RULES.find(({id:n})=>n===t)?.level;function Ls(e,t){
const n=(s,r)=>lc.indexOf(_s(s,r)??"error");return Object.keys({...e,...t}).filter(s=>n(t,s)<n(e,s))}const vt=({tool_list_budget:e})=>e??Number.POSITIVE_INFINITY;function Is(e,t,n){const s=Object.entries(
t.settings).filter(([r])=>n.includes(r));return{...e.configured?.gate??e.settings,...Object.fromEntries(s)}}function Ps(e,t,n){const[s,r]=[Is(e,t,n),t.settings],o=Ls(s.lint,r.lint),i=o.map(c=>[c,_s(s.
lint,c)??"error"]);return{min_pass_rate:Math.max(s.min_pass_rate,r.min_pass_rate),lookback_runs:Math.max(s.lookback_runs,r.lookback_runs),fail_on:[...new Set([...r.fail_on,...s.fail_on])],lint:o.length>
0?{...r.lint,...Object.fromEntries(i)}:r.lint,tool_list_budget:(vt(s)<vt(r)?s:r).tool_list_budget}}function Ds(e,t){const n=e.configured?.mask??e.cases.flatMap(({volatile:r})=>r.patterns);return e.configured!==
void 0||e.cases.length>0?(t.configured?.mask??[]).filter(r=>!n.includes(r)):[]}function dc(e,t,n){const s=[...Cs(Is(e,t,n),t.settings),...pc(e,t)],r=Cs(e.settings,t.settings).filter(o=>!s.includes(o));
return[...s.map(o=>({weakened:!0,message:o})),...r.map(o=>({weakened:!1,message:o}))]}function Cs(e,t){const n=s=>`\`${s}\` went from ${e[s]} to ${t[s]??"none"}`;return[t.min_pass_rate<e.min_pass_rate&&
n("min_pass_rate"),t.lookback_runs<e.lookback_runs&&n("lookback_runs"),vt(t)>vt(e)&&n("tool_list_budget"),...e.fail_on.map(s=>!t.fail_on.includes(s)&&`\`fail_on\` no longer has \`${s}\``),...Ls(e.lint,
t.lint).map(s=>`the lint rule \`${s}\` is now ${t.lint[s]??"at its usual level"}`)].filter(s=>s!==!1)}function pc(e,t){const n=Ds(e,t).map(a=>`the config now masks \`${a}\``),[s,r]=[e.configured,t.configured];
if(!s||!r)return n;const o=a=>!r.overridden.includes(a),i=e.servers.flatMap(({contract:a})=>a?.tools.map(({name:l})=>l)??[]),c=r.probe_skip.filter(a=>i.includes(a)&&!s.probe_skip.includes(a)),u=({cases:a})=>a.
flatMap(({steps:l})=>l).filter(l=>l.status==="pass"&&l.duration_ms>s.timeout).length,f=r.timeout>s.timeout&&o("timeout")&&u(t)>u(e);return[...n,s.probe&&!r.probe&&o("probe")&&"`probe` is now off",s.probe&&
c.length>0&&`\`probe\` now skips ${(0,K.XT)(c.map(a=>`\`${a}\``))}`,...mc(e,t),f&&`\`timeout\` went from ${s.timeout} to ${r.timeout}, and a step now needs it`].filter(a=>a!==!1)}function mc(e,{probes:t,
configured:n}){if(!t||n?.overridden.includes("sandbox"))return[];const s=t.servers.map(({server:r})=>r);return t.servers.filter(({server:r,left_out:o})=>o&&(0,E.rY)(r,s,e.probes)?.packed).map(({server:r})=>`\
\`${r}\` is no longer probed`)}function hc(e){const{baseline:t,history:n,settings:s}=e,{configured:r}=e.record,o=[...r?.overridden??[],...e.overridden??[]],i={...e.record,settings:(0,V.K$)(s)},c=t.state===
"found"?t.record:void 0,u=c?Ps(c,i,o):i.settings,f=u.lint===i.settings.lint?i:{...i,lint:(0,G.BC)(i,u.lint)},a=c&&Fs(c,f,o),l=(0,En.Au)({...e,record:f,stricter:u,comparison:a}),p=c&&a&&{base_run_id:c.
run_id,base_commit:c.commit,...a};return{record:{...f,comparison:p,gate:l},baseline:gc(t,f),comparison:a,verdict:l,history:(0,En.K6)(f,n)}}function gc(e,t){if(e.state!=="found"||!Vt(t)||Vt(e.record))return e;
const n="The baseline has no probes, so behaviour was not compared. With `setup`, the base is built and probed.";return e.note?.includes(n)?e:{...e,note:[e.note,n].filter(Boolean).join(" ")}}const Vt=({
probes:e})=>e?.servers.some(({packed:t})=>(0,E.Uj)(t))??!1;function Fs(e,t,n=[]){const{fail_on:s}=Ps(e,t,n),r=Sn(e,t),o=oc(e,t,r),i=s.includes("changed")?$c(t,r):t,c=Xr(i===t?r:Sn(e,i),e,i),u=zr(e,t),
f=({rule:l,subject:p})=>(0,_.j6)(l)&&(u??[]).some(d=>d.severity==="regression"&&d.subject===p),a=[...o].flatMap(([l,p])=>l.error!==void 0&&!l.contract&&p?.error===void 0?[l.id]:[]);return{cases:c,contract:cc(
o,e,t),edits:[...io(r,c,Ds(e,t)),...dc(e,t,n)],new_lint:ac(o,e,t).filter(l=>!f(l)),behaviour:u,...a.length>0&&{uncompared:a}}}function $c(e,{baseOf:t}){const n=e.cases.map(s=>{const{patterns:r}=(t.get(
s)??s).volatile;return{...s,volatile:{...s.volatile,patterns:r}}});return{...e,cases:n}}}),83581:((Te,ee,w)=>{w.d(ee,{G0:()=>y,fo:()=>V,g3:()=>E});var G=w(54090),_=w(59553);function E(X,N,q){const R=new Map,
z=new Set(X);for(const b of q){if(z.size===0)break;const T=(0,G.$z)([...z].reverse(),b);T.delete(void 0);for(const I of N){const U=R.has(I)?void 0:T.get(b(I))?.pop();U!==void 0&&(R.set(I,U),z.delete(U))}}
return{baseOf:R,gone:[...z]}}function V({kind:X,tool:N,input:q,client:R}){return(0,_.dj)([X,N,q,R])}function y(X,N){const q=new Map([X,N].flatMap(({steps:b})=>b.map((T,I)=>[T,b[I-1]]))),R=b=>b?V(b)+(0,_.
dj)(b.expect):"",z=[...q.keys()].some(({unnamed:b})=>b);return E(X.steps,N.steps,[({step_id:b,unnamed:T})=>T?void 0:b,b=>R(b)+R(q.get(b)),R,V,({kind:b,tool:T,expect:I})=>z?(0,_.dj)([b,T,I]):void 0,({kind:b,
tool:T,unnamed:I})=>I?`${b} ${T}`:void 0])}}),67098:((Te,ee,w)=>{w.d(ee,{b:()=>me});var G=w(15382),_=w(40848),E=w(78552),V=w(14285),y=w(67637),X=w(65328),N=w(70289),q=w(59553);const R=2,z=1e3,b=({size:O})=>O===
void 0;function T(O,v){const j=[...new Set([...O.volatile.patterns,...v.volatile.patterns])];return[{...O.volatile,patterns:j,also_at:v.volatile.at},{...v.volatile,patterns:j,also_at:O.volatile.at}]}function I(O,v,[
j,A]){const Y=O.hidden_words!==void 0&&O.hidden_words===v.hidden_words;return(ie,se)=>{if(ie===se)return"";const P=(0,N.Zp)((0,X.wj)(ie),j),C=(0,N.Zp)((0,X.wj)(se),A);return Y?(0,_.N)(P,C):b(O)?(0,_.N)(
(0,y.er)(P,C,y.vE),(0,y.er)(C,P)):(0,_.N)((0,y.er)(P,C),O.hidden_words===void 0?C:(0,y.er)(C,P))}}function U(O,v,j){const A=I(O,v,j),Y=O.truncated||v.truncated?Q(O,v,A):H(O,v,A);return Y&&[...je(O,v),
Y].join(`
`)}function H(O,v,j){const A=b(O)!==b(v),Y=({structured:C=""})=>A?(0,q.yO)(C,ae=>String(Number(ae))):C,ie=C=>C.output===C.structured?Y(C):C.output,se=j(O.output,v.output)&&j(ie(O),ie(v));if(se)return se;
const P=j(Y(O),Y(v));return P&&`@@ structuredContent @@
${P}`}function Q(O,v,j){const A=[O,v].some(({truncated:B})=>B&&!B.exact_sha256),Y=({truncated:B})=>A?B?.stable_sha256:B?.exact_sha256;if(!A&&O.truncated?.sha256===v.truncated?.sha256&&!O.structured&&!v.
structured||Y(O)===Y(v))return"";const se=[O,v].map(({truncated:B,output:ve})=>B?.stable_start??ve),[P="",C=""]=A?ue(se):se,ae=B=>`${we(B)} bytes${B.truncated?`, sha256 ${Y(B)?.slice(0,16)}`:""}`;return j(
P,C)||["@@ the change is past the part that the record keeps @@",`-${ae(O)}`,`+${ae(v)}`].join(`
`)}function ue(O){const v=O.map(A=>(0,V.sq)(A).replace(/"(<timestamp>|-?\d{16,})"/g,"$1").split(`
`)),j=Math.min(...v.map(({length:A})=>A-1));return v.map(A=>A.slice(0,j||1).join(`
`))}function we({size:O,truncated:v,output:j,structured:A=""}){return O??Math.max(v?.bytes??Buffer.byteLength(j),Buffer.byteLength(A))}function je(O,v){const[j,A]=[we(O),we(v)];return Math.max(j,A)>=Math.
min(j,A)*R&&Math.abs(A-j)>=z?[`@@ the result ${A>j?"grew":"shrank"} from ${F(j)} to ${F(A)} @@`]:[]}function F(O){const v=j=>Number(j.toFixed(j<10?1:0));return O<1e3?`${O} bytes`:O<1e6?`${v(O/1e3)} kB`:
`${v(O/1e6)} MB`}var D=w(83581),J=w(73811),Z=w(50110);const Oe=10;function xe(O,v,[j,A]){if(!O||!v)return"";const Y=pe(v,A),{baseOf:ie,gone:se}=(0,D.g3)(pe(O,j),Y,[({text:B})=>B,({line:B})=>B]),P=[...se.
map(({text:B})=>(0,_.N)(B,"")),...Y.map(B=>{const ve=(0,_.N)(ie.get(B)?.text??"",B.text);return!ve||/^[ +]\S/.test(ve)?ve:` ${B.line}
${ve}`})].filter(Boolean);if(P.length===0)return"";const C=P.length-Oe,ae=C>0?[`@@ ${(0,Z.U9)(C,"more request")} @@`]:[];return["@@ upstream requests @@",...P.slice(0,Oe),...ae].join(`
`)}function pe(O,v){return O.map(A=>(0,J.Ko)([A],v)).sort().map(A=>({line:A.split(`
`,1)[0],text:A}))}const He=3,St=500;function me(O,v){const{baseOf:j,gone:A}=(0,D.G0)(O,v),Y=v.steps.map(P=>{const C=j.get(P);if(!C)return{step_id:P.step_id,change:"new"};const ae=bt(C,P,O,v);return{step_id:P.
step_id,change:nt(C,P,ae),diff:ae,latency:st(C,P)}}),ie=P=>v.steps[P]?.status==="skip",se=Y.some(({change:P},C)=>P==="regression"&&!ie(C));return[...Re(O,v),...Y.filter(({change:P,latency:C},ae)=>(P!==
"unchanged"||C)&&!(se&&ie(ae))),...A.map(({step_id:P})=>({step_id:P,change:"removed"}))]}function Re(O,v){const j=ke(()=>xe(O.requests,v.requests,T(O,v)));return j?[{step_id:"(start)",change:"changed",
diff:j}]:[]}function ke(O,v=()=>""){try{return O()}catch(j){return`@@ not masked: ${(0,E.bD)(j)} @@
${v()}`}}function bt(O,v,j,A){if(O.status==="fail"&&v.status==="error")return(0,_.N)(O.output,v.error??"");if(!Je(O)||!Je(v))return;const Y=T(j,A);return[ke(()=>xe(O.requests,v.requests,Y)),ke(()=>U(O,
v,Y),()=>(0,_.N)(O.output,v.output))].filter(Boolean).join(`
@@ output @@
`)||void 0}function Je({status:O,output:v}){return O==="pass"||O==="fail"||v!==""}function nt(O,v,j){return O.status==="pass"&&v.status!=="pass"?"regression":(0,G.DI)(O)&&v.status==="pass"?"fixed":j&&
v.kind!=="say"?"changed":"unchanged"}function st(O,v){if(O.status!=="pass"||v.status!=="pass"||v.kind==="say")return;const[j,A]=[Math.min(O.duration_ms,v.duration_ms),Math.max(O.duration_ms,v.duration_ms)];
return A>=j*He&&A-j>=St?{base_ms:O.duration_ms,head_ms:v.duration_ms}:void 0}})};

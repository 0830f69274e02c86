"use strict";exports.id=2542,exports.ids=[2542],exports.modules={5033:((_e,X,O)=>{O.d(X,{F:()=>D});function D(_,b){if(Number.isInteger(_)&&Number.isInteger(b))return _%b===0;const Y=_/b;return Number.isFinite(Y)?Math.
abs(Y-Math.round(Y))<=Math.abs(Y)*Number.EPSILON:_%b===0}}),50500:((_e,X,O)=>{O.d(X,{E:()=>D});function D(_,b){try{return new RegExp(_,b)}catch{return new RegExp(_)}}}),45107:((_e,X,O)=>{O.d(X,{$O:()=>ue,
Dj:()=>we,F1:()=>re,Uj:()=>ye,dv:()=>j,k9:()=>Z,rY:()=>ce});var D=O(38522),_=O(28139),b=O(59553);const Y=2,y=400*1024*1024;function re(M){return(0,_.s)(JSON.stringify(M))}function j(M){const k={[D.constants.
BROTLI_PARAM_QUALITY]:5,[D.constants.BROTLI_PARAM_LGWIN]:24};return(0,D.brotliCompressSync)(JSON.stringify({version:Y,...M}),{params:k}).toString("base64")}function ye(M){if(M!==void 0)try{const k=(0,D.
brotliDecompressSync)(Buffer.from(M,"base64"),{maxOutputLength:y}),A=(0,b.qF)(k.toString());return(0,b.OW)(A)&&A.version===Y?A:void 0}catch{return}}function Z(M){return U.test(M.slice(0,200))}const U=/^\W*(?:(?:\w+ ){0,3}\w*(?:error|exception)\b(?!")|(?:\w+ ){0,3}failed\b|an? (?:\w+ )?error|unable to|could ?n[o']t|cannot|invalid|unknown tool)|^\s*\{\s*(?:"(?:ok|success)":\s*false|"status":\s*"(?:error|failed)"|"error":\s*(?:true|"[^"]|\{))/i;
function we({outcome:M,output:k}){return M==="ok"&&!Z(k)}function ce(M,k,A){const T=A?.servers??[],R=T.filter(({server:x})=>!k.includes(x)),C=k.filter(x=>!T.some(({server:oe})=>oe===x));return T.find(
({server:x})=>x===M)??(R.length===1&&C.length===1?R[0]:void 0)}const ue={outcome:"skipped",output:"",requests:[],files:{},credentials:[],ms:0}}),40848:((_e,X,O)=>{O.d(X,{N:()=>ye});var D=O(85725),_=O(
54090),b=O(50110);const Y=2,y=200,re=400,j=400;function ye(M,k){if(M===k)return"";const{removed:A,added:T}=we(Z(M),Z(k)),R={context:Y,maxEditLength:j},x=(0,D.YB)("","",U(A),U(T),"","",R)?.hunks.flatMap(
(oe,Ie)=>Ie===0?oe.lines:["@@",...oe.lines])??[...ce(A,y/4,"-"),...ce(T,y/4,"+")];return ce(ue(x),y).join(`
`)}const Z=M=>M===""?[]:M.split(`
`),U=M=>M.map(k=>`${k}
`).join("");function we(M,k){const A=(0,_.Oy)(M,k),T=(0,_.Oy)(M.slice(A).reverse(),k.slice(A).reverse()),R=C=>C.slice(Math.max(0,A-Y),C.length-T+Y);return{removed:R(M),added:R(k)}}function ce(M,k,A=""){
const T=M.slice(0,k).map(R=>A+R);return M.length>k?[...T,`@@ ${(0,b.U9)(M.length-k,"more line")} @@`]:T}function ue(M){const k=new Map,A=[];return M.forEach((T,R)=>{T.startsWith("-")?A.push(R):T.startsWith(
"+")||(A.length=0);const C=T.startsWith("+")?A.shift():void 0;if(C===void 0)return;const x=(0,_.Oy)(T.slice(1),M[C]?.slice(1)??"");x<re*.75||k.set(R,x-40).set(C,x-40)}),M.map((T,R)=>{const C=k.get(R),
x=C?`${T[0]}\u2026${T.slice(C).replace(/^[\udc00-\udfff]/,"")}`:T;return(0,b.$Q)(x,re)})}}),22542:((_e,X,O)=>{O.r(X),O.d(X,{compareRuns:()=>Es,decideOutcome:()=>dc,isProbed:()=>Rt});var D=O(88671),_=O(
61565),b=O(45107),Y=O(72932),y=O(59553),re=O(70289),j=O(54090),ye=O(73811);function Z(e,t,n){const s=new Map,r=new Set(e);for(const o of n){if(r.size===0)break;const i=(0,j.$z)([...r].reverse(),o);i.delete(
void 0);for(const c of t){const u=s.has(c)?void 0:i.get(o(c))?.pop();u!==void 0&&(s.set(c,u),r.delete(u))}}return{baseOf:s,gone:[...r]}}function U({kind:e,tool:t,input:n,client:s}){return(0,y.dj)([e,t,
n,s])}function we(e,t){const n=new Map([e,t].flatMap(({steps:o})=>o.map((i,c)=>[i,o[c-1]]))),s=o=>o?U(o)+(0,y.dj)(o.expect):"",r=[...n.keys()].some(({unnamed:o})=>o);return Z(e.steps,t.steps,[({step_id:o,
unnamed:i})=>i?void 0:o,o=>s(o)+s(n.get(o)),s,U,({kind:o,tool:i,expect:c})=>r?(0,y.dj)([o,i,c]):void 0,({kind:o,tool:i,unnamed:c})=>c?`${o} ${i}`:void 0])}var ce=O(61318);const ue="(?:Jan|Feb|Mar|Apr|\
May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}",M=String.raw`20(?:2[3-9]|[3-9]\d)`,k=String.raw`[T_-]?\d\d[-_]?\d\d(?:[-_]?\d\d[\d.-]*)?Z?(?![:\d])`,A=new RegExp([String.raw`(?<!\d)${M}[-/._]?[01]\d[-/._]?[0-3]\d(?:${k}|T|(?!\d))`,
String.raw`(?<!\d)${M}[-/](?:W\d\d?|Q\d|\d\d?(?:/\d\d?)?)(?!\d)`,String.raw`\b${M}(?:, \d{1,6}){2,6}\b`,String.raw`\b\d\d?[-/.]\d\d?[-/.]${M}\b`,String.raw`\b(?:${ue}\.? {1,2}\d\d?(?:st|nd|rd|th)?|\d\d?[ -]${ue})\b(?!.{0,18}\b20(?:[01]\d|2[0-2])\b)`].
join("|"),"g"),T=String.raw`(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?(?:\s?[AP]M|Z)?`,R="[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",C=new RegExp(String.raw`<\w+>|${R}|\d{4}-\d\d-\d\d|T(?=\d\d:)|${T}|\d+\.\d+|\d+(?=[mµun]?s\b)|[\p{L}\p{N}]+|\s+|.`,
"gu"),x=new RegExp(`^${T}$`),oe=new RegExp(String.raw`^(?:${R}|(?=.*\d)(?:[0-9a-f]{7,}|\w{16,})|\d{10}\.\d+|0x[0-9a-f]{8,})$`),Ie=new RegExp(`^(?:${M}|${ue}|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]{0,3\
}day)?)$`),Lt=/^\d+(?:\.\d+)?$/,Ts=/^\s?(?:[mµun]s|milli|s\b|secs?\b|seconds?\b)/,As=/^\s?(?:[mhdwy]\b|min|hour|day|week|month|year)/,xs=/elapsed|took|latency|duration|uptime|(?:^|[\W_])(?:age|ago|pid|rss|heap\w*|ms)(?:$|[\W_])|time\W*$|days|week|(?:^|_)(?:year|month|day|hour|minute|second)s?(?:$|_)/i,
ae=6e4,nt=720*ae,_t=6,Rs=300,ke=e=>e.replace(A,"<date> ").match(C)??[];function F(e){const t=n=>oe.test(n)?"<id>":x.test(n)&&!rt(n)?"<time>":n;return ke(e).map(t).join("")}function It(e,t){return e===
t?F(e):Pt(ke(F(e)),ke(F(t))).map(({shared:s,before:r,after:o})=>s.join("")+(r.length+o.length?"<varies>":"")).join("")}function Ls(e,t,n,s){if(e===t)return[];const r=Pt(ke(e),ke(t));let o="";const i=r.
flatMap((c,u)=>{o=c.shared.findLast(l=>new RegExp("^\\p{L}+$","u").test(l))??o;const f={before:c.before.join(""),after:c.after.join(""),label:o,lead:c.shared.slice(-_t).join(""),trail:r[u+1]?.shared.slice(
0,_t).join("")??""};return c.before.length===c.after.length&&c.before.every((l,p)=>_s(l,c.after[p]??"",f,n,s))?[]:[f]});return e.endsWith("\u2026")&&t.endsWith("\u2026")?i.filter(({trail:c})=>c.length>
1):i}function Pt(e,t){const n=(0,j.Oy)(e,t),s=(0,j.Oy)(e.slice(n).reverse(),t.slice(n).reverse()),[r=[],o=[]]=[e,t].map(u=>u.slice(n,u.length-s)),i=(0,ce.E)(r,o,{maxEditLength:Rs})??[{value:r,removed:!0,
added:!1},{value:o,removed:!1,added:!0}],c=[{shared:e.slice(0,n),before:[],after:[]}];for(const u of i){const f=c.at(-1);u.removed?f.before=u.value:u.added?f.after=u.value:c.push({shared:u.value,before:[],
after:[]})}return[...c,{shared:e.slice(e.length-s),before:[],after:[]}]}function _s(e,t,n,s,{elapsed:r,given:o}){if(e===t||Ie.test(e)&&Ie.test(t))return!0;if(x.test(e)&&x.test(t))return!rt(e)||!rt(t)||
Is(e,t,r);if(oe.test(e)&&oe.test(t))return!o.includes(e);if(!Lt.test(e)||!Lt.test(t))return!1;if(Ts.test(n.trail))return!0;if(new RegExp(String.raw`(?<![\w.:-])${e}(?![\w.:-])`).test(o)&&Number(e)>1)return!1;
const c=`${s} ${n.label}`.trim().replace(/(?<=[a-z])(?=[A-Z])/g,"_");return xs.test(c)||As.test(n.trail)||Ps(Number(e),Number(t),r)}function st(e){const[,t,n,s="0"]=x.exec(e)??[];return(Number(t)*60+Number(
n))*ae+Number(s.replace(",","."))*1e3}const rt=e=>st(e)%(15*ae)===0;function Is(e,t,n){const s=Math.abs(st(t)-st(e)-n)%nt,r=Math.abs(n)>10*ae?61*ae:10*ae;return Math.min(s,nt-s)<r}function Ps(e,t,n){const s=Math.
abs(n)/(730*nt);return e>1e3&&Math.abs(n)>10*ae&&Math.abs(t-e)<=1+e*s}function Pe(e,t,n){if(e.outcome==="skipped"||t.outcome==="skipped")return[];const s=(f,a,l,p)=>it(l,p,[],n).map(d=>({...d,part:f,of:a})),
r=({outcome:f})=>f!=="crash"&&f!=="hang",o=s("outcome","",e.outcome,t.outcome);if(!r(e)||!r(t))return o;const i=ot(e.requests,t.requests,[f=>JSON.stringify(f),({method:f,url:a})=>f+a,K,()=>""]),c=ot(Object.
keys(e.files),Object.keys(t.files),[String,F]),u=t.credentials.filter(f=>!e.credentials.includes(f));return[...o,...u.flatMap(f=>s("credential",f,void 0,f)),...i.flatMap(([f,a])=>s("request",K(f??a),f&&
Ce(f),a&&Ce(a))),...c.flatMap(([f,a])=>s("file",F(f??a??""),f&&e.files[f],a&&t.files[a])),...e.output===t.output?[]:Ds(e.output,t.output,s),...e.structured===t.structured?[]:s("structured","",(0,y.qF)(
e.structured??""),(0,y.qF)(t.structured??""))]}function Ds(e,t,n){const[s,r]=[Dt(e),Dt(t)];return!s||!r?n("result","",e,t):[...n("result","prose",s.prose,r.prose),...n("result","",s.data,r.data)]}function Dt(e){
const t=e.search(/[{[]/),n=Math.max(e.lastIndexOf("}"),e.lastIndexOf("]"))+1,s=t<0?void 0:(0,y.qF)(e.slice(t,n));return s===void 0?void 0:{prose:e.slice(0,t)+e.slice(n),data:s}}function K({method:e,url:t}){
return`${e} ${F(De(t).path)}`}function De(e){const[,t="",n="",s=""]=/^(?:\w+:\/\/)?([^/?]*)([^?]*)\??(.*)$/s.exec(e)??[];return{host:t,path:n,query:s}}function Ce({method:e,url:t,headers:n,body:s,form:r}){
const{host:o,path:i,query:c}=De(t),u=r?Ct(r):s&&((0,y.qF)(s)??s),f=Ct((0,ye.Pf)(new URLSearchParams(c)));return{method:e,host:o,path:i,query:f,headers:n,...u&&{body:u}}}function Ct(e){return Object.fromEntries(
Object.entries(e).map(([t,n])=>[t,n.length>1?n:n[0]??""]))}function ot(e,t,n){const{baseOf:s,gone:r}=Z(e,t,n);return[...t.map(o=>[s.get(o),o]),...r.map(o=>[o,void 0])]}function Oe(e){return e===null?"\
null":Array.isArray(e)?"array":typeof e}function it(e,t,n,s){if(e===t)return[];const r=(o,i=e??"",c=t??"")=>({kind:o,path:n,before:(0,y.e1)(i),after:(0,y.e1)(c),values:[e,t]});if(e===void 0||t===void 0)
return[r(e===void 0?"added":"lost")];if(Oe(e)!==Oe(t))return[r("retyped",e,t)];if(Array.isArray(e)&&Array.isArray(t)){const o=e.slice(0,t.length).flatMap((i,c)=>it(i,t[c],[...n,c],s));return e.length===
t.length?o:[r("resized",e.length,t.length),...o]}return(0,y.OW)(e)&&(0,y.OW)(t)?ot(Object.keys(e),Object.keys(t),[String,F]).flatMap(([o,i])=>it(o===void 0?o:e[o],i===void 0?i:t[i],[...n,o??i??""],s)):
Ls((0,y.e1)(e),(0,y.e1)(t),String(n.at(-1)??""),s).map(o=>({...r("changed"),...o}))}function J(e){return e.map(t=>typeof t=="number"?"[]":`.${F(t)}`).join("").replace(/^\./,"")}const Ft=6;function Cs(e,t,n,s){
const r=(n[0]?.at??0)-(t[0]?.at??0),o=t[0]?.machine!==n[0]?.machine,i=(d,m)=>[0,1].map(h=>Fs(d[h]?.seen[m]??b.$O,s)),c=new Map,u=d=>(0,j.ph)(c,d,()=>new Set),f=e.map((d,m)=>{const[h,g]=[i(t,m),i(n,m)],
$=JSON.stringify(d.input)+d.exchanges.map(({body:N})=>N).join();for(const[N,I]of[h,g]){const se=Pe(N,I,{elapsed:0,given:$});for(const z of N.outcome===I.outcome?se:se.slice(0,1))ct(z)?u("").add(z.of):
u(d.subject).add(ut(z))}const v=o&&Ws(d,h[0],g[0])?[]:Pe(h[0],g[0],{elapsed:r,given:$}),S=new Set(v.length?Pe(h[1],g[1],{elapsed:r,given:$}).map(Wt):[]);return{index:m,call:d,base:h,head:g,differences:v.
filter(N=>S.has(Wt(N)))}}),a=d=>f.slice(Math.max(0,d-Ft),d+Ft+1),l=(d,{call:m,index:h})=>{if(d.part==="outcome"&&d.before==="hang")return!1;const g=d.part==="outcome"&&[d.before,d.after].includes("cra\
sh"),$=d.after==="crash"?"base":"head";return g?!a(h).some(v=>v[$][0].outcome==="crash"&&v.differences.length>0):d.part==="outcome"&&d.after!=="error"&&d.after!=="ok"?!0:d.of&&u("").has(d.of)?!1:!u(m.
subject).has(ut(d))&&!p(d,h)},p=(d,m)=>ct(d)&&a(m).some(h=>h.call.subject!==e[m]?.subject&&h.differences.some(g=>ct(g)&&g.of===d.of&&g.kind!==d.kind));return f.map(d=>{const m=d.differences.filter(g=>l(
g,d)),h=d.base[0].outcome!==d.head[0].outcome&&m[0]?.part!=="outcome";return{...d,differences:h?[]:m}})}function Fs(e,t){if(t.length===0)return e;const{outcome:n,...s}=e;return{outcome:n,...(0,y.to)(s,
r=>(0,re.cM)(r,t))}}function Ws({input:e,writes:t},n,s){const r=({output:i})=>F(i).split(/[\s,[\]{}│├└─]+/).sort().join();return!t&&n.requests.length===0&&/\w\.[a-z]{2,4}\b/.test(n.output)&&!/sort|order/i.
test(Object.keys(e).join())&&r(n)===r(s)}function ct({part:e,path:t,kind:n}){return(e==="request"||e==="file")&&t.length===0&&(n==="lost"||n==="added")}function ut({part:e,path:t,label:n=""}){return`${e}\
 ${J(t)} ${n}`}function Wt(e){const{of:t,kind:n,before:s,after:r}=e;return[ut(e),t,n,...n==="changed"||n==="resized"?[s,r].map(F):[]].join(`
`)}var w=O(31746),W=O(34384),E=O(50110);const qs=4,qt=60,L=e=>(0,w.aY)((0,E.$Q)((0,y.e1)(e??"").replace(/\s+/g," ").replaceAll("`","'"),qt)||'""'),Q=({differences:e},...t)=>e.find(({part:n})=>t.includes(
n)),Ys=e=>{const t=Q(e,"request");if(!t)return;const[n=0,s=0]=[e.base,e.head].map(([{requests:i}])=>i.filter(c=>K(c)===t.of).length),r=e.differences.find(({part:i,kind:c,before:u})=>i==="request"&&c===
"lost"&&u===t.after);return t.kind==="added"&&t.path.length>1&&r?[`now sends ${(0,w.aY)(J(t.path.slice(1)))} in place of ${(0,w.aY)(J(r.path.slice(1)))}`,r]:[t.path.length===0&&n>0&&s>0?`now sends ${(0,w.
aY)(t.of)} ${(0,E.U9)(s,"time")}, not ${n}`:Yt(t),t]};function Yt({of:e,path:t,kind:n,values:[s,r]}){const[o,...i]=t;if(o===void 0)return`${n==="lost"?"no longer sends":"now also sends"} ${(0,w.aY)(e)}`;
if(o==="method"||o==="host"||o==="path")return`now sends its request ${o==="method"?"as":"to"} ${L(r)}, not ${L(s)}`;const c=i.length>0?`${o==="headers"?"the header ":""}${(0,w.aY)(J(i))}`:"its body";
return n==="lost"?`no longer sends ${c}`:`now sends ${c} as ${L(r)}${n==="added"?"":`, not ${L(s)}`}`}const Us=[Ys,e=>{const t=Q(e,"outcome");if(!t)return;const{output:n,outcome:s}=e.head[0];return s===
"ok"?[`now ${(0,b.k9)(n)?"leaves an error unmarked":"succeeds"} where it failed with ${L(e.base[0].output)}`,t]:[s==="hang"?"now takes too long":`now gives an error: ${L(n)}`,t]},e=>{const t=Q(e,"file");
return t?[`${{lost:"no longer changes",added:"now also changes"}[t.kind]??"now writes something else to"} ${(0,w.aY)(t.of.replace("{{tmp}}/",""))}`,t]:void 0},e=>{const t=Q(e,"result","structured");if(!t)
return;const{kind:n,path:s,before:r,after:o,values:i,part:c,lead:u="",trail:f=""}=t,[a,l]=[e.base,e.head].map(([{output:h}])=>F(h).split(/,?\n/).sort().join());if(c==="result"&&a===l)return["now answe\
rs in another order",t];const p=(0,w.aY)(J(s)||(c==="structured"?"structuredContent":"its list"));if(e.head[0].outcome==="error"&&(s.length>0||n!=="changed"))return[`now gives another error: ${L(e.head[0].
output)}`,t];if(n==="added")return[`now also returns ${p}`,t];if(n==="resized")return[`now returns ${(0,E.U9)(Number(o),"item")}${s.length>0?` in ${p}`:""}, not ${r}`,t];if(n==="lost")return[`now retu\
rns ${p} for other items`,t];if(s.length>0&&i.every(h=>(0,y.e1)(h).length<=qt))return[`now returns ${p} as ${L(i[1])}, not ${L(i[0])}`,t];const d=e.head[0].outcome==="error"?"error":"answer";if(e.differences.
filter(h=>h.part===c).length>3||!/[\p{L}\p{N}]/u.test(r+o))return[`now gives another ${d}${d==="error"?`: ${L(e.head[0].output)}`:""}`,t];const m=h=>L(`${u.split(`
`).at(-1)}${h}${f.split(`
`)[0]}`.replace(/^[\s,.;:]+|\s+$/g,""));return Math.max(r.length,o.length)<qs?[`now says ${m(o)} in its ${d}, not ${m(r)}`,t]:!r.trim()||!o.trim()?[`${o.trim()?"now adds":"now leaves"} ${L(o.trim()||r.
trim())} ${o.trim()?"to":"out of"} its ${d}`,t]:[`now says ${L(o)} in its ${d}, not ${L(r)}`,t]}],Bs=/invalid|not (?:a )?valid|must|may not|can(?:no|')t (?!read|destructure)|not allowed|required|did not resolve|denied/i;
function zs({call:e,head:[t]},{calls:n}){const s=n.find(r=>r.call.subject===e.subject&&(0,b.Dj)(r.base[0]));return e.isGuess===!0&&t.requests.length===0&&Bs.test(t.output)&&s!==void 0&&(0,b.Dj)(s.head[0])}
const Js=(e,t)=>{const{call:n,base:s,head:r}=e,[o,i]=[s[0],r[0]],c=Q(e,"outcome")??Q(e,"result");if(!c)return;const u=n.failure?` when its upstream answers ${n.failure}`:"";if(i.outcome==="crash")return[
`now crashes the server${u}`,c];if(i.outcome==="hang")return n.failure?void 0:["now hangs",c];if(!(0,b.Dj)(o)||(0,b.Dj)(i)||n.failure)return;if(i.outcome==="invalid")return[`now breaks its ${(0,w.aY)(
"outputSchema")}: ${L(i.violation)}`,c];if(zs(e,t))return;const f=new Set(o.requests.map(K));if(!i.requests.some(a=>!f.has(K(a))))return[`now fails where it worked: ${L(i.output)}`,c]},Ks=e=>{const{call:t,
base:n,head:s}=e,r=Q(e,"outcome")??Q(e,"result"),o=n[0].outcome==="error"?s[0].outcome==="ok":(0,b.k9)(n[0].output)&&(0,b.Dj)(s[0]);return t.failure&&o&&r&&s[0].requests.length>=Math.max(1,t.exchanges.
findIndex(({status:i})=>i>=400)+1)?[`now reports success when its upstream answers ${t.failure}`,r]:void 0},Hs=(e,{calls:t})=>{const n=r=>r!=="result"&&t.some(({base:o})=>o[0].credentials.includes(r)),
s=e.differences.find(({part:r,of:o})=>r==="credential"&&!n(o));if(s)return[s.of==="result"?"now puts a credential in its result":`now sends a credential to ${(0,w.aY)(s.of)}`,s]},Gs=(e,{readOnly:t})=>{
const{call:n,base:s,head:r}=e,o=({files:u,requests:f})=>[...Object.keys(u),...f.filter(({method:a})=>["PUT","PATCH","DELETE"].includes(a)).map(K)],[i]=o(r[0]),c=Q(e,"file","request");if(!(!t.has(n.subject)||
!i||!c||o(s[0]).length>0))return[`is marked read-only, and now writes: ${L(i)}`,c]},Ut=({kind:e,after:t})=>e==="lost"||/^(?:undefined|None|null)$/.test(t),Vs=({call:e,base:t,head:n,differences:s})=>{const r=l=>(0,W.
Nh)(l).flatMap(([p,d])=>typeof d=="object"||d===""?[]:[[J(p),String(d)]]);if(n[0].requests.length===0)return;const o=s.flatMap(({part:l,values:p})=>l==="request"?r(p[1]??null):[]);for(const l of s){const{
part:p,kind:d,path:m,values:h}=l;if(p!=="request"||m.length===0||!Ut(l))continue;const g=d==="lost"?r(h[0]??null).map(([,S])=>S):[l.before],$=S=>String(S).toLowerCase().replace(/[^a-z]/g,""),v=r(e.input).
find(([S,N])=>g.includes(N)&&(!/^(?:true|false|\d)$/.test(N)||$(S).endsWith($(m.at(-1))))&&!o.some(([,I])=>I.includes(N)));if(v)return[`no longer sends ${(0,w.aY)(v[0].replace(/\[\]$/,""))}`,l]}const i=r(
e.input).find(([l])=>l===e.varies?.argument)?.[1]??"",[c,u]=[t,n].map(([{requests:l}])=>JSON.stringify(l).toLowerCase().includes(i.toLowerCase())),f=s.find(({part:l})=>l==="request");return/^[A-Z][a-z]{3,}$/.
test(i)&&c&&!u&&s.some(({path:l})=>l[0]==="path")&&f?[`no longer sends ${(0,w.aY)(e.varies?.argument??"")}`,f]:void 0},Xs=(e,{calls:t})=>{const{varies:n,subject:s,writes:r}=e.call;if(!n||!(0,b.Dj)(e.head[0])||
!(0,b.Dj)(e.base[0]))return;const o=(d,m)=>{const h=t[m.call.varies?.call??-1];if(!h)return[];const g={elapsed:0,given:JSON.stringify([h.call.input,m.call.input])},[$=[],v=[]]=[0,1].map(S=>Pe(h[d][S],
m[d][S],g));return $.filter(S=>v.some(({before:N,after:I})=>N===S.before&&I===S.after))},i=t.filter(({call:d})=>d.subject===s&&d.varies?.argument===n.argument),c=o("base",e),u=r&&c.every(({part:d,path:m})=>d===
"result"&&m.length===0),f=c.some(({part:d})=>d==="request"),a=d=>(0,b.Dj)(d.head[0])&&o("head",d).some(({part:m})=>!f||m==="request");if(c.length===0||u||i.some(a)||!(0,b.Dj)(t[n.call]?.head[0]??e.head[0]))
return;const l=f?Q(e,"request"):void 0,p=l??e.differences[0];return[l?`no longer sends ${(0,w.aY)(n.argument)}`:`now ignores ${(0,w.aY)(n.argument)}`,p]},Zs=({base:e,head:t,differences:n})=>{if(!(0,b.
Dj)(e[0])||!(0,b.Dj)(t[0]))return;const s=n.filter(({part:f,of:a})=>(f==="result"||f==="structured")&&a===""),r=({part:f,path:a})=>(0,W.Nh)((0,y.qF)((f==="result"?t[0].output:t[0].structured)??"")).filter(
([l])=>J(l)===J(a)).map(([,l])=>Oe(l)),o=s.find(f=>f.kind==="lost"&&r(f).length===0);if(o)return[`no longer returns ${(0,w.aY)(J(o.path)||"structuredContent")}`,o];const i=s.find(f=>f.kind==="retyped"&&
f.values[0]!==null&&!r(f).includes(Oe(f.values[0])));if(!i)return;const[c,u]=i.values.map(f=>Qs[Oe(f)]);return[`now returns ${i.path.length>0?`${(0,w.aY)(J(i.path))} as `:""}${u}, not ${c}`,i]},Qs={string:"\
text",number:"a number",boolean:"a boolean",array:"a list",object:"an object",null:"null"},er=[["regression",Hs],["regression",Vs],["regression",Js],["regression",Ks],["regression",Gs],["regression",Xs],
["regression",Zs],...Us.map(e=>["changed",e])];function tr(e,t){if(e.differences.length!==0)for(const[n,[s,r]]of er.entries()){const o=r(e,t);if(o)return{severity:s,phrase:o[0],evidence:o[1],rank:n}}}
function nr(e,t){const{shared:n,rest:s}=rr(e.calls.filter(l=>!t(l))),r=s.flatMap(l=>{const p=tr(l,e);return p?[{...p,shown:l}]:[]}),o=e.calls.find(l=>t(l)&&Bt(l)),i=r.filter(({shown:l})=>!o||l.index<o.
index||!Fe(l)),{own:c,followers:u}=or(i,e.calls),f=[...(0,j.$z)(c,({shown:l})=>l.call.subject).values()].map(l=>Jt(l));return[...[...(0,j.$z)(f,({phrase:l,shown:p})=>sr(l)?l:p).values()].map(l=>{const p=l.
map(({shown:m})=>m.call.subject),d=[...new Set(p.flatMap(m=>u.get(m)??[]))].filter(m=>!f.some(({shown:h})=>h.call.subject===m));return ar(Jt(l),p,d,e.calls)}),...n]}const sr=e=>/`|upstream/.test(e),Fe=({
base:e})=>e[0].requests.length===0,Bt=e=>e.call.writes===!0&&e.base[0].outcome==="ok"&&Fe(e);function rr(e){const t=({part:c,path:u,kind:f,before:a,after:l,of:p})=>c==="request"?[J(u)||p,f,a,l].join(`\

`):void 0,n=e.flatMap(c=>c.differences.map(u=>({shown:c,evidence:u}))),s=[...(0,j.$z)(n,({evidence:c})=>t(c))].flatMap(([c,u])=>{const f=[...new Set(u.map(({shown:d})=>d.call.subject))],{evidence:a,shown:l}=u.
find(d=>(0,b.Dj)(d.shown.base[0]))??u[0];return c&&f.length>1&&(!Ut(a)||a.path[0]==="headers")?[{key:c,subjects:f,evidence:a,shown:l}]:[]}),r=new Set(s.map(({key:c})=>c)),o=[...(0,j.$z)(s,({subjects:c,
evidence:u})=>`${c} ${J(u.path)}`).values()].map(c=>{const{subjects:u,evidence:f,shown:a}=c[0],l=f.path[0]==="path"?`now sends ${(0,w.aY)(f.after)} in its path, not ${(0,w.aY)(f.before)}`:Yt(f);return{
severity:"changed",subject:a.call.subject,message:Kt(u,l),shown:a,evidence:f}}),i=e.map(c=>({...c,differences:c.differences.filter(u=>!r.has(t(u)))}));return{shared:o,rest:i}}function or(e,t){const n=[],
s=new Map,r=cr(e.length>1?t:[]),o=new Set;for(const i of e){const{subject:c,kind:u}=i.shown.call,a=Fe(i.shown)&&u!=="prompt"&&!zt(i.shown)?n.filter(({shown:m})=>m.call.subject!==c&&ur(m,i.shown,t,r.has(
c))):[],l=a.find(({severity:m})=>m==="regression")??a[0],p=l?.shown.call.subject??"",d=i.severity==="regression"&&l?.severity==="changed"&&!o.has(p);d&&o.add(p),!l||d?n.push(i):s.set(p,[...s.get(p)??[],
c])}return{own:n,followers:s}}const zt=({head:[{outcome:e}]})=>e==="crash"||e==="hang",ir=({call:e})=>(0,W.Nh)(e.input).flatMap(([,t])=>typeof t=="string"&&t.length>2?[t.replace(/^.*\/(?=.{3})/,"")]:[]);
function cr(e){const t=[...(0,j.$z)(e,({call:s})=>JSON.stringify([s.target,s.input])).values()],n=s=>new Set(s.map(({base:r})=>F(r[0].output))).size>1;return new Set(t.filter(s=>s.length>1&&n(s)).map(
([s])=>s?.call.subject??""))}function ur(e,t,n,s){const r=JSON.stringify([t.call.target,t.call.input])+(s?t.differences.map(({before:f,after:a,values:l})=>f+a+JSON.stringify(l)).join():""),o=f=>t.call.
checks===f.index||t.call.sources?.some(({call:a})=>a===f.index)||ir(f).some(a=>r.includes(a));if(zt(e))return n.slice(0,e.index).some(f=>Bt(f)&&o(f));if(!Fe(e))return!1;const i=(f,a)=>f.before===a.before&&
f.after===a.after&&(f.kind==="changed"||f.path.length>0&&f.path.at(-1)===a.path.at(-1))&&f.part!=="outcome",c=e.differences.slice(0,20).some(f=>t.differences.slice(0,20).some(a=>i(f,a)));if(!e.call.writes||
e.call.isUndone)return c;const u=t.differences.some(({part:f,of:a})=>f==="file"&&a in{...e.base[0].files,...e.head[0].files});return c||u||o(e)}function Jt(e){const t=({rank:s,evidence:r,shown:{call:o,
index:i,base:c}})=>[s,+(o.failure!==void 0),+!(0,b.Dj)(c[0]),+(o.isEdge===!0),+(r.kind==="added"),o.exchanges.length>0?JSON.stringify(o.input).length:i],n=(s,r)=>s.map((o,i)=>o-(r[i]??0)).find(Boolean)??
0;return e.toSorted((s,r)=>n(t(s),t(r)))[0]}function ar({severity:e,phrase:t,shown:n,evidence:s},r,o,i){const c=o.length>0?`; later calls of ${(0,w.E5)(o)} differ too`:"",u=r.length===1?fr(n,i):void 0,
f=`${u?`After ${(0,w.aY)(u)}, `:""}${Kt(r,t)}${c}`;return{severity:e,subject:u??n.call.subject,message:f,shown:n,evidence:s}}function fr({call:e,index:t},n){return n.slice(0,t).some(r=>r.call.subject===
e.subject&&r.differences.length>0)?void 0:n[e.checks??-1]?.call.subject}function Kt(e,t){return`${(0,w.E5)(e)} ${e.length>1?"each ":""}`.replace(/ each $/,": each ")+t}var at=O(76760),ft=O(38815);const lt=80;
function lr(e,t){if(t.part==="outcome")return{};for(const n of[t,...e.differences.slice(0,50)]){const s=pr[n.part]?.(n,e);if(s)return s}return{}}const Ht=/<[a-z]+>|\*\*\*/,ve=e=>!Ht.test(F(JSON.stringify(
e??null)));function Se(e,t,n=[]){const r=It(e[0]??"",e[1]??"").split(/\n|<[a-z]+>|\*\*\*/).flatMap(o=>o.match(new RegExp(`(?:\\{\\{tmp\\}\\}|.){1,${lt}}`,"gu"))??[]);return[...n,...r.map(o=>o.trim())].
find(o=>o.trim()&&ve(o)&&e.every(i=>i.includes(o))&&!t.some(i=>i.includes(o)))}const Gt=({lead:e="",before:t,after:n,trail:s=""},{base:r,head:o})=>{const[i=[],c=[]]=[r,o].map(l=>l.map(({output:p})=>p)),
u=l=>l.length>2*lt?[]:[e+l+s,e+l,l+s].map(p=>p.replace(/^(?:\{?tmp)?\}+|\{+(?:tmp\}?)?$/g,"")),f=Se(i,c,u(t));if(f)return{output_contains:f};const a=Se(c,i,u(n));return a?{output_not_contains:a}:i[0]===
i[1]&&ve(i[0])?{output_equals:i[0]??""}:void 0},Vt=e=>`$${e.map(t=>/^[a-z_]\w*$/i.test(String(t))?`.${t}`:`[${JSON.stringify(t)}]`).join("")}`;function Xt(e,t){return e.reduceRight((n,s)=>typeof s=="n\
umber"?{type:"array",contains:n}:{type:"object",required:[s],properties:{[s]:n}},t)}const Zt=(e,t)=>{const{part:n,path:s,kind:r,values:o}=e,i=({structured:d,output:m})=>(0,y.qF)(d??m),[c,u,f]=[...t.base,
t.head[0]].map(d=>(0,W.xm)(i(d),s)),a=JSON.stringify([c,f])===JSON.stringify(o)&&i(t.base[0])!==void 0,l=n==="result"?Gt(e,t):void 0;return!a||s.length===0||!ve(s)?l:r==="added"?{json_absent:[Vt(s)]}:
Array.isArray(c)&&r==="resized"?{schema_match:Xt(s,{minItems:c.length,maxItems:c.length})}:JSON.stringify(c).length<=2*lt&&JSON.stringify(c)===JSON.stringify(u)&&ve(c)?{json_path:{[Vt(s)]:c??null}}:r===
"changed"?l??Gt(e,t):{schema_match:Xt(s,{type:Oe(c)})}},dr=({of:e,path:[t,n],kind:s},{base:[r,o],head:i})=>({requests:r.requests.map((u,f)=>{const a=Ce(u),l=t==="host"&&ve(a.host)?De(u.url).host:"",p={
request:K(u).replace(" ",` ${l}`).replace(/<\w+> ?/g,"*")};if(!(K(u)===e||!i[0].requests.some(S=>K(S)===K(u)))||!["query","headers","body"].includes(String(t)))return p;const m=[t,n].filter(S=>S!==void 0),
h=(0,W.xm)(a,typeof n=="string"?m:m.slice(0,1)),g=o.requests[f]&&(0,W.xm)(Ce(o.requests[f]),typeof n=="string"?m:m.slice(0,1)),$=h===void 0?void 0:dt(h,g),v=t!=="body"?String(t):u.form?"form":typeof a.
body=="string"?"body":"json";return $===void 0?s==="added"&&typeof n=="string"?{...p,without:[n]}:p:{...p,[v]:typeof n=="string"?{[n]:$}:$}})});function dt(e,t){if(Array.isArray(e))return e.map((s,r)=>dt(
s,(0,W.xm)(t,[r]))).filter(s=>s!==void 0);if(!(0,y.OW)(e))return e===t&&!Ht.test(String(e))&&!F(String(e)).includes("<date>")?e:void 0;const n=Object.entries(e).map(([s,r])=>[s,dt(r,(0,W.xm)(t,[s]))]);
return Object.fromEntries(n.filter(([,s])=>s!==void 0))}const pr={result:Zt,structured:Zt,request:dr,file:({of:e},{base:t,head:n})=>{if(!e.startsWith("{{tmp}}/")||!ve(e))return;const s=e.slice(8),r=(f,a)=>f.
map(({files:l})=>(l[e]??"").split(`
`).flatMap(p=>p.startsWith(a)?p.slice(1):[]).join(`
`)),[o="",i=""]=[t[0].files[e],n[0].files[e]];if(o==="deleted"||!o&&i.startsWith("created"))return{files:{[s]:"absent"}};const c=Se(r(t,"+"),r(n,"+"))??Se(r(n,"-"),[...r(t,"-"),...r(n,"+")]);if(c)return{
files:{[s]:{contains:c}}};const u=Se(r(n,"+"),r(t,"+"))??Se(r(t,"-"),[...r(n,"-"),...r(t,"+")]);return u?{files:{[s]:{not_contains:u}}}:i==="deleted"||!i&&o.startsWith("created")?{files:{[s]:"present"}}:
void 0}},mr=90,hr=/token|login|auth|session/i;function gr({subject:e,shown:t,evidence:n,calls:s,script:r,server:o}){const i=[...$r(t,s),t],c=a=>a===t.index?"shows-it":`step-${i.findIndex(l=>l.index===
a)+1}`,u=i.map(a=>{const{kind:l,target:p,input:d,sources:m=[]}=a.call,h=v=>{const S=m.find(({value:N,call:I})=>N===v&&i.some(({index:se})=>se===I));return Array.isArray(S?.place)?`{{steps.${c(S.call)}\
.json.${S.place.join(".")}}}`:v},g=a.base[0].outcome==="error"?{error:!0}:{},$=a===t?{...g,...lr(t,n)}:g;return{id:c(a.index),[l]:p,...Object.keys(d).length>0&&{input:(0,W.fC)(d,h)},...Object.keys($).
length>0&&{expect:$}}}),f=yr(i,r);return Or({name:`${e.replace(/[^\w-]+/g,"-").replace(/^-|-$/g,"")}-as-before`,server:o,...Object.keys(f).length>0&&{files:f},upstream:wr([...r.startup,...i.flatMap(({
call:a})=>a.exchanges)]),steps:u})}const Qt=e=>(0,W.Nh)(e).flatMap(([,t])=>typeof t=="string"&&t.length>2?[t.replace("{{tmp}}/","")]:[]),en=({output:e,files:t,requests:n})=>e+JSON.stringify([t,n]);function $r(e,t){
const n=t.slice(0,e.index),s=new Set,r=u=>hr.test(De(u.url).path)&&/token/i.test(u.body);if(e.call.exchanges.length>0){const u=n.find(({call:f})=>f.exchanges.some(r));return u&&!e.call.exchanges.some(
r)?[u]:[]}const o=n.filter(({call:u,base:[f]})=>u.writes&&!u.isUndone&&u.exchanges.length===0&&(0,b.Dj)(f)),i=({call:u})=>Qt(u.input).flatMap(f=>/^\s*(?:select|insert|update|delete|create)\s/i.test(f)?
(0,E.Z9)(f):[]),c=i(e);for(const u of o)i(u).some(f=>c.includes(f))&&s.add(u);for(let u=-1;u<s.size;){u=s.size;const f=[e,...s],a=en(e.base[0])+f.map(({call:l})=>JSON.stringify([l.target,l.input])).join();
for(const l of o){const p=Qt(l.call.input),d=f.some(({call:m,base:h})=>m.subject===l.call.subject&&/(?:id\W{1,4}|#)\d/i.test(h[0].output));(p.length===0||d||p.some(m=>a.includes(m)))&&s.add(l)}for(const{
call:l,value:p}of f.flatMap(d=>d.call.sources??[])){const d=n[l];d&&(d.call.writes||!d.base[1].output.includes(String(p)))&&s.add(d)}}return n.filter(u=>s.has(u))}function yr(e,{files:t,samples:n}){const s=e.
flatMap(({call:u})=>(0,W.Nh)([u.target,u.input]).map(([,f])=>String(f).replace(/^\{\{tmp\}\}\/?/,"/"))),r=s.join()+e.map(({base:u})=>en(u[0])).join(),o=u=>r.includes(at.posix.basename(u))||s.some(f=>f&&
`/${u}`.startsWith(`${at.posix.join("/",f,"/")}`)),i=Object.entries(t).filter(([u])=>!n.includes(u)||o(u)),c=n.map(at.posix.dirname).filter(u=>r.includes(`${u}/`)&&!i.some(([f])=>f.startsWith(`${u}/`)));
return Object.fromEntries([...i,...c.map(u=>[`${u}/.keep`,""])])}function wr(e){const t=new Map;for(const n of e){const{status:s,headers:r,body:o}=n,i=(0,y.qF)(o),{"content-type":c,...u}=r,f={...s!==200&&
{status:s},...(i===void 0?c:Object.keys(u).length>0)&&{headers:i===void 0?r:u},...i===void 0?o&&{body:o}:{json:i}},a=K(n).replace(/<\w+> ?/g,"*");t.set(a,[...t.get(a)??[],f])}return[...t].map(([n,[s={},
...r]])=>({when:n,reply:r.length>0?[s,...r]:s}))}function Or(e){const t=new ft.yo(e,{aliasDuplicateObjects:!1});return(0,ft.YR)(t,{Pair(n,{key:s,value:r}){const o=String(s);if(!(0,ft.P3)(r)||o==="step\
s")return;const i=r.toJSON();r.flow=o==="json"||JSON.stringify(i).length<=mr&&((0,y.OW)(i)||o!=="upstream"||r.items.length===0)}}),t.toString({lineWidth:0,doubleQuotedAsJSON:!0,blockQuote:!1,singleQuote:!1})}
var fe=O(40848);const vr=400,Sr=200,Mr=40;function br({kind:e,target:t,input:n,failure:s}){const r=e==="resource"?t:`${t} ${(0,E.$Q)(JSON.stringify(n),vr)}`;return s?`${r}, with the upstream answering\
 ${s}`:r}const pt=(e="")=>{const t=(0,y.qF)(e);return typeof t=="object"?(0,y.dj)(t,2):e};function tn(e,{base:t,head:n,differences:s}){const r=[...t,...n].map(({output:u})=>(0,y.qF)(u)),o=new Set(s.map(
({path:u})=>u.join())),i=(0,W.Nh)(r[0]).filter(([u,f])=>{const a=r.map(l=>(0,W.xm)(l,u));return typeof f!="object"&&!o.has(u.join())&&!a.includes(void 0)&&a.some(l=>l!==f)}),c=u=>JSON.stringify(i.reduce(
(f,[a])=>(0,W.cO)(f,a,"<varies>"),(0,y.qF)(u)??null));return i.length===0||i.length>Sr?e:e.map(u=>({...u,output:c(u.output)}))}function jr(e){const{differences:t}=e,[n,s]=[tn(e.base,e),tn(e.head,e)],r=(...a)=>t.
some(({part:l})=>a.includes(l)),o=new Set(t.flatMap(({part:a,path:l})=>a==="request"&&l[0]==="headers"?l[1]:[])),i=a=>[...(r("request","credential")?a.requests:[]).flatMap(({method:l,url:p,body:d,form:m,
...h})=>[`${l} ${p}`,...Object.entries(h.headers).flatMap(([g,$])=>o.has(g)?`${g}: ${$}`:[]),pt(m?JSON.stringify(m):d)]),...Object.entries(r("file")?a.files:{}).map(([l,p])=>`${l}:
${p.replace(/^/gm,"  ")}`),r("outcome")&&a.outcome!=="ok"?`[${a.violation??a.outcome}]`:"",r("outcome","result","credential")?pt(a.output):r("structured")?pt(a.structured):""].filter(Boolean).join(`
`),c=([a,l])=>It(i(a),i(l)),u=(0,fe.N)(c(n),c(s)).split(`
`),f=(a,l)=>r("outcome")&&a.startsWith("-")&&u.slice(0,l).filter(p=>p.startsWith("-")).length>5;return u.filter((a,l)=>!f(a,l)).slice(0,Mr).join(`
`)}function Nr(e,t){return kr(e,t).flatMap(([s,r])=>Er(s,r,e,t)).sort((s,r)=>+(r.severity==="regression")-+(s.severity==="regression"))}function kr(e,t){const n=t.probes?.servers??[];return n.flatMap(
s=>{const r=(0,b.rY)(s.server,n.map(({server:o})=>o),e.probes);return r?[[r,s]]:[]})}function Er(e,t,n,s){const[r,o]=[(0,b.Uj)(e.packed),(0,b.Uj)(t.packed)];if(!r||!o)return[];const{server:i}=t,c=r.script.
copied!==o.script.copied,u=({servers:g},$)=>g.find(v=>v.id===$)?.contract?.tools??[],[f,a]=[u(n,e.server),u(s,i)],l=g=>!(0,y.Vk)(...[f,a].map($=>$.find(v=>v.name===g)?.inputSchema)),p=o.replay?.of===(0,b.
F1)(r.script)?o.replay.plays??o.plays:Tr(r,o),d=Cs(r.script.calls,r.plays,p,[...new Set([...r.mask,...o.mask])]),m=new Set(a.filter(({annotations:g})=>g?.readOnlyHint===!0).map(({name:g})=>g));return nr(
{calls:d,readOnly:m},({call:g,head:[$]})=>$.outcome==="skipped"||$.isRefused===!0&&l(g.subject)).map(({severity:g,subject:$,message:v,shown:S,evidence:N})=>({severity:c?"changed":g,server:i,subject:$,
message:c?`${v} (the files that probes start from changed too)`:v,call:br(S.call),diff:jr(S),fixture:gr({subject:$,shown:S,evidence:N,calls:d,script:r.script,server:o.server})}))}function Tr(e,t){const n=({
kind:f,target:a,input:l,sources:p=[],exchanges:d})=>p.reduce((m,{value:h})=>m.replaceAll(String(h),""),(0,y.dj)([f,a,l,d.map(({status:m,body:h})=>[m,h])])),s=f=>{let a=0;return f.map(l=>{const p=l.exchanges.
length>0?n(l):`${a} ${n(l)}`;return l.writes&&l.exchanges.length===0&&a++,p})},[r=[],o=[]]=[e,t].map(({script:f})=>s(f.calls)),i=new Map(o.map((f,a)=>[f,a]));let c=!(0,y.Vk)(e.script.files,t.script.files);
const u=e.script.calls.map((f,a)=>{const l=o[a]===r[a]?a:i.get(r[a]??"");return f.exchanges.length>0?l:(c||=f.writes===!0&&l===void 0,c?void 0:l)});return t.plays.map(({seen:f,...a})=>({...a,seen:u.map(
l=>f[l??-1]??b.$O)}))}var nn=O(15382),Ar=O(78552),xr=O(14285),mt=O(67637),sn=O(65328);const Rr=2,Lr=1e3,ht=({size:e})=>e===void 0;function rn(e,t){const n=[...new Set([...e.volatile.patterns,...t.volatile.
patterns])];return[{...e.volatile,patterns:n,also_at:t.volatile.at},{...t.volatile,patterns:n,also_at:e.volatile.at}]}function _r(e,t,[n,s]){const r=e.hidden_words!==void 0&&e.hidden_words===t.hidden_words;
return(o,i)=>{if(o===i)return"";const c=(0,re.Zp)((0,sn.wj)(o),n),u=(0,re.Zp)((0,sn.wj)(i),s);return r?(0,fe.N)(c,u):(0,fe.N)((0,mt.er)(c,u,ht(e)?mt.vE:void 0),(0,mt.er)(u,c))}}function Ir(e,t,n){const s=_r(
e,t,n),r=e.truncated||t.truncated?Dr(e,t,s):Pr(e,t,s);return r&&[...Fr(e,t),r].join(`
`)}function Pr(e,t,n){const s=ht(e)!==ht(t),r=({structured:u=""})=>s?(0,y.yO)(u,f=>String(Number(f))):u,o=u=>u.output===u.structured?r(u):u.output,i=n(e.output,t.output)&&n(o(e),o(t));if(i)return i;const c=n(
r(e),r(t));return c&&`@@ structuredContent @@
${c}`}function Dr(e,t,n){const s=[e,t].some(({truncated:a})=>a&&!a.exact_sha256),r=({truncated:a})=>s?a?.stable_sha256:a?.exact_sha256;if(!s&&e.truncated?.sha256===t.truncated?.sha256&&!e.structured&&
!t.structured||r(e)===r(t))return"";const i=[e,t].map(({truncated:a,output:l})=>a?.stable_start??l),[c="",u=""]=s?Cr(i):i,f=a=>`${gt(a)} bytes${a.truncated?`, sha256 ${r(a)?.slice(0,16)}`:""}`;return n(
c,u)||["@@ the change is past the part that the record keeps @@",`-${f(e)}`,`+${f(t)}`].join(`
`)}function Cr(e){const t=e.map(s=>(0,xr.sq)(s).replace(/"(<timestamp>|-?\d{16,})"/g,"$1").split(`
`)),n=Math.min(...t.map(({length:s})=>s-1));return t.map(s=>s.slice(0,n||1).join(`
`))}function gt({size:e,truncated:t,output:n,structured:s=""}){return e??Math.max(t?.bytes??Buffer.byteLength(n),Buffer.byteLength(s))}function Fr(e,t){const[n,s]=[gt(e),gt(t)];return Math.max(n,s)>=Math.
min(n,s)*Rr&&Math.abs(s-n)>=Lr?[`@@ the result ${s>n?"grew":"shrank"} from ${on(n)} to ${on(s)} @@`]:[]}function on(e){const t=n=>Number(n.toFixed(n<10?1:0));return e<1e3?`${e} bytes`:e<1e6?`${t(e/1e3)}\
 kB`:`${t(e/1e6)} MB`}const cn=10;function un(e,t,[n,s]){if(!e||!t)return"";const r=an(t,s),{baseOf:o,gone:i}=Z(an(e,n),r,[({text:a})=>a,({line:a})=>a]),c=[...i.map(({text:a})=>(0,fe.N)(a,"")),...r.map(
a=>{const l=(0,fe.N)(o.get(a)?.text??"",a.text);return!l||/^[ +]\S/.test(l)?l:` ${a.line}
${l}`})].filter(Boolean);if(c.length===0)return"";const u=c.length-cn,f=u>0?[`@@ ${(0,E.U9)(u,"more request")} @@`]:[];return["@@ upstream requests @@",...c.slice(0,cn),...f].join(`
`)}function an(e,t){return e.map(s=>(0,ye.Ko)([s],t)).sort().map(s=>({line:s.split(`
`,1)[0],text:s}))}const Wr=3,qr=500;function Yr(e,t){const{baseOf:n,gone:s}=we(e,t),r=t.steps.map(c=>{const u=n.get(c);if(!u)return{step_id:c.step_id,change:"new"};const f=Br(u,c,e,t);return{step_id:c.
step_id,change:zr(u,c,f),diff:f,latency:Jr(u,c)}}),o=c=>t.steps[c]?.status==="skip",i=r.some(({change:c},u)=>c==="regression"&&!o(u));return[...Ur(e,t),...r.filter(({change:c,latency:u},f)=>(c!=="unch\
anged"||u)&&!(i&&o(f))),...s.map(({step_id:c})=>({step_id:c,change:"removed"}))]}function Ur(e,t){const n=$t(()=>un(e.requests,t.requests,rn(e,t)));return n?[{step_id:"(start)",change:"changed",diff:n}]:
[]}function $t(e,t=()=>""){try{return e()}catch(n){return`@@ not masked: ${(0,Ar.bD)(n)} @@
${t()}`}}function Br(e,t,n,s){if(e.status==="fail"&&t.status==="error")return(0,fe.N)(e.output,t.error??"");if(!fn(e)||!fn(t))return;const r=rn(n,s);return[$t(()=>un(e.requests,t.requests,r)),$t(()=>Ir(
e,t,r),()=>(0,fe.N)(e.output,t.output))].filter(Boolean).join(`
@@ output @@
`)||void 0}function fn({status:e,output:t}){return e==="pass"||e==="fail"||t!==""}function zr(e,t,n){return e.status==="pass"&&t.status!=="pass"?"regression":(0,nn.DI)(e)&&t.status==="pass"?"fixed":n&&
t.kind!=="say"?"changed":"unchanged"}function Jr(e,t){if(e.status!=="pass"||t.status!=="pass"||t.kind==="say")return;const[n,s]=[Math.min(e.duration_ms,t.duration_ms),Math.max(e.duration_ms,t.duration_ms)];
return s>=n*Wr&&s-n>=qr?{base_ms:e.duration_ms,head_ms:t.duration_ms}:void 0}function ln(e,t){const n=new Set([...e.not_run,...t.not_run].map(({case_name:i})=>i)),s=i=>c=>n.has(c.case_name)?void 0:(0,y.
dj)(i(c)),r=i=>c=>c.row?void 0:i(c),o=i=>{let c;return u=>{const f=i(u);return c??=[e,t].map(({cases:a})=>(0,j.$z)(a.filter(({row:l})=>l),i)),c.some(a=>(a.get(f)?.length??0)>1)?void 0:f}};return Z(e.cases,
t.cases,[({case_name:i})=>i,s(({steps:i,row:c,case_name:u})=>c?[c.digest,i.map(U)]:u),r(s(({steps:i,file:c,case_name:u})=>[c??u,i.map(({tool:f})=>f)])),o(s(({steps:i,case_name:c})=>i.length>0?i.map(u=>[
U(u),u.expect]):c)),o(s(({steps:i,file:c,case_name:u})=>[c??u,i.map(U)])),r(s(({steps:i,file:c,case_name:u})=>[c??u,i.slice(0,1).map(U)]))])}function Kr({baseOf:e,gone:t},n,s){const r=new Map(s.not_run.
map(({case_name:a,reason:l})=>[a,l])),o=s.cases.map(a=>{const l=e.get(a),{case_name:p,status:d}=a;if(!l)return{case_name:p,change:"new",head_status:d,steps:[],metrics:[]};const m=l.case_name===p?void 0:
l.case_name;return{case_name:p,renamed_from:m,base_status:l.status,head_status:d,metrics:Vr(l,a),...Hr(l,a)}}),i=new Set(s.cases.map(({case_name:a})=>a)),c=n.not_run.filter(({case_name:a,reason:l})=>l!==
"draft"&&!i.has(a)),f=[...t,...c].flatMap(({case_name:a,status:l})=>{const p={case_name:a,change:"removed",base_status:l,steps:[],metrics:[]},d=r.get(a);return d==="draft"?[{...p,head_status:"draft",detail:"\
is now a draft"}]:d==="filter"&&l&&n.suite_name===s.suite_name&&n.suite_name.includes("tag ")?[{...p,detail:"is now left out by its tags"}]:d?[]:[p]});return[...o,...f]}function Hr(e,t){const n=t.needs_env?.
filter(o=>!e.needs_env?.includes(o))??[];if(t.status==="skip"&&e.status!=="skip"&&n.length>0)return{change:"removed",detail:`is now skipped without ${n.join(" and ")}`,steps:[]};if(t.status==="skip")return{
change:"unchanged",detail:"was skipped",steps:[]};if(e.mode==="live"&&t.mode!=="live")return{change:"regression",detail:"was live, and no longer tests a server",steps:[]};const s=Yr(e,t),r=o=>s.some(i=>i.
change===o);return e.status==="pass"&&t.status==="known_failure"?{change:"removed",detail:"is now a known failure",steps:s}:r("regression")||Gr(e,t)||e.status==="pass"&&(0,nn.DI)(t)?{change:"regressio\
n",steps:s}:e.status==="skip"?{change:"unchanged",detail:"was skipped on base",steps:s}:t.status==="pass"&&e.status!=="pass"?{change:"fixed",steps:s}:{change:r("changed")||r("fixed")?"changed":"unchan\
ged",steps:s}}function Gr(e,t){const n=s=>(e.metrics??[]).some(r=>r.name===s&&r.passed);return(t.metrics??[]).some(({name:s,passed:r})=>!r&&n(s))}function Vr(e,t){return(t.metrics??[]).flatMap(({name:n,
score:s})=>{const r=e.metrics?.find(o=>o.name===n)?.score??null;return r===null||s===null||r===s?[]:[{name:n,base:r,head:s}]})}var Xr=O(72856),dn=O(87931),Zr=O(56621),Qr=O(91449);const eo=new Map(Object.
entries({...Qr.Yx,...Zr.k}));function pn(e,t){const n=Object.entries(e).flatMap(([s,r])=>{const o=t[s];if(s==="not"&&(0,y.OW)(r))return pn(r,(0,y.D7)(o)).map(c=>`not.${c}`);const i=to(eo.get(s),r,o);return i?
[`${s} ${i}`]:[]});return(0,dn.rf)(t)&&!(0,dn.rf)(e)?[...n,"error is now expected, where the call had to succeed"]:n}function to(e,t,n){if(!((0,y.Vk)(t,n)||e?.isActive?.(t)===!1))return n===void 0||e?.
isActive?.(n)===!1?"was removed":!e||[t,n].some(s=>!e.shape.safeParse(s).success)?(0,Xr.Bo)():e.loosening(t,n)}const Me=e=>({weakened:!0,message:e}),mn=e=>({weakened:!1,message:e});function no({baseOf:e},t,n){
const s=t.filter(({change:o,head_status:i})=>o==="removed"&&i!=="known_failure").map(({case_name:o,detail:i="was removed"})=>({case_name:o,...Me(i)})),r=[...e].flatMap(([o,i])=>[...so(i,o,n),...ro(i,o),
...io(i,o)].map(c=>({case_name:o.case_name,...c})));return[...s,...r]}function so(e,t,n){const s=({trials:i})=>i?i.required/i.total:1,r=t.volatile.patterns.filter(i=>![...e.volatile.patterns,...n].includes(
i)),o=t.steps.some(({expect:i})=>i.snapshot);return[t.known_failure!==void 0&&e.known_failure===void 0&&Me(`is now a known failure: ${t.known_failure}`),s(t)<s(e)&&Me(`now needs only ${t.trials?.required}\
 of ${t.trials?.total} trials to pass`),...r.map(i=>({weakened:o,message:`now masks \`${i}\``}))].filter(i=>i!==!1)}function ro(e,t){const{baseOf:n,gone:s}=we(e,t);return[...s.map(({step_id:r})=>Me(`s\
tep \`${r}\` was removed`)),...[...n].flatMap(([r,o])=>oo(o,r))]}function oo(e,t){const n=`step \`${t.step_id}\``,r=((0,y.Vk)(e.expect,t.expect)?[]:pn(e.expect,t.expect)).map(o=>Me(`${n}: ${o}`));return e.
tool!==t.tool?[mn(`${n} now uses \`${t.tool}\` instead of \`${e.tool}\``),...r]:U(e)===U(t)?r:[mn(`${n} has a different input`),...r]}function io(e,t){return!t.metrics&&t.error!==void 0?[]:(e.metrics??
[]).flatMap(({name:n,threshold:s})=>{const r=t.metrics?.find(o=>o.name===n)?.threshold??null;return s===null||r!==null&&r>=s?[]:[Me(r===null?`\`${n}\` no longer has a threshold`:`the threshold of \`${n}\
\` went from ${s} to ${r}`)]})}var hn=O(53698),gn=O(69934);function le(e,t,n){const[s,r]=[$n(t),$n(n)];return s===r?[]:[{severity:"routing",text:`${(0,w.pw)(s,r)} ${e}`,before:s,after:r}]}function Ee(e,t,n){
const[s,r]=[e,t].map(c=>c?.toLowerCase().replace(/[\s"]|;\s*charset="?utf-8/g,""));if(s===r)return[];const[o,i]=[e,t].map(c=>c?(0,w.aY)(c):"none");return[{severity:n&&e?"breaking":"compatible",text:`c\
hanged its MIME type from ${o} to ${i}`}]}function $n(e){return typeof e=="string"?e.trim():""}const co={breaking:10,routing:5,compatible:5},yn={breaking:25,routing:15,compatible:15};function uo(e){const t=s=>`${s.
severity} ${We(s)} ${s.before}`,n=[...new Map(e.map(s=>[t(s),s])).values()];return["breaking","routing","compatible"].flatMap(s=>{const r=ao(n.filter(u=>u.severity===s));if(r.length<=yn[s])return r.map(
wn);const o=r.splice(0,yn[s]-1),i=r.flat(),c=`There are ${(0,E.U9)(i.length,`more ${s} change`)}, to ${(0,w.E5)(yt(i))}`;return[...o.map(wn),{severity:s,subject:i[0].subject,message:c,folded:i.map(We)}]})}
function ao(e){const t=new Map,n=({opening:r,text:o,cause:i=o})=>r.split("`",1)[0]+i;for(const r of e)(0,j.ph)(t,n(r),()=>[]).push(r);const s=new Map(Array.from(t.values(),r=>[r,yt(r).length]));return e.
flatMap(r=>{const o=t.get(n(r))??[];return(s.get(o)??0)<=(r.cause?1:co[r.severity])?[[r]]:o[0]===r?[o]:[]})}function wn(e){const t=e[0],{severity:n,subject:s,opening:r,text:o,before:i,after:c}=t;if(e.
length===1)return{severity:n,subject:s,message:We(t),...i!==void 0&&{before:i,after:c}};const u=f=>e.flatMap(a=>a[f]?`${a.subject}: ${a[f]}`:[]).join(`
`);return{severity:n,subject:s,message:`${r} ${o}; likewise ${(0,w.E5)(yt(e).slice(1))}`,...i!==void 0&&{before:u("before"),after:u("after")},folded:e.map(We)}}function We({opening:e,text:t,aside:n}){
return`${e} ${t}${n?`; ${n}`:""}`}function yt(e){return[...new Set(e.map(({subject:t})=>t))]}var be=O(52396),Te=O(35723);function fo(e,t){if(e.keeps_meta===t.keeps_meta)return[e,t];const n=r=>r.map(o=>({
...o,_meta:void 0})),s=r=>({...r,tools:n(r.tools),resources:n(r.resources),resource_templates:n(r.resource_templates),prompts:n(r.prompts)});return[s(e),s(t)]}function qe(e={},t={}){const[n,s]=[new Map(
wt(e)),new Map(wt(t))],r=[...new Set([...n.keys(),...s.keys()])].filter(u=>n.get(u)!==s.get(u));if(r.length===0)return[];const o=u=>r.flatMap(f=>u.has(f)?`${f}: ${(0,E.$Q)(u.get(f)??"",1e3)}`:[]).join(
`
`),[i,c]=[o(n),o(s)];return[{severity:"compatible",text:`${(0,w.pw)(i,c)} ${(0,w.E5)(r)}`,before:i,after:c}]}function wt(e,t="_meta"){return Object.entries(e).flatMap(([n,s])=>(0,y.OW)(s)?wt(s,`${t}.${n}`):
[[`${t}.${n}`,(0,y.dj)(s)]])}function lo(e,t){return(n,s)=>{const r=[...po(n,s),...mo(n,s,e,t)],[o,...i]=[...new Set(r)].map(u=>({severity:"breaking",text:u})),[c]=qe(n._meta,s._meta);return o?[{...c,
...o},...i]:c?[c]:[]}}function po(e,t){return["model","app"].filter(n=>(0,be.S_)(n,e)&&!(0,be.S_)(n,t)).map(n=>n==="model"?"is now hidden from the model":"can no longer be called by its app")}function mo(e,t,n,s){
const[r,o]=[(0,be.cK)(e),(0,be.cK)(t)],i=(c,u)=>c.get(u)??c.get("MCP Apps");return[...new Set([...r.keys(),...o.keys()])].flatMap(c=>{const[u,f]=[i(r,c),i(o,c)],a=u===void 0?void 0:On(u,n,!1);if(f===void 0)
return u&&!a?.fault?[`no longer shows the view ${(0,w.aY)(u)}`]:[];const l=On(f,s,a?.isListed===!0);return l.fault?a?.fault&&u===f?[]:[`points at the view ${(0,w.aY)(f)}, which ${l.fault}`]:!a?.mimeType||
u===f||!r.has(c)||!o.has(c)?[]:Ee(a.mimeType,l.mimeType,!0).map(({text:p})=>`now shows the view ${(0,w.aY)(f)}, which ${p}`)})}function On(e,{views:t,resources:n,resource_templates:s},r){const o=t?.find(
c=>c.uri===e);if(o)return o.error===void 0?o:{fault:`cannot be read: ${(0,w.aY)(o.error,200)}`};const i=n.find(c=>c.uri===e)??s.find(({uriTemplate:c})=>(0,Te.Z5)(e,c));return i?{mimeType:i.mimeType,isListed:!0}:
r?{fault:"is not listed"}:{}}function ho(e,t){return(e.views??[]).flatMap(({uri:n,mimeType:s,_meta:r,error:o})=>{const i=t.views?.find(u=>u.uri===n);return!i||o!==void 0||i.error!==void 0?[]:[...Ee(s,
i.mimeType,!0),...qe(r,i._meta)].map(u=>({...u,subject:n,opening:`Resource ${(0,w.aY)(n)}`}))})}const go=50,vn=e=>[e.address??""],Ye=({name:e})=>[(0,E.Z9)(e).join("")],Sn=({name:e})=>{const t=(0,E.Z9)(
e);return[t.slice(1),t.slice(2),t.slice(0,-1)].map(n=>n.join(""))},Mn=e=>[(0,E.Z9)(e.description).join(" ")],bn=e=>[(0,E.Z9)(e.title).join(" ")],jn=e=>[(0,E.Z9)(e.description).slice(1).join(" ")].filter(
({length:t})=>t>=go),Nn=({inputs:e})=>e.length>1?[e.toSorted().join(" ")]:[],kn=e=>e.form?[`${e.form} ${(0,E.Z9)(e.description).slice(0,2)}`]:[],En=e=>e.form?[`${e.form} ${(0,E.Z9)(e.name)[0]} ${(0,E.
Z9)(e.description)[0]}`]:[],$o=[[vn,vn],[Ye,Ye],[Mn,Mn],[bn,bn],[Ye,Sn],[Sn,Ye],[jn,jn],[Nn,Nn],[En,En],[kn,kn]];function yo(e,t){const[n,s]=[(0,E.Z9)(e),(0,E.Z9)(t)],[r,o]=[n.filter(i=>!s.includes(i)),
s.filter(i=>!n.includes(i))];return JSON.stringify(r.length>0&&o.length>0?[r,o]:[e,t])}function Tn(e,t,n){const s=new Map,[r,o]=[new Set(e),new Set(t)],i=(c,u)=>{const f=new Map;for(const a of c)for(const l of u(
n(a)))l&&(0,j.ph)(f,l,()=>new Set).add(a);return f};for(const[c,u]of $o){const f=i(o,u);for(const[a,l]of i(r,c)){const p=f.get(a);if(l.size!==1||p?.size!==1)continue;const[d,m]=[...l,...p];r.has(d)&&o.
delete(m)&&r.delete(d)&&s.set(d,m)}}return s}function Ot(e,t,n){const{nameOf:s,traitsOf:r}=n,o=h=>new Map(h.map(g=>[s(g),g])),[i,c]=[o(e),o(t)],u=(h,g)=>[...h].filter(([$])=>!g.has($)).map(([,$])=>$),
f=u(c,i),a=Tn(u(i,c),f,r),l=new Set(a.values());function p(h,g,$=h){const v=s(h);return g.map(S=>({...S,subject:v,opening:n.prefix+(0,w.aY)(v),aside:S.severity==="breaking"?n.untested([v,s($)]):void 0}))}
const d=[...i].flatMap(([h,g])=>{const $=c.get(h)??a.get(g);if(!$)return p(g,[{severity:"breaking",text:"was removed"}]);const v=p($,n.compare(g,$),g),{address:S}=r(g);return c.has(h)||S&&S===r($).address?
v:[...p(g,[{severity:"breaking",text:`was renamed to ${(0,w.aY)(s($))}`}],$),...v]}),m=f.filter(h=>!l.has(h));return[...d,...m.flatMap(h=>p(h,[{severity:"compatible",text:"was added"}]))]}var Ae=O(1629);
function je(e,t){return t===(e==="input")?"breaking":"compatible"}const Ue=({grade:e})=>e==="breaking"||e==="may";function wo(e){const t=An(e,({differences:c})=>c.some(Ue)),n=An(e,({differences:c})=>c.
length>0),s=({differences:c,needs:u})=>c.length+u.filter(({options:f})=>f.every(a=>n.has(a))).length,r=(c,u)=>Number(t.has(c))-Number(t.has(u))||Number(n.has(c))-Number(n.has(u))||s(c)-s(u),o=[],i=new Map(
e.slice(0,1).map(c=>[c,{path:"",isSure:!0}]));for(const[{differences:c,needs:u},{path:f,isSure:a,branch:l}]of i){for(const p of c){const d=p.grade==="breaking"&&!a?"may":p.grade;o.push({...p,grade:d,branch:l,
path:(0,Ae.cg)(f,p.step??"")})}for(const{step:p,options:d,hasListedValues:m,branch:h=l}of u){const[g]=d.toSorted(r);if(!g||!n.has(g))continue;const $=d.length===1&&!m,v=(0,j.ph)(i,g,()=>({path:(0,Ae.cg)(
f,p),isSure:a&&$,branch:h}));v.branch!==h&&v.path===(0,Ae.cg)(f,p)&&(v.branch=void 0)}}return o}function An(e,t){const n=new Map;for(const o of e)for(const i of o.needs)for(const c of i.options)(0,j.ph)(
n,c,()=>[]).push({owner:o,need:i});const s=new Set(e.filter(t)),r=new Map;for(const o of s)for(const{owner:i,need:c}of n.get(o)??[])r.set(c,(r.get(c)??0)+1),r.get(c)===c.options.length&&s.add(i);return s}
var Oo=O(12315),Be=O(28139);class ze extends Error{}const vo=1e4,So=30,Mo=1e7,xe=10;function bo(e){let t=Math.min(vo+So*e,Mo);return n=>{if(t-=n,t<0)throw new ze("it has too many combinations to compa\
re")}}function jo(e,t,n,s){const o=(t.match(/"\$id":"[^#]/g)?.length??0)>Number((0,y.OW)(e)&&typeof e.$id=="string"&&!e.$id.startsWith("#"));let i;return{root:e,hasAnchors:/"\$(id|anchor|dynamicAnchor)":"/.
test(t),digest:()=>i??=(0,Be.s)((0,y.dj)(e)),spend:n,reading:{isLiteral:s,madeADifference:!1},resolve:c=>o?void 0:(0,Oo.c)(e,c)}}var Re=O(5033),No=O(21916),H=O(23908),ko=O(50500),Eo=O(11816);const xn=[
{format:"email",regex:H.email,hashes:["c876175166d4","1aa149b2f149"]},{format:"uuid",regex:H.uuid(),hashes:["1f7ac7c594d4","9446f7a6549d"]},{format:"uuid",regex:H.guid,hashes:["e6585b2bb895"]},{format:"\
date-time",regex:H.datetime({}),hashes:["195b6be43370","c76bd095024f"]},{format:"date-time",regex:H.datetime({offset:!0}),hashes:["ea09695722f2","321baefb0318"]},{format:"date",regex:H.date,hashes:["0\
a8fafe80582"]},{format:"time",regex:H.time({}),hashes:["757808c0c49f"]},{format:"duration",regex:H.duration,hashes:["d7f4af841f35"]},{format:"ipv4",regex:H.ipv4,hashes:["84e10503cfe0"]},{format:"ipv6",
regex:H.ipv6,hashes:["bf55df5e7d7d","633f1a9d09d7"]},{format:"base64",regex:H.base64,hashes:["511288d10fce"]}],Rn=["a@b.co","First.o'Last+1@mail.example-1.org","a@b","a b@c.de","\xE9@b.co",...[..."012\
3456789"].map(e=>`0123abcd-0123-${e}abc-8abc-0123456789AB`),...["10:20","10:20:30","23:59:59.123","00:00:00.123456"].flatMap(e=>[e,...["","Z","+02:00"].map(t=>`2024-02-29T${e}${t}`)]),"1999-12-31","20\
24-02-29","2023-02-29","P1Y2M3DT4H5M6S","P2W","PT0.5S","P","10.0.0.1","255.255.255.255","256.0.0.1","::1","2001:db8::8a2e:370:7334","","YQ==","a+/9","YQ"],To=.15,Ln=/\(\?<?[=!]/,Ao=new Set(["starts_wi\
th","ends_with","includes"]);function _n(e,t){const n=t.formats.length>0?In(e):void 0;return!n||!t.formats.includes(n.format)?!1:t.patterns.map(In).every(s=>!s||s===n)}function In(e){const t=(0,Be.s)(
e).slice(0,12),n=({regex:s})=>{const r=s.source.length*To;if(Math.abs(e.length-s.source.length)>r||(0,No.Io)(e,s.source)>r||e.split(Ln).length>s.source.split(Ln).length)return!1;const o=vt(e,Rn);return Rn.
every(i=>o.has(i)===s.test(i))};return xn.find(({hashes:s})=>s.includes(t))??xn.find(n)}function xo(e){return e.replace(/^\.\*(?![?+*{])|(?<!\\)\.\*$/g,"")}function vt(e,t){if(t.length===0)return new Set;
try{const n=(0,ko.E)(e,"u");return(0,Eo.F)("A pattern",()=>new Set(t.filter(s=>n.test(s))))}catch{throw new ze("it has a pattern that is invalid or too slow")}}const Ro=["null","boolean","number","str\
ing","array","object"],P=e=>!0,G=e=>typeof e=="number",Lo=e=>G(e)&&e>0,Je=e=>typeof e=="string",_o=e=>typeof e=="boolean",Ne=e=>Array.isArray(e),St=e=>Ne(e)&&e.length>0,Pn=e=>Ne(e)&&e.every(Je),Dn={type:e=>Pn(
e)&&e.length>0&&e.every(t=>[...Ro,"integer"].includes(t)),enum:Ne,const:P,minimum:G,maximum:G,exclusiveMinimum:G,exclusiveMaximum:G,multipleOf:Lo,minLength:G,maxLength:G,pattern:Je,format:Je,prefixItems:Ne,
items:P,minItems:G,maxItems:G,uniqueItems:_o,contains:P,minContains:P,maxContains:P,unevaluatedItems:P,properties:y.OW,required:Pn,additionalProperties:P,propertyNames:P,minProperties:G,maxProperties:G,
patternProperties:y.OW,dependencies:y.OW,unevaluatedProperties:P,$ref:Je,$dynamicRef:P,$recursiveRef:P,allOf:St,anyOf:St,oneOf:St,not:P,if:P,then:P,else:P};function Mt(e){const t={},n={};for(const[s,r]of Object.
entries(Po(e)))r===void 0||!Object.hasOwn(Dn,s)||r===null&&s!=="const"||s==="properties"&&Ne(r)&&!r.length||((Dn[s](r)?t:n)[s]=r);return Io(e)&&(n.nullable=!0),{keywords:t,malformed:n}}function Io(e){
return e.nullable!==!0?!1:Array.isArray(e.enum)?!e.enum.includes(null):["$ref","allOf","anyOf","oneOf"].some(t=>t in e)}function Po(e){const t={...e},{type:n,items:s,dependencies:r,dependentRequired:o,
dependentSchemas:i}=e;n&&(t.type=[n,e.nullable===!0?"null":[]].flat()),e.const!==void 0&&e.enum===void 0&&(t.enum=[e.const],t.const=void 0),Array.isArray(s)&&(t.prefixItems=s,t.items=e.additionalItems),
e.contentEncoding==="base64"&&(t.format??="base64");for(const[c,u]of[["minimum","exclusiveMinimum"],["maximum","exclusiveMaximum"]])typeof e[u]=="boolean"&&(t[u]=e[u]?e[c]:void 0);return(r||o||i)&&(t.
dependencies=Do([r,o,i])),t}function Do(e){const t=new Map;for(const n of e)if(n){if(!(0,y.OW)(n))return e.map(s=>s??null);for(const[s,r]of Object.entries(n))t.set(s,[...t.get(s)??[],Ne(r)?{required:r}:
r])}return Object.fromEntries(Array.from(t,([n,s])=>[n,{allOf:s}]))}const Co=new Set(["allOf","anyOf","oneOf","enum","required","type"]),Fo=new Set(["$ref","$dynamicRef","$recursiveRef"]);function Wo(e,t){
const n=new Map,s=new Map;function r(u,f=""){if(t.spend(xe),!(0,y.OW)(u))return u===!0?(0,Be.s)("[]"):(0,y.dj)(u);if(s.has(u))return s.set(u,s.get(u)||f),`back to ${s.get(u)}`;if(!n.has(u)){s.set(u,"");
const a=o(u);n.set(u,a+s.get(u)),s.delete(u)}return n.get(u)}function o(u){const{keywords:f,malformed:a}=Mt(u),l=Object.entries(f).map(([p,d])=>[p,i(p,d)]);for(const[p,d]of Object.entries(a))l.push([`\
malformed ${p}`,(0,y.dj)(d)]);return l.length===1&&f.$ref!==void 0?c("$ref",f.$ref):l.length===1&&f.allOf?.length===1?r(f.allOf[0]):(0,Be.s)(JSON.stringify(l.sort()))}function i(u,f){if(Fo.has(u))return c(
u,String(f));if(Ae.YR.has(u)){const p=Object.entries(f).map(([d,m])=>[d,r(m)]);return JSON.stringify(p.sort())}const a=p=>Ae.Nz.has(u)?r(p):(0,y.dj)(p);if(!Array.isArray(f))return a(f);t.spend(f.length);
const l=f.map(a);return JSON.stringify(Co.has(u)?l.sort():l)}function c(u,f){const a=u==="$ref"?t.resolve(f):void 0;return a!==void 0?r(a,f):JSON.stringify([u,f,u!=="$ref"||t.hasAnchors?t.digest():""])}
return r(e)}function ee(e){return{type:e,literal:void 0,min:{value:e==="number"?-1/0:0,exclusive:!1},max:{value:1/0,exclusive:!1},multiples:[],patterns:[],formats:[],unique:!1,tuple:[],properties:void 0,
required:[],rest:[],propertyNames:[],unmodelled:[]}}const B=[{...ee("null"),literal:null},{...ee("boolean"),literal:!0},{...ee("boolean"),literal:!1},ee("number"),ee("string"),ee("array"),ee("object")],
q=e=>e.literal!==void 0,Ke=e=>e.multiples.some(Number.isInteger),bt=e=>B.every(t=>e.includes(t)),qo={enum:[]};function Yo(e){const t=n=>[{const:n}];if(Array.isArray(e)){const n={value:e.length,exclusive:!1};
return{...ee("array"),min:n,max:n,tuple:e.map(t)}}if(typeof e=="object"&&e!==null){const n=new Map(Object.entries(e).map(([s,r])=>[s,t(r)]));return{...ee("object"),properties:n,required:[...n.keys()],
rest:[qo]}}return B.find(({literal:n})=>n===e)??{...ee(typeof e),literal:e}}const de=(e,t)=>e.properties?.get(t)??e.rest,He=(e,t)=>e.tuple[t]??e.rest;function Le(e,t,n){return t.value===n.value?Number(
t.exclusive)-Number(n.exclusive):t.value>n.value==(e==="min")?1:-1}function Cn(e,t){if(e.type!=="object"||!e.rest.includes(!1))return e;const n=[...t.properties?.keys()??[]].filter(s=>!e.properties?.has(
s));return n.length===0?e:{...e,properties:new Map([...e.properties??[],...n.map(s=>[s,[]])])}}function Ge(e,t){if(e.type!==t.type||q(e)&&q(t)&&e.literal!==t.literal)return;if(e===t||B.includes(t))return e;
if(B.includes(e))return t;const n=te([...e.properties?.keys()??[]],[...t.properties?.keys()??[]]),s=e.tuple.length>t.tuple.length?e:t;return Fn({type:e.type,literal:q(e)?e.literal:t.literal,min:Le("mi\
n",e.min,t.min)>0?e.min:t.min,max:Le("max",e.max,t.max)>0?e.max:t.max,multiples:te(e.multiples,t.multiples),patterns:te(e.patterns,t.patterns),formats:te(e.formats,t.formats),unique:e.unique||t.unique,
tuple:s.tuple.map((r,o)=>te(He(e,o),He(t,o))),properties:(e.properties??t.properties)&&new Map(n.map(r=>[r,te(de(e,r),de(t,r))])),required:te(e.required,t.required),rest:te(e.rest,t.rest),propertyNames:te(
e.propertyNames,t.propertyNames),unmodelled:te(e.unmodelled,t.unmodelled)})}function te(e,t){return e.length===0||e===t?t:t.length===0?e:[...new Set([...e,...t])]}function Fn(e){let{min:t,max:n}=e;Ke(
e)&&(t={value:t.exclusive?Math.floor(t.value)+1:Math.ceil(t.value),exclusive:!1},n={value:n.exclusive?Math.ceil(n.value)-1:Math.floor(n.value),exclusive:!1}),e.type==="array"&&e.rest.includes(!1)&&(n=
{value:Math.min(n.value,e.tuple.length),exclusive:!1});const s=typeof e.literal=="string"?[...e.literal].length:e.literal,r=typeof s=="number"?{value:s,exclusive:!1}:void 0;return(r?jt(t,r)&&jt(r,n)&&
e.multiples.every(i=>(0,Re.F)(r.value,i)):jt(t,n))?{...e,min:t,max:n}:void 0}function jt(e,t){return e.value<t.value||e.value===t.value&&!e.exclusive&&!t.exclusive}function pe(e){const{properties:t,required:n,
tuple:s,rest:r,patterns:o,multiples:i,unmodelled:c}=e;return[n,s,r,o,i,c].reduce((f,{length:a})=>f+a,1+(t?.size??0))}function Ve({properties:e},t){return[...e??[]].flatMap(([n,s])=>{const[r,o]=t.shapeOf(
s).variants;return r&&!o&&q(r)?[[n,r.literal]]:[]}).sort(([n],[s])=>n<s?-1:1)}function Wn({properties:e},t,{shapeOf:n,spend:s}){return t.some(([r,o])=>{const{variants:i}=n(e?.get(r)??[]);return s(i.length),
i.length>0&&i.every(c=>q(c)&&c.literal!==o)})}function qn(e,t){const n=new Map,s=new Map,r=o=>[JSON.stringify(o.map(([i])=>i)),JSON.stringify(o)];for(const o of e)if(q(o))(0,j.ph)(n,o.literal,()=>[]).
push(o);else{const[i,c]=r(t(o)),u=(0,j.ph)(s,o.type,()=>new Map),f=(0,j.ph)(u,i,()=>new Map);(0,j.ph)(f,c,()=>[]).push(o)}return(o,i)=>{const[c,u]=r(i),f=[...s.get(o.type)??[]].flatMap(([a,l])=>a===c?
l.get(u)??[]:[...l.values()].flat());return[...n.get(o.literal)??[],...f]}}function Uo(e){const t=new Map,n=new Map,s=(r,o)=>!r.branches||(0,j.ph)(n,r,()=>Bo(r.branches??[],e)).has(o);return{...e,rulesOf:({
type:r,unmodelled:o})=>new Map(o.filter(i=>s(i,r)).map(i=>[(0,j.ph)(t,i,()=>Wo(i.schema,e)),i.keyword]))}}function Yn(e,t){const n=[...e,...t].filter(([s])=>!e.has(s)||!t.has(s));return[...new Set(n.map(
([,s])=>s))]}function Bo(e,t){const n=new Set,s=new Map;for(const[i,c]of e.entries())for(const u of c)(0,j.ph)(s,u,()=>i)!==i&&n.add(u.type);const r=i=>Ve(i,t).filter(([c])=>i.required.includes(c)),o=qn(
s.keys(),r);for(const[i,c]of s){if(n.has(i.type))continue;const u=f=>(t.spend(pe(f)),s.get(f)!==c&&!zo(i,f,t));o(i,r(i)).some(u)&&n.add(i.type)}return n}function zo(e,t,{shapeOf:n}){const s=Ge(e,t);return!s||
s.required.some(r=>n(de(s,r)).variants.length===0)}const Jo=1e3,Ko={string:" length",array:" item count",object:" property count"};function Ho(e,t,n){const{side:s}=n,r=Yn(n.base.rulesOf(e),n.head.rulesOf(
t)),o=[...Bn("min",e,t,n),...Bn("max",e,t,n)],[i,c]=s==="input"?[e,n.base]:[t,n.head],u=i.patterns.length+i.formats.length+c.rulesOf(i).size>0;return[...r.length>0?[Un(r)]:[],...o.map(f=>u&&Ue(f)?{...f,
grade:"may"}:f),...Xo(e,t,s),...Kn("pattern",Jn(e,t),Jn(t,e),s),...Kn("format",e.formats,t.formats,s),...Zo(e,t,s)]}function Un(e){return{grade:"may",say:t=>`changed the ${(0,w.E5)(e)} rule of ${t}`}}
function Bn(e,t,n,s){const{side:r}=s,o=Le(e,n[e],t[e]);if(o===0)return[];const[i,c,u]=o>0?[t,s.base,n]:[n,s.head,t];if(Le(e,Go(e,i,c),u[e])>=0)return[];const f=`${e}imum${Ko[t.type]??""}`,a=({value:h,
exclusive:g})=>!Number.isFinite(h)||e==="min"&&h===0&&t.type!=="number"?void 0:`${h}${g?" (exclusive)":""}`,[l,p]=[a(t[e]),a(n[e])],d=o>0==(e==="min")?"raised":"lowered",m=h=>l?p?`${d} the ${f} of ${h}\
 from ${l} to ${p}`:`dropped the ${f} of ${l} from ${h}`:`added a ${f} of ${p} to ${h}`;return[{grade:je(r,o>0),say:m}]}function Go(e,t,{shapeOf:n}){const s=zn(t.multiples);if(s)return Vo(e,t[e],s);const{
type:r,required:o,properties:i,unique:c,tuple:u}=t,{variants:f}=n(t.rest);let a=t[e].value;return r==="object"&&e==="min"&&(a=Math.max(a,new Set(o).size)),r==="object"&&e==="max"&&f.length===0&&(a=Math.
min(a,i?.size??0)),c&&e==="max"&&f.every(q)&&(a=Math.min(a,u.length+f.length)),{...t[e],value:a}}function Vo(e,{value:t,exclusive:n},s){if(!Number.isFinite(t)||!n&&(0,Re.F)(t,s))return{value:t,exclusive:n};
const r=e==="min"?1:-1,o=(0,Re.F)(t,s)?Math.round(t/s)+r:r*Math.ceil(r*t/s);return{value:Number.isInteger(s)?o*s:Number((o*s).toPrecision(15)),exclusive:!1}}function zn(e){const[t,...n]=e.toSorted((s,r)=>r-
s);for(let s=1;t!==void 0&&s<=Jo;s++)if(n.every(r=>(0,Re.F)(t*s,r)))return t*s}function Xo(e,t,n){const s=({multiples:u,min:f,max:a},l)=>{if(l.multiples.length===0)return!0;const p=[...u,zn(u),f.value===
a.value?f.value:void 0];return l.multiples.every(d=>p.some(m=>m!==void 0&&(0,Re.F)(m,d)))},[r,o]=[s(e,t),s(t,e)];if(r&&o)return[];const i=u=>{const f=u.multiples.filter(a=>a!==1);return f.length>0?`a \
multiple of ${f.join(" and ")}`:Ke(u)?"an integer":"any number"};return[{grade:(n==="input"?r:o)?"compatible":"breaking",say:u=>`changed ${u} from ${i(e)} to ${i(t)}`}]}function Jn({patterns:e,formats:t},n){
const s={formats:t.filter(r=>!n.formats.includes(r)),patterns:[]};return e.filter(r=>n.patterns.includes(r)||!(_n(r,n)||_n(r,s)))}function Kn(e,t,n,s){const r=t.filter(c=>!n.includes(c)),o=n.filter(c=>!t.
includes(c)),i=c=>c.map(u=>(0,w.aY)(u,60)).join(" and ");return r.length>0&&o.length>0?[{grade:"may",say:c=>`changed the ${e} of ${c} from ${i(r)} to ${i(o)}`}]:o.length>0?[{grade:je(s,!0),say:c=>`add\
ed the ${e} ${i(o)} to ${c}`}]:r.length===0?[]:[{grade:je(s,!1),say:c=>`dropped the ${e} ${i(r)} from ${c}`}]}function Zo(e,t,n){if(e.unique===t.unique||(e.unique?t:e).max.value<2)return[];const s=t.unique?
"rules out":"allows";return[{grade:je(n,t.unique),say:r=>`now ${s} repeated items in ${r}`}]}const Qo={type:"string"},ei={input:{removed:"no longer accepts",added:"now accepts an optional",required:"n\
ow requires",optional:"no longer requires"},output:{removed:"no longer returns",added:"now also returns",required:"now always returns",optional:"no longer always returns"}};function ti(e,t){const n=Math.
min(e.max.value,t.max.value),s=Math.max(e.tuple.length,t.tuple.length),r=[];for(let o=0;o<=s&&o<n;o++)r.push({step:o<s?`[${o}]`:"[]",base:He(e,o),head:He(t,o)});return{differences:[],members:r}}function ni(e,t,n,s){
const{side:r}=n,o=ei[r],{differences:i,members:c}=oi(e,t,n),[u,f]=[Hn(e,n.base),Hn(t,n.head)],a=new Set([...e.properties?.keys()??[],...t.properties?.keys()??[],...u,...f]),l=si(e,n),p=ri(e,t,n,s);for(const d of p.
values())a.delete(d);for(const d of a){const m=(N,I,se="")=>{i.push({grade:N,step:`.${d}`,say:z=>`${I} ${z}${se}`})},[h,g]=[e.properties?.get(d),t.properties?.get(d)],$=h!==void 0&&!me(h,n.base),v=g!==
void 0&&!me(g,n.head),S=p.get(d);if(S!==void 0){const N=I=>`renamed ${I} to ${(0,w.aY)(S)}`;i.push({grade:"breaking",step:`.${d}`,say:N,cause:r+yo(d,S)}),c.push({step:`.${S}`,base:de(e,d),head:de(t,S)})}else if($&&
r==="input"&&!t.properties&&!me(t.rest,n.head))m("routing","no longer describes"),f.has(d)&&!u.has(d)&&m("breaking",o.required),t.rest.length>0&&c.push({step:`.${d}`,base:h,head:t.rest});else if($&&!v)
m("breaking",o.removed);else if(v&&!h&&l&&!u.has(d)&&!s.has(d))r==="input"&&f.has(d)?m("breaking",o.required):r==="input"||!me(e.rest,n.base)?m("compatible",o.added):m("breaking",o.added,", which a cl\
ient that still has the old, closed schema refuses");else{const N=f.has(d);N!==u.has(d)&&m(je(r,N),N?o.required:o.optional),(h||g)&&c.push({step:`.${d}`,base:de(e,d),head:de(t,d)})}}return{differences:i,
members:c}}function si(e,t){const{variants:n}=t.base.shapeOf(e.rest);return n.length===0||bt(n)&&(e.properties!==void 0||t.side==="output")}function ri(e,t,n,s){const r=(c,u,f)=>[...c.properties??[]].
filter(([a])=>!f.properties?.has(a)).flatMap(([a,l])=>{const{variants:p,notes:d}=u.shapeOf(l),m=[...new Set(p.map(({type:$})=>$))].sort(),h=d.find(({keyword:$})=>$==="description")?.text,g=`${m} ${c.required.
includes(a)}`;return m.length>0?[{name:a,description:h,form:g,inputs:[]}]:[]}),o=r(e,n.base,t);if(o.length===0)return new Map;const i=r(t,n.head,e).filter(({name:c})=>!s.has(c));return new Map(Array.from(
Tn(o,i,c=>c),([c,u])=>[c.name,u.name]))}function Hn({required:e,properties:t,min:n,rest:s},r){const o=t&&n.value>=t.size&&me(s,r);return new Set([...e,...o?t.keys():[]])}function oi(e,t,n){const[s,r]=[
me(e.rest,n.base),me(t.rest,n.head)],o=s||r?[]:[{step:".*",base:e.rest,head:t.rest}];if(e.propertyNames.length+t.propertyNames.length>0){const[i,c]=n.side==="input"?[e,s]:[t,r],u=c?{enum:[...i.properties?.
keys()??[]]}:Qo;o.push({step:".<key>",base:[u,...e.propertyNames],head:[u,...t.propertyNames]})}return{differences:s===r?[]:[ii(r,n.side)],members:o}}function ii(e,t){const n=t==="input"?["now refuses",
"now allows"]:["no longer returns","can now return"];return{grade:je(t,e),say:s=>`${n[e?0:1]} undeclared properties in ${s}`}}function me(e,t){return t.shapeOf(e).variants.length===0}const ci=new Set(
["int64","float","double"]),ui=["$ref","$dynamicRef","$recursiveRef","allOf","anyOf","oneOf","if","dependencies","patternProperties","contains"];function Gn(e,t,n){const{type:s}=t,r=B.flatMap(o=>{const i=o.
type==="number"&&s?.includes("integer")&&!s.includes("number");if(s&&!s.includes(o.type)&&!i)return[];const c=ai(o.type,e,t);i&&(c.multiples=[1,...c.multiples??[]]),c.unmodelled=[...n,...c.unmodelled??
[]];const u=Object.entries(c).filter(([,a])=>a&&!(Array.isArray(a)&&a.length===0)),f=u.length===0?o:Fn({...o,...Object.fromEntries(u)});return f?[f]:[]});return r.length===B.length&&r.every((o,i)=>o===
B[i])?B:r}function ai(e,t,n){return e==="number"?fi(n):e==="string"?li(n):e==="array"?di(t,n):e==="object"?pi(t,n):{}}function fi({minimum:e,maximum:t,exclusiveMinimum:n,exclusiveMaximum:s,multipleOf:r,
format:o}){return{min:Vn("min",e,n),max:Vn("max",t,s),multiples:r?[r]:[],formats:o&&!ci.has(o)?[o]:[]}}function Vn(e,t,n){const r=t===(e==="min"?Number.MIN_SAFE_INTEGER:Number.MAX_SAFE_INTEGER)?void 0:
ge(t),o=n===void 0?void 0:{value:n,exclusive:!0};return r&&(!o||Le(e,r,o)>0)?r:o}function li({minLength:e,maxLength:t,pattern:n,format:s}){const r=xo(n??"");return{min:ge(e||void 0),max:ge(t),patterns:r?
[r]:[],formats:s&&!Ao.has(s)?[s]:[]}}function di(e,t){const{minItems:n,maxItems:s,uniqueItems:r,prefixItems:o,items:i}=t,c=Xn("unevaluatedItems",e,t);return{min:ge(n||void 0),max:ge(s),unique:r,tuple:o?.
map(ne),rest:ne(i??c.rest),unmodelled:[...c.rules,...he(t,"contains","minContains","maxContains")]}}function pi(e,t){const{minProperties:n,maxProperties:s,properties:r,required:o,additionalProperties:i,
propertyNames:c}=t,u=Xn("unevaluatedProperties",e,t),f=mi(t);return{min:ge(n||void 0),max:ge(s),properties:r&&new Map(Object.entries(r).map(([a,l])=>[a,ne(l)])),required:o,rest:f.length>0?[]:ne(i??u.rest),
propertyNames:ne(c),unmodelled:[...u.rules,...f,...he(t,"dependencies")]}}function Xn(e,t,n){const s=n[e];return ne(s).length>0&&ui.some(o=>o in n)?{rules:[{keyword:e,schema:t}]}:{rest:s,rules:[]}}function mi({
patternProperties:e={},additionalProperties:t=!0,properties:n={}}){const s=Object.keys(e);if(s.length===0)return[];const r=Object.keys(n),i=ne(t).length===0?s.flatMap(u=>[...vt(u,r)]):r;return[{keyword:"\
patternProperties",schema:{patternProperties:e,additionalProperties:t,properties:Object.fromEntries(i.map(u=>[u,!0]))}}]}function he(e,t,...n){if(e[t]===void 0)return[];const s=Object.entries(e).filter(
([r])=>r===t||n.includes(r));return[{keyword:t,schema:Object.fromEntries(s)}]}function ne(e){const t=(0,y.OW)(e)&&Object.keys(e).length===0;return e===void 0||e===!0||t?[]:[e]}function ge(e){return e===
void 0?void 0:{value:e,exclusive:!1}}const Zn=["description","title","default","examples","deprecated"],hi=["additionalProperties","unevaluatedProperties","patternProperties","dependencies","anyOf","o\
neOf","if","enum","const","$dynamicRef","$recursiveRef"],Qn={variants:B,notes:[]};function gi(e){const t=new Map,n=new Map,s=new Map,r=new Set;function o(u){return(0,j.ph)(t,u,()=>{if(r.has(u))throw new ze(
"it has a `$ref` that leads only to itself");return r.add(u),(0,y.OW)(u)?es(u,c):$i(u)})}function i(u){if(e.spend(u.length),u.length<2)return u[0]===void 0?Qn:o(u[0]);const f=u.map(a=>(0,j.ph)(s,a,()=>s.
size)).sort();return(0,j.ph)(n,f.join(),()=>{const a=u.map(o);return{variants:Nt(a.map(({variants:l})=>l),e),notes:ns(a,e)}})}const c={...e,shapeOf:i};return c}function $i(e){return typeof e=="boolean"?
e?Qn:{variants:[],notes:[]}:{variants:Gn({},{},[{keyword:"schema",schema:e}]),notes:[]}}function es(e,t){const{keywords:n,malformed:s}=Mt(e);if(n.unevaluatedProperties!==void 0&&yi(n,t)){const{unevaluatedProperties:p,
...d}=e,m=es(d,t),h=ne(p);return{...m,variants:m.variants.map(g=>g.type==="object"&&h.length>0?{...g,rest:h}:g)}}const r=n.$ref===void 0?void 0:t.resolve(n.$ref),o=(p=[])=>p.map(d=>t.shapeOf([d])),i=o(
[...r===void 0?[]:[r],...n.allOf??[]]),c=o(n.anyOf),u=o(n.oneOf),f=[...Object.entries(s).map(([p,d])=>({keyword:p,schema:{[p]:d}})),...r===void 0?he(n,"$ref"):[],...he(n,"$dynamicRef"),...he(n,"$recur\
siveRef"),...he(n,"not"),...he(n,"if","then","else")],a=[Gn(e,n,f),...wi(n),...i.map(({variants:p})=>p)];c.length>0&&a.push(ts(c.map(({variants:p})=>p),t));const l=Nt(a,t);return{variants:n.oneOf?vi(Oi(
l,e),u,n.oneOf,t):l,notes:ns([{notes:Si(e)},...i,...c,...u],t)}}function yi(e,{resolve:t,spend:n}){const[s,r]=[[{...e,unevaluatedProperties:void 0}],new Set];for(const o of s){if(n(xe),hi.some(i=>o[i]!==
void 0))return!1;for(const i of[...o.allOf??[],...o.$ref===void 0?[]:[t(o.$ref)]]){if(!(0,y.OW)(i))return!1;r.has(i)||s.push(Mt(i).keywords),r.add(i)}}return!0}function wi(e){const t=[e.enum,e.const===
void 0?void 0:[e.const]];return e.not!==void 0&&ne(e.not).length===0&&t.push([]),t.flatMap(n=>n?[[...new Set(n)].map(Yo)]:[])}function Nt(e,{spend:t,reading:n}){return e.reduce((s,r)=>{if(s===B||s===r)
return r;if(r===B)return s;const o=new Map;for(const c of r)(0,j.ph)(o,c.literal,()=>[]).push(c);const i=s.flatMap(c=>(q(c)?[...o.get(c.literal)??[],...o.get(void 0)??[]]:r).flatMap(f=>{if(t(c.type===
f.type?xe*(pe(c)+pe(f)):1),n.isLiteral)return Ge(c,f)??[];const[a,l]=[Cn(c,f),Cn(f,c)];return n.madeADifference||=a!==c||l!==f,Ge(a,l)??[]}));return[...new Set(i)]})}function ts(e,{spend:t}){for(const{
length:r}of e)t(r);const n=new Set(e.flat()),s=B.filter(r=>(r.type==="string"||r.type==="number")&&n.has(r));return[...n].filter(r=>!s.some(o=>o!==r&&o.type===r.type))}function Oi(e,{discriminator:t}){
const n=(0,y.OW)(t)?t.propertyName:void 0;return typeof n!="string"?e:e.map(s=>s.type==="object"?{...s,required:[...s.required,n]}:s)}function vi(e,t,n,s){const r=t.map(({variants:i})=>Nt([e,i],s)),o={
keyword:"oneOf",schema:{oneOf:n},branches:r};return ts(r,s).map(i=>(s.spend(xe+pe(i)),{...i,unmodelled:[...i.unmodelled,o]}))}function Si(e){return Zn.flatMap(t=>{const n=e[t];return n===void 0||t!=="\
default"&&!n?[]:{keyword:t,text:typeof n=="string"&&t!=="default"?n:(0,y.dj)(n)}})}function ns(e,{spend:t}){for(const{notes:n}of e)t(n.length);return[...new Set(e.flatMap(({notes:n})=>n))]}function Mi(e,t,n,s){
return s.base.spend(t.notes.length+n.notes.length),Zn.flatMap(r=>{const[o,i]=[ss(t,r),ss(n,r)],c=l=>r!=="title"||![s.base,s.head].some(p=>bi(l,e,p)),u=[...o].filter(l=>!i.has(l)&&c(l)),f=[...i].filter(
l=>!o.has(l)&&c(l));return[...o][0]===[...i][0]&&(u.length===0||f.length===0)||u.length+f.length===0?[]:[{grade:"routing",step:e,...ji(r,u.join(`
`),f.join(`
`))}]})}function ss({notes:e},t){return new Set(e.filter(n=>n.keyword===t).map(({text:n})=>n))}function bi(e,t,{root:n}){const s=o=>o.toLowerCase().replace(/[^\p{L}\p{N}]/gu,""),r=(0,y.OW)(n)?n.$defs??
n.definitions:void 0;return t===""||s(e)===s(t)||(0,y.OW)(r)&&Object.hasOwn(r,e)}function ji(e,t,n){if(e==="deprecated")return{say:o=>`${n?"now":"no longer"} marks ${o} as deprecated`};if(e!=="default")
return{say:o=>`${(0,w.pw)(t,n)} the ${e} of ${o}`,before:t,after:n};const[s,r]=[(0,w.aY)(t,60),(0,w.aY)(n,60)];return t&&n?{say:o=>`changed the default of ${o} from ${s} to ${r}`}:{say:o=>n?`added the\
 default ${r} to ${o}`:`dropped the default ${s} from ${o}`}}const Ni=256;function rs(e,t){const{spend:n}=e.reader;n(e.variants.length+t.variants.length);const s=[e,t].some(({variants:a})=>a.filter(({
type:l})=>l==="object").length>1),r=(a,{reader:l})=>s?Ve(a,l):[],o=qn(t.variants,a=>r(a,t)),i=Ei(e,t),c={pairs:[],forms:0,missing:[],doubts:[]};function u(a){const l=o(a,[]).map(d=>i(a,d)),[p]=l.filter(
d=>d!==void 0).sort((d,m)=>d.length-m.length);return c.doubts.push(...p??[]),p!==void 0}const f=B.filter(a=>!q(a)&&e.variants.includes(a));for(const a of e.variants){if(f.some(d=>d!==a&&d.type===a.type)){
c.forms++;continue}const l=r(a,e),p=(q(a)?[]:o(a,l)).filter(d=>(n(1),!Wn(d,l,t.reader)&&!Wn(a,r(d,t),e.reader)));p.length>0?c.pairs.push({variant:a,rivals:p}):ki(a,t)?.every(u)||c.missing.push(a)}return{
...c,forms:c.forms+c.pairs.length}}function ki(e,t){if(q(e))return[e];if(e.type==="string"&&e.max.value===0)return[{...e,literal:""}];if(e.type==="number"&&e.min.value===e.max.value)return[{...e,literal:e.
min.value}];const n=e.max.value-e.min.value+1;if(!(!Ke(e)||n>Math.min(Ni,t.variants.length)))return Array.from({length:n},(s,r)=>({...e,literal:e.min.value+r}))}function Ei(e,t){const n=e.variants.map(
({literal:r})=>r).filter(r=>typeof r=="string"),s=new Map;return(r,o)=>{e.reader.spend(pe(o));const i=u=>r.patterns.includes(u)||(0,j.ph)(s,u,()=>vt(u,n)).has(r.literal);if(!Ge(r,o)||!o.patterns.every(
i))return;const c=Yn(e.reader.rulesOf(r),t.reader.rulesOf(o));return o.formats.every(u=>r.formats.includes(u))?c:[...c,"format"]}}const os=5;function Ti(e,t,n){const s={variants:e,reader:n.base},r={variants:t,
reader:n.head},[o,i]=[rs(s,r),rs(r,s)],[c,u]=[o.missing,i.missing],f=n.side==="input",[a,l]=f?[o,i]:[i,o],p=f?"accepts":"returns";function d(){const[h,g]=[kt(c,s,r),kt(u,r,s)];return u.length>0?c.length>
0?`now ${p} ${g} instead of ${h}`:`${f?"now also accepts":"can now also return"} ${bt(t)?"any other value":g}`:t.length>0&&(bt(e)||c.some(v=>cs(v,r)))?`now ${p} only ${kt(t,r)}`:`no longer ${p} ${h}`}
const m=[];if(c.length+u.length>0){const h=d();m.push({grade:a.missing.length>0?"breaking":"compatible",say:g=>`${h} for ${g}`})}else if(l.forms>a.forms&&l.forms>1){const h=f?"now accepts more forms":
"now returns fewer forms";m.push({grade:"compatible",say:g=>`${h} of ${g}`})}return a.doubts.length>0&&m.push(Un([...new Set(a.doubts)])),{differences:m,pairs:a.pairs}}function is(e,t){const n=e.filter(
({type:o})=>o==="object");if(n.length<2)return new Map;const s=n.map(o=>[...Ve(o,t).map(([i,c])=>`with ${(0,w.aY)(`${i}: ${JSON.stringify(c)}`,60)}`),...[...o.properties?.keys()??[]].map(i=>`with ${(0,w.
aY)(i)}`),...o.required.map(i=>`that requires ${(0,w.aY)(i)}`)]),r=new Map;for(const o of s.flat())r.set(o,(r.get(o)??0)+1);return new Map(n.map((o,i)=>{const c=s[i]?.find(u=>r.get(u)===1);return[o,c?
`the branch ${c}`:`branch ${i+1}`]}))}function cs(e,{variants:t}){return!q(e)&&e.type!=="object"&&t.some(({type:n})=>n===e.type)}function kt(e,{reader:t},n){const s=[!0,!1].every(i=>e.some(({literal:c})=>c===
i)),r=e.map(i=>{if(i.type==="boolean"&&s)return"a boolean";if(q(i))return(0,w.aY)(JSON.stringify(i.literal),60);const c=Ke(i)?"integer":i.type;if(n&&cs(i,n))return`unlisted ${c}s`;const u=Ve(i,t).map(
([f,a])=>(0,w.aY)(`${f}: ${JSON.stringify(a)}`,60));return`${/^[aio]/.test(c)?"an":"a"} ${c}${u.length>0?` with ${(0,E.XT)(u)}`:""}`}),o=[...new Set(r)];return o.length<2||o.length>os?(0,E.XT)(o,os):`${o.
slice(0,-1).join(", ")} or ${o.at(-1)}`}const Ai=new Set;function xi(e,t,n){const s=[],r=new Map;function o(a){const l={differences:[],needs:[]};return s.push({pair:l,compare:a}),l}function i(a,l,p){return(0,j.
ph)((0,j.ph)(r,a,()=>new Map),l,()=>o(p))}function c(a,l,p){const d=i(l.variants,p.variants,()=>u(l.variants,p.variants));return{differences:Mi(a,l,p,n),needs:[{step:a,options:[d]}]}}function u(a,l){const{
differences:p,pairs:d}=Ti(a,l,n),m=n.side==="input",h=m?is(a,n.base):is(l,n.head),g=new Set((m?l:a).filter(q).map(({type:v})=>v)),$=d.map(({variant:v,rivals:S})=>{const N=!m&&S.length>1,I=N?new Set(S.
flatMap(({properties:z})=>[...z?.keys()??[]])):Ai;return{step:"",options:S.map(z=>{n.base.spend(xe+pe(v)+pe(z));const[et,tt]=m?[v,z]:[z,v],ie=()=>f(et,tt,I);return N?o(ie):i(et,tt,ie)}),hasListedValues:g.
has(v.type),branch:h.get(v)}});return{differences:p,needs:$}}function f(a,l,p){const d=Ho(a,l,n);if(a.type!=="array"&&a.type!=="object")return{differences:d,needs:[]};const{differences:m,members:h}=a.
type==="array"?ti(a,l):ni(a,l,n,p),g=h.filter($=>$.base.length+$.head.length>0).map($=>c($.step,n.base.shapeOf($.base),n.head.shapeOf($.head)));return{differences:[...d,...m,...g.flatMap($=>$.differences)],
needs:g.flatMap($=>$.needs)}}o(()=>c("",e,t));for(const{pair:a,compare:l}of s)Object.assign(a,l());return s.map(({pair:a})=>a)}const Ri=3,us={input:"may refuse calls that worked",output:"may break cli\
ents that read it"};function Et(e,t,n){try{return _i(Li(e,t,n),n)}catch(s){const r=s.name==="RangeError";if(!r&&!(s instanceof ze))throw s;const o=r?"it is nested too deeply to compare":s.message;return[
{severity:"breaking",text:`changed its ${n} schema in a way that ${us[n]}: ${o}`}]}}function Li(e,t,n){const[s,r]=[JSON.stringify(e),JSON.stringify(t)];if(s===r||s.length===r.length&&(0,y.Vk)(e,t))return[];
const o=f=>{const a=bo(s.length+r.length),l=(m,h)=>Uo(gi(jo(m,h,a,f))),p={side:n,base:l(e,s),head:l(t,r)},d=xi(as(p.base,n),as(p.head,n),p);return{differences:wo(d),context:p}},{differences:i,context:c}=o(
!1);if(!c.head.reading.madeADifference||i.some(Ue))return i;const u=o(!0).differences.filter(Ue);return[...i,...u.map(f=>({...f,grade:"may"}))]}function as({root:e,shapeOf:t},n){const s=t([e]);if(n===
"output")return s;const r=s.variants.filter(({type:o})=>o==="object");return{...s,variants:r.map(o=>o.properties?o:{...o,properties:new Map})}}function _i(e,t){const n=new Map;for(const s of e){const{
grade:r,say:o,path:i,before:c,branch:u}=s,f=(0,j.ph)(n,`${r} ${o("")} ${i===""}`,()=>new Map),a=JSON.stringify([i,c]),l=f.has(a)&&f.get(a)?.branch!==u;f.set(a,l?{...s,branch:void 0}:s)}return[...n.values()].
flatMap(s=>{const r=[...s.values()];return(r.length>Ri?[r]:r.map(o=>[o])).map(o=>Ii(o,t))})}function Ii(e,t){const{grade:n,say:s,path:r,before:o,branch:i,cause:c}=e[0],u=(0,w.E5)([...new Set(e.map(d=>d.
path))]),f=t==="input"?r?u:"its arguments":r?`output ${u}`:"its output",a=d=>e.filter(m=>m[d]).map(m=>e.length>1?`${m.path}: ${m[d]}`:m[d]).join(`
`),p=i&&e.every(d=>d.branch===i)?`${s(f)} in ${i}`:s(f);return{severity:n==="may"?"breaking":n,text:n==="may"?`${p}, which ${us[t]}`:p,...o!==void 0&&{before:a("before"),after:a("after")},...c&&{cause:c}}}
function Pi(e,t,n){return Ot(e,t,{prefix:"Prompt ",nameOf:({name:s})=>s,traitsOf:s=>({...s,inputs:(s.arguments??[]).map(({name:r})=>r)}),compare:(s,r)=>[...Et(fs(s),fs(r),"input"),...le("its descripti\
on",s.description,r.description),...le("its title",s.title,r.title),...qe(s._meta,r._meta)],untested:s=>s.some(r=>n.has(r))?void 0:"no fixture uses it"})}function fs(e){const t=e.arguments??[];return{
properties:Object.fromEntries(t.map(({name:n,title:s="",description:r=""})=>[n,{title:s,description:r}])),required:t.filter(({required:n})=>n).map(({name:n})=>n)}}function Di(e,t,n){const[s,r]=[ds(e),
ds(t)],o=new Set((0,be.sy)(t)),c=[...s.keys()].filter(l=>!r.has(l)).filter(l=>!n.has(l)),u=[...r.keys()].filter(l=>!s.has(l)),f=(l,p)=>({...p,subject:l,opening:`Resource ${(0,w.aY)(l)}`});return[...[...s].
flatMap(([l,p])=>{const d=r.get(l),m=n.has(l);return d?ls(p,d,m||o.has(l)).map(h=>f(l,h)):m?[f(l,{severity:"breaking",text:"is no longer listed, and a fixture reads it"})]:[]}),...ps(c,`no longer list\
s ${(0,E.U9)(c.length,"resource")} that no fixture reads`),...ps(u,`lists ${(0,E.U9)(u.length,"new resource")}`)]}function Ci(e,t){return[...e].flatMap(([n,s])=>{const r=t.get(n);if(!r)return[];const o=u=>r.
some(f=>Ee(u,f,!0).length===0),i=s.find(u=>!o(u));return(i?Ee(i,r.find(u=>!s.includes(u)),!0):[]).map(u=>({...u,subject:n,opening:`Resource ${(0,w.aY)(n)}`}))})}function Fi(e,t,n){const s=r=>[...n].some(
o=>(0,Te.Z5)(o,r));return Ot(e,t,{prefix:"Template ",nameOf:({uriTemplate:r})=>r,traitsOf:r=>({...r,address:(0,Te.Tv)(r.uriTemplate),inputs:[]}),compare:(r,o)=>[...Wi(r,o),...ls(r,o,!0)],untested:r=>r.
some(s)?void 0:"no fixture reads it"})}function Wi(e,t){const[n,s]=[(0,Te.RK)(e.uriTemplate),(0,Te.RK)(t.uriTemplate)],r=n.filter(c=>!s.includes(c)),o=s.filter(c=>!n.includes(c)),i=[];return r.length>
0&&i.push({severity:"breaking",text:`no longer accepts ${(0,w.E5)(r)}`}),o.length>0&&i.push({severity:"compatible",text:`now accepts an optional ${(0,w.E5)(o)}`}),i}function ls(e,t,n){return[...Ee(e.mimeType,
t.mimeType,n),...le("its description",e.description,t.description),...le("its title",e.title??e.name,t.title??t.name),...qe(e._meta,t._meta)]}function ds({resources:e}){return new Map(e.map(t=>[t.uri,
t]))}function ps(e,t){return e.length===0?[]:[{severity:"compatible",subject:"resources",opening:"The server",text:`${t}: ${(0,w.E5)(e)}`}]}const qi={readOnlyHint:!1,destructiveHint:!0,idempotentHint:!1,
openWorldHint:!0},Yi=/^(get|list|read|search|find|show|describe|check|preview|can)$/,ms=/^(delete|remove|drop|destroy|purge|wipe|erase|truncate|kill|revoke|overwrite)$/;function Ui(e,t,n){const s=lo(e,
t);return Ot(e.tools,t.tools,{prefix:"",nameOf:({name:r})=>r,traitsOf:r=>({...r,title:Tt(r),inputs:Bi(r)}),compare:(r,o)=>[...Et(r.inputSchema??!0,o.inputSchema??!0,"input"),...zi(r,o),...Ji(r,o),...le(
"its description",r.description,o.description),...le("its title",Tt(r),Tt(o)),...Ki(r,o),...s(r,o)],untested:r=>r.some(o=>n.has(o))?void 0:"no fixture calls it"})}function Tt({title:e,annotations:t}){
return e??(typeof t?.title=="string"?t.title:void 0)}function Bi({inputSchema:e}){return Object.keys((0,y.D7)((0,y.D7)(e).properties))}function zi({outputSchema:e},{outputSchema:t}){return e==null?t==
null?[]:[{severity:"compatible",text:"now has an output schema"}]:t==null?[{severity:"breaking",text:"no longer has an output schema"}]:Et(e,t,"output")}function Ji(e,t){const[n,s]=[e,t].map(({execution:r})=>r?.
taskSupport??"forbidden");return(0,y.Vk)(n,s)?[]:s==="optional"?[{severity:"compatible",text:"can now be called with or without a task"}]:s==="required"?[{severity:"breaking",text:"must now be called \
as a task"}]:s==="forbidden"?[{severity:"breaking",text:"can no longer be called as a task"}]:[{severity:"breaking",text:`set \`taskSupport\` to ${(0,w.aY)((0,y.dj)(s))}, which may refuse calls that w\
orked`}]}function Ki(e,t){const[n,s]=[hs(e),hs(t)],r=[...new Set([...n.keys(),...s.keys()])].filter(i=>n.get(i)!==s.get(i)).map(i=>s.has(i)?(0,w.aY)(`${i}: ${s.get(i)}`):`no ${(0,w.aY)(i)}`);if(r.length===
0)return[];const o=`now has ${r.join(", ")}`;return Hi(e)&&t.annotations?.readOnlyHint===!0?[{severity:"breaking",text:`was destructive and ${o}, so clients stop asking the user before a call`}]:[{severity:"\
routing",text:o}]}function Hi({name:e,annotations:t={}}){const{readOnlyHint:n,destructiveHint:s}=t;if(n===!0||s===!1)return!1;if(n===!1||s===!0)return!0;const r=(0,E.Z9)(e).find(o=>Yi.test(o)||ms.test(
o));return ms.test(r??"")}function hs({annotations:e}){const t=Object.entries(e??{}).filter(([n,s])=>n!=="title"&&s!==null);return new Map([...Object.entries(qi),...t].map(([n,s])=>[n,(0,y.dj)(s)]))}var Gi=O(
96639);function gs(e,t,{server:n,used:s,baseUsed:r}){const[o,i]=fo(...(0,Gi.Po)(e,t)),c=a=>new Set([...s[a],...r[a]]),u=c("resources"),f=le("its instructions",o.instructions,i.instructions);return uo(
[...Vi(o.capabilities,i.capabilities),...f.map(a=>({...a,subject:"instructions",opening:"The server"})),...Di(o,i,u),...Ci(r.mimeTypes,s.mimeTypes),...Ui(o,i,c("tools")),...ho(o,i),...Pi(o.prompts,i.prompts,
c("prompts")),...Fi(o.resource_templates,i.resource_templates,u)]).map(a=>({...a,server:n}))}function Vi(e,t){const n=(s,r,o)=>{const i=`${r} the ${o.length===1?"capability":"capabilities"} ${(0,w.E5)(
o)}`;return o.length===0?[]:[{severity:s,subject:"capabilities",opening:"The server",text:i}]};return[...n("breaking","no longer declares",At(t,e)),...n("compatible","now declares",At(e,t))]}function At(e,t,n=""){
return Object.entries(t).flatMap(([s,r])=>{const o=Object.hasOwn(e,s)?e[s]:void 0,i=n===""&&(s==="experimental"||s==="extensions");return(0,y.OW)(r)&&(o||i)?At((0,y.D7)(o),r,`${n}${s}.`):r&&!o?[n+s]:[]})}
var $s=O(76071);const Xi=200;function Zi(e,t,n,s){if(!t.looks)return[];const r=new Set(s.flatMap(ys)),o=new Set([...n.used.resources,...n.baseUsed.resources]);function i(p,d,m){const[h,g]=[Os(d,e,o),Os(
m,t,o)];if(!h||!g||!(d?.contract||m?.contract))return[];const $=v=>`For ${p}: ${v}`;return gs(h,g,n).flatMap(v=>{const S=ys(v),N=S.filter(ie=>!r.has(ie));for(const ie of N)r.add(ie);const{severity:I,server:se,
subject:z,message:et,folded:tt}=v;return N.length<S.length?N.map(ie=>({severity:I,server:se,subject:z,message:$(ie)})):[{...v,message:$(et),folded:tt?.map($)}]})}const{second_session:c,anonymous:u}=e.
looks??{},f=Qi(e,t),a=f?[f]:[...ec(e,t),...tc(e,t)],l=xt(t)==="modern"?["modern","legacy"]:["legacy","modern"];return[...a.map(p=>({...p,server:n.server})),...l.flatMap(p=>i(ws(p,t),Ze(p,e),Ze(p,t))),
...i("a second session",c,t.looks.second_session),...i("a client without credentials",u,t.looks.anonymous)]}const ys=({folded:e,message:t})=>e??[t],V=e=>e!==void 0&&e.error===void 0,Xe=e=>e?.error?`: ${(0,w.
aY)(e.error,Xi)}`:"",$e=(e,t)=>({severity:"breaking",subject:e,message:t});function xt({protocol_version:e}){return(0,$s.oy)(e)?"modern":"legacy"}function Ze(e,t){return e===xt(t)?t.looks?.capable:t.looks?.
other_generation}function ws(e,t){return e===xt(t)?"a client with every capability":e==="modern"?"a client of revision 2026-07-28":"a client that sends `initialize`"}function Os(e,t,n){const s=V(e)?e?.
contract??t.contract:void 0,r=new Set(s&&(0,be.sy)(s));return s&&{...s,resources:s.resources.filter(({uri:o})=>n.has(o)||r.has(o))}}function Qi({looks:e},{looks:t}){if(!(!V(e?.second_session)||!t?.second_session?.
error))return $e("sessions",`The server no longer serves a second session${Xe(t.second_session)}`)}function ec(e,t){const n=e.looks?.revisions??[e.protocol_version??[]].flat(),s=t.looks?.revisions,r=[
"legacy","modern"].flatMap(i=>{const[c,u]=[Ze(i,e),Ze(i,t)],f=n.filter(l=>(0,$s.oy)(l)===(i==="modern"));if(V(c)&&u?.error)return[$e("protocol",`The server now fails ${ws(i,t)}${Xe(u)}`)];if(!u&&V(t.looks?.
capable)&&(V(c)||!e.looks&&f.length>0))return[$e("protocol",`The server no longer ${i==="modern"?"speaks revision 2026-07-28":"answers `initialize`"}${i==="modern"?"":", so no client from before revis\
ion 2026-07-28 can connect"}`)];const a=u&&s?f.filter(l=>!s.includes(l)):[];return a.length>0?[$e("protocol",`The server no longer speaks ${vs(a)}`)]:[]}),o=e.looks?.revisions?(s??[]).filter(i=>!n.includes(
i)):[];return o.length===0?r:[...r,{severity:"compatible",subject:"protocol",message:`The server now speaks ${vs(o)}`}]}function vs(e){return`${e.length===1?"revision":"revisions"} ${e.join(", ")}`}function tc({
looks:e},{looks:t}){const[n,s]=[e?.anonymous,t?.anonymous];if(!n||!s)return[];const r=({http_status:i})=>i===401||i===403;if((r(n)||!V(n)&&V(e?.second_session))&&V(s))return[$e("credentials","The serv\
er no longer asks for credentials: a client without any is let in")];if(r(n)&&!r(s)){const i=`The server no longer answers HTTP ${n.http_status} to a client without credentials`;return[$e("credentials",
`${i}${Xe(s)}`)]}return V(n)&&(r(s)||!V(s)&&V(t?.second_session))?[$e("credentials",`The server now turns away a client without credentials${Xe(s)}`)]:[]}function nc(e,t,n){const s=new Map([...n.baseOf].
map(([d,m])=>[m.case_name,d.case_name])),r=new Map;for(const d of t.servers)for(const m of d.cases)(0,j.ph)(r,m,()=>[]).push(d);const o=d=>d.name?t.servers.find(({name:m})=>m===d.name):void 0,i=d=>sc(
d,d.cases.flatMap(m=>r.get(s.get(m)??m)??[])),c=new Map(e.servers.map(d=>[d,o(d)??i(d)])),u=new Set(c.values()),[f,...a]=e.servers.filter(d=>!c.get(d)),[l,...p]=t.servers.filter(d=>!u.has(d));return f&&
l&&a.length+p.length===0&&c.set(f,l),c}function sc(e,t){const n=new Set(e.contract?.tools.map(({name:o})=>o)),s=new Map;for(const o of t)s.set(o,(s.get(o)??0)+1);const r=({contract:o})=>o?.tools.filter(
({name:i})=>n.has(i)).length??0;return[...s].sort(([o,i],[c,u])=>u-i||r(c)-r(o))[0]?.[0]}function rc(e,t,n){const s=[...e].flatMap(([c,u])=>{if(!c.contract)return[];if(!u)return c.name?[oc(c.name)]:[];
if(!u.contract)return[];const f={server:u.id,used:(0,gn.Fs)(u,n.cases),baseUsed:(0,gn.Fs)(c,t.cases)},a=gs(c.contract,u.contract,f);return[...a,...Zi(c,u,f,a)]}),r=new Set(n.servers.flatMap(({name:c})=>c??
[])),o=({server:c,message:u})=>`${r.has(c)?c:""}
${u}`,i=[...new Map(s.map(c=>[o(c),c])).values()];return["breaking","routing","compatible"].flatMap(c=>i.filter(({severity:u})=>u===c))}function oc(e){const t=`The server \`${e}\` is no longer in the s\
uite, so its clients may have lost all that it offered`;return{severity:"breaking",server:e,subject:e,message:t}}function ic(e,t,n){const s=({rule:d,level:m,subject:h})=>`${d}
${m}
${h}`,r=new Map([...e].map(([d,m])=>[d.id,m?.id])),o=new Set(t.lint.map(d=>`${r.get(d.server)}
${s(d)}`)),i=n.lint.filter(d=>!o.has(`${d.server}
${s(d)}`));if(i.length===0)return[];const c=[...t.lint,...[...e].flatMap(([d,m])=>[...(0,D.V2)(d,m??d,t.settings.lint),...cc(d,t,i.filter(({server:h})=>h===m?.id))])],u=new Set(c.map(d=>`${r.get(d.server)}\

${s(d)}`)),f=new Set(c.map(s)),a=new Set(r.values()),l=d=>a.has(d.server)?u.has(`${d.server}
${s(d)}`):f.has(s(d)),p=new Set([...e].flatMap(([d,m])=>d.contract?[]:[m?.id]));return i.filter(d=>!l(d)&&!p.has(d.server))}function cc(e,t,n){if(t.probes?.servers.some(u=>u.server===e.id&&u.left_out===
void 0))return[];const{tools:s=[],prompts:r=[],resources:o=[],resource_templates:i=[]}=e.contract??{},c=new Set([...[...s,...r].map(({name:u})=>u),...o.map(({uri:u})=>u),...i.map(({uriTemplate:u})=>u)]);
return n.filter(({rule:u,subject:f})=>(0,_.j6)(u)&&c.has(f)).map(u=>({...u,server:e.id}))}const uc=["off","warning","error"],Ss=(e,t)=>e[t]??D.wT.find(({id:n})=>n===t)?.level;function Ms(e,t){const n=(s,r)=>uc.
indexOf(Ss(s,r)??"error");return Object.keys({...e,...t}).filter(s=>n(t,s)<n(e,s))}const Qe=({tool_list_budget:e})=>e??Number.POSITIVE_INFINITY;function bs(e,t,n){const s=Object.entries(t.settings).filter(
([r])=>n.includes(r));return{...e.configured?.gate??e.settings,...Object.fromEntries(s)}}function js(e,t,n){const[s,r]=[bs(e,t,n),t.settings],o=Ms(s.lint,r.lint),i=o.map(c=>[c,Ss(s.lint,c)??"error"]);
return{min_pass_rate:Math.max(s.min_pass_rate,r.min_pass_rate),lookback_runs:Math.max(s.lookback_runs,r.lookback_runs),fail_on:[...new Set([...r.fail_on,...s.fail_on])],lint:o.length>0?{...r.lint,...Object.
fromEntries(i)}:r.lint,tool_list_budget:(Qe(s)<Qe(r)?s:r).tool_list_budget}}function Ns(e,t){const n=e.configured?.mask??e.cases.flatMap(({volatile:r})=>r.patterns);return e.configured!==void 0||e.cases.
length>0?(t.configured?.mask??[]).filter(r=>!n.includes(r)):[]}function ac(e,t,n){const s=[...ks(bs(e,t,n),t.settings),...fc(e,t)],r=ks(e.settings,t.settings).filter(o=>!s.includes(o));return[...s.map(
o=>({weakened:!0,message:o})),...r.map(o=>({weakened:!1,message:o}))]}function ks(e,t){const n=s=>`\`${s}\` went from ${e[s]} to ${t[s]??"none"}`;return[t.min_pass_rate<e.min_pass_rate&&n("min_pass_ra\
te"),t.lookback_runs<e.lookback_runs&&n("lookback_runs"),Qe(t)>Qe(e)&&n("tool_list_budget"),...e.fail_on.map(s=>!t.fail_on.includes(s)&&`\`fail_on\` no longer has \`${s}\``),...Ms(e.lint,t.lint).map(s=>`\
the lint rule \`${s}\` is now ${t.lint[s]??"at its usual level"}`)].filter(s=>s!==!1)}function fc(e,t){const n=Ns(e,t).map(a=>`the config now masks \`${a}\``),[s,r]=[e.configured,t.configured];if(!s||
!r)return n;const o=a=>!r.overridden.includes(a),i=e.servers.flatMap(({contract:a})=>a?.tools.map(({name:l})=>l)??[]),c=r.probe_skip.filter(a=>i.includes(a)&&!s.probe_skip.includes(a)),u=({cases:a})=>a.
flatMap(({steps:l})=>l).filter(l=>l.status==="pass"&&l.duration_ms>s.timeout).length,f=r.timeout>s.timeout&&o("timeout")&&u(t)>u(e);return[...n,s.probe&&!r.probe&&o("probe")&&"`probe` is now off",s.probe&&
c.length>0&&`\`probe\` now skips ${(0,E.XT)(c.map(a=>`\`${a}\``))}`,...lc(e,t),f&&`\`timeout\` went from ${s.timeout} to ${r.timeout}, and a step now needs it`].filter(a=>a!==!1)}function lc(e,{probes:t,
configured:n}){if(!t||n?.overridden.includes("sandbox"))return[];const s=t.servers.map(({server:r})=>r);return t.servers.filter(({server:r,left_out:o})=>o&&(0,b.rY)(r,s,e.probes)?.packed).map(({server:r})=>`\
\`${r}\` is no longer probed`)}function dc(e){const{baseline:t,history:n,settings:s}=e,{configured:r}=e.record,o=[...r?.overridden??[],...e.overridden??[]],i={...e.record,settings:(0,Y.K$)(s)},c=t.state===
"found"?t.record:void 0,u=c?js(c,i,o):i.settings,f=u.lint===i.settings.lint?i:{...i,lint:(0,D.BC)(i,u.lint)},a=c&&Es(c,f,o),l=(0,hn.Au)({...e,record:f,stricter:u,comparison:a}),p=c&&a&&{base_run_id:c.
run_id,base_commit:c.commit,...a};return{record:{...f,comparison:p,gate:l},baseline:pc(t,f),comparison:a,verdict:l,history:(0,hn.K6)(f,n)}}function pc(e,t){if(e.state!=="found"||!Rt(t)||Rt(e.record))return e;
const n="The baseline has no probes, so behaviour was not compared. With `setup`, the base is built and probed.";return e.note?.includes(n)?e:{...e,note:[e.note,n].filter(Boolean).join(" ")}}const Rt=({
probes:e})=>e?.servers.some(({packed:t})=>(0,b.Uj)(t))??!1;function Es(e,t,n=[]){const{fail_on:s}=js(e,t,n),r=ln(e,t),o=nc(e,t,r),i=s.includes("changed")?mc(t,r):t,c=Kr(i===t?r:ln(e,i),e,i),u=Nr(e,t),
f=({rule:l,subject:p})=>(0,_.j6)(l)&&(u??[]).some(d=>d.severity==="regression"&&d.subject===p),a=[...o].flatMap(([l,p])=>l.error!==void 0&&!l.contract&&p?.error===void 0?[l.id]:[]);return{cases:c,contract:rc(
o,e,t),edits:[...no(r,c,Ns(e,t)),...ac(e,t,n)],new_lint:ic(o,e,t).filter(l=>!f(l)),behaviour:u,...a.length>0&&{uncompared:a}}}function mc(e,{baseOf:t}){const n=e.cases.map(s=>{const{patterns:r}=(t.get(
s)??s).volatile;return{...s,volatile:{...s.volatile,patterns:r}}});return{...e,cases:n}}})};

"use strict";exports.id=9518,exports.ids=[9518],exports.modules={64997:((H,K,h)=>{h.d(K,{P1:()=>S,XP:()=>f,_L:()=>E,be:()=>N});var M=h(59553),D=h(12315);const U=8;function f(O,$,v=0){if(!(0,M.OW)(O)||v>U)return[{}];
const{$ref:P,allOf:A,anyOf:L,oneOf:W,...F}=O,I=[...P===void 0?[]:[(0,D.c)($,P)],...(0,M.Of)(A)],j=c=>f(c,$,v+1),d=[...I.map(j),(0,M.Of)(L??W).slice(0,12).flatMap(j)].filter(c=>c.length>0).reduce((c,l)=>c.
flatMap(p=>l.map(_=>x(_,p))).slice(0,12),[F]).flatMap(c=>Array.isArray(c.type)?c.type.map(l=>({...c,type:l})):[c]).filter(({type:c,not:l,const:p})=>c!=="null"&&p!==null&&!((0,M.OW)(l)&&Object.keys(l).
length===0));return d.length>0?d:[{const:null}]}function x(O,$){const v={...S($),...S(O)};return{...O,...$,...Object.keys(v).length>0&&{properties:v},required:[...new Set([...(0,M.Of)(O.required),...(0,M.
Of)($.required)])]}}function S({properties:O}){return(0,M.D7)(O)}function E(O){return typeof O.type=="string"?O.type:O.properties?"object":O.items?"array":["number","boolean"].find($=>typeof O.default===
$)??"string"}function N(O){const $=(L,W)=>typeof L=="number"?L:W,[v,P]=[$(O.exclusiveMinimum,-1/0),$(O.exclusiveMaximum,1/0)],A=O.type==="integer"?1:Math.min(1,(Math.min(P,$(O.maximum,1/0))-Math.max(v,
$(O.minimum,-1/0)))/4);return[Math.max($(O.minimum,-1/0),v+A),Math.min($(O.maximum,1/0),P-A)]}}),12315:((H,K,h)=>{h.d(K,{c:()=>U});var M=h(41792),D=h(59553);function U(f,x){if(typeof x!="string"||!/^#(\/|$)/.
test(x))return;let S=f;for(const E of x.split("/").slice(1)){const N=(0,M.unescape)(E).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(S)?S=S[Number(N)]:S=(0,D.OW)(S)&&Object.hasOwn(S,N)?S[N]:
void 0}return S}}),45107:((H,K,h)=>{h.d(K,{$O:()=>W,Dj:()=>A,F1:()=>E,Uj:()=>O,dv:()=>N,gq:()=>k,k9:()=>$,q5:()=>f,rY:()=>L});var M=h(28139),D=h(59553);const U=4,f=" (unzipped)",x=400*1024*1024,S=()=>process.
getBuiltinModule("node:zlib");function E(T){return(0,M.s)(JSON.stringify(T))}function N(T){const{brotliCompressSync:g,constants:d}=S(),c={[d.BROTLI_PARAM_QUALITY]:5,[d.BROTLI_PARAM_LGWIN]:24};return g(
JSON.stringify({version:U,...T}),{params:c}).toString("base64")}function O(T){if(T!==void 0)try{const g=S().brotliDecompressSync(Buffer.from(T,"base64"),{maxOutputLength:x}),d=(0,D.qF)(g.toString());return(0,D.
OW)(d)&&d.version===U?d:void 0}catch{return}}function $(T){if(!/^\s*\{/.test(T))return P.test(T.slice(0,200));const{error:g,ok:d,success:c,status:l}=(0,D.D7)(T.length<v?(0,D.qF)(T):void 0);return!!g||
d===!1||c===!1||/^(?:error|failed)$/i.test(String(l))}const v=2e4,P=/^\W*(?:(?:\w+ ){0,3}\w*(?:error|exception)\b(?!")|(?:\w+ ){0,3}failed\b|an? (?:\w+ )?error|unable to|could ?n[o']t|cannot|invalid|unknown tool)/i;
function A({outcome:T,output:g}){return T==="ok"&&!$(g)}function L(T,g,d){const c=d?.servers??[],l=c.filter(({server:_})=>!g.includes(_)),p=g.filter(_=>!c.some(({server:t})=>t===_));return c.find(({server:_})=>_===
T)??(l.length===1&&p.length===1?l[0]:void 0)}const W={outcome:"skipped",output:"",requests:[],files:{},credentials:[],ms:0},F=/\b(?:not (?:be )?found|does ?n[o']t exist)\b|"status":\s*"\w*not_?found"|找不到|見つかりません/i,
I=/"(?:result|status)":\s*"error"|"success":\s*false|is not valid JSON|Invalid Date|Cannot read properties of|\n#+ (?:\w+ )?error\n|^\W*[^\n{"]{0,30}(?:[錯错][誤误]|失[敗败]|エラー|오류|\berreur\b|\bfehler\b)/i,
j=300;function k(T){const{output:g}=T,d=g.length<j&&F.test(g)||I.test(g.slice(0,120));return A(T)&&!d}}),83400:((H,K,h)=>{h.d(K,{EH:()=>L,IY:()=>A,LQ:()=>P,XL:()=>I,XM:()=>$,be:()=>F,dY:()=>O,pL:()=>W,
pb:()=>v,sR:()=>N});var M=h(19403),D=h(59553),U=h(34384),f=h(342);const x=/^(?:per_page|page_size|limit|count|size|first|max_result|max_record|top)$/,S=/page|offset|cursor|after|before|start|token|continu|skip|from|since|marker/i,
E=200,N={"content-type":"application/json"},O="text/event-stream",$=j=>j.replace(/\?.*/s,"").replace(/^\w+:\/\/[^/]*/,"");function v(j){return new URLSearchParams(`=${j}`).get("")??j}function P({method:j,
url:k},T){const g=(0,M.RW)(k),d=T.filter(p=>p.method===j&&$(p.url)===$(g)),c=p=>p.split(/[?&]/).filter((_,t)=>t>0&&!S.test(_.replace(/=.*/s,""))).join(),l=d.filter(p=>c(p.url)===c(g));return{turn:d.length,
isPastTheEnd:l.length>=3||d.length>=12}}function A({url:j,json:k}){const T=[...new URL(j).searchParams,...(0,U.Nh)(k).map(([d,c])=>[d.at(-1),c])],g=Number(T.find(([d])=>x.test((0,f.TN)(String(d))))?.[1]);
return g>0&&g<=E?Math.floor(g):void 0}const L=({headers:j,json:k})=>j.accept===O||(0,D.D7)(k).stream===!0,W=({headers:j})=>"x-elastic-client-meta"in j?{"x-elastic-product":"Elasticsearch"}:{};function F({
url:j,headers:{accept:k=""}}){const{host:T,pathname:g}=new URL(j);return/\.(?:txt|md|csv|diff|patch)$/.test(g)&&!/json/.test(k)?T===f.dQ||!/api/.test(j)?"text":"json":/^text\/html/.test(k)||/\.html?$/.
test(g)||T===f.dQ?"html":/^[^,]*(?:xml|rss|atom)/.test(k)||/\.(?:xml|rss|atom)$/.test(g)?"xml":/^text\/(?!event)|\.(?:diff|patch)$/.test(k)?"text":"json"}function I({json:j}){const k=Object.entries((0,D.
D7)(j)),T=([g,d])=>{const c=JSON.stringify({[g]:d});return typeof d!="object"&&(0,M.RW)(c)===c&&!c.includes("mcp-eval-")};return Object.fromEntries(k.filter(T))}}),4388:((H,K,h)=>{h.d(K,{L:()=>D,V:()=>U});
var M=h(83400);const D=502;function U(f){const x={...M.sR,"retry-after":"0"};if(f===D)return{status:f,headers:{...x,"content-type":"text/html"},body:"<h1>Bad Gateway</h1>"};const S=f===404?"Not Found":
"Made-up failure",E={ok:!1,success:!1,status:f==="soft"?"error":f,message:S,error:f===500?{message:`${S} within`,type:"made_up",code:7}:`${S} in short`,error_message:`${S} in full`,detail:`${S} in det\
ail`,errors:[{message:`${S} of two`},{message:"Another one"}]};return{status:f==="soft"?200:f,headers:x,body:JSON.stringify(E)}}}),41858:((H,K,h)=>{h.d(K,{SZ:()=>T,hD:()=>g,w6:()=>c});var M=h(59553),D=h(
34384),U=h(342),f=h(42722);const x="\0",S=1500,E=200,N=[[/^(?:array|list|tuple)/,()=>[(0,f.Yz)()]],[/^(?:object|dict|record|map)/,()=>({name:""})],[/^(?:num|int|float|decimal|bigint)/,()=>0],[/^bool/,
()=>!1],[/^null/,()=>null],[/^date/,()=>"2020-03-14T09:30:00Z"],[/^ur[il]/,()=>"https://pages.example.com/maple"],[/^uuid/,()=>"0b9f6c1e-5d2a-4c37-8e41-7a6d3f2b9c50"],[/^email/,()=>"maple@example.com"],
[/^str/,()=>""]],O=l=>N.find(([p])=>p.test(String(l)))?.[1](),$=l=>(l.match(/[^.[\]]+/g)??[]).map(p=>/^\d+$/.test(p)?0:p),v=l=>/['"]([^'"]+)['"]/.exec(l)?.[1];function P(l,p=[]){return l.filter(M.OW).
flatMap(_=>{const t=[...p,...(0,M.Of)(_.path)],[e]=(0,M.Of)(_.unionErrors);if((0,M.OW)(e))return P((0,M.Of)(e.issues),p);if((0,M.Of)(_.errors).length>0)return P((0,M.Of)((0,M.Of)(_.errors)[0]),t);if(_.
keys)return(0,M.Of)(_.keys).map(o=>({path:[...t,String(o)],shape:x}));const n=_.code==="invalid_literal"?_.expected:(0,M.Of)(_.options??_.values)[0]??v(String(_.expected));return[{path:t,shape:n??O(_.
expected??_.validation??_.format??_.origin??_.type)}]})}function A(l,p){const[_=""]=p.split(" [type="),t=/(?:expected|a valid|invalid|must be(?: an?)?) (\w+)/i.exec(_.replace(/invalid input/i,""))?.[1]?.
toLowerCase();if(/valid integer.*input_type=float/.test(p))return{path:$(l),shape:S};if(/zero time|valid date or/.test(_))return{path:$(l),shape:"2020-03-14"};const e=/(?:expected|should be|one of[\w :]*) [([]?(['"].*)/i.
exec(_)?.[1];return{path:$(l),shape:/^extra/i.test(_)?x:e?v(e):O(t)}}const L="map|forEach|filter|slice|find|some|every|reduce|sort|flatMap|join",W=(l="")=>l.split(/\??\./).slice(1).slice(-1),F=[[/^([\w.-]+)\n {2}(.+? \[type=.*)/gm,
([,l="",p=""])=>({...A(l,p),isOfModel:!p.includes("[type=missing")})],[/✖ (.+)\n +→ at (\S+)/g,([,l="",p=""])=>A(p,l)],[/(?<![\w.])([\w.]*): ((?:Required|Expected |Invalid (?:input|enum|literal|option))[^,;\n]*)/g,
([,l="",p=""])=>A(l,p)],[new RegExp(String.raw`([\w$.?]+?|\))\??\.(?:${L}) is not a function`,"g"),([,l])=>({path:W(l),shape:[(0,f.Yz)()],anywhere:!0})],[/([\w$.?]+) is not iterable/g,([,l])=>({path:W(
l),shape:[(0,f.Yz)()],anywhere:!0})],[/\.(\w+)\??\.(?:toFixed|toPrecision) is not a function/g,([,l=""])=>({path:[l],shape:0,anywhere:!0})],[/\.(\w+)\??\.(?:trim|split|replace|substring|to\w+Case|startsWith) is not a function/g,
([,l=""])=>({path:[l],shape:"",anywhere:!0})],[/destructure property '\w+' of '[\w$.]+\.(\w+)'/g,([,l=""])=>({path:[l],shape:(0,f.Yz)(),anywhere:!0})],[/(?:^|: |KeyError\()'([\w-]+)'\W*$/g,([,l=""])=>({
path:[l],anywhere:!0})],[/unexpected keyword argument '(\w+)'/g,([,l=""])=>({path:[l],shape:x,anywhere:!0})],[/(?<=missing(?: \d+ required [\w -]+| (?:values?|fields?|keys?)\b[^:\n]{0,40})?:?[^\n]{0,600})['"](\w+)['"]/gi,
([,l=""])=>({path:[l],anywhere:!0})],[/'str' object has no attribute 'get'|string indices must be integers|: 0$/g,()=>({path:[],shape:[(0,f.Yz)()]})],[/unhashable type: 'slice'|slice\(None/g,()=>({path:[
"data"],shape:[""]})],[/'list' object has no attribute|list indices must be integers/g,()=>({path:["data"],shape:(0,f.Yz)()})],[/cannot unmarshal \w+ into Go (?:struct field \w*\.(\S+)|value) of type \*?(\S+)/g,
([,l="",p=""])=>({path:$(l),shape:p.startsWith("[]")?[(0,f.Yz)()]:O(p)??{}})]],I=[[/\b(?:array|list|sequence)\b/i,"list"],[/\bURL\b/i,"url"],[/\b(?:isoformat|date|time data)/i,"date"],[/\b(?:int|integer|float|number|[uif](?:32|64))\b/i,
"number"],[/\bbool/i,"boolean"],[/\b(?:struct|map|dict)\b/i,"object"]];function j(l,p){const _=o=>typeof o=="string"?o.length>4&&l.includes(o):l.endsWith(` ${o}`),[t,e]=(0,D.Nh)(p).findLast(([,o])=>typeof o!=
"object"&&_(o))??[],n=I.find(([o])=>o.test(l.replace(String(e),"")))?.[1];return t&&n?[{path:t.map(o=>typeof o=="number"?0:o),shape:O(n)}]:[]}function k(l){const p=l.slice(0,5e4),_=(0,M.qF)(p.slice(p.
search(/\[\s*\{/),p.lastIndexOf("]")+1)),t=P((0,M.Of)(_).filter(e=>(0,M.OW)(e)&&"code"in e));return t.length>0?t:F.flatMap(([e,n])=>[...p.matchAll(e)].map(n))}function T(l){return k(l).flatMap(({path:p})=>p.
filter(_=>typeof _=="string").slice(-1))}function g(l,p){const _=t=>t===""?U.VF.slice(0,45):t===0?2:t;return k(p).reduce((t,{path:e,shape:n,anywhere:o})=>{const r=n!==void 0&&n!==x&&typeof n!="object",
i=e.length>0&&typeof(0,D.xm)(t,e.slice(0,-1))=="object";return r&&i&&!o?(0,D.cO)(t,e,_(n)):t},l)}function d({path:l,anywhere:p,isOfModel:_},t,e){const n=l.length>0?(0,f.Qv)(t).slice(0,E):[],o=_?n.filter(
a=>(0,D.xm)(a,l)!==void 0):[];if(o.length>0)return o;const r=a=>typeof(0,D.xm)(a,l.slice(0,-1))=="object",i=l.length>1&&!p?n.filter(r):[];return i.length>0&&(e||!r(t))?i:e?n:[]}class c{#e=new Map;#t=new WeakMap;mend(p,_,t,e){
const n=this.#t.get(t)??new Set,o=k(_),r=o.length>0?o:j(_,e);let i=structuredClone(p);for(const a of r){const y=a.anywhere||n.has(JSON.stringify(a)),m=d(a,i,y);for(const b of m)this.#n(b,a.path,a.shape);
m.length===0&&(i=this.#n(i,a.path,a.shape))}this.#t.set(t,new Set([...n,...r.map(a=>JSON.stringify(a))]));for(const[a,y]of(0,f.Qv)(i).flatMap(Object.entries))r.some(({path:m})=>m.slice(0,-1).includes(
a))&&this.#e.set(a,y);return i}#n(p,[_,...t],e,n=""){if(_===void 0)return this.#s(p,e,n);if(typeof _=="number")return[this.#n(Array.isArray(p)?p[0]:p,t,e,n)];if(Array.isArray(p))return[this.#n(p[0],[_,
...t],e,n)];const o=(0,M.D7)(p);return t.length===0&&e===x?delete o[_]:t.length===0&&(0,f.Ti)(_,e)&&(e===void 0||e===(o[_]??e))?o[_]=null:_!=="__proto__"&&(o[_]=this.#n(o[_],t,e,_)),o}#s(p,_,t){const e=structuredClone(
this.#e.get(t));if(_===void 0)return p??e??(0,f.Qd)(t);if((0,f.Qv)(_).length===0)return _;const[n=structuredClone((0,f.Qv)(_)[0]??{})]=(0,f.Qv)(p??e),o=t===""&&!Array.isArray(p)?(0,f.yi)(n):n;return Array.
isArray(_)?[o]:n}}}),29518:((H,K,h)=>{h.r(K),h.d(K,{answersOf:()=>S,replaying:()=>x,startupFallback:()=>E});var M=h(19403),D=h(87497),U=h(83400),f=h(35976);function x(N,O){const $=[...N];return(v,P)=>{
const A=(0,M.RW)(v.url),L=I=>I.method===v.method&&(0,U.XM)(I.url)===(0,U.XM)(A),W=I=>f.S.test((0,U.XM)(I)),F=$.find(I=>I.method===v.method&&I.url===A)??$.find(L)??N.findLast(I=>L(I)&&I.status>=400)??$.
find(I=>W(I.url)===W(A));return F&&$.includes(F)&&$.splice($.indexOf(F),1),F??O().find(L)??new f.d(()=>{}).answerer()(v,P)}}async function S(N,O){const $=await Promise.all(N.map(v=>(0,D.tO)([v],O).catch(
()=>{})));return v=>{const P=$.map(L=>L?.(v)).find(L=>L?.status!==void 0&&L.status<400),A=Object.entries(P?.headers??{}).map(([L,W])=>[L,String(W)]);return P&&{status:P.status??200,headers:Object.fromEntries(
A),body:P.body?.toString()??""}}}async function E({written:{upstream:N}},O){const $=new f.d(await S(N===void 0?[]:[N],O)).answerer();return v=>$(v,[])}}),35976:((H,K,h)=>{h.d(K,{S:()=>_,d:()=>t});var M=h(
19403),D=h(54090),U=h(59553),f=h(34384),x=h(32202),S=h(342),E=h(83400),N=h(42722),O=h(22005);const $=/^(?:next|end_?[cC]ursor$|cursor$|after$|offset$|marker$|continu)/,v=3e3;function P(r,i){(0,N.$d)(i)<=
Math.max(v,(0,N.$d)(r.shape))&&(r.shape=i)}function A({key:r,scoutGets:i,absent:a},y,m){const b=[N.Wk,...m>0||i==="shape"?[$,N.UZ]:[]].map(({source:w})=>w),R=m>2||i==="shape"?{reply:y}:i==="list"&&{reply:[
{}]};return{[O.M$]:{endpoint:r,absent:[...b,...a.map(w=>`^${w}$`)].join("|"),...R}}}function L(r,i,a){let{shape:y}=r;const{scoutGets:m}=r,b=JSON.stringify(r.shape),R=i.filter(({path:s,use:u,schema:B})=>B!==
void 0||!!u&&u!=="needed"||s.length>0&&s.at(-1)!==O.Vu);for(const{path:s}of R)for(const u of s.keys())r.entered.add(s.slice(0,u).join("/"));const w=s=>r.entered.has(s.join("/"));for(const s of R.toSorted(
(u,B)=>u.path.length-B.path.length)){const u=String(s.path.findLast(Y=>typeof Y=="string")??"");if(r.absent.includes(u))continue;const B=Y=>F(Y??W(u,a),s,u,w(s.path),a);y=(0,N.i3)(y,s.path,B)??{}}P(r,
y),i.length>0&&(r.read??=new Map);for(const{path:s,schema:u}of R){const B=u===void 0?[]:(0,N.Qv)((0,N.Oi)(u,u)).flatMap(Object.keys);for(const Y of B)r.read?.set(Y,[...s,Y]);typeof s.at(-1)=="string"&&
r.read?.set(String(s.at(-1)),s)}r.scoutGets=m==="object"&&i.length>0&&R.length===0?"list":"shape";const C=m!=="shape"&&R.length>0;return r.scoutGets==="list"||JSON.stringify(r.shape)!==b||C}function W(r,i){
const{type:a="",numbers:y}=i.of(r);if(N.Wk.test(r)&&y.includes(0))return N.f2;const m=(0,N.Qd)(r);return/^(?:array|list)$/.test(a)?[(0,N.Qv)(m)[0]??""]:/^(?:number|int|float)$/.test(a)?0:/^bool/.test(
a)?!1:a?"":m}function F(r,{use:i,schema:a,path:y},m,b,R){if(a!==void 0)return(0,N.Oi)(a,a);const w=typeof r!="object";return i==="list"?[(b||y.length===0?(0,N.Qv)(r)[0]:void 0)??((0,N.Qd)(m)===0?0:"")]:
i==="any list"?Array.isArray(r)?r:[(0,N.Qv)(r)[0]??{name:""}]:b?r:i==="object"?(0,U.OW)(r)?r:{name:""}:i==="number"?typeof r=="number"?r:0:i==="boolean"?!1:i==="text"||i==="value"&&!w?typeof r=="strin\
g"?r:"":r==="OK"&&(0,x.CR)((0,S.TN)(m),R.of(m))?"":r}var I=h(4388),j=h(41858);const k=(r,i)=>{const a=i===0?"th":"td";return`<tr>${r.map(y=>`<${a}>${y}</${a}>`).join("")}</tr>`},T=`<h2>Yields</h2><tab\
le>${S.Bt.map(k).join("")}</table><h3>Care</h3><ul><li>Water</li><li><a href="/prune">Prune</a></li></ul><pre><code>grow()</code></pre><img src="/leaf.png" alt="A leaf">`;function g(r,i){const a=i==="\
empty"?0:i==="other"?12:3,y=w=>Array.from({length:a},(C,s)=>w((0,S.Vm)(s),`https://${S.dQ}/${(0,S.Vm)(s).toLowerCase()}`,s)).join(`
`),m=w=>S.VF.slice(w*23,i==="other"?void 0:w*23+300),b={text:()=>y((w,C,s)=>`${w}: ${m(s)}`),html:()=>`<!doctype html>
<html><head><title>Trees</title><script>let hidden;<\/script></head><body><nav>Menu</nav><article><h1>Trees &amp; shrubs</h1>
${y((w,C,s)=>`<div class="result"><h2><a href="${C}">${w}</a></h2><p>${m(s)}</p></div>`)}
${a>0?T:""}</article></body></html>`,xml:()=>`<?xml version="1.0"?>
<feed xmlns="http://www.w3.org/2005/Atom"><title>Trees</title>
${y((w,C,s)=>`<entry><id>${C}</id><title>${w}</title><link href="${C}"/><summary>${m(s)}</summary><author><name>${(0,S.Vm)(s+5)}</name></author><published>2020-03-1${s%10}T09:30:00Z</published><update\
d>2021-04-1${s%10}T15:00:00Z</updated></entry>`)}</feed>`};return{status:200,headers:{"content-type":`${{text:"text/plain",html:"text/html",xml:"application/atom+xml"}[r]}; charset=utf-8`},body:b[r]()}}
var d=h(65430);const c=["x-total","x-total-count","total-results"],l=1e4,p=3,_=/(?:^|\/)(?:oauth2?|token|access_token|login|authenticate|auth)(?:\/token)?\/?$/i;class t{#e;#t;#n=new Map;#s=new Map;#r={
bare:new Set,sparse:new Set};#o;#i=new Map;#a=new j.w6;asked=[];accepted=new Map;constructor(i,a=new x.EH){this.#e=i,this.#t=a}answerer(i,a={},y={}){const{manner:m="usual",fails:b,after:R=0,picks:w}=y;
this.asked=[];const C=(0,f.Nh)(a).filter(([,z])=>typeof z!="object"),s=new Set(C.flatMap(([,z])=>String(z).toLowerCase().split("/"))),u=C.filter(([,z])=>!String(z).includes("{{")),B=(0,D.$z)(u,([z])=>(0,S.
TN)(String(z.findLast(X=>typeof X=="string")))),Y=new Map([...B].map(([z,X])=>[z,X.map(([,G])=>G)]));let Q="";return(z,X)=>{const{pathname:G}=new URL(z.url),Z=_.test(G)&&!i?.nouns.some(J=>/token|login|auth/.
test(J)),st=X.filter(({url:J})=>!_.test((0,E.XM)(J))),rt=z.method==="GET"?this.#i.get((0,M.RW)(z.url)):void 0;if(rt)return rt;if(b&&!Z&&st.length>=R)return(0,I.V)(b);const{turn:q,isPastTheEnd:at}=(0,E.
LQ)(z,X),et=m==="usual"&&!w||Z?this.#e(z):void 0;if(et&&q<3)return et;if(Z)return o();if(G==="/robots.txt")return e(m);if(m==="none")return{status:204,headers:{},body:""};const V=this.#l(z,s,i);if(et||
this.asked.push(V),V.format!=="json")return g(V.format,m);Q+=`${(0,E.pb)(z.url.replaceAll("&"," "))} ${z.body}`.toLowerCase();const lt=J=>typeof J=="string"&&!Q.includes(J.toLowerCase()),tt=m==="paged"&&
q===0?`${(0,M.RW)(z.url.replace(/\?.*/s,""))}?page=2`:void 0,ot={manner:m,picks:w,length:at?0:y.length??(tt&&V.read?.size?(0,E.IY)(z):void 0),most:Math.max(p,Math.floor(l/(0,N.$d)(V.shape))),turn:q,seed:st.
length-q,next:tt,echo:(0,E.XL)(z),sought:Y,kept:[...Y].flatMap(([J,ut])=>ut.filter(lt).slice(0,1).map(ft=>({key:J,value:ft}))),needed:this.#r[m==="bare"?"bare":"sparse"],literalsOf:J=>V.read?.has(J)?this.#t.
of(J):void 0},nt=(0,d.XX)(V.shape,ot);this.#o=nt;const ct=Object.fromEntries(c.map(J=>[J,String((0,d.e6)(ot))])),dt=tt&&{link:`<${tt}>; rel="next"`,"x-next-page":"2","x-total-pages":"2"},it=JSON.stringify(
y.isScouted?A(V,nt,q):nt);return(0,E.EH)(z)?{status:200,headers:{"content-type":E.dY},body:`data: ${it}

data: [DONE]

`}:{status:200,headers:{...E.sR,...(0,E.pL)(z),...ct,...dt},body:it}}}pin({url:i,...a}){return this.#i.set(i,a).size}isPinned(i){return this.#i.has(i)}learn(i){const a=this.asked.at(-1);if(!a)return!1;
const y=JSON.stringify(a);return/xml|not well-formed|syntax error: line|non-whitespace before first tag/i.test(i)?a.format="xml":/JSON|Expecting value/.test(i)&&a.format!=="json"?a.format="json":P(a,this.#a.
mend(a.shape,i,a,this.#o)),JSON.stringify(a)!==y}learnReads(i){for(const{path:y,use:m}of i){const b=String(y.at(-1));if((m==="needed"||m==="text")&&!this.#t.of(b).isOptional)for(const R of Object.values(
this.#r))R.add(b)}const a=({key:y})=>i.filter(({endpoint:m})=>m===y);return[...new Set(this.asked)].map(y=>L(y,a(y),this.#t)).includes(!0)}learnNeeded(i,a){const y=this.#r[a],{size:m}=y;for(const b of(0,j.
SZ)(i))y.add(b);return y.size>m}#l(i,a,y){const{query:m}=(0,U.D7)(i.json),b=typeof m=="string"&&/^\s*(?:query|mutation|fragment|\{).*\}/s.test(m)?m:void 0,R=B=>a.has(B)||/^\d+$/.test(B)||[...a].some(Y=>Y.
length>4&&B.includes(Y)&&!/^[a-z_-]+$/.test(B)),w=new URL(i.url).pathname.split("/").map(B=>R((0,E.pb)(B).toLowerCase())?"*":B),C=w.join("/").replace(/\*(?:\/\*)+/g,"*"),s=`${i.method} ${w.join("/")} ${b?.
replace(/\([^)]*\)/g,"")??""}`,u=(0,D.ph)(this.#n,`${y?.name} ${i.method} ${b?s:C}`,()=>{const B=w.length>2?this.#s.get(s):void 0,{shape:Y,format:Q}=B??this.#c(i,C,b,y);return{key:String(this.#n.size),
shape:structuredClone(Y),format:Q,scoutGets:"object",entered:new Set,absent:[]}});return this.#s.set(s,u),u}#c(i,a,y,m){const b=(0,U.qF)(this.#e(i)?.body??"");if(b!==void 0)return{shape:n(b),format:"j\
son"};if(y)return{shape:{data:(0,N.$Z)(y)},format:"json"};const R=(0,N.K3)(a,m?.nouns??[]),w=(0,N.Qv)(m?.outputSchema&&(0,N.Oi)(m.outputSchema,m.outputSchema))[0];return{shape:{...R,...w},format:(0,E.
be)(i)}}}function e(r){return{status:200,headers:{"content-type":"text/plain"},body:`User-agent: *
Disallow: /${r==="other"?"":"private"}
`}}function n(r){return Array.isArray(r)?r.slice(0,1).map(n):(0,U.OW)(r)?Object.fromEntries(Object.entries(r).map(([i,a])=>[i,n(a)])):typeof r=="boolean"?!1:r}function o(){const r=(0,M.FU)("access_tok\
en");return{status:200,headers:E.sR,body:JSON.stringify({access_token:r,token:r,token_type:"Bearer",expires_in:86400,ok:!0})}}}),42722:((H,K,h)=>{h.d(K,{$Z:()=>I,$d:()=>g,K3:()=>W,Oi:()=>F,Qd:()=>A,Qv:()=>j,
Ti:()=>v,UZ:()=>N,Wk:()=>S,XJ:()=>E,Yz:()=>L,f2:()=>x,i3:()=>T,yi:()=>k});var M=h(64997),D=h(59553),U=h(50110),f=h(342);const x=-0,S=/^(?:[Ee]rr(?:ors?|code|no)?|[Ee]xception|[Ff]ault|missing|invalid|warnings?)(?:[_A-Z]|$)/,
E=/.(?:_errors|Errors|[fF]ailures)$|^(?:failures|failed)$/,N=/^(?:has_?[mM]ore|has_?[nN]ext(?:_?[pP]age)?|more|[iI]s_?[tT]runcated)$/,O={id:0,name:"",login:"",username:"",email:""},$={id:0,name:"",title:"",
description:"",text:"",url:"",type:"",state:"",created_at:"",updated_at:""};function v(d,c){const l=(0,f.TN)(d);return/^next(?:_|$)|^(?:end_cursor|cursor|after|marker|continu\w*)$/.test(l)||l==="offse\
t"&&c!==0}const P=d=>{const c=(0,U.Z9)(d).at(-1)??"";return(0,f.cL)(c)!==c||/^(?:children|people|list)$/.test(c)};function A(d){const c=(0,f.TN)(d);return/^(?:is|ha|can)_|^(?:ok|success|private|public|draft|archived|locked|enabled|active|deleted|merged|completed|done)$/.
test(c)?!1:/(?:^|_)(?:id|count|total|number|size|score|price|amount|rating|point|index|length|width|height|lat|lng|lon|latitude|longitude|temp|temperature|duration|distance|page|limit|offset|second|byte|star)$|^(?:num|total)_/.
test(c)||/(?:^|_)(?:temperature|humidity|speed|pressure|percent|percentage|probability|rate|volume|weight|quantity)(?:_(?!unit)|$)/.test(c)?0:/^(?:user|author|owner|creator|assignee|sender|profile)$/.
test(d)?{...O}:/^(?:properties|fields|attributes|data|result|meta|metadata|info|details|settings)$/.test(d)?{...$}:/^(?:tag|keyword|topic)$|_(?:id|name|url)$/.test(c)&&P(d)?[""]:P(d)?[{...$}]:""}const L=()=>({
...$});function W(d,c){const _=["items","results","data",...[...d.split(/[/.]/).filter(t=>/^[a-z][a-z_-]+$/.test(t)).slice(-1),...c.slice(-2)].map(f.cL).filter(t=>!(t in $)).map(t=>`${t.replace(/y$/,"\
ie")}s`)];return{...$,ok:!1,success:!1,status:"OK",total:0,has_more:!1,next_cursor:"",...Object.fromEntries(_.map(t=>[t,[{...$}]]))}}function F(d,c,l=0){const[p={}]=(0,M.XP)(d,c),_=p.const??(0,D.Of)(p.
enum)[0]??(p.format&&(0,f.$B)((0,f.TN)(String(p.format)),0));if(_!==void 0)return _;const t=(0,M._L)(p);if(t==="array")return l>4?[]:[F(p.items,c,l+1)];if(t!=="object")return t==="boolean"?!1:t==="str\
ing"?"":0;const e=l>4?[]:Object.entries((0,M.P1)(p));return Object.fromEntries(e.map(([n,o])=>[n,F(o,c,l+1)]))}function I(d){const c=d.replace(/#.*|"(?:[^"\\]|\\.)*"/g,"").replace(/\([^()]*(?:\([^()]*\)[^()]*)*\)|@\w+/g,
"").match(/\.\.\.|[\w]+|[{}:]/g)??[],l=(_,t)=>{const e={};let n=_+1;for(;n<c.length&&c[n]!=="}"&&t<12;n++){const o=c[n]??"";if(o==="..."){const y=c[n+1]==="on",m=y?n:c.findIndex((w,C)=>w==="fragment"&&
c[C+1]===c[n+1]),[b,R]=l(c.indexOf("{",m),t+1);Object.assign(e,b),n=y?R:n+1;continue}c[n+1]===":"&&(n+=2);const r=A(o);if(e[o]=typeof r=="object"||o==="id"?"":r,c[n+1]!=="{")continue;const[i,a]=l(n+1,
t+1);e[o]=P(o)&&!("nodes"in i||"edges"in i)?[i]:i,n=a}return[e,n]},p=c.findIndex((_,t)=>/^(?:query|mutation)$/.test(_)&&(t===0||c[t-1]==="}"));return l(c.indexOf("{",Math.max(0,p)),0)[0]}function j(d){
return Array.isArray(d)?j(d[0]):(0,D.OW)(d)?[d,...Object.values(d).flatMap(j)]:[]}const k=({items:d,results:c,data:l,...p})=>p;function T(d,[c,...l],p){if(c===void 0)return p(d);if(typeof c=="number"){
const o=Array.isArray(d)?d[0]:(0,D.OW)(d)?k(d):void 0;return[T(o,l,p)??""]}const[_={}]=j(d),t=T(Object.hasOwn(_,c)?_[c]:void 0,l,p),{[c]:e,...n}=_;return t===void 0?n:{..._,[c]:t}}function g(d){return Array.
isArray(d)?2*g(d[0]):(0,D.OW)(d)?Object.values(d).reduce((c,l)=>c+g(l),1):1}}),65430:((H,K,h)=>{h.d(K,{AU:()=>d,XX:()=>L,e6:()=>p});var M=h(59553),D=h(32202),U=h(41208),f=h(342),x=h(42722);const S=/^(?:ok|success)$/,
E=/^(?:id|name|title|key|type|status|ok|success)$/,N=/description|text|body|content|summary|abstract|extract|note|message/,O=["completed","succeeded","success","done","SUCCEEDED","finished","ready"],$=[
0,1,2,3,4,5,1536,2621440],v={usual:3,paged:3,empty:0,other:12,bare:1,sparse:8,partial:1,none:0,loose:3},P=120,A=4;function L(t,e,n={name:"",above:"",trail:"",item:0,depth:0}){const{name:o,item:r,depth:i}=n,
a=W(o,e);if(a!==void 0&&(typeof a=="object"||typeof t!="object"||x.Wk.test(o)))return a;if(Array.isArray(t)){const m=t.length===0||x.XJ.test(o)?0:F(n,e),b=R=>e.manner==="other"&&R===v.other-1?1:R;return Array.
from({length:m},(R,w)=>L(t[0]??"",e,{...n,item:r*3+b(w)+1,depth:i+1}))}if(!(0,M.OW)(t))return k(t,n,e)??T(t,n,e)??c(t,n,e);const y=Object.entries(t).filter(([m,b])=>!j(m,b,n,e));return Object.fromEntries(
y.map(([m,b])=>[m,L(b,e,{...n,name:m,above:o,trail:o&&`${n.trail}/${o}`})]))}const W=(t,{picks:e={}})=>Object.hasOwn(e,t)?e[t]:void 0;function F({name:t,item:e,depth:n},{manner:o,length:r,most:i,literalsOf:a}){
const y=o==="other"?(a(t)?.lengths??[]).filter(b=>b<P):[],m=Math.max(0,...y.map(b=>b+1));return n===0?Math.min(i,r??Math.max(v[o],m)):o==="bare"||o==="sparse"&&e<2?0:o==="other"&&n===1?[Math.max(7,m),
0,1][e-1]??2:n>1&&e>13?1:2}const I=(t,{needed:e})=>E.test((0,f.TN)(t))||e.has(t);function j(t,e,{item:n,depth:o},r){const i=Object.is(e,x.f2)||Array.isArray(e)&&e.length===0;if(x.Wk.test(t))return W(t,
r)===void 0&&!i;if(o===0&&r.next===void 0&&e!==null&&(0,x.Ti)(t,e))return!0;if(r.manner==="loose"&&[e].flat()[0]==="")return r.literalsOf(t)?.texts.length===0&&(0,f.$B)((0,f.TN)(t),0)===void 0;const a=n<
2||(0,f.v0)(t,v.sparse-1)===n-2,m=(r.manner==="partial"?!r.literalsOf(t)?.isFallback:r.manner==="sparse"&&a)&&!I(t,r)?r.literalsOf(t):void 0,b=o===0&&/^(?:data|results?|items|nodes|edges)$/.test(t);return m!==
void 0&&!b&&(typeof e!="object"||m.isOptional===!0)}function k(t,{name:e,above:n,item:o,depth:r},i){const{manner:a,turn:y,echo:m,sought:b,kept:R}=i,w=(0,f.TN)(e);if(r===0)return n===""&&typeof m[e]==typeof t&&
!t?m[e]:void 0;if(t!==""&&t!==0)return;const C=t===""&&(g(w)||N.test(w)||(0,f.$B)(w,0)===void 0),[s,u]=R;if(a==="other"&&s&&C&&o>1&&(0,f.v0)(w,11)===(o-2)%11)return o%2?s.value:`A ${s.value.toUpperCase()}\
 too`;if(a==="other"&&o===A&&t===""&&/^(?:name|title)$/.test(w))return[...b].find(([Z])=>(0,U.l)(Z)||/name$|title$/.test(Z))?.[1][0]?.toString();if(a==="other"||y>0)return;const Y=(o-1)%3,Q=b.get((0,f.
TN)(`${n} ${e}`))??(w==="name"?b.get((0,f.TN)(n))??b.get(w):void 0),z=[void 0,s,u][Y],X=z&&(z.key===w||(z.key.endsWith("id")?w==="id":C&&!i.literalsOf(e)?.texts.length)),G=Q?.[Y]??(X?z.value:void 0);if(!(G===
void 0||typeof G=="boolean"))return t===""?String(G):/^[\d.]+$/.test(String(G))?Number(G):void 0}function T(t,{name:e,depth:n},{manner:o,next:r,turn:i}){const a=(0,f.TN)(e);return x.UZ.test(e)?r!==void 0:
a==="is_last"?r===void 0:r!==void 0&&(0,x.Ti)(e,t)&&n===0?t===0?2:/cursor|token|after|offset|marker|continu/.test(a)?"page-2":r:/^(?:status|state)$/.test(a)&&i>0&&o!=="paged"&&typeof t=="string"?O[(i-
1)%O.length]:void 0}const g=t=>/(?:^|_)(?:name|title|key|label|type|kind|query)$/.test(t);function d(t,{texts:e,numbers:n,lengths:o,isOptional:r}){return typeof t=="boolean"?[!0,!1]:(0,M.OW)(t)?r?[null]:
[]:typeof t=="number"?(0,D.mC)(n):typeof t=="string"?[...e,...o.flatMap(i=>[i+1,i].map(f.xX))]:[]}function c(t,{name:e,above:n,trail:o,item:r},i){if(Object.is(t,x.f2)||t!==""&&t!==0&&t!==!1)return t;const{
manner:a,turn:y,seed:m}=i,b=(0,f.TN)(e);if(t===!1)return S.test(b)||l(`${o} ${b}`,r)!==(a==="other");if(a==="bare"&&!I(e,i))return t===0?0:null;const R=i.literalsOf(e),w=R&&a==="other"?d(t,R)[r-2]:void 0;
if(w!==void 0)return w;const C=r+20*(y+m);if(t===0)return _(b,o,C,i);if(a==="other"&&r<2&&N.test(b))return`${f.UD}${f.VF}${f.rI}`;const s=R&&(a!=="other"||r<2)?(0,D.CR)(b,R):void 0,u=C+(o?(0,f.v0)(o,13):
0),B=g(b)?void 0:(0,f.$B)(b.replace(/(?<=^|_)time$/,"datetime"),u),Y=B?.startsWith("https:")?`${B}/${b}`:void 0;return s??Y??B??`${(0,f.Vm)(u*7)} ${(0,f.TN)(`${n} ${e}`).replaceAll("_"," ")}`}function l(t,e){
const n=(0,f.v0)(t,4096);return(e<3?n+e:n>>e%12)%2===0}function p({manner:t,length:e,most:n}){return Math.min(n,e??v[t])+(t==="paged"?v.paged:0)}function _(t,e,n,o){const{manner:r,turn:i}=o;if(/^(?:total_page|num_page|page_count|last_page|nb_page)$/.
test(t))return r==="paged"?2:1;if(/^(?:page|current_page)$/.test(t))return i+1;if(/^(?:total|total_count|total_result|result_count|count)$/.test(t)&&n%20===0)return p(o);if(/time|date|_at$|created|updated|^dt$/.
test(t))return 1580000400+86400*((0,f.v0)(e+t,300)+n);const a=11+(0,f.v0)(`${e} ${t}`,70)+n*37%101;return r==="other"&&!/(?:^|_)(?:id|number|lat|lng|lon|latitude|longitude)$/.test(t)?n%20===0?a*1237:$[(n%
20+(0,f.v0)(e+t,3))%12]??a:/lat|lon|lng|price|amount|score|rating|temp|rate|speed|percent/.test(t)?a%80+.375:a}}),22005:((H,K,h)=>{h.d(K,{K4:()=>N,M$:()=>M,Vu:()=>D,_r:()=>O,jJ:()=>f,m3:()=>U});const M="\
mcp-eval-scout",D="maple",U=".cache/scout",f="reads.jsonl",x=10,S=1500,E="2020-03-14T09:30:00Z",N=`"use strict";
const { appendFileSync } = require("node:fs");
const METHODS = [
  ["list", /^(?:map|flatMap|forEach|filter|find|findIndex|findLast|some|every|reduce|sort|toSorted|reverse|join|at)$/],
  ["text", /^(?:trim|split|replace|replaceAll|substring|substr|to\\w+Case|startsWith|endsWith|charAt|pad(?:End|Start)|localeCompare)$/],
  ["number", /^(?:toFixed|toPrecision|toLocaleString)$/],
];

function watch({ endpoint, reply, absent }) {
  const noted = new Set();
  const isAbsent = new RegExp(absent);
  function note(path, use) {
    const line = JSON.stringify({ endpoint, path, use });
    if (noted.size < noted.add(line).size) appendFileSync(__dirname + "/${f}", line + "\\n");
  }
  function open(known, path) {
    if (Array.isArray(known)) return known.map((item) => open(item, [...path, 0]));
    if (known === null || (known !== undefined && typeof known !== "object")) return known;
    const fields = {};
    for (const key in known) fields[key] = open(known[key], [...path, key]);
    function field(key) {
      const isEndless = path.length > ${x} || noted.size > ${S} || path.filter((each) => each === key).length > 1;
      if (isEndless) return fields[key];
      note([...path, key]);
      if (!(key in fields) && !isAbsent.test(key)) fields[key] = open(undefined, [...path, key]);
      return fields[key];
    }
    function usedAs(use) {
      note(path, use);
      return use === "list" ? [open(undefined, [...path, 0])] : use === "number" ? 2 : "${E}";
    }
    return new Proxy(fields, {
      get(_, key, self) {
        if (key === Symbol.toPrimitive) return (hint) => usedAs(hint === "number" ? "number" : "value");
        if (typeof key === "symbol" && key !== Symbol.iterator) return undefined;
        if (key in Object.prototype && key !== "toLocaleString") return fields[key];
        if (known && key in known) return field(key);
        const use = key === Symbol.iterator ? "list" : METHODS.find(([, names]) => names.test(key))?.[0];
        if (use) return (...args) => usedAs(use)[key](...args);
        if (/^\\d+$/.test(key)) return usedAs("list")[key];
        const plain = { then: undefined, toJSON: () => known ?? "", length: 1, slice: () => self, includes: () => true };
        if (key in plain && key !== "then" && key !== "toJSON") note(path, "needed");
        return key in plain ? plain[key] : field(key);
      },
      has: (_, key) => typeof key === "string" && field(key) !== undefined,
      ownKeys() {
        if (Object.keys(fields).length === 0) field("${D}");
        return Reflect.ownKeys(fields);
      },
    });
  }
  note([]);
  return open(reply, []);
}

const parse = JSON.parse;
JSON.parse = (...args) => {
  const value = parse(...args);
  return value?.["${M}"] ? watch(value["${M}"]) : value;
};
`,O=`import functools, json, os, re, sys

UNKNOWN = object()
USES = {list: "any list", dict: "object", int: "number", float: "number", bool: "boolean"}


class Watch:
    def __init__(self, order):
        self.order, self.noted = order, set()

    def note(self, path, use=None, **more):
        line = json.dumps({"endpoint": self.order["endpoint"], "path": path, "use": use, **more})
        if line not in self.noted:
            self.noted.add(line)
            with open(os.path.join(os.path.dirname(__file__), "${f}"), "a") as file:
                file.write(line + "\\n")

    def open(self, known, path):
        if isinstance(known, list):
            return [self.open(item, path + [0]) for item in known]
        return Open(self, known, path) if known is UNKNOWN or isinstance(known, dict) else known


class Open(dict):
    def __init__(self, watch, known, path):
        self._watch, self._path, self._is_known = watch, path, known is not UNKNOWN
        for key, value in known.items() if self._is_known else ():
            self[key] = watch.open(value, path + [key])

    def _field(self, key, use=None):
        watch, path = self._watch, self._path
        if len(path) > ${x} or len(watch.noted) > ${S} or path.count(key) > 1 or not isinstance(key, str):
            return
        watch.note(path + [key], use)
        if not dict.__contains__(self, key) and not re.search(watch.order["absent"], key):
            self[key] = watch.open(UNKNOWN, path + [key])

    def _as(self, use):
        self._watch.note(self._path, use)
        return [self._watch.open(UNKNOWN, self._path + [0])] if use == "list" else 2 if use == "number" else "${E}"

    def _listed(self):
        if dict.__len__(self) == 0:
            self._field("${D}")
        return self

    def __getitem__(self, key):
        if isinstance(key, slice):
            return self
        if not isinstance(key, str):
            return self._as("list")[0]
        self._field(key, "needed")
        return dict.__getitem__(self, key)

    def get(self, key, default=None):
        self._field(key, USES.get(type(default)))
        return dict.get(self, key, default)

    def __contains__(self, key):
        self._field(key)
        return dict.__contains__(self, key)

    def __getattr__(self, name):
        if name.startswith("_") or not (hasattr(str, name) or hasattr(list, name)):
            raise AttributeError(name)
        return getattr(self._as("text" if hasattr(str, name) else "list"), name)

    def __format__(self, spec):
        return format(self._as("number" if re.search("[,df%]", spec) else "value"), spec)

    __iter__ = lambda self: dict.__iter__(self) if self._is_known else iter(self._as("list"))
    __len__ = lambda self: max(1, dict.__len__(self))
    __hash__ = object.__hash__
    __str__ = lambda self: self._as("value")
    __add__ = lambda self, other: self._as("list" if isinstance(other, list) else "text" if isinstance(other, str) else "number") + other
    __radd__ = __add__
    copy = lambda self: self


for name in "keys values items".split():
    setattr(Open, name, lambda self, name=name: getattr(dict, name)(self._listed()))
for name in "int float index round mul rmul truediv rtruediv floordiv sub rsub lt le gt ge".split():
    method = "__%s__" % name
    setattr(Open, method, lambda self, *args, method=method: getattr(self._as("number"), method)(*args))


@functools.lru_cache
def watch_models(base):
    """Pydantic reads a dict in native code, unseen, so its model says what it would have read."""

    def tell(model, data):
        # Spread into a call, an unknown object arrives as its one key.
        spread = dict.get(data, "${D}") if isinstance(data, dict) else None
        found = data if isinstance(data, Open) else spread
        if isinstance(found, Open):
            found._watch.note(found._path[:-1] if found is spread else found._path, schema=model.model_json_schema())

    construct, validate = base.__init__, base.model_validate.__func__
    base.__init__ = functools.wraps(construct)(lambda self, /, **data: tell(type(self), data) or construct(self, **data))
    base.model_validate = classmethod(lambda cls, data, **more: tell(cls, data) or validate(cls, data, **more))


def loads(*args, parse=json.loads, **more):
    value = parse(*args, **more)
    if not isinstance(value, dict) or "${M}" not in value:
        return value
    base = getattr(sys.modules.get("pydantic.main"), "BaseModel", None)
    if hasattr(base, "model_validate"):
        watch_models(base)
    watch = Watch(value["${M}"])
    watch.note([])
    return watch.open(watch.order.get("reply", UNKNOWN), [])


json.loads = loads
`}),99029:((H,K,h)=>{h.d(K,{Av:()=>x,iM:()=>S,wX:()=>N});var M=h(33243);const D=/(?<![\w])(?:'([^'\n]{1,60})'|"([^"\n]{1,60})"|`([^`\n]{1,60})`)(?!\w)/g,U=/(?:e\.g\.|such as|for example|example|one of|options?|values?|either|default(?:s to| is)?|(?:can|must|should) be)[,:]? +([^\n;()]{1,120}?)(?:\.(?:\s|$)|[\n;()]|$)|[(:] ?((?:[\w.-]+(?:, or |, | or | ?\| ?))+[\w.-]+)(?:\)|\.?$)/gi,
f=3;function x(O){const $=O.slice(0,2e3),v=[...$.matchAll(D)].map(A=>A.slice(1).join(""));return v.length>0?v:[...$.matchAll(U)].flatMap(([,A,L])=>(A??L??"").split(/,? or |, ?| ?\| ?/)).map(A=>A.trim()).
filter(A=>/^\S+$/.test(A)&&!/^(?:etc|e\.g|i\.e)\b/.test(A))}function S(O){const $=O.slice(0,6e3),v=[];let[P,A]=[0,0];for(const{0:L,index:W}of $.matchAll(/[[\]{}]/g))if("[{".includes(L))P=A++===0?W:P;else if(A>
0&&--A===0){const F=$.slice(P,W+1),I=E(F);I&&/["':\d]/.test(F)&&v.push(I)}return v.slice(0,f)}function E(O){try{return JSON.parse(JSON.stringify((0,M.Hh)(O.replace(/\s+/g," "))))}catch{return}}function N(O){
const $=O.slice(0,4e3).matchAll(/(?<!\w)['"`]([a-z]\w+)['"`]|^\s*[*-] ([a-z]\w+)(?= ?[:(]|$)/gm);return[...new Set([...$].map(([,v,P])=>v??P??""))]}}),50580:((H,K,h)=>{h.d(K,{IK:()=>I,Wm:()=>L,p9:()=>W,
vs:()=>j});var M=h(45107),D=h(54090),U=h(59553),f=h(34384),x=h(32202),S=h(342);const E=60,N=3,O=40,$=120,v=/\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|(?<=(?:\bid\b|_id\b|#)["'`*]{0,2}[:=]?[ "'`*]{0,4})(?=[\w-]*\d|[\w-]{16})[\w-]+|\b(?:[a-z]+[_-])?(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{8,}\b/gi,
P=/^[ *-]*(\w[\w./-]*)$/gm,A=/^[\s*-]*([a-z][\w ]{0,20}?)\**: +\**([^\n]{1,60})$/gim,L=T=>[...new Set(T.match(/(?<=[\s(*'"`,]\.)[a-z][a-z\d]{1,6}\b/g))],W=T=>/(?:^|_)(?:id|uuid|guid|uid|sha|hash|handle|cursor|token|slug|number)$/.
test(T),F=({structured:T,output:g})=>{const d=(0,U.qF)(T??g);return typeof d!="object"||(0,U.OW)(d)&&Object.values(d).join()===g?void 0:d};function I(T,{place:g}){if(T)return typeof g=="number"?T.output.
match(v)?.[g]:(0,f.xm)(F(T),g)}class j{known=[];#e=[];#t;#n;#s=new Map;#r=new Map;paths=[];wantsAbsolute;created=[];#o=new Map;unhinted=new Set;#i=new Map;literals;subjectNames=[];constructor(g,d,c,l=new x.
EH){this.literals=l,this.#t=g,this.#n=d.filter(({expect:p})=>!p.error),this.wantsAbsolute=c}hinted(g,d){return this.unhinted.has(g)?[]:[`${g.name}.${d}`,d].flatMap(c=>Object.hasOwn(this.#t,c)?this.#t[c]??
[]:[])}inputsOf({kind:g,name:d}){return this.#n.filter(c=>c.kind===g&&c.target===d&&k(c.input)).map(({input:c})=>c)}written(g,d){return this.#n.toSorted((l,p)=>+(p.target===g.name)-+(l.target===g.name)).
flatMap(({input:l})=>Object.hasOwn(l,d)&&k(l[d])?[l[d]??null]:[])}extensionsFor(g){const d=[...this.#o.values()].flat();return[...this.#o.get(g)??[],...d.filter((c,l)=>d.indexOf(c)<l)]}learnFromRefusal(g,d,c){
this.wantsAbsolute||=/be (?:an )?absolute|not (?:an )?absolute|absolute path (?:is )?required/i.test(d);const l=L(d).filter(p=>!JSON.stringify(c).includes(`.${p}"`));l.length>0&&this.#o.set(g,l)}learn(g,d,c,l,p=!1){
const _=(n,o,r,i)=>{const a=o.filter(s=>typeof s=="string").map(S.TN),y=a.pop()??"name";if(typeof n!="number"&&(typeof n!="string"||!n.trim()||n.length>$)||/<[a-z]+>|\*\*\*|\{\{(?!tmp\}\})/.test(String(
n)))return;const m=`${r} ${g.name} ${y}`,b=this.#s.get(m)??new Set,R=p||b.has(n)||b.size>=O||r&&t>N;if(R&&g.role==="read")return;R||this.#s.set(m,b.add(n));const w=i!==void 0&&!JSON.stringify(c).includes(
JSON.stringify(n))&&(W(y)||/\d{4}|[a-z]\d+[a-z]/i.test(String(n))),C={value:n,key:y,nouns:[...g.nouns,...a],isWritten:r,call:d,source:w?{value:n,call:d,place:i}:void 0};(R?this.#e:this.known).push(C),
(0,D.ph)(this.#i,d,()=>[]).push(C)},t=(this.#r.get(g)??0)+ +!p;if(this.#r.set(g,t),g.role==="create"||g.role==="update")for(const[n,o]of(0,f.Nh)(c))_(o,n,!0);for(const[n,o]of Object.entries(g.role==="\
create"&&!p?l.files:{}))o.startsWith("created")&&/^\{\{tmp\}\}\/.*[^/]$/.test(n)&&this.created.push(n.slice(8).replace(M.q5,""));if(g.role==="delete")return;const e=F(l);if(e!==void 0){for(const[n,o]of(0,f.
Nh)(e).slice(0,E*3))_(o,n,!1,n.map(String));return}for(const[n,o]of(l.output.match(v)??[]).slice(0,E).entries())_(o,["id"],!1,n);for(const[,n=""]of[...l.output.matchAll(P)].slice(0,E))_(n,[g.nouns.at(
-1)??"name"],!1);for(const[,n="",o=""]of[...l.output.matchAll(A)].slice(0,E))W((0,S.TN)(n))||_(o.trim(),[n],!1)}learnFromReply({url:g,body:d},c){const l=[(0,S.TN)(g.replace(/\?.*/s,"").replace(/.*\//s,
""))],p=(0,f.Nh)((0,U.qF)(d)).filter(([e])=>e.length>1&&/^(?:name|id)$/.test(String(e.at(-1)))),[_]=p.at(-1)?.[0]??[],t=p.filter(([[e]])=>e===_||typeof e=="number");for(const[e,n]of t.sort(([o],[r])=>+(o.
at(-1)==="id")-+(r.at(-1)==="id")))(typeof n=="string"||typeof n=="number")&&this.known.push({value:n,key:String(e.at(-1)),nouns:l,isWritten:!1,call:c})}from(g){return this.#i.get(g)??[]}sourcesOf(g){
const d=(0,f.Nh)(g).flatMap(([c,l])=>{const p=(0,S.TN)(String(c.findLast(e=>typeof e=="string")));if(typeof l=="object"||String(l).length<6&&!W(p))return[];const _=e=>e.source!==void 0&&String(e.value)===
String(l);return[this.known.find(_),this.#e.find(_)].sort((e,n)=>(e?.call??0)-(n?.call??0))[0]?.source??[]});return[...new Set(d)]}}const k=T=>!/\{\{\s*(?:steps|port|upstream)\b/.test(JSON.stringify(T))}),
32202:((H,K,h)=>{h.d(K,{CR:()=>t,C_:()=>_,EH:()=>c,mC:()=>p});var M=h(54090),D=h(342);const U=String.raw`(?<![\w$])(?:get\(["'](\w+)["'][^()\n]{0,30}\)|([A-Za-z_$][\w$]*)(?:["']\])?)(?:\??\.(?:to\w+Case|lower|upper|trim|strip)\(\))*`,
f=String.raw`(?:"[^"\n]{1,40}"|'[^'\n]{1,40}')`,x=String.raw`(-?\d[\d_]*(?:\.\d+)?|[A-Z][A-Z\d_]{2,})\b`,S=String.raw`[[({][^()[\]{}]{1,3000}[\])}]`,E=String.raw`(?:\w+\.)?(\w{3,40})`,N=String.raw`/((?:\\.|\[[^\]\n]{0,60}\]|[^/\\[\n]){3,200})/`,
O=String.raw`\s*(?:[<>]=?|[!=]==?)\s*(?:\w+\.)?${x}`,$=12,v=/err|fail|denied|zero|not|invalid|undefined|^(?:object|string|number|function|boolean)$/i,P=(e="")=>(e.match(new RegExp(f,"g"))??[]).map(n=>n.
slice(1,-1)),A=(e="")=>[Number(e.replaceAll("_","")||"none")].filter(Number.isFinite),L=e=>e.startsWith("{")&&e.includes(":")?[...e.matchAll(/[{,]\s*["']?([\w./ -]+)["']?\s*:/g)].map(([,n=""])=>n):P(e),
W=({texts:e},[n])=>{e.push(...P(n))},F=({numbers:e},[n],o)=>{e.push(...A(o(n)))},I=({lengths:e},[n],o)=>{e.push(...A(o(n)))},j=({texts:e,numbers:n},[o,r],i)=>{const a=o??i(r),y=/^[[({][\d\s,]+.$/.test(
a)?a.match(/\d+/g)??[]:L(a);for(const m of y)/^\d+$/.test(m)?n.push(Number(m)):e.push(m)},k=({patterns:e},[n=""])=>{e.push(n.replaceAll("(?P<","(?<"))},T=e=>{e.isOptional=!0},g=[["",String.raw`\s*([!=])==?\s*(${f})`,
(e,[n,o])=>{const[r=""]=P(o);e.texts.push(r),n==="!"&&!v.test(r)&&(e.demanded??=r)}],["",String.raw`\??\.(?:starts[wW]ith|ends[wW]ith|includes)\(\(?(${f})`,W],[String.raw`(${f}) (?:not )?in [\w.]*?`,String.
raw`(?![\w.[(])`,W],["",` (?:not )?in (?:(${S})|${E})`,j],[String.raw`(?:(${S})|${E})(?:\.(?:includes|has|get)\(|\[)[\w.?[\]]*?["']?`,String.raw`[,)\]]`,j],[String.raw`(?:switch \(|match )[\w.?]*?`,String.
raw`(?:\) ?\{|:)(?=([^]{0,3000}))`,({texts:e,numbers:n},[o=""])=>{for(const[,r=""]of o.matchAll(/\bcase ([^:\n]+):/g))e.push(...P(r)),n.push(...A(r))}],["",String.raw`\??\.match\(${N}`,k],[String.raw`${N}\w*\.(?:test|exec)\([\w.]*?`,
String.raw`\)`,k],[String.raw`re\.(?:match|search|fullmatch)\(\s*r["']([^\n]{3,200}?)["'],\s*[\w.]*?`,"[,)]",k],["",O,F],["",String.raw`\??\.length${O}`,I],[String.raw`len\([\w.[]*?["']?`,String.raw`\)${O}`,
I],["",String.raw`(?:\??\.(?:slice|substring)\(0, ?|\[0?:)${x}`,I],["",String.raw`\??: (?:z\.|Optional\[)?(string|str|number|int|float|boolean|bool|array|[lL]ist|enum|Literal)\b(\(?${S})?`,(e,[n="",o])=>{
e.type??=n.toLowerCase(),/enum|Literal/.test(n)&&e.texts.push(...P(o))}],["",String.raw`(?:\?\.|\s+(?:\?|&&)\s|\??\.length (?:===? 0|< 1)|: .{0,80}\.(?:nullable|optional)\(| is (?:not )?None| else )`,
T],[String.raw`if \(?(?:!|not )?[\w.]*?`,String.raw`(?:[):]| \|\| | or )`,T],[String.raw`(?:\|\||\?\?| or|\.get\(${f},)\s+[\w.?[\]]*?["']?`,String.raw`(?![\w.[(?])`,e=>Object.assign(e,{isFallback:!0})]],
d={texts:[],numbers:[],lengths:[],patterns:[]};class c{#e;#t;constructor(n=()=>[]){this.#e=n}of(n){return this.#t??=l(this.#e()),this.#t.get((0,D.TN)(n))??d}}function l(e){const n=e.join(`
`).replace(/^.{1000,}$/gm,""),o=n.matchAll(new RegExp(String.raw`\b(\w+)(?:: [^=\n]{1,60})? = (?:new Set\()?(${S}|\d[\d_]*)`,"g")),r=new Map([...o].map(([,m,b=""])=>[m,b])),i=(m="")=>r.get(m)??m,a=new Map;
for(const[m,b,R]of g){const w=(new RegExp(`${m}|`).exec("")?.length??1)-1;for(const[,...C]of n.matchAll(new RegExp(m+U+b,"g"))){const s=C.splice(w,2).join("").replace(/(?<=^[a-z]{3,})[2-9]$/,"");R((0,M.
ph)(a,(0,D.TN)(s),()=>structuredClone(d)),C,i)}}const y=m=>[...new Set(m)].slice(0,$);for(const m of a.values())m.texts=y(m.texts.filter(b=>!/^(?:undefined|object|string|number|function|__\w+)$/.test(
b))),m.patterns=y(m.patterns),m.numbers=y(m.numbers),m.lengths=y(m.lengths.filter(b=>b>1));return a}const p=e=>[...new Set([0,1,-1].flatMap(n=>e.map(o=>o+n)))];function _({texts:e,demanded:n,numbers:o}){
const r=i=>2*+(i===n)+Number(/complet|succe|done|finish|^(?:ok|0|200)$/i.test(String(i)));return[...e.filter(i=>!v.test(i)),...o].sort((i,a)=>r(a)-r(i))}function t(e,{texts:n,demanded:o}){return/(?:^|_)(?:status|state|type|kind|result|code|object|encoding|role)$/.
test(e)?o??n.find(i=>!v.test(i)):void 0}}),18240:((H,K,h)=>{h.d(K,{F:()=>N,s:()=>O});var M=h(76760),D=h(34384),U=h(50580),f=h(342);const x=12,S=24,E=/dest|dst|target/i;function N($){const v=A=>(0,D.Nh)(
$).flatMap(([L,W])=>typeof W=="string"&&A.test(String(L.at(-1)))?W:[]),P=v(E);return v(/source|src/i).some(A=>A&&P.some(L=>L.startsWith(`${A}/`)))}function O({subject:$,name:v},P,A){const{paths:L,created:W,
wantsAbsolute:F}=A,I=(0,f.TN)(v),j=L.filter(s=>s.endsWith("/")).map(s=>s.slice(0,-1)),k=`${P} ${$.description}`,T=/\b(markdown|image|csv|json)\b/i.exec(k)?.[1]?.toLowerCase().replace("markdown","md").
replace("image","png"),g=A.extensionsFor($),d=g.length>0?g:[...(0,U.Wm)(k),...T?[T]:[]],c=s=>Number(d.some(u=>s.endsWith(`.${u}`))),l=L.filter(s=>!s.endsWith("/")).sort((s,u)=>c(u)-c(s)),p=s=>d.length>
0?c(s)>0:!l.some(u=>(0,M.extname)(u)===(0,M.extname)(s)),_=l.some(c)?[]:W.filter(p),t=_.length>0?_:l,e=_.length===0&&(/dir|folder|cwd|root|repo|project|workspace/.test(I)||!/file/.test(I)&&/director|folder|tree|dir\b|list|search|find|glob/i.
test($.name)),n=/dest|dst|target|new|out/.test(I)||$.role==="create"&&_.length===0,o=j[0]?`${j[0]}/`:"",r=E.test(I)?"":o,i=Array.from({length:x},(s,u)=>`${r}${u===1?"new/":""}${(0,f.Vm)(u).toLowerCase()}\
-${(0,f.v0)($.name,90)}${e?"":`.${d[0]??"txt"}`}`),[a,y]=e?[j,t]:[t,j],m=n?[...i.slice(0,1),...a.slice(-1),...i.slice(1),...a]:[...a.slice(0,3),..._.length>0?i.slice(0,1):[],...y.slice(0,1),...a.slice(
3,S),...i],b=m.map(s=>`{{tmp}}/${s}`);b.splice(e&&$.role==="read"?2:b.length,0,"{{tmp}}");const R=m.slice(0,3).flatMap(s=>[s,s.slice(o.length)||s]),[w,C]=F||/absolute/i.test(P)?[b,R]:[R,b];return[...w.
slice(0,2),...C.slice(0,2),...w.slice(2),...C.slice(2)]}}),41208:((H,K,h)=>{h.d(K,{Ez:()=>T,Ll:()=>I,SH:()=>W,SY:()=>_,g4:()=>d,l:()=>L,nQ:()=>k,uf:()=>j,y6:()=>A});var M=h(2401),D=h(59553),U=h(11816),
f=h(99029),x=h(50580),S=h(18240),E=h(342);const N=24,O=6,$=2,v=2e3,P=(t,e=N)=>Array.from({length:e},(n,o)=>t(o)),A=t=>/content|text|body|message|description|summary/.test(t),L=t=>/(?:^|_)(?:query|q|search|term|keyword|filter|pattern|contain)(?:_|$)/.
test(t),W=(t,e)=>/^(?:sql|query|statement|sql_query)$/.test(t)&&/\bsql|sqlite|\bSELECT\b/i.test(`${t} ${e}`),F=t=>/(?:^|_)(?:type|kind|mode|format|status|state|sort|by|order|direction|action|operation|unit|level|priority|style|func|function|method|period)$/.
test(t),I=t=>/^(?:duration|delay|sleep|wait|pause|second)(?:_(?:ms|second|sec|time|for))?$/.test(t),j=(t,e)=>/(?:^|_)(?:path|file|filename|filepath|file_name|dir|directory|folder|cwd|root)$/.test(t)||
/^(?:source|destination|src|dest|dst)$/.test(t)&&/file|director|path/i.test(e);function k({subject:t,name:e,path:n},o,r=!1){const i=(0,E.TN)(e),[a="",...y]=i.split("_").reverse(),m=[...y,a,...y.length>
0?[]:[...t.nouns,...n.map(s=>(0,E.TN)(String(s)))]],b=t.role==="create"&&!(0,x.p9)(i)&&y.every(s=>t.nouns.includes(s)),R=s=>{const u=s.nouns.some(B=>m.includes(B));return b?0:s.key===i?3+Number(u)+ +(y.
length>0):(0,x.p9)(i)?(0,x.p9)(s.key)&&!s.isWritten?1+2*Number(u):0:s.key===`${a}_name`&&y.length>0?2:s.key===a&&y.length>0?1+2*Number(u):/^(?:old|source|from)_name$/.test(i)?Number(s.isWritten&&s.key.
endsWith("name")):y.includes(s.key)||s.key===`${i}_name`||s.nouns.includes(i)&&/^(?:name|id)$/.test(s.key)?2:0},w=(t.role==="delete"&&(0,x.p9)(i)&&!r?o.toReversed():o).map(s=>({each:s,fit:R(s)})).sort(
(s,u)=>u.fit-s.fit),C=r?Math.max((0,x.p9)(i)?1:2,w[0]?.fit??0):1;return w.filter(({fit:s})=>s>=C).map(({each:s})=>s)}function T({name:t},e){const n=e.literals.of(t).texts.filter(o=>!e.subjectNames.includes(
o));return[...g(t,e),...n].slice(0,O)}function g(t,{literals:e}){const n=(0,E.TN)(t),o=e.of(t).patterns.filter(i=>/^\^|[a-z]{3}/.test(i)).slice(0,$).flatMap(i=>p([],{pattern:i},n).slice(-1)),r=i=>/^\w+:/.
test(i)?i:`https://${i.replace(/^\//,`${E.dQ}/`)}`;return/ur[il]$|link$/.test(n)?o.map(r).flatMap(i=>[i,`${i}?q=1`]):o}function d(t,e,n){const o=(0,E.TN)(t.name),r=String(e.description??""),i=`${r} ${t.
subject.name} ${t.subject.description}`;if(W(o,i))return l(r,i);const a=X=>/json/i.test(r)||Array.isArray(X)&&(0,D.OW)(X[0]),y=(0,f.iM)(r).filter(a).map(X=>JSON.stringify(X));if(y.length>0)return p([...y,
(0,E.bT)("json",0)],e,o);const m=[...(0,D.Of)(e.examples),...(0,f.Av)(r)].filter(X=>typeof X=="string"),b=typeof e.default=="string"&&e.default?[e.default]:[],R=A(o)&&t.subject.role!=="delete",w=/\b(?:sha|hash|id)\b/i.
test(r)?n.known.filter(X=>(0,x.p9)(X.key)).slice(0,2):[],C=(R?[]:[...k(t,n.known),...w]).map(({value:X})=>String(X)),s=c(o,e,r),u=/(?:\d{4}-\d\d-\d\d|YYYY-MM-DD) (?:\d\d|HH):/i.test(r),B=P(X=>u?(0,E.bT)(
`${o}_datetime`,X).replace("T"," ").replace("Z",""):(0,E.bT)(s??o,X)),Q=[...new Map(n.known.filter(({isWritten:X,value:G})=>X&&typeof G=="string").reverse().map(X=>[X.key,String(X.value)])).values()].
reverse();if(/time_?zone|(?:^|_)tz$/.test(o))return B;let z;if(j(o,i)&&!s)z=[...(0,S.s)(t,r,n),...m];else if(L(o)&&!s){const X=n.known.filter(G=>/name|title/.test(G.key)).slice(0,2).map(({value:G})=>String(
G));z=[...m.slice(0,1),B[0]??"",...Q.slice(0,4),...X,"map","edar",...m,...B]}else s?z=[...C.filter(()=>(0,x.p9)(o)),...B.slice(0,2),...C.slice(0,2),...m,...B]:z=[...C.slice(0,2),...m,...F(o)?T(t,n):[],
...C.slice(2,N),...B.slice(0,2),...b,...(0,x.p9)(o)?["1",(0,E.Zy)(o)]:t.subject.role==="create"?[]:Q.slice(0,2),...B];return p(z.toSpliced(1,0,...g(t.name,n).slice(0,1)),e,o)}function c(t,{format:e},n){
const o=typeof e=="string"?(0,E.TN)(e).replace(/^duration/,"iso_duration"):"";if(o&&(0,E.$B)(o,0))return o==="iso_duration"?o:`${t}_${o}`;if(/YYYY-MM-DD(?![T ]HH)/i.test(n))return`${t}_date`;if(/ISO[ -]?8601|RFC ?3339|YYYY-MM-DD|\d{4}-\d\d-\d\d[T ]\d\d:/i.
test(n))return`${t}_datetime`;if(/\bUUID\b/i.test(n)&&(0,x.p9)(t))return`${t}_uuid`;if(/\bJSON (?:string|object|array)|\bJSON-encoded/i.test(n))return`${t}_json`;const r=(0,E.$B)(t,0)===void 0?(0,E.OY)(
n):void 0;return r?`${t}_${r}`:/(?:^|_)(?:url|uri|date|time|email)$/.test(t)&&!/resource/i.test(n)?t:void 0}function l(t,e){const n=r=>2*Number(r.test(t))+Number(r.test(e)),o=E.Xs.toSorted(([r],[i])=>n(
i)-n(r)).map(([,r])=>r);return[...o[0]??[],...o.slice(1).map(([r=""])=>r),...o.flat()]}function p(t,{pattern:e,minLength:n,maxLength:o},r){const i=[...new Set(t)].map(a=>a.padEnd(Math.min(Number(n??0),
v),"s").slice(0,Number(o??v)));if(typeof e!="string")return i;try{return(0,U.F)("A pattern",()=>{const a=new RegExp(e),y=Math.max(6,Math.min(Number(n??0),64));let m=0;const b=(u,B)=>u+(0,E.v0)(`${r} ${m++}`,
B-u+1),[R,w]=[0,1].map(()=>Object.assign(new M(a),{max:y,randInt:b}));w.defaultRange=w.defaultRange.subtract(32,47).subtract(58,64).subtract(91,96).subtract(123,126);const C=()=>[w.gen()].find(u=>a.test(
u))??R.gen();return[...[...i,...i.map(u=>u.toLowerCase()),(0,E.bT)("date",0),(0,E.bT)("datetime",0)].filter(u=>a.test(u)),...P(C,3)]})}catch{return i}}function _(t,e,n){const o=(0,E.TN)(t.name),r=String(
e.description??""),i=(0,E.MG)(t.subject.name);if(e.pattern||e.format==="uuid")return e.pattern?[]:[(0,E.Zy)(i)];const[a=""]=[...n.hinted(t.subject,t.name).map(String),...d(t,e,n)];if(/ur[il]$/.test(o)||
e.format==="uri")return[`https://${E.dQ}/a%20b.txt?q=1&r=2#part`,a.slice(0,-2),`${a}?q=1#part`];if(/_date(?:_?time)?$/.test(`_${c(o,e,r)}`))return[(0,E.bT)(c(o,e,r)??"",0).replace(/^\d{4}/,"2131")];if(e.
format)return[];const y=[...n.literals.of(t.name).lengths,...e.maxLength?[Number(e.maxLength)-1]:[]],m=!A(o)&&/^[A-Za-z]\w+$/.test(a),b=a.startsWith("{{tmp}}")?"{{tmp}}/":"";return(j(o,`${r} ${t.subject.
description}`)?[`${b}${i}/no such.txt`,`{{tmp}}-${i}`,`${b}${i}/../${i}.txt`]:[...E.OA.test(o)?E.FW:[],...A(o)?[E.G$,E.VF]:[E.UD,i],"",...L(o)?[`${(0,E.Vm)(0)} ${i}`,`line ${(0,E.Vm)(0).toUpperCase()}`]:
[],...m?[/[A-Z]/.test(a)?a.toLowerCase():a.toUpperCase(),a.slice(0,-1)]:[],...y.slice(0,2).flatMap(w=>[w+1,w].map(E.xX)),...t.isRequired&&(A(o)||L(o))?["  "]:[]]).filter(({length:w})=>w>=Number(e.minLength??
0)&&w<=Number(e.maxLength??w))}}),342:((H,K,h)=>{h.d(K,{$B:()=>R,Bt:()=>W,FW:()=>y,G$:()=>N,MG:()=>T,OA:()=>i,OY:()=>b,TN:()=>d,UD:()=>E,VF:()=>O,Vm:()=>g,Xs:()=>C,Yc:()=>L,Zy:()=>l,bT:()=>w,cL:()=>c,
dQ:()=>S,rI:()=>$,v0:()=>k,xX:()=>P});var M=h(54090),D=h(28139),U=h(50110);const f="Maple Cedar Birch Aspen Willow Hazel Rowan Alder Poplar Laurel Spruce Linden Olive Walnut Cherry Juniper".split(" "),
x="amber coral indigo violet silver ochre teal crimson".split(" "),S="pages.example.com",E=" O'Neil-7 & S\xF8n/2, <b>50%</b>: a_b.C #1? ",N=`${E}
  second "line", $& and \`\`\`
`,O=f.concat(f,f,f).map((s,u)=>`${s} grows in row ${u}.`).join(" "),$=[`

# Maple

- **Bold**, \`code\` and a [link](https://pages.example.com/birch)`,`

== Cedar ==
${O.slice(23,400)}

=== Birch ===
It sheds.`,`

<h2>Aspen</h2><p>Trees &amp; shrubs<br>grow.</p>`].join(""),v=6e4;function P(s){return"".padEnd(Math.min(s,v)-1,`${O} `).concat(".")}const A=(s,u)=>Array.from({length:u},(B,Y)=>`${"  ".repeat(Y%3)}${f[Y]}\
 line ${Y+1} of ${s}
`).join(""),L={"garden/plants.txt":`${A("plants",12)}Maple again, with S\xF8n
`,"garden/Care.md":`---
tags: [amber]
---
# Maple

${A("care",6)}
## Cedar

- [ ] water #amber [[plants]]
`,"garden/beds/north.txt":A("north",16).repeat(4).trimEnd(),"garden/beds/old/soil.json":`{ "name": "Maple", "depth": 3, "tags": ["Cedar", "Birch"] }
`,"garden/yield.csv":`name,count
Maple,3
Cedar,12
Birch,7
Maple,3
Aspen,
`,"garden/leaf.png":`Not a picture, but named as one
`,"shed/tools.txt":A("tools",4).replaceAll(`
`,`\r
`),"shed/.hidden":`Maple
`,"visits.txt":`Maple, in spring
`,"shed/empty.txt":""},W=[["name","count","kind"],["Maple",3,"amber"],["Cedar",12,"coral"],["Birch",7,"amber"]],F=new Map,I=new Map,j=new Map;function k(s,u){return(0,M.ph)(F,s,()=>Number.parseInt((0,D.
s)(s).slice(0,8),16))%u}const T=s=>`Nowhere${k(s,900)}`;function g(s){return`${f[s%f.length]}${s<f.length?"":Math.floor(s/f.length)+1}`}function d(s){return(0,M.ph)(I,s,()=>(0,U.Z9)(s).map(c).join("_"))}
function c(s){return s.replace(/(?<=..)ies$/,"y").replace(/(?<=ch|sh|x|ss)es$|(?<=.[^sui])s$/,"")}const l=s=>(0,D.s)(s).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/,"$1-$2-4$3-8$4-$5"),p=s=>String(s).
padStart(2,"0"),_=s=>/end|until|before|to$|due|max|updated|modified|closed|target/.test(s),t=(s,u)=>`${_(s)?2021:2020}-${p(1+(k(s,12)+u*5)%12)}-${p(13+u%15)}`,e=(s,u)=>`${p(((_(s)?15:9)+u*7)%24)}:${u%
2?"00":"30"}`,n=(s,u)=>`${t(s,u)}T${e(s,u)}:00Z`,o=(s,u)=>g(k(s,8)+u).toLowerCase(),r=(...s)=>(u,B)=>s[B%s.length]??"",i=/^(?:old|find|search)_(?:text|str|string|content)$/,a=(s,u)=>`${g(u+1)} line ${u+
2}`,y=[`Spruce line 11 of plants
Linden line 12 of plants`,"of plants"],m=[[/time_?zone|(?:^|_)tz$/,r("Asia/Tokyo","Asia/Kolkata","UTC","Asia/Kathmandu","Pacific/Honolulu")],[/date_?time|timestamp|_at$|(?:^|_)(?:since|until|created|updated|modified|published|deadline)$|^time_m..$|(?:creat|updat|modifi|edit)\w+_time$/,
n],[/(?:^|_)(?:date|day|due|birthday)(?:_|$)|_on$/,t],[/(?:^|_)time$/,e],[/^iso_duration$/,r("PT30M","P2D")],[/e_?mail|^b?cc$|recipient/,(s,u)=>`${o(s,u)}@example.com`],[/(?:^|_)(?:ur[il]|link|href|website|endpoint|webhook)$/,
(s,u)=>`https://${S}/${o(s,u)}`],[/host_?name|(?:^|_)(?:host|domain|site)$/,(s,u)=>`${o(s,u)}.example.com`],[/[ug]uid$/,(s,u)=>l(s+u)],[/ipv6/,r("2001:db8::7")],[/(?:^|_)(?:cidr|ipv4_network|ip_network|ip_range)$/,
r("192.0.2.0/24","192.0.2.0/29","198.51.100.64/26")],[/(?:^|_)(?:netmask|subnet_mask)$/,r("255.255.255.0","255.255.255.252")],[/(?:^|_)ip(?:v4)?(?:_address)?$/,(s,u)=>`192.0.2.${7+u}`],[/(?:^|_)(?:sha|hash|oid)$/,
(s,u)=>(0,D.s)(s+u).slice(0,40)],[/(?:^|_)(?:id|number|ts|cursor)$|page_token/,(s,u)=>String(100+k(s,800)+u)],[/phone|mobile/,(s,u)=>`+1202555010${u%10}`],[/colou?r$/,r("#336699","#ff8800","red")],[/^(?:lang|language|locale)(?:_code)?$/,
r("en","de","fr")],[/country/,r("US","DE","JP")],[/currency/,r("USD","EUR","JPY")],[/^(?:encoding|charset)$/,r("utf-8","latin1","ascii")],[/version$/,r("1.2.3","2.0.0","0.9.1")],[/mime|content_type|media_type/,
r("text/plain","application/json")],[/base64|^byte$/,(s,u)=>Buffer.from(`${g(u)} ${s}`).toString("base64")],[/(?:^|_)(?:revision|rev|ref|commit)$/,r("HEAD","HEAD~1","main")],[/cron/,r("30 9 * * 1")],[
/(?:^|_)cell$/,(s,u)=>`${"ABCD"[(u+2*Number(_(s)))%4]}${1+u+2*Number(_(s))}`],[/^(?:(?:data|cell)_)?range$/,r("A1:C4","A2:B3","B1:B4")],[/^(?:\w+_)?column(?:_name)?$/,r("size","count","name")],[/^formula$/,
r("=SUM(B2:B4)","2 + 3 * 4","=A1")],[/^(?:expression|expr|equation)$/,r("2 + 3 * 4","(7 - 2) / 4","2 ^ 5")],[/^(?:exclude|ignore)|glob(?:_|$)/,r("plants.*","beds","*.md","**/old/**","*.txt")],[/pattern|regex/,
r("*.txt","**/*.txt","Maple","plants","care","^Ced.r","*")],[/(?:^|_)json$/,(s,u)=>JSON.stringify({name:g(u),count:3+u})],[/html$/,(s,u)=>`<h1>${g(u)}</h1><p>Grows <b>well</b></p>`],[i,a],[/(?:^|_)(?:name|title|key|label|table|from|source|query|q|search|term|keyword|subject|topic)$/,
(s,u)=>g(u)],[/(?:^|_)(?:to|target)$/,(s,u)=>g(u+1)],[/(?:^|_)(?:type|kind|tag|category|group|role)$/,(s,u)=>x[u%x.length]??""],[/(?:^|_)(?:content|text|body|message|description|comment|note|summary|observation|thought|prompt|snippet)$/,
(s,u)=>`The ${s.replaceAll("_"," ")} of ${o(s,u+8)}, by S\xF8n`]];function b(s){return/\b(?:CIDR|IP(?:v4)? (?:address|network)|(?<=valid )(?:UUID|e-?mail|URL|date(?:time)?|JSON|base64))\b/i.exec(s)?.[0].
toLowerCase().replace(/[ -]/,"_")}function R(s,u){return(0,M.ph)(j,s,()=>m.find(([B])=>B.test(s))?.[1])?.(s,u)}function w(s,u){return R(s,u)??g(2+k(s,f.length-2)+u)}const C=[[/\bcreate\b/i,[...f.slice(
0,3).map(s=>`CREATE TABLE ${s} (id INTEGER PRIMARY KEY, name TEXT NOT NULL, size INTEGER)`),"CREATE TABLE Willow (id INTEGER PRIMARY KEY, maple_id INTEGER DEFAULT 1 REFERENCES Maple (id))","CREATE VIE\
W Aspen AS SELECT name FROM Maple"]],[/\b(?:insert|update|write|execute)\b/i,["INSERT INTO Maple (id, name, size) VALUES (1, 'Cedar', 3), (2, 'Birch', 12), (3, 'Cedar', 7), (4, 'Aspen', NULL)","UPDATE\
 Maple SET size = size + 1 WHERE name = 'Cedar'","DELETE FROM Maple WHERE id = 2"]],[/\b(?:select|read|execute)\b/i,["SELECT * FROM Maple"," select name from Maple where size > 5","SELECT NULL AS none\
, 'S\xF8n' AS name, 2.5 AS size, 0 AS zero, '' AS blank;","WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200) SELECT i FROM n","SELECT * FROM Nowhere"]]]})};

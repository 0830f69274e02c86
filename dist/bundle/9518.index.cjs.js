"use strict";exports.id=9518,exports.ids=[9518],exports.modules={64997:((Y,F,_)=>{_.d(F,{P1:()=>M,XP:()=>p,_L:()=>L,be:()=>$});var O=_(59553),N=_(12315);const w=8;function p(S,b,T=0){if(!(0,O.OW)(S)||T>w)return[{}];
const{$ref:j,allOf:U,anyOf:C,oneOf:K,...x}=S,A=[...j===void 0?[]:[(0,N.c)(b,j)],...(0,O.Of)(U)],D=o=>p(o,b,T+1),c=[...A.map(D),(0,O.Of)(C??K).slice(0,12).flatMap(D)].filter(o=>o.length>0).reduce((o,t)=>o.
flatMap(e=>t.map(s=>R(s,e))).slice(0,12),[x]).flatMap(o=>Array.isArray(o.type)?o.type.map(t=>({...o,type:t})):[o]).filter(({type:o,not:t,const:e})=>o!=="null"&&e!==null&&!((0,O.OW)(t)&&Object.keys(t).
length===0));return c.length>0?c:[{const:null}]}function R(S,b){const T={...M(b),...M(S)};return{...S,...b,...Object.keys(T).length>0&&{properties:T},required:[...new Set([...(0,O.Of)(S.required),...(0,O.
Of)(b.required)])]}}function M({properties:S}){return(0,O.D7)(S)}function L(S){return typeof S.type=="string"?S.type:S.properties?"object":S.items?"array":["number","boolean"].find(b=>typeof S.default===
b)??"string"}function $(S){const b=(C,K)=>typeof C=="number"?C:K,[T,j]=[b(S.exclusiveMinimum,-1/0),b(S.exclusiveMaximum,1/0)],U=S.type==="integer"?1:Math.min(1,(Math.min(j,b(S.maximum,1/0))-Math.max(T,
b(S.minimum,-1/0)))/4);return[Math.max(b(S.minimum,-1/0),T+U),Math.min(b(S.maximum,1/0),j-U)]}}),12315:((Y,F,_)=>{_.d(F,{c:()=>w});var O=_(41792),N=_(59553);function w(p,R){if(typeof R!="string"||!/^#(\/|$)/.
test(R))return;let M=p;for(const L of R.split("/").slice(1)){const $=(0,O.unescape)(L).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(M)?M=M[Number($)]:M=(0,N.OW)(M)&&Object.hasOwn(M,$)?M[$]:
void 0}return M}}),83400:((Y,F,_)=>{_.d(F,{EH:()=>U,IY:()=>j,LQ:()=>T,XL:()=>K,XM:()=>S,be:()=>C,dY:()=>$,pb:()=>b});var O=_(19403),N=_(59553),w=_(34384),p=_(342);const R=/^(?:per_page|page_size|limit|count|size|first|max_result|max_record|top)$/,
M=/page|offset|cursor|after|before|start|token|continu|skip|from|since|marker/i,L=200,$="text/event-stream",S=x=>x.replace(/\?.*/s,"").replace(/^\w+:\/\/[^/]*/,"");function b(x){return new URLSearchParams(
`=${x}`).get("")??x}function T({method:x,url:A},D){const f=(0,O.RW)(A),d=D.filter(o=>o.method===x&&S(o.url)===S(f)),u=o=>o.split(/[?&]/).filter((t,e)=>e>0&&!M.test(t.replace(/=.*/s,""))).join(),c=d.filter(
o=>u(o.url)===u(f));return{turn:d.length,isPastTheEnd:c.length>=3||d.length>=12}}function j({url:x,json:A}){const D=[...new URL(x).searchParams,...(0,w.Nh)(A).map(([d,u])=>[d.at(-1),u])],f=Number(D.find(
([d])=>R.test((0,p.TN)(String(d))))?.[1]);return f>0&&f<=L?Math.floor(f):void 0}const U=({headers:x,json:A})=>x.accept===$||(0,N.D7)(A).stream===!0;function C({url:x,headers:{accept:A=""}}){const{host:D,
pathname:f}=new URL(x);return/\.(?:txt|md|csv|diff|patch)$/.test(f)&&!/json/.test(A)?D===p.dQ||!/api/.test(x)?"text":"json":/^text\/html/.test(A)||/\.html?$/.test(f)||D===p.dQ?"html":/^[^,]*(?:xml|rss|atom)/.
test(A)||/\.(?:xml|rss|atom)$/.test(f)?"xml":/^text\/(?!event)|\.(?:diff|patch)$/.test(A)?"text":"json"}function K({json:x}){const A=Object.entries((0,N.D7)(x)),D=([f,d])=>{const u=JSON.stringify({[f]:d});
return typeof d!="object"&&(0,O.RW)(u)===u&&!u.includes("mcp-eval-")};return Object.fromEntries(A.filter(D))}}),41858:((Y,F,_)=>{_.d(F,{SZ:()=>x,hD:()=>A,w6:()=>D});var O=_(59553),N=_(34384),w=_(342),
p=_(42722);const R="\0",M=[[/^(?:array|list|tuple)/,()=>[(0,p.Yz)()]],[/^(?:object|dict|record|map)/,()=>({name:""})],[/^(?:num|int|float|decimal|bigint)/,()=>0],[/^bool/,()=>!1],[/^null/,()=>null],[/^date/,
()=>"2020-03-14T09:30:00Z"],[/^ur[il]/,()=>"https://pages.example.com/maple"],[/^uuid/,()=>"0b9f6c1e-5d2a-4c37-8e41-7a6d3f2b9c50"],[/^email/,()=>"maple@example.com"],[/^str/,()=>""]],L=f=>M.find(([d])=>d.
test(String(f)))?.[1](),$=f=>(f.match(/[^.[\]]+/g)??[]).map(d=>/^\d+$/.test(d)?0:d),S=f=>/['"]([^'"]+)['"]/.exec(f)?.[1];function b(f,d=[]){return f.filter(O.OW).flatMap(u=>{const c=[...d,...(0,O.Of)(
u.path)],[o]=(0,O.Of)(u.unionErrors);if((0,O.OW)(o))return b((0,O.Of)(o.issues),d);if((0,O.Of)(u.errors).length>0)return b((0,O.Of)((0,O.Of)(u.errors)[0]),c);if(u.keys)return(0,O.Of)(u.keys).map(e=>({
path:[...c,String(e)],shape:R}));const t=u.code==="invalid_literal"?u.expected:(0,O.Of)(u.options??u.values)[0]??S(String(u.expected));return[{path:c,shape:t??L(u.expected??u.validation??u.format??u.origin??
u.type)}]})}function T(f,d){const u=/(?:expected|a valid|invalid|must be(?: an?)?) (\w+)/i.exec(d.replace(/invalid input/i,""))?.[1]?.toLowerCase(),c=/(?:expected(?: one of)?|should be) (['"].*)/i.exec(
d)?.[1];return{path:$(f),shape:/^extra/i.test(d)?R:c?S(c):L(u)}}const j="map|forEach|filter|slice|find|some|every|reduce|sort|flatMap|join",U=(f="")=>f.split(/\??\./).slice(1).slice(-1),C=[[/^([\w.-]+)\n {2}(.+?) \[type=/gm,
([,f="",d=""])=>T(f,d)],[/✖ (.+)\n +→ at (\S+)/g,([,f="",d=""])=>T(d,f)],[/(?<![\w.])([\w.]*): ((?:Required|Expected |Invalid (?:input|enum|literal|option))[^,;\n]*)/g,([,f="",d=""])=>T(f,d)],[new RegExp(
String.raw`([\w$.?]+?|\))\??\.(?:${j}) is not a function`,"g"),([,f])=>({path:U(f),shape:[(0,p.Yz)()],anywhere:!0})],[/([\w$.?]+) is not iterable/g,([,f])=>({path:U(f),shape:[(0,p.Yz)()],anywhere:!0})],
[/\.(\w+)\??\.(?:toFixed|toPrecision) is not a function/g,([,f=""])=>({path:[f],shape:0,anywhere:!0})],[/\.(\w+)\??\.(?:trim|split|replace|substring|to\w+Case|startsWith) is not a function/g,([,f=""])=>({
path:[f],shape:"",anywhere:!0})],[/destructure property '\w+' of '[\w$.]+\.(\w+)'/g,([,f=""])=>({path:[f],shape:(0,p.Yz)(),anywhere:!0})],[/(?:^|: |KeyError\()'([\w-]+)'\W*$/g,([,f=""])=>({path:[f],anywhere:!0})],
[/unexpected keyword argument '(\w+)'/g,([,f=""])=>({path:[f],shape:R,anywhere:!0})],[/(?<=missing(?: \d+ required [\w -]+| (?:values?|fields?|keys?)\b[^:\n]{0,40})?:?[^\n]{0,600})['"](\w+)['"]/gi,([,
f=""])=>({path:[f],anywhere:!0})],[/'str' object has no attribute 'get'|string indices must be integers|: 0$/g,()=>({path:[],shape:[(0,p.Yz)()]})],[/unhashable type: 'slice'|slice\(None/g,()=>({path:[
"data"],shape:[""]})],[/'list' object has no attribute|list indices must be integers/g,()=>({path:["data"],shape:(0,p.Yz)()})],[/cannot unmarshal \w+ into Go (?:struct field \w*\.(\S+)|value) of type \*?(\S+)/g,
([,f="",d=""])=>({path:$(f),shape:d.startsWith("[]")?[(0,p.Yz)()]:L(d)??{}})]];function K(f){const d=f.slice(0,5e4),u=(0,O.qF)(d.slice(d.search(/\[\s*\{/),d.lastIndexOf("]")+1)),c=b((0,O.Of)(u).filter(
o=>(0,O.OW)(o)&&"code"in o));return c.length>0?c:C.flatMap(([o,t])=>[...d.matchAll(o)].map(t))}function x(f){return K(f).flatMap(({path:d})=>d.filter(u=>typeof u=="string").slice(-1))}function A(f,d){
const u=c=>c===""?w.VF.slice(0,45):c===0?2:c;return K(d).reduce((c,{path:o,shape:t,anywhere:e})=>{const s=t!==void 0&&t!==R&&typeof t!="object",l=o.length>0&&typeof(0,N.xm)(c,o.slice(0,-1))=="object";
return s&&l&&!e?(0,N.cO)(c,o,u(t)):c},f)}class D{#t=new Map;#e=new WeakMap;mend(d,u,c){const o=this.#e.get(c)??new Set,t=K(u);let e=structuredClone(d);for(const s of t){const l=s.anywhere||o.has(JSON.
stringify(s)),g=s.path.length>0&&l?(0,p.Qv)(e).slice(0,200):[];for(const y of g)this.#n(y,s.path,s.shape);g.length===0&&(e=this.#n(e,s.path,s.shape))}this.#e.set(c,new Set([...o,...t.map(s=>JSON.stringify(
s))]));for(const[s,l]of(0,p.Qv)(e).flatMap(Object.entries))t.some(({path:g})=>g.slice(0,-1).includes(s))&&this.#t.set(s,l);return e}#n(d,[u,...c],o,t=""){if(u===void 0)return this.#s(d,o,t);if(typeof u==
"number")return[this.#n(Array.isArray(d)?d[0]:d,c,o,t)];if(Array.isArray(d))return[this.#n(d[0],[u,...c],o,t)];const e=(0,O.D7)(d);return c.length===0&&o===R?delete e[u]:c.length===0&&(0,p.Ti)(u,o)&&(o===
void 0||o===(e[u]??o))?e[u]=null:u!=="__proto__"&&(e[u]=this.#n(e[u],c,o,u)),e}#s(d,u,c){const o=structuredClone(this.#t.get(c));if(u===void 0)return d??o??(0,p.Qd)(c);if((0,p.Qv)(u).length===0)return u;
const[t=structuredClone((0,p.Qv)(u)[0]??{})]=(0,p.Qv)(d??o),e=c===""&&!Array.isArray(d)?(0,p.yi)(t):t;return Array.isArray(u)?[e]:t}}}),29518:((Y,F,_)=>{_.r(F),_.d(F,{answersOf:()=>M,replaying:()=>R,startupFallback:()=>L});
var O=_(19403),N=_(87497),w=_(83400),p=_(35976);function R($,S){const b=[...$];return(T,j)=>{const U=(0,O.RW)(T.url),C=A=>A.method===T.method&&(0,w.XM)(A.url)===(0,w.XM)(U),K=A=>p.S.test((0,w.XM)(A)),
x=b.find(A=>A.method===T.method&&A.url===U)??b.find(C)??$.findLast(A=>C(A)&&A.status>=400)??b.find(A=>K(A.url)===K(U));return x&&b.includes(x)&&b.splice(b.indexOf(x),1),x??S().find(C)??new p.d(()=>{}).
answerer()(T,j)}}async function M($,S){const b=await Promise.all($.map(T=>(0,N.tO)([T],S).catch(()=>{})));return T=>{const j=b.map(C=>C?.(T)).find(C=>C?.status!==void 0&&C.status<400),U=Object.entries(
j?.headers??{}).map(([C,K])=>[C,String(K)]);return j&&{status:j.status??200,headers:Object.fromEntries(U),body:j.body?.toString()??""}}}async function L({written:{upstream:$}},S){const b=new p.d(await M(
$===void 0?[]:[$],S)).answerer();return T=>b(T,[])}}),35976:((Y,F,_)=>{_.d(F,{S:()=>s,d:()=>l});var O=_(19403),N=_(54090),w=_(59553),p=_(34384),R=_(32202),M=_(342),L=_(83400),$=_(42722),S=_(22005);const b=/^(?:next|end_?[cC]ursor$|cursor$|after$|offset$|marker$|continu)/,
T=3e3;function j(r,a){(0,$.$d)(a)<=Math.max(T,(0,$.$d)(r.shape))&&(r.shape=a)}function U({key:r,scouted:a,absent:h},E,n){const i=[$.Wk,...n>0||a===2?[b,$.UZ]:[]].map(({source:v})=>v),I=n>2||a===2?{reply:E}:
a===1&&{reply:[{}]};return{[S.M$]:{endpoint:r,absent:[...i,...h.map(v=>`^${v}$`)].join("|"),...I}}}function C(r,a,h){let{shape:E}=r;const{scouted:n}=r,i=JSON.stringify(r.shape),I=a.filter(({path:P,use:k,
schema:X})=>X!==void 0||!!k&&k!=="needed"||P.length>0&&P.at(-1)!==S.Vu);for(const{path:P}of I)for(const k of P.keys())r.entered.add(P.slice(0,k).join("/"));const v=P=>r.entered.has(P.join("/"));for(const P of I.
toSorted((k,X)=>k.path.length-X.path.length)){const k=String(P.path.findLast(B=>typeof B=="string")??"");if(r.absent.includes(k))continue;const X=B=>x(B??K(k,h),P,k,v(P.path),h);E=(0,$.i3)(E,P.path,X)??
{}}j(r,E),a.length>0&&(r.read??=new Map);for(const{path:P,schema:k}of I){const X=k===void 0?[]:(0,$.Qv)((0,$.Oi)(k,k)).flatMap(Object.keys);for(const B of X)r.read?.set(B,[...P,B]);typeof P.at(-1)=="s\
tring"&&r.read?.set(String(P.at(-1)),P)}return r.scouted=n===0&&a.length>0&&I.length===0?1:2,r.scouted===1||JSON.stringify(r.shape)!==i||n<2&&I.length>0}function K(r,a){const{type:h=""}=a.of(r),E=(0,$.
Qd)(r);return/^(?:array|list)$/.test(h)?[(0,$.Qv)(E)[0]??""]:/^(?:number|int|float)$/.test(h)?0:/^bool/.test(h)?!1:h?"":E}function x(r,{use:a,schema:h,path:E},n,i,I){if(h!==void 0)return(0,$.Oi)(h,h);
const v=typeof r!="object";return a==="list"?[(i||E.length===0?(0,$.Qv)(r)[0]:void 0)??((0,$.Qd)(n)===0?0:"")]:a==="any list"?Array.isArray(r)?r:[(0,$.Qv)(r)[0]??{name:""}]:i?r:a==="object"?(0,w.OW)(r)?
r:{name:""}:a==="number"?typeof r=="number"?r:0:a==="boolean"?!1:a==="text"||a==="value"&&!v?typeof r=="string"?r:"":r==="OK"&&(0,R.CR)((0,M.TN)(n),I.of(n))?"":r}var A=_(41858);const D=(r,a)=>{const h=a===
0?"th":"td";return`<tr>${r.map(E=>`<${h}>${E}</${h}>`).join("")}</tr>`},f=`<h2>Yields</h2><table>${M.Bt.map(D).join("")}</table><h3>Care</h3><ul><li>Water</li><li><a href="/prune">Prune</a></li></ul><\
pre><code>grow()</code></pre><img src="/leaf.png" alt="A leaf">`;function d(r,a){const h=a==="empty"?0:a==="other"?12:3,E=v=>Array.from({length:h},(P,k)=>v((0,M.Vm)(k),`https://${M.dQ}/${(0,M.Vm)(k).toLowerCase()}`,
k)).join(`
`),n=v=>M.VF.slice(v*23,a==="other"?void 0:v*23+300),i={text:()=>E((v,P,k)=>`${v}: ${n(k)}`),html:()=>`<!doctype html>
<html><head><title>Trees</title><script>let hidden;<\/script></head><body><nav>Menu</nav><article><h1>Trees &amp; shrubs</h1>
${E((v,P,k)=>`<div class="result"><h2><a href="${P}">${v}</a></h2><p>${n(k)}</p></div>`)}
${h>0?f:""}</article></body></html>`,xml:()=>`<?xml version="1.0"?>
<feed xmlns="http://www.w3.org/2005/Atom"><title>Trees</title>
${E((v,P,k)=>`<entry><id>${P}</id><title>${v}</title><link href="${P}"/><summary>${n(k)}</summary><author><name>${(0,M.Vm)(k+5)}</name></author><published>2020-03-1${k%10}T09:30:00Z</published><update\
d>2021-04-1${k%10}T15:00:00Z</updated></entry>`)}</feed>`};return{status:200,headers:{"content-type":`${{text:"text/plain",html:"text/html",xml:"application/atom+xml"}[r]}; charset=utf-8`},body:i[r]()}}
var u=_(65430);const c=["x-total","x-total-count","total-results"],o=1e4,t=3,e={"content-type":"application/json"},s=/(?:^|\/)(?:oauth2?|token|access_token|login|authenticate|auth)(?:\/token)?\/?$/i;class l{#t;#e;#n=new Map;#s=new Map;#r={
bare:new Set,sparse:new Set};#o=new A.w6;asked=[];constructor(a,h=new R.EH){this.#t=a,this.#e=h}answerer(a,h={},E={}){const{manner:n="usual",fails:i,after:I=0,pick:v}=E;this.asked=[];const P=(0,p.Nh)(
h).filter(([,z])=>typeof z!="object"),k=new Set(P.flatMap(([,z])=>String(z).toLowerCase().split("/"))),X=P.filter(([,z])=>!String(z).includes("{{")),B=(0,N.$z)(X,([z])=>(0,M.TN)(String(z.findLast(Q=>typeof Q==
"string")))),J=new Map([...B].map(([z,Q])=>[z,Q.map(([,q])=>q)]));let V="";return(z,Q)=>{const{pathname:q}=new URL(z.url),te=s.test(q)&&!a?.nouns.some(H=>/token|login|auth/.test(H)),se=Q.filter(({url:H})=>!s.
test((0,L.XM)(H)));if(i&&!te&&se.length>=I)return W(i);const{turn:Z,isPastTheEnd:ae}=(0,L.LQ)(z,Q),ne=n==="usual"&&!v||te?this.#t(z):void 0;if(ne&&Z<3)return ne;if(te)return m();if(q==="/robots.txt")return g(
n);if(n==="none")return{status:204,headers:{},body:""};const G=this.#i(z,k,a);if(ne||this.asked.push(G),G.format!=="json")return d(G.format,n);V+=`${(0,L.pb)(z.url.replaceAll("&"," "))} ${z.body}`.toLowerCase();
const le=H=>typeof H=="string"&&!V.includes(H.toLowerCase()),ee=n==="paged"&&Z===0?`${(0,O.RW)(z.url.replace(/\?.*/s,""))}?page=2`:void 0,re={manner:n,pick:v,length:ae?0:E.length??(ee&&G.read?.size?(0,L.
IY)(z):void 0),most:Math.max(t,Math.floor(o/(0,$.$d)(G.shape))),turn:Z,seed:se.length-Z,next:ee,echo:(0,L.XL)(z),sought:J,kept:[...J].flatMap(([H,fe])=>fe.filter(le).slice(0,1).map(ue=>({key:H,value:ue}))),
needed:this.#r[n==="sparse"?"sparse":"bare"],literalsOf:H=>G.read?.has(H)?this.#e.of(H):void 0},oe=(0,u.XX)(G.shape,re),ce=Object.fromEntries(c.map(H=>[H,String((0,u.e6)(re))])),de=ee&&{link:`<${ee}>;\
 rel="next"`,"x-next-page":"2","x-total-pages":"2"},ie=JSON.stringify(E.isScouted?U(G,oe,Z):oe);return(0,L.EH)(z)?{status:200,headers:{"content-type":L.dY},body:`data: ${ie}

data: [DONE]

`}:{status:200,headers:{...e,...ce,...de},body:ie}}}learn(a){const h=this.asked.at(-1);if(!h)return!1;const E=JSON.stringify(h);return/xml|not well-formed|syntax error: line|non-whitespace before first tag/i.
test(a)?h.format="xml":/JSON|Expecting value/.test(a)&&h.format!=="json"?h.format="json":j(h,this.#o.mend(h.shape,a,h)),JSON.stringify(h)!==E}learnReads(a){for(const{path:E,use:n}of a){const i=String(
E.at(-1));if((n==="needed"||n==="text")&&!this.#e.of(i).isOptional)for(const I of Object.values(this.#r))I.add(i)}const h=({key:E})=>a.filter(({endpoint:n})=>n===E);return[...new Set(this.asked)].map(
E=>C(E,h(E),this.#e)).includes(!0)}learnNeeded(a,h){const E=this.#r[h],{size:n}=E;for(const i of(0,A.SZ)(a))E.add(i);return E.size>n}#i(a,h,E){const{query:n}=(0,w.D7)(a.json),i=typeof n=="string"&&/^\s*(?:query|mutation|fragment|\{).*\}/s.
test(n)?n:void 0,I=B=>h.has(B)||/^\d+$/.test(B)||[...h].some(J=>J.length>4&&B.includes(J)&&!/^[a-z_-]+$/.test(B)),v=new URL(a.url).pathname.split("/").map(B=>I((0,L.pb)(B).toLowerCase())?"*":B),P=v.join(
"/").replace(/\*(?:\/\*)+/g,"*"),k=`${a.method} ${v.join("/")} ${i?.replace(/\([^)]*\)/g,"")??""}`,X=(0,N.ph)(this.#n,`${E?.name} ${a.method} ${i?k:P}`,()=>{const B=v.length>2?this.#s.get(k):void 0,{shape:J,
format:V}=B??this.#a(a,P,i,E);return{key:String(this.#n.size),shape:structuredClone(J),format:V,scouted:0,entered:new Set,absent:[]}});return this.#s.set(k,X),X}#a(a,h,E,n){const i=(0,w.qF)(this.#t(a)?.
body??"");if(i!==void 0)return{shape:y(i),format:"json"};if(E)return{shape:{data:(0,$.$Z)(E)},format:"json"};const I=(0,$.K3)(h,n?.nouns??[]),v=(0,$.Qv)(n?.outputSchema&&(0,$.Oi)(n.outputSchema,n.outputSchema))[0];
return{shape:{...I,...v},format:(0,L.be)(a)}}}function g(r){return{status:200,headers:{"content-type":"text/plain"},body:`User-agent: *
Disallow: /${r==="other"?"":"private"}
`}}function y(r){return Array.isArray(r)?r.slice(0,1).map(y):(0,w.OW)(r)?Object.fromEntries(Object.entries(r).map(([a,h])=>[a,y(h)])):typeof r=="boolean"?!1:r}function m(){const r=(0,O.FU)("access_tok\
en");return{status:200,headers:e,body:JSON.stringify({access_token:r,token:r,token_type:"Bearer",expires_in:86400,ok:!0})}}function W(r){const a=r===404?"Not Found":"Made-up failure",h={ok:!1,success:!1,
status:r==="soft"?"error":r,message:a,error:a,error_message:a,errors:[{message:a}]};return{status:r==="soft"?200:r,headers:{...e,"retry-after":"0"},body:JSON.stringify(h)}}}),42722:((Y,F,_)=>{_.d(F,{$Z:()=>A,
$d:()=>u,K3:()=>K,Oi:()=>x,Qd:()=>U,Qv:()=>D,Ti:()=>T,UZ:()=>$,Wk:()=>M,XJ:()=>L,Yz:()=>C,f2:()=>R,i3:()=>d,yi:()=>f});var O=_(64997),N=_(59553),w=_(50110),p=_(342);const R=-0,M=/^(?:[Ee]rr(?:ors?)?|[Ee]xception|[Ff]ault|missing|invalid|warnings?)(?:[_A-Z]|$)/,
L=/.(?:_errors|Errors|[fF]ailures)$|^(?:failures|failed)$/,$=/^(?:has_?[mM]ore|has_?[nN]ext(?:_?[pP]age)?|more|[iI]s_?[tT]runcated)$/,S={id:0,name:"",login:"",username:"",email:""},b={id:0,name:"",title:"",
description:"",text:"",url:"",type:"",state:"",created_at:"",updated_at:""};function T(c,o){const t=(0,p.TN)(c);return/^next(?:_|$)|^(?:end_cursor|cursor|after|marker|continu\w*)$/.test(t)||t==="offse\
t"&&o!==0}const j=c=>{const o=(0,w.Z9)(c).at(-1)??"";return(0,p.cL)(o)!==o||/^(?:children|people|list)$/.test(o)};function U(c){const o=(0,p.TN)(c);return/^(?:is|ha|can)_|^(?:ok|success|private|public|draft|archived|locked|enabled|active|deleted|merged|completed|done)$/.
test(o)?!1:/(?:^|_)(?:id|count|total|number|size|score|price|amount|rating|point|index|length|width|height|lat|lng|lon|latitude|longitude|temp|temperature|duration|distance|page|limit|offset|second|byte|star)$|^(?:num|total)_/.
test(o)||/(?:^|_)(?:temperature|humidity|speed|pressure|percent|percentage|probability|rate|volume|weight|quantity)(?:_(?!unit)|$)/.test(o)?0:/^(?:user|author|owner|creator|assignee|sender|profile)$/.
test(c)?{...S}:/^(?:properties|fields|attributes|data|result|meta|metadata|info|details|settings)$/.test(c)?{...b}:/^(?:tag|keyword|topic)$|_(?:id|name|url)$/.test(o)&&j(c)?[""]:j(c)?[{...b}]:""}const C=()=>({
...b});function K(c,o){const s=["items","results","data",...[...c.split(/[/.]/).filter(l=>/^[a-z][a-z_-]+$/.test(l)).slice(-1),...o.slice(-2)].map(p.cL).filter(l=>!(l in b)).map(l=>`${l.replace(/y$/,"\
ie")}s`)];return{...b,ok:!1,success:!1,status:"OK",total:0,has_more:!1,next_cursor:"",...Object.fromEntries(s.map(l=>[l,[{...b}]]))}}function x(c,o,t=0){const[e={}]=(0,O.XP)(c,o),s=e.const??(0,N.Of)(e.
enum)[0]??(e.format&&(0,p.$B)((0,p.TN)(String(e.format)),0));if(s!==void 0)return s;const l=(0,O._L)(e);if(l==="array")return t>4?[]:[x(e.items,o,t+1)];if(l!=="object")return l==="boolean"?!1:l==="str\
ing"?"":0;const g=t>4?[]:Object.entries((0,O.P1)(e));return Object.fromEntries(g.map(([y,m])=>[y,x(m,o,t+1)]))}function A(c){const o=c.replace(/#.*|"(?:[^"\\]|\\.)*"/g,"").replace(/\([^()]*(?:\([^()]*\)[^()]*)*\)|@\w+/g,
"").match(/\.\.\.|[\w]+|[{}:]/g)??[],t=(s,l)=>{const g={};let y=s+1;for(;y<o.length&&o[y]!=="}"&&l<12;y++){const m=o[y]??"";if(m==="..."){const h=o[y+1]==="on",E=h?y:o.findIndex((I,v)=>I==="fragment"&&
o[v+1]===o[y+1]),[n,i]=t(o.indexOf("{",E),l+1);Object.assign(g,n),y=h?i:y+1;continue}o[y+1]===":"&&(y+=2);const W=U(m);if(g[m]=typeof W=="object"||m==="id"?"":W,o[y+1]!=="{")continue;const[r,a]=t(y+1,
l+1);g[m]=j(m)&&!("nodes"in r||"edges"in r)?[r]:r,y=a}return[g,y]},e=o.findIndex((s,l)=>/^(?:query|mutation)$/.test(s)&&(l===0||o[l-1]==="}"));return t(o.indexOf("{",Math.max(0,e)),0)[0]}function D(c){
return Array.isArray(c)?D(c[0]):(0,N.OW)(c)?[c,...Object.values(c).flatMap(D)]:[]}const f=({items:c,results:o,data:t,...e})=>e;function d(c,[o,...t],e){if(o===void 0)return e(c);if(typeof o=="number"){
const m=Array.isArray(c)?c[0]:(0,N.OW)(c)?f(c):void 0;return[d(m,t,e)??""]}const[s={}]=D(c),l=d(Object.hasOwn(s,o)?s[o]:void 0,t,e),{[o]:g,...y}=s;return l===void 0?y:{...s,[o]:l}}function u(c){return Array.
isArray(c)?2*u(c[0]):(0,N.OW)(c)?Object.values(c).reduce((o,t)=>o+u(t),1):1}}),65430:((Y,F,_)=>{_.d(F,{AU:()=>f,XX:()=>j,e6:()=>c});var O=_(59553),N=_(32202),w=_(342),p=_(42722);const R=/^(?:ok|success)$/,
M=/^(?:id|name|title|key|type|status|ok|success)$/,L=/description|text|body|content|summary|abstract|extract|note|message/,$=["completed","succeeded","success","done","SUCCEEDED","finished","ready"],S=[
0,1,2,3,4,5,1536,2621440],b={usual:3,paged:3,empty:0,other:12,bare:1,sparse:8,none:0,loose:3},T=120;function j(t,e,s={name:"",above:"",trail:"",item:0,depth:0}){const{name:l,item:g,depth:y}=s;if(e.pick?.
name===l&&(typeof e.pick.value=="object"||typeof t!="object"||p.Wk.test(l)))return e.pick.value;if(Array.isArray(t)){const W=t.length===0||p.XJ.test(l)?0:U(s,e),r=a=>e.manner==="other"&&a===b.other-1?
1:a;return Array.from({length:W},(a,h)=>j(t[0]??"",e,{...s,item:g*3+r(h)+1,depth:y+1}))}if(!(0,O.OW)(t))return x(t,s,e)??A(t,s,e)??d(t,s,e);const m=Object.entries(t).filter(([W,r])=>!K(W,r,s,e));return Object.
fromEntries(m.map(([W,r])=>[W,j(r,e,{...s,name:W,above:l,trail:l&&`${s.trail}/${l}`})]))}function U({name:t,item:e,depth:s},{manner:l,length:g,most:y,literalsOf:m}){const W=l==="other"?(m(t)?.lengths??
[]).filter(a=>a<T):[],r=Math.max(0,...W.map(a=>a+1));return s===0?Math.min(y,g??Math.max(b[l],r)):l==="bare"||l==="sparse"&&e<2?0:l==="other"&&s===1?[Math.max(7,r),0,1][e-1]??2:s>1&&e>13?1:2}const C=(t,{
needed:e})=>M.test((0,w.TN)(t))||e.has(t);function K(t,e,{item:s,depth:l},g){if(p.Wk.test(t))return g.pick?.name!==t&&!(Array.isArray(e)&&e.length===0);if(l===0&&g.next===void 0&&e!==null&&(0,p.Ti)(t,
e))return!0;if(g.manner==="loose"&&[e].flat()[0]==="")return g.literalsOf(t)?.texts.length===0&&(0,w.$B)((0,w.TN)(t),0)===void 0;const y=s<2||(0,w.v0)(t,b.sparse-1)===s-2,m=g.manner==="sparse"&&y&&!C(
t,g)?g.literalsOf(t):void 0,W=l===0&&/^(?:data|results?|items|nodes|edges)$/.test(t);return m!==void 0&&!W&&(typeof e!="object"||m.isOptional===!0)}function x(t,{name:e,above:s,item:l,depth:g},y){const{
manner:m,turn:W,echo:r,sought:a,kept:h}=y,E=(0,w.TN)(e);if(g===0)return s===""&&typeof r[e]==typeof t&&!t?r[e]:void 0;if(t!==""&&t!==0)return;const n=t===""&&(D(E)||L.test(E)||(0,w.$B)(E,0)===void 0),
[i,I]=h;if(m==="other"&&i&&n&&l>1&&(0,w.v0)(E,11)===(l-2)%11)return l%2?i.value:`A ${i.value.toUpperCase()} too`;if(m==="other"||W>0)return;const v=(l-1)%3,P=a.get((0,w.TN)(`${s} ${e}`))??(E==="name"?
a.get((0,w.TN)(s))??a.get(E):void 0),k=[void 0,i,I][v],X=k&&(k.key===E||(k.key.endsWith("id")?E==="id":n&&!y.literalsOf(e)?.texts.length)),B=P?.[v]??(X?k.value:void 0);if(!(B===void 0||typeof B=="bool\
ean"))return t===""?String(B):/^[\d.]+$/.test(String(B))?Number(B):void 0}function A(t,{name:e,depth:s},{manner:l,next:g,turn:y}){const m=(0,w.TN)(e);return p.UZ.test(e)?g!==void 0:m==="is_last"?g===void 0:
g!==void 0&&(0,p.Ti)(e,t)&&s===0?t===0?2:/cursor|token|after|offset|marker|continu/.test(m)?"page-2":g:/^(?:status|state)$/.test(m)&&y>0&&l!=="paged"&&typeof t=="string"?$[(y-1)%$.length]:void 0}const D=t=>/(?:^|_)(?:name|title|key|label|type|kind|query)$/.
test(t);function f(t,{texts:e,numbers:s,lengths:l,isOptional:g}){return typeof t=="boolean"?[!0,!1]:(0,O.OW)(t)?g?[null]:[]:typeof t=="number"?(0,N.mC)(s):typeof t=="string"?[...e,...l.flatMap(y=>[y+1,
y].map(w.xX))]:[]}function d(t,{name:e,above:s,trail:l,item:g},y){if(Object.is(t,p.f2)||t!==""&&t!==0&&t!==!1)return t;const{manner:m,turn:W,seed:r}=y,a=(0,w.TN)(e);if(t===!1)return R.test(a)||u(`${l}\
 ${a}`,g)!==(m==="other");if(m==="bare"&&!C(e,y))return t===0?0:null;const h=y.literalsOf(e),E=h&&m==="other"?f(t,h)[g-2]:void 0;if(E!==void 0)return E;const n=g+20*(W+r);if(t===0)return o(a,l,n,y);if(m===
"other"&&g<2&&L.test(a))return`${w.UD}${w.VF}${w.rI}`;const i=h&&(m!=="other"||g<2)?(0,N.CR)(a,h):void 0,I=n+(l?(0,w.v0)(l,13):0),v=D(a)?void 0:(0,w.$B)(a.replace(/(?<=^|_)time$/,"datetime"),I),P=v?.startsWith(
"https:")?`${v}/${a}`:void 0;return i??P??v??`${(0,w.Vm)(I*7)} ${(0,w.TN)(`${s} ${e}`).replaceAll("_"," ")}`}function u(t,e){const s=(0,w.v0)(t,4096);return(e<3?s+e:s>>e%12)%2===0}function c({manner:t,
length:e,most:s}){return Math.min(s,e??b[t])+(t==="paged"?b.paged:0)}function o(t,e,s,l){const{manner:g,turn:y}=l;if(/^(?:total_page|page_count|last_page|nb_page)$/.test(t))return g==="paged"?2:1;if(/^(?:page|current_page)$/.
test(t))return y+1;if(/^(?:total|total_count|total_result|count)$/.test(t)&&s%20===0)return c(l);if(/time|date|_at$|created|updated|^dt$/.test(t))return 1580000400+86400*((0,w.v0)(e+t,300)+s);const m=11+
(0,w.v0)(`${e} ${t}`,70)+s*37%101;return g==="other"&&!/(?:^|_)(?:id|number|lat|lng|lon|latitude|longitude)$/.test(t)?s%20===0?m*1237:S[(s%20+(0,w.v0)(e+t,3))%12]??m:/lat|lon|lng|price|amount|score|rating|temp|rate|speed|percent/.
test(t)?m%80+.375:m}}),22005:((Y,F,_)=>{_.d(F,{K4:()=>$,M$:()=>O,Vu:()=>N,_r:()=>S,jJ:()=>p,m3:()=>w});const O="mcp-eval-scout",N="maple",w=".cache/scout",p="reads.jsonl",R=10,M=1500,L="2020-03-14T09:\
30:00Z",$=`"use strict";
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
    if (noted.size < noted.add(line).size) appendFileSync(__dirname + "/${p}", line + "\\n");
  }
  function open(known, path) {
    if (Array.isArray(known)) return known.map((item) => open(item, [...path, 0]));
    if (known === null || (known !== undefined && typeof known !== "object")) return known;
    const fields = {};
    for (const key in known) fields[key] = open(known[key], [...path, key]);
    function field(key) {
      const isEndless = path.length > ${R} || noted.size > ${M} || path.filter((each) => each === key).length > 1;
      if (isEndless) return fields[key];
      note([...path, key]);
      if (!(key in fields) && !isAbsent.test(key)) fields[key] = open(undefined, [...path, key]);
      return fields[key];
    }
    function usedAs(use) {
      note(path, use);
      return use === "list" ? [open(undefined, [...path, 0])] : use === "number" ? 2 : "${L}";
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
        if (Object.keys(fields).length === 0) field("${N}");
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
  return value?.["${O}"] ? watch(value["${O}"]) : value;
};
`,S=`import functools, json, os, re, sys

UNKNOWN = object()
USES = {list: "any list", dict: "object", int: "number", float: "number", bool: "boolean"}


class Watch:
    def __init__(self, order):
        self.order, self.noted = order, set()

    def note(self, path, use=None, **more):
        line = json.dumps({"endpoint": self.order["endpoint"], "path": path, "use": use, **more})
        if line not in self.noted:
            self.noted.add(line)
            with open(os.path.join(os.path.dirname(__file__), "${p}"), "a") as file:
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
        if len(path) > ${R} or len(watch.noted) > ${M} or path.count(key) > 1 or not isinstance(key, str):
            return
        watch.note(path + [key], use)
        if not dict.__contains__(self, key) and not re.search(watch.order["absent"], key):
            self[key] = watch.open(UNKNOWN, path + [key])

    def _as(self, use):
        self._watch.note(self._path, use)
        return [self._watch.open(UNKNOWN, self._path + [0])] if use == "list" else 2 if use == "number" else "${L}"

    def _listed(self):
        if dict.__len__(self) == 0:
            self._field("${N}")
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
        spread = dict.get(data, "${N}") if isinstance(data, dict) else None
        found = data if isinstance(data, Open) else spread
        if isinstance(found, Open):
            found._watch.note(found._path[:-1] if found is spread else found._path, schema=model.model_json_schema())

    construct, validate = base.__init__, base.model_validate.__func__
    base.__init__ = functools.wraps(construct)(lambda self, /, **data: tell(type(self), data) or construct(self, **data))
    base.model_validate = classmethod(lambda cls, data, **more: tell(cls, data) or validate(cls, data, **more))


def loads(*args, parse=json.loads, **more):
    value = parse(*args, **more)
    if not isinstance(value, dict) or "${O}" not in value:
        return value
    base = getattr(sys.modules.get("pydantic.main"), "BaseModel", None)
    if hasattr(base, "model_validate"):
        watch_models(base)
    watch = Watch(value["${O}"])
    watch.note([])
    return watch.open(watch.order.get("reply", UNKNOWN), [])


json.loads = loads
`}),32202:((Y,F,_)=>{_.d(F,{CR:()=>t,EH:()=>u,mC:()=>o});var O=_(54090),N=_(342);const w=String.raw`(?<![\w$])(?:get\(["'](\w+)["'][^()\n]{0,30}\)|([A-Za-z_$][\w$]*)(?:["']\])?)(?:\??\.(?:to\w+Case|lower|upper|trim|strip)\(\))*`,
p=String.raw`(?:"[^"\n]{1,40}"|'[^'\n]{1,40}')`,R=String.raw`(-?\d[\d_]*(?:\.\d+)?|[A-Z][A-Z\d_]{2,})\b`,M=String.raw`[[({][^()[\]{}]{1,3000}[\])}]`,L=String.raw`(?:\w+\.)?(\w{3,40})`,$=String.raw`\s*(?:[<>]=?|[!=]==?)\s*(?:\w+\.)?${R}`,
S=12,b=/err|fail|denied|zero|not|invalid|undefined|^(?:object|string|number|function|boolean)$/i,T=(e="")=>(e.match(new RegExp(p,"g"))??[]).map(s=>s.slice(1,-1)),j=(e="")=>[Number(e.replaceAll("_","")||
"none")].filter(Number.isFinite),U=e=>e.startsWith("{")&&e.includes(":")?[...e.matchAll(/[{,]\s*["']?([\w./ -]+)["']?\s*:/g)].map(([,s=""])=>s):T(e),C=({texts:e},[s])=>{e.push(...T(s))},K=({numbers:e},[
s],l)=>{e.push(...j(l(s)))},x=({lengths:e},[s],l)=>{e.push(...j(l(s)))},A=({texts:e,numbers:s},[l,g],y)=>{const m=l??y(g),W=/^[[({][\d\s,]+.$/.test(m)?m.match(/\d+/g)??[]:U(m);for(const r of W)/^\d+$/.
test(r)?s.push(Number(r)):e.push(r)},D=e=>{e.isOptional=!0},f=[["",String.raw`\s*([!=])==?\s*(${p})`,(e,[s,l])=>{const[g=""]=T(l);e.texts.push(g),s==="!"&&!b.test(g)&&(e.demanded??=g)}],["",String.raw`\??\.(?:starts[wW]ith|ends[wW]ith|includes)\(\(?(${p})`,
C],[String.raw`(${p}) (?:not )?in [\w.]*?`,String.raw`(?![\w.[(])`,C],["",` (?:not )?in (?:(${M})|${L})`,A],[String.raw`(?:(${M})|${L})(?:\.(?:includes|has|get)\(|\[)[\w.?[\]]*?["']?`,String.raw`[,)\]]`,
A],[String.raw`(?:switch \(|match )[\w.?]*?`,String.raw`(?:\) ?\{|:)(?=([^]{0,3000}))`,({texts:e,numbers:s},[l=""])=>{for(const[,g=""]of l.matchAll(/\bcase ([^:\n]+):/g))e.push(...T(g)),s.push(...j(g))}],
["",$,K],["",String.raw`\??\.length${$}`,x],[String.raw`len\([\w.[]*?["']?`,String.raw`\)${$}`,x],["",String.raw`(?:\??\.(?:slice|substring)\(0, ?|\[0?:)${R}`,x],["",String.raw`\??: (?:z\.|Optional\[)?(string|str|number|int|float|boolean|bool|array|[lL]ist|enum|Literal)\b(\(?${M})?`,
(e,[s="",l])=>{e.type??=s.toLowerCase(),/enum|Literal/.test(s)&&e.texts.push(...T(l))}],["",String.raw`(?:\?\.| \? | && |: .{0,80}\.(?:nullable|optional)\(| is (?:not )?None| else )`,D],[String.raw`if \(?(?:!|not )?[\w.]*?`,
"[):]",D]],d={texts:[],numbers:[],lengths:[]};class u{#t;#e;constructor(s=()=>[]){this.#t=s}of(s){return this.#e??=c(this.#t()),this.#e.get((0,N.TN)(s))??d}}function c(e){const s=e.join(`
`).replace(/^.{1000,}$/gm,""),l=s.matchAll(new RegExp(String.raw`\b(\w+)(?:: [^=\n]{1,60})? = (?:new Set\()?(${M}|\d[\d_]*)`,"g")),g=new Map([...l].map(([,r,a=""])=>[r,a])),y=(r="")=>g.get(r)??r,m=new Map;
for(const[r,a,h]of f){const E=(new RegExp(`${r}|`).exec("")?.length??1)-1;for(const[,...n]of s.matchAll(new RegExp(r+w+a,"g"))){const i=n.splice(E,2).join("");h((0,O.ph)(m,(0,N.TN)(i),()=>structuredClone(
d)),n,y)}}const W=r=>[...new Set(r)].slice(0,S);for(const r of m.values())r.texts=W(r.texts.filter(a=>!/^(?:undefined|object|string|number|function|__\w+)$/.test(a))),r.numbers=W(r.numbers),r.lengths=
W(r.lengths.filter(a=>a>1));return m}const o=e=>[...new Set([0,1,-1].flatMap(s=>e.map(l=>l+s)))];function t(e,{texts:s,demanded:l}){return/(?:^|_)(?:status|state|type|kind|result|code|object|encoding|role)$/.
test(e)?l??s.find(y=>!b.test(y)):void 0}}),342:((Y,F,_)=>{_.d(F,{$B:()=>a,Bt:()=>C,MG:()=>f,TN:()=>u,UD:()=>L,VF:()=>$,Vm:()=>d,Xs:()=>E,Yc:()=>U,Zy:()=>o,bT:()=>h,cL:()=>c,dQ:()=>M,rI:()=>S,v0:()=>D,
xX:()=>T});var O=_(54090),N=_(28139),w=_(50110);const p="Maple Cedar Birch Aspen Willow Hazel Rowan Alder Poplar Laurel Spruce Linden Olive Walnut Cherry Juniper".split(" "),R="amber coral indigo viol\
et silver ochre teal crimson".split(" "),M="pages.example.com",L=" O'Neil-7 & S\xF8n/2, <b>50%</b>: a_b.C #1? ",$=p.concat(p,p,p).map((n,i)=>`${n} grows in row ${i}.`).join(" "),S=[`

# Maple

- **Bold**, \`code\` and a [link](https://pages.example.com/birch)`,`

== Cedar ==
${$.slice(23,400)}

=== Birch ===
It sheds.`,`

<h2>Aspen</h2><p>Trees &amp; shrubs<br>grow.</p>`].join(""),b=6e4;function T(n){return"".padEnd(Math.min(n,b)-1,`${$} `).concat(".")}const j=(n,i)=>Array.from({length:i},(I,v)=>`${"  ".repeat(v%3)}${p[v]}\
 line ${v+1} of ${n}
`).join(""),U={"garden/plants.txt":`${j("plants",12)}Maple again, with S\xF8n
`,"garden/Care.md":`---
tags: [amber]
---
# Maple

${j("care",6)}
## Cedar

- [ ] water #amber [[plants]]
`,"garden/beds/north.txt":j("north",16).repeat(4).trimEnd(),"garden/beds/old/soil.json":`{ "name": "Maple", "depth": 3, "tags": ["Cedar", "Birch"] }
`,"garden/yield.csv":`name,count
Maple,3
Cedar,12
Birch,7
`,"garden/leaf.png":`Not a picture, but named as one
`,"shed/tools.txt":j("tools",4).replaceAll(`
`,`\r
`),"shed/.hidden":`Maple
`,"visits.txt":`Maple, in spring
`,"shed/empty.txt":""},C=[["name","count","kind"],["Maple",3,"amber"],["Cedar",12,"coral"],["Birch",7,"amber"]],K=new Map,x=new Map,A=new Map;function D(n,i){return(0,O.ph)(K,n,()=>Number.parseInt((0,N.
s)(n).slice(0,8),16))%i}const f=n=>`Nowhere${D(n,900)}`;function d(n){return`${p[n%p.length]}${n<p.length?"":Math.floor(n/p.length)+1}`}function u(n){return(0,O.ph)(x,n,()=>(0,w.Z9)(n).map(c).join("_"))}
function c(n){return n.replace(/(?<=..)ies$/,"y").replace(/(?<=ch|sh|x|ss)es$|(?<=.[^sui])s$/,"")}const o=n=>(0,N.s)(n).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/,"$1-$2-4$3-8$4-$5"),t=n=>String(n).
padStart(2,"0"),e=n=>/end|until|before|to$|due|max|updated|modified|closed|target/.test(n),s=(n,i)=>`${e(n)?2021:2020}-${t(1+(D(n,12)+i*5)%12)}-${t(13+i%15)}`,l=(n,i)=>`${t(((e(n)?15:9)+i*7)%24)}:${i%
2?"00":"30"}`,g=(n,i)=>`${s(n,i)}T${l(n,i)}:00Z`,y=(n,i)=>d(D(n,8)+i).toLowerCase(),m=(...n)=>(i,I)=>n[I%n.length]??"",W=(n,i)=>i===2?`Spruce line 11 of plants
Linden line 12 of plants`:`${d(i+1)} line ${i+2}`,r=[[/time_?zone|(?:^|_)tz$/,m("Asia/Tokyo","Asia/Kolkata","UTC","Asia/Kathmandu","Pacific/Honolulu")],[/date_?time|timestamp|_at$|(?:^|_)(?:since|until|created|updated|modified|published|deadline)$|^time_m..$|(?:creat|updat|modifi|edit)\w+_time$/,
g],[/(?:^|_)(?:date|day|due|birthday)(?:_|$)|_on$/,s],[/(?:^|_)time$/,l],[/^iso_duration$/,m("PT30M","P2D")],[/e_?mail|^b?cc$|recipient/,(n,i)=>`${y(n,i)}@example.com`],[/(?:^|_)(?:ur[il]|link|href|website|endpoint|webhook)$/,
(n,i)=>`https://${M}/${y(n,i)}`],[/host_?name|(?:^|_)(?:host|domain|site)$/,(n,i)=>`${y(n,i)}.example.com`],[/[ug]uid$/,(n,i)=>o(n+i)],[/ipv6/,m("2001:db8::7")],[/(?:^|_)ip(?:v4|_address)?$/,(n,i)=>`1\
92.0.2.${7+i}`],[/(?:^|_)(?:sha|hash|oid)$/,(n,i)=>(0,N.s)(n+i).slice(0,40)],[/(?:^|_)(?:id|number|ts|cursor)$|page_token/,(n,i)=>String(100+D(n,800)+i)],[/phone|mobile/,(n,i)=>`+1202555010${i%10}`],[
/colou?r$/,m("#336699","#ff8800","red")],[/^(?:lang|language|locale)(?:_code)?$/,m("en","de","fr")],[/country/,m("US","DE","JP")],[/currency/,m("USD","EUR","JPY")],[/version$/,m("1.2.3","2.0.0","0.9.1")],
[/mime|content_type|media_type/,m("text/plain","application/json")],[/base64|^byte$/,(n,i)=>Buffer.from(`${d(i)} ${n}`).toString("base64")],[/(?:^|_)(?:revision|rev|ref|commit)$/,m("HEAD","HEAD~1","ma\
in")],[/cron/,m("30 9 * * 1")],[/(?:^|_)cell$/,(n,i)=>`${"ABCD"[(i+2*Number(e(n)))%4]}${1+i+2*Number(e(n))}`],[/^(?:(?:data|cell)_)?range$/,m("A1:C4","A2:B3","B1:B4")],[/^formula$/,m("=SUM(B2:B4)","2 \
+ 3 * 4","=A1")],[/^(?:expression|expr|equation)$/,m("2 + 3 * 4","(7 - 2) / 4","2 ^ 5")],[/^(?:exclude|ignore)|glob(?:_|$)/,m("*.md","beds","**/old/**","*.txt")],[/pattern|regex/,m("*.txt","**/*.txt",
"Maple","plants","care","^Ced.r","*")],[/(?:^|_)json$/,(n,i)=>JSON.stringify({name:d(i),count:3+i})],[/html$/,(n,i)=>`<h1>${d(i)}</h1><p>Grows <b>well</b></p>`],[/^(?:old|find|search)_(?:text|str|string|content)$/,
W],[/(?:^|_)(?:name|title|key|label|table|from|source|query|q|search|term|keyword|subject|topic)$/,(n,i)=>d(i)],[/(?:^|_)(?:to|target)$/,(n,i)=>d(i+1)],[/(?:^|_)(?:type|kind|tag|category|group|role)$/,
(n,i)=>R[i%R.length]??""],[/(?:^|_)(?:content|text|body|message|description|comment|note|summary|observation|thought|prompt|snippet)$/,(n,i)=>`The ${n.replaceAll("_"," ")} of ${y(n,i+8)}, by S\xF8n`]];
function a(n,i){return(0,O.ph)(A,n,()=>r.find(([I])=>I.test(n))?.[1])?.(n,i)}function h(n,i){return a(n,i)??d(2+D(n,p.length-2)+i)}const E=[[/\bcreate\b/i,[...p.slice(0,3).map(n=>`CREATE TABLE ${n} (i\
d INTEGER PRIMARY KEY, name TEXT NOT NULL, size INTEGER)`),"CREATE TABLE Willow (id INTEGER PRIMARY KEY, maple_id INTEGER DEFAULT 1 REFERENCES Maple (id))","CREATE VIEW Aspen AS SELECT name FROM Maple"]],
[/\b(?:insert|update|write|execute)\b/i,["INSERT INTO Maple (id, name, size) VALUES (1, 'Cedar', 3), (2, 'Birch', 12)","UPDATE Maple SET size = size + 1 WHERE name = 'Cedar'","DELETE FROM Maple WHERE \
id = 2"]],[/\b(?:select|read|execute)\b/i,["SELECT * FROM Maple"," select name from Maple where size > 5","SELECT NULL AS none, 'S\xF8n' AS name, 2.5 AS size, 0 AS zero, '' AS blank;","WITH RECURSIVE \
n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200) SELECT i FROM n","SELECT * FROM Nowhere"]]]})};

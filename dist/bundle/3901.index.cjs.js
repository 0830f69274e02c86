"use strict";exports.id=3901,exports.ids=[3901],exports.modules={64997:((rt,B,b)=>{b.d(B,{P1:()=>k,XP:()=>M,_L:()=>N,be:()=>F});var j=b(59553),I=b(12315);const h=8;function M(l,m,w=0){if(!(0,j.OW)(l)||w>h)return[{}];
const{$ref:P,allOf:T,anyOf:A,oneOf:C,...g}=l,f=[...P===void 0?[]:[(0,I.c)(m,P)],...(0,j.Of)(T)],c=S=>M(S,m,w+1),E=[...f.map(c),(0,j.Of)(A??C).slice(0,12).flatMap(c)].filter(S=>S.length>0).reduce((S,$)=>S.
flatMap(W=>$.map(v=>_(v,W))).slice(0,12),[g]).flatMap(S=>Array.isArray(S.type)?S.type.map($=>({...S,type:$})):[S]).filter(({type:S,not:$,const:W})=>S!=="null"&&W!==null&&!((0,j.OW)($)&&Object.keys($).
length===0));return E.length>0?E:[{const:null}]}function _(l,m){const w={...k(m),...k(l)};return{...l,...m,...Object.keys(w).length>0&&{properties:w},required:[...new Set([...(0,j.Of)(l.required),...(0,j.
Of)(m.required)])]}}function k({properties:l}){return(0,j.D7)(l)}function N(l){return typeof l.type=="string"?l.type:l.properties?"object":l.items?"array":["number","boolean"].find(m=>typeof l.default===
m)??"string"}function F(l){const m=(A,C)=>typeof A=="number"?A:C,[w,P]=[m(l.exclusiveMinimum,-1/0),m(l.exclusiveMaximum,1/0)],T=l.type==="integer"?1:Math.min(1,(Math.min(P,m(l.maximum,1/0))-Math.max(w,
m(l.minimum,-1/0)))/4);return[Math.max(m(l.minimum,-1/0),w+T),Math.min(m(l.maximum,1/0),P-T)]}}),53901:((rt,B,b)=>{b.r(B),b.d(B,{answersOf:()=>_,replaying:()=>M,startupFallback:()=>k});var j=b(19403),
I=b(87497),h=b(82275);function M(N,F){const l=[...N];return(m,w)=>{const P=(0,j.RW)(m.url),T=g=>g.method===m.method&&(0,h.XM)(g.url)===(0,h.XM)(P),A=g=>h.S3.test((0,h.XM)(g)),C=l.find(g=>g.method===m.
method&&g.url===P)??l.find(T)??N.findLast(g=>T(g)&&g.status>=400)??l.find(g=>A(g.url)===A(P));return C&&l.includes(C)&&l.splice(l.indexOf(C),1),C??F().find(T)??new h.dR(()=>{}).answerer()(m,w)}}async function _(N,F){
const l=await Promise.all(N.map(m=>(0,I.tO)([m],F).catch(()=>{})));return m=>{const w=l.map(T=>T?.(m)).find(T=>T?.status!==void 0&&T.status<400),P=Object.entries(w?.headers??{}).map(([T,A])=>[T,String(
A)]);return w&&{status:w.status??200,headers:Object.fromEntries(P),body:w.body?.toString()??""}}}async function k({written:{upstream:N}},F){const l=new h.dR(await _(N===void 0?[]:[N],F)).answerer();return m=>l(
m,[])}}),82275:((rt,B,b)=>{b.d(B,{S3:()=>Q,dR:()=>tt,XM:()=>H});var j=b(19403),I=b(54090),h=b(59553),M=b(34384),_=b(2667);const k="\0",N=[[/^(?:array|list|tuple)/,()=>[(0,_.Yz)()]],[/^(?:object|dict|record|map)/,
()=>({name:""})],[/^(?:num|int|float|decimal|bigint)/,()=>0],[/^bool/,()=>!1],[/^null/,()=>null],[/^date/,()=>"2020-03-14T09:30:00Z"],[/^ur[il]/,()=>"https://pages.example.com/maple"],[/^uuid/,()=>"0b\
9f6c1e-5d2a-4c37-8e41-7a6d3f2b9c50"],[/^email/,()=>"maple@example.com"],[/^str/,()=>""]],F=n=>N.find(([e])=>e.test(String(n)))?.[1](),l=n=>(n.match(/[^.[\]]+/g)??[]).map(e=>/^\d+$/.test(e)?0:e),m=n=>/['"]([^'"]+)['"]/.
exec(n)?.[1];function w(n,e=[]){return n.filter(h.OW).flatMap(t=>{const r=[...e,...(0,h.Of)(t.path)],[a]=(0,h.Of)(t.unionErrors);if((0,h.OW)(a))return w((0,h.Of)(a.issues),e);if((0,h.Of)(t.errors).length>
0)return w((0,h.Of)((0,h.Of)(t.errors)[0]),r);if(t.keys)return(0,h.Of)(t.keys).map(u=>({path:[...r,String(u)],shape:k}));const p=t.code==="invalid_literal"?t.expected:(0,h.Of)(t.options??t.values)[0]??
m(String(t.expected));return[{path:r,shape:p??F(t.expected??t.validation??t.format)}]})}function P(n,e){const t=/(?:expected|a valid|invalid|must be(?: an?)?) (\w+)/i.exec(e.replace(/invalid input/i,""))?.[1]?.
toLowerCase(),r=/(?:expected(?: one of)?|should be) (['"].*)/i.exec(e)?.[1];return{path:l(n),shape:/^extra/i.test(e)?k:r?m(r):F(t)}}const T="map|forEach|filter|slice|find|some|every|reduce|sort|flatMa\
p|join",A=(n="")=>n.split(/\??\./).slice(1).slice(-1),C=[[/^([\w.-]+)\n {2}(.+?) \[type=/gm,([,n="",e=""])=>P(n,e)],[/✖ (.+)\n +→ at (\S+)/g,([,n="",e=""])=>P(e,n)],[/(?<![\w.])([\w.]*): ((?:Required|Expected |Invalid (?:input|enum|literal|option))[^,;\n]*)/g,
([,n="",e=""])=>P(n,e)],[new RegExp(String.raw`([\w$.?]+?|\))\??\.(?:${T}) is not a function`,"g"),([,n])=>({path:A(n),shape:[(0,_.Yz)()],anywhere:!0})],[/([\w$.?]+) is not iterable/g,([,n])=>({path:A(
n),shape:[(0,_.Yz)()],anywhere:!0})],[/\.(\w+)\??\.(?:toFixed|toPrecision) is not a function/g,([,n=""])=>({path:[n],shape:0,anywhere:!0})],[/\.(\w+)\??\.(?:trim|split|replace|substring|to\w+Case|startsWith) is not a function/g,
([,n=""])=>({path:[n],shape:"",anywhere:!0})],[/destructure property '\w+' of '[\w$.]+\.(\w+)'/g,([,n=""])=>({path:[n],shape:(0,_.Yz)(),anywhere:!0})],[/(?:^|: |KeyError\()'([\w-]+)'\W*$/g,([,n=""])=>({
path:[n],anywhere:!0})],[/'str' object has no attribute 'get'|string indices must be integers|: 0$/g,()=>({path:[],shape:[(0,_.Yz)()]})],[/unhashable type: 'slice'|slice\(None/g,()=>({path:["data"],shape:[
""]})],[/'list' object has no attribute|list indices must be integers/g,()=>({path:["data"],shape:(0,_.Yz)()})],[/cannot unmarshal \w+ into Go (?:struct field \w*\.(\S+)|value) of type \*?(\S+)/g,([,n="",
e=""])=>({path:l(n),shape:e.startsWith("[]")?[(0,_.Yz)()]:F(e)??{}})]];function g(n){const e=n.slice(0,5e4),t=(0,h.qF)(e.slice(e.search(/\[\s*\{/),e.lastIndexOf("]")+1)),r=w((0,h.Of)(t).filter(a=>(0,h.
OW)(a)&&"code"in a));return r.length>0?r:C.flatMap(([a,p])=>[...e.matchAll(a)].map(p))}function f(n){return g(n).flatMap(({path:e})=>e.filter(t=>typeof t=="string").slice(-1))}class c{#e=new Map;#n=new WeakMap;mend(e,t,r){
const a=this.#n.get(r)??new Set,p=g(t);let u=structuredClone(e);for(const i of p){const x=i.anywhere||a.has(JSON.stringify(i)),O=i.path.length>0&&x?(0,_.Qv)(u).slice(0,200):[];for(const y of O)this.#t(
y,i.path,i.shape);O.length===0&&(u=this.#t(u,i.path,i.shape))}this.#n.set(r,new Set([...a,...p.map(i=>JSON.stringify(i))]));for(const[i,x]of(0,_.Qv)(u).flatMap(Object.entries))p.some(({path:O})=>O.slice(
0,-1).includes(i))&&this.#e.set(i,x);return u}#t(e,[t,...r],a,p=""){if(t===void 0)return this.#r(e,a,p);if(typeof t=="number")return[this.#t(Array.isArray(e)?e[0]:e,r,a,p)];if(Array.isArray(e))return[
this.#t(e[0],[t,...r],a,p)];const u=(0,h.D7)(e);return r.length===0&&a===k?delete u[t]:r.length===0&&(0,_.Ti)(t,a)&&(a===void 0||a===(u[t]??a))?u[t]=null:t!=="__proto__"&&(u[t]=this.#t(u[t],r,a,t)),u}#r(e,t,r){
const a=structuredClone(this.#e.get(r));if(t===void 0)return e??a??(0,_.Qd)(r);if((0,_.Qv)(t).length===0)return t;const[p=structuredClone((0,_.Qv)(t)[0]??{})]=(0,_.Qv)(e??a),u=r===""&&!Array.isArray(e)?
Object.fromEntries(Object.entries(p).filter(([i])=>!/^(?:items|results|data)$/.test(i))):p;return Array.isArray(t)?[u]:p}}var d=b(342);const L=/^(?:has_?more|has_next(?:_page)?|more|is_truncated)$/,R=/^(?:error|err|exception|fault)(?:_|$)/,
E=/^(?:ok|success)$/,S=/^(?:id|name|title|key|type|status|ok|success)$/,$=["completed","succeeded","success","done","SUCCEEDED","finished","ready"];function W(n,e){const{manner:t,turn:r,next:a,echo:p}=e,
u=(i,x,O,y,U)=>{const D=(0,d.TN)(x);if(Array.isArray(i)){const q=U===0?{usual:3,paged:3,empty:0,other:12,bare:1}[t]:t==="bare"?0:2,J=i.length===0||R.test(D)||r>=3&&U===0?0:U>1?1:q;return Array.from({length:J},
(Y,st)=>u(i[0]??"",x,O,y*3+st+1,U+1))}if((0,h.OW)(i)){const q=Object.entries(i).filter(([J,Y])=>!R.test((0,d.TN)(J))&&!(U===0&&a===void 0&&Y!==null&&(0,_.Ti)(J,Y)));return Object.fromEntries(q.map(([J,
Y])=>[J,u(Y,J,x,y,U)]))}const V=y+20*(r+e.seed);if(U===0&&O===""&&typeof p[x]==typeof i&&!i)return p[x]??null;const ot=(y-1)%3,z=U>0&&t!=="other"&&r===0?(e.sought.get((0,d.TN)(`${O} ${x}`))??(D==="nam\
e"?e.sought.get((0,d.TN)(O))??e.sought.get(D):void 0)??[])[ot]:void 0;if(typeof z=="string"&&(i===""||i===0&&/^\d+$/.test(z)))return i===0?Number(z):z;if(typeof z=="number"&&(i===""||i===0))return i===
0?z:String(z);if(L.test(D)||L.test(x))return a!==void 0;if(D==="is_last")return a===void 0;if((0,_.Ti)(x,i)&&U===0)return a===void 0?null:i===0?2:/cursor|token|after|offset|marker/.test(D)?"page-2":a;
if(/^(?:status|state)$/.test(D)&&r>0&&t!=="paged"&&typeof i=="string")return $[(r-1)%$.length]??"";if(Object.is(i,_.f2)||i!==""&&i!==0&&i!==!1)return i;if(i===!1)return E.test(D)||((0,d.v0)(D,2)+y)%2===
+(t==="other");if(t==="bare"&&!S.test(D)&&!e.needed.has(x))return i===0?0:null;if(i===0)return v(D,O,V,e);if(t==="other"&&y<2&&/description|text|body|content|summary|abstract/.test(D))return`${d.UD}${d.
VF}`;const nt=(0,d.TN)(`${O} ${x}`);return(/^(?:name|title|key|label|type|kind|query)$/.test(D.split("_").at(-1)??"")?void 0:(0,d.$B)(D,V+(0,d.v0)(O,5)))??`${(0,d.Vm)(V*7)} ${nt.replaceAll("_"," ")}`};
return u(n,"","",0,0)}function v(n,e,t,{manner:r,next:a,turn:p}){if(/^(?:total_page|page_count|last_page|nb_page)$/.test(n))return r==="paged"?2:1;if(/^(?:page|current_page)$/.test(n))return p+1;if(/^(?:total|total_count|total_result|count)$/.
test(n)&&t%20===0)return{empty:0,other:12,bare:1,usual:3,paged:a||p?6:3}[r];if(/time|date|_at$|created|updated|^dt$/.test(n))return 1580000400+86400*((0,d.v0)(n,300)+t);const u=11+(0,d.v0)(`${e} ${n}`,
70)+t*37%101;return/lat|lon|lng|price|amount|score|rating|temp|rate|speed|percent/.test(n)?u%80+.375:u}function G(n,e){const t=e==="empty"?0:e==="other"?12:3,r=i=>Array.from({length:t},(x,O)=>i((0,d.Vm)(
O),`https://${d.dQ}/${(0,d.Vm)(O).toLowerCase()}`,O)).join(`
`),a=i=>d.VF.slice(i*23,e==="other"?void 0:i*23+300),p={text:()=>r((i,x,O)=>`${i}: ${a(O)}`),html:()=>`<!doctype html>
<html><head><title>Trees</title><script>let hidden;<\/script></head><body><nav>Menu</nav><article><h1>Trees &amp; shrubs</h1>
${r((i,x,O)=>`<div class="result"><h2><a href="${x}">${i}</a></h2><p>${a(O)}</p></div>`)}</article></body></html>`,xml:()=>`<?xml version="1.0"?>
<feed xmlns="http://www.w3.org/2005/Atom"><title>Trees</title>
${r((i,x,O)=>`<entry><id>${x}</id><title>${i}</title><link href="${x}"/><summary>${a(O)}</summary><author><name>${(0,d.Vm)(O+5)}</name></author><published>2020-03-1${O%10}T09:30:00Z</published><update\
d>2021-04-1${O%10}T15:00:00Z</updated></entry>`)}</feed>`};return{status:200,headers:{"content-type":`${{text:"text/plain",html:"text/html",xml:"application/atom+xml"}[n]}; charset=utf-8`},body:p[n]()}}
const Z={"content-type":"application/json"},Q=/(?:^|\/)(?:oauth2?|token|access_token|login|authenticate|auth)(?:\/token)?\/?$/i,H=n=>n.replace(/\?.*/s,"").replace(/^\w+:\/\/[^/]*/,"");class tt{#e;#n;#t=new Map;#r=new Map;#o=new Set;#i=new c;#s=[];constructor(e,t){
this.#n=t,this.#e=e}answerer(e,t={},{manner:r="usual",fails:a,after:p=0}={}){this.#s=[];const u=new Set((0,M.Nh)(t).flatMap(([,y])=>typeof y=="object"?[]:String(y).split("/"))),i=(0,M.Nh)(t).filter(([
,y])=>typeof y!="object"&&!String(y).includes("{{")),x=(0,I.$z)(i,([y])=>(0,d.TN)(String(y.findLast(U=>typeof U=="string")))),O=new Map([...x].map(([y,U])=>[y,U.map(([,D])=>D)]));return(y,U)=>{const{pathname:D}=new URL(
y.url),V=Q.test(D)&&!e?.nouns.some(X=>/token|login|auth/.test(X)),ot=U.filter(({url:X})=>!Q.test(H(X)));if(a&&!V&&ot.length>=p)return lt(a);const z=U.filter(({method:X,url:ut})=>X===y.method&&H(ut)===
(0,j.RW)(D)).length,nt=r==="usual"||V?this.#e(y):void 0;if(nt&&z<3)return nt;if(V)return ct();if(D==="/robots.txt")return{status:200,headers:{"content-type":"text/plain"},body:`User-agent: *
Disallow: /${r==="other"?"":"private"}
`};const it=(0,h.OW)(y.json)&&typeof y.json.query=="string"&&/^\s*(?:query|mutation|fragment|\{).*\}/s.test(y.json.query)?y.json.query:void 0,q=D.split("/").map(X=>u.has(s(X))||/^\d+$/.test(X)?"*":X),
J=q.join("/").replace(/\*(?:\/\*)+/g,"*"),Y=`${y.method} ${q.join("/")} ${it?.replace(/\([^)]*\)/g,"")??""}`,st=(0,I.ph)(this.#t,`${e?.name} ${y.method} ${it?Y:J}`,()=>structuredClone(q.length>2&&this.#r.
get(Y)||this.#a(y,J,it,e)));return this.#r.set(Y,st),nt||this.#s.push(st),et(st,y,{manner:r,turn:z,seed:ot.length-z,sought:O,needed:this.#o})}}learn(e){const t=this.#s.at(-1);if(!t)return!1;const r=JSON.
stringify(t);return/xml|not well-formed|syntax error: line|non-whitespace before first tag/i.test(e)?t.format="xml":/JSON|Expecting value/.test(e)&&t.format!=="json"?t.format="json":t.shape=this.#i.mend(
t.shape,e,t),JSON.stringify(t)!==r}learnNeeded(e){const{size:t}=this.#o;for(const r of f(e))this.#o.add(r);return this.#o.size>t}reshape(e,{name:t}){const r=[...new Set(this.#s)].filter(({format:u})=>u===
"json"),a=r.map(({shape:u})=>u);for(const u of r){const i=u.path.split("*").findLast(O=>/\w/.test(O))?.replace(/\/$/,"").split("/").at(-1),x=()=>this.#n?.near([t,...i?[`/${i}`]:[]])??{};u.shape=e(structuredClone(
u.shape),x,u===this.#s.at(-1))}const p=()=>{for(const[u,i]of r.entries())i.shape=a[u]??{}};return JSON.stringify(r.map(({shape:u})=>u))===JSON.stringify(a)?void 0:p}#a(e,t,r,a){const p=(0,h.qF)(this.#e(
e)?.body??"");if(p!==void 0)return{path:t,shape:K(p),format:"json"};if(r)return{path:t,shape:{data:(0,_.$Z)(r)},format:"json"};const u=(0,_.K3)(t,a?.nouns??[]),i=(0,_.Qv)(a?.outputSchema&&(0,_.Oi)(a.outputSchema,
a.outputSchema))[0];return{path:t,shape:{...u,...i},format:o(e)}}}function s(n){return new URLSearchParams(`=${n}`).get("")??n}function o({url:n,headers:{accept:e=""}}){const{host:t,pathname:r}=new URL(
n);return/\.(?:txt|md|csv|diff|patch)$/.test(r)&&!/json/.test(e)?t===d.dQ||!/api/.test(n)?"text":"json":/^text\/html/.test(e)||/\.html?$/.test(r)||t===d.dQ?"html":/^[^,]*(?:xml|rss|atom)/.test(e)||/\.(?:xml|rss|atom)$/.
test(r)?"xml":/^text\/|\.(?:diff|patch)$/.test(e)?"text":"json"}function K(n){return Array.isArray(n)?n.slice(0,1).map(K):(0,h.OW)(n)?Object.fromEntries(Object.entries(n).map(([e,t])=>[e,K(t)])):typeof n==
"boolean"?!1:n}function et({shape:n,format:e},t,r){if(e!=="json")return G(e,r.manner);const a=new URL(t.url.replace(/\?.*/s,"?page=2")).href.replace(/(?:\?page=2)?$/,"?page=2"),p=r.manner==="paged"&&r.
turn===0,u=JSON.stringify(W(n,{...r,next:p?(0,j.RW)(a):void 0,echo:at(t)})),i=p&&{link:`<${(0,j.RW)(a)}>; rel="next"`,"x-next-page":"2","x-total-pages":"2"};return{status:200,headers:{...Z,...i},body:u}}
function at({json:n}){const e=Object.entries((0,h.D7)(n)),t=([r,a])=>{const p=JSON.stringify({[r]:a});return typeof a!="object"&&(0,j.RW)(p)===p&&!p.includes("mcp-eval-")};return Object.fromEntries(e.
filter(t))}function ct(){const n=(0,j.FU)("access_token");return{status:200,headers:Z,body:JSON.stringify({access_token:n,token:n,token_type:"Bearer",expires_in:86400,ok:!0})}}function lt(n){const e=n===
404?"Not Found":"Made-up failure",t={ok:!1,success:!1,status:n==="soft"?"error":n,message:e,error:e,error_message:e,errors:[{message:e}]};return{status:n==="soft"?200:n,headers:{...Z,"retry-after":"0"},
body:JSON.stringify(t)}}}),2667:((rt,B,b)=>{b.d(B,{$Z:()=>A,K3:()=>P,Le:()=>l,Oi:()=>T,Qd:()=>m,Qv:()=>C,Ti:()=>F,Yz:()=>w,Zu:()=>g,f2:()=>_});var j=b(64997),I=b(59553),h=b(50110),M=b(342);const _=-0,
k={id:0,name:"",login:"",username:"",email:""},N={id:0,name:"",title:"",description:"",text:"",url:"",type:"",state:"",created_at:"",updated_at:""};function F(f,c){const d=(0,M.TN)(f);return/^next(?:_|$)|^(?:end_cursor|cursor|after|marker|continuation\w*)$/.
test(d)||d==="offset"&&c!==0}const l=f=>{const c=(0,h.Z9)(f).at(-1)??"";return(0,M.cL)(c)!==c||/^(?:children|people|list)$/.test(c)};function m(f){const c=(0,M.TN)(f);return/^(?:is|ha|can)_|^(?:ok|success|private|public|draft|archived|locked|enabled|active|deleted|merged|completed|done)$/.
test(c)?!1:/(?:^|_)(?:id|count|total|number|size|score|price|amount|rating|point|index|length|width|height|lat|lng|lon|latitude|longitude|temp|temperature|duration|distance|page|limit|offset|second|byte|star)$|^(?:num|total)_/.
test(c)?0:/^(?:user|author|owner|creator|assignee|sender|profile)$/.test(f)?{...k}:/^(?:properties|fields|attributes|data|result|meta|metadata|info|details|settings)$/.test(f)?{...N}:/^(?:tag|keyword|topic)$|_(?:id|name|url)$/.
test(c)&&l(f)?[""]:l(f)?[{...N}]:""}const w=()=>({...N});function P(f,c){const R=["items","results","data",...[...f.split(/[/.]/).filter(E=>/^[a-z][a-z_-]+$/.test(E)).slice(-1),...c.slice(-2)].map(M.cL).
filter(E=>!(E in N)).map(E=>`${E.replace(/y$/,"ie")}s`)];return{...N,ok:!1,success:!1,status:"OK",total:0,has_more:!1,next_cursor:"",...Object.fromEntries(R.map(E=>[E,[{...N}]]))}}function T(f,c,d=0){
const[L={}]=(0,j.XP)(f,c),R=L.const??(0,I.Of)(L.enum)[0];if(R!==void 0)return R;const E=(0,j._L)(L);if(E==="array")return d>4?[]:[T(L.items,c,d+1)];if(E!=="object")return E==="boolean"?!1:E==="string"?
"":0;const S=d>4?[]:Object.entries((0,j.P1)(L));return Object.fromEntries(S.map(([$,W])=>[$,T(W,c,d+1)]))}function A(f){const c=f.replace(/#.*|"(?:[^"\\]|\\.)*"/g,"").replace(/\([^()]*(?:\([^()]*\)[^()]*)*\)|@\w+/g,
"").match(/\.\.\.|[\w]+|[{}:]/g)??[],d=(R,E)=>{const S={};let $=R+1;for(;$<c.length&&c[$]!=="}"&&E<12;$++){const W=c[$]??"";if(W==="..."){const Q=c[$+1]==="on",H=Q?$:c.findIndex((o,K)=>o==="fragment"&&
c[K+1]===c[$+1]),[tt,s]=d(c.indexOf("{",H),E+1);Object.assign(S,tt),$=Q?s:$+1;continue}c[$+1]===":"&&($+=2);const v=m(W);if(S[W]=typeof v=="object"||W==="id"?"":v,c[$+1]!=="{")continue;const[G,Z]=d($+
1,E+1);S[W]=l(W)&&!("nodes"in G||"edges"in G)?[G]:G,$=Z}return[S,$]},L=c.findIndex((R,E)=>/^(?:query|mutation)$/.test(R)&&(E===0||c[E-1]==="}"));return d(c.indexOf("{",Math.max(0,L)),0)[0]}function C(f){
return Array.isArray(f)?C(f[0]):(0,I.OW)(f)?[f,...Object.values(f).flatMap(C)]:[]}function g(f,c){if(Array.isArray(f)&&(0,I.OW)(c))return[g(f[0],c)];if(Array.isArray(f)&&Array.isArray(c))return[g(f[0],
c[0]??"")];if(!(0,I.OW)(f)||!(0,I.OW)(c))return f!==void 0&&(c===""||c===!1||Object.is(c,0))?f:c;const d=Object.entries(c).map(([L,R])=>[L,Array.isArray(f[L])&&(0,I.OW)(R)?R:g(f[L],R)]);return{...f,...Object.
fromEntries(d)}}}),342:((rt,B,b)=>{b.d(B,{$B:()=>Q,MG:()=>C,TN:()=>f,UD:()=>N,VF:()=>F,Vm:()=>g,Xs:()=>tt,Yc:()=>m,Zy:()=>d,bT:()=>H,cL:()=>c,dQ:()=>k,v0:()=>A});var j=b(54090),I=b(28139),h=b(50110);const M="\
Maple Cedar Birch Aspen Willow Hazel Rowan Alder Poplar Laurel Spruce Linden Olive Walnut Cherry Juniper".split(" "),_="amber coral indigo violet silver ochre teal crimson".split(" "),k="pages.example\
.com",N=" O'Neil & S\xF8n/2 <b>50%</b> #1? ",F=M.concat(M,M,M).map((s,o)=>`${s} grows in row ${o}.`).join(" "),l=(s,o)=>Array.from({length:o},(K,et)=>`${"  ".repeat(et%3)}${M[et]} line ${et+1} of ${s}\

`).join(""),m={"garden/plants.txt":`${l("plants",12)}Maple again, with S\xF8n
`,"garden/Care.md":`---
tags: [amber]
---
# Maple

${l("care",6)}
## Cedar

- [ ] water #amber [[plants]]
`,"garden/beds/north.txt":l("north",16).repeat(4).trimEnd(),"garden/beds/old/soil.json":`{ "name": "Maple", "depth": 3, "tags": ["Cedar", "Birch"] }
`,"garden/yield.csv":`name,count
Maple,3
Cedar,12
Birch,7
`,"garden/leaf.png":`Not a picture, but named as one
`,"shed/tools.txt":l("tools",4).replaceAll(`
`,`\r
`),"shed/.hidden":`Maple
`,"shed/empty.txt":""},w=new Map,P=new Map,T=new Map;function A(s,o){return(0,j.ph)(w,s,()=>Number.parseInt((0,I.s)(s).slice(0,8),16))%o}const C=s=>`Nowhere${A(s,900)}`;function g(s){return`${M[s%M.length]}${s<
M.length?"":Math.floor(s/M.length)+1}`}function f(s){return(0,j.ph)(P,s,()=>(0,h.Z9)(s).map(c).join("_"))}function c(s){return s.replace(/(?<=..)ies$/,"y").replace(/(?<=ch|sh|x|ss)es$|(?<=.[^sui])s$/,
"")}const d=s=>(0,I.s)(s).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/,"$1-$2-4$3-8$4-$5"),L=s=>String(s).padStart(2,"0"),R=s=>/end|until|before|to$|due|max|updated|modified|closed|target/.test(s),E=(s,o)=>`${R(
s)?2021:2020}-${L(1+(A(s,12)+o*5)%12)}-${L(13+o%15)}`,S=(s,o)=>`${L(((R(s)?15:9)+o*7)%24)}:${o%2?"00":"30"}`,$=(s,o)=>`${E(s,o)}T${S(s,o)}:00Z`,W=(s,o)=>g(A(s,8)+o).toLowerCase(),v=(...s)=>(o,K)=>s[K%
s.length]??"",G=(s,o)=>o===2?`Spruce line 11 of plants
Linden line 12 of plants`:`${g(o+1)} line ${o+2}`,Z=[[/time_?zone|(?:^|_)tz$/,v("Asia/Tokyo","Asia/Kolkata","UTC","Asia/Kathmandu","Pacific/Honolulu")],[/date_?time|timestamp|_at$|(?:^|_)(?:since|until|created|updated|modified|published|deadline)$|^time_m..$|(?:creat|updat|modifi|edit)\w+_time$/,
$],[/(?:^|_)(?:date|day|due|birthday)(?:_|$)|_on$/,E],[/(?:^|_)time$/,S],[/^iso_duration$/,v("PT30M","P2D")],[/e_?mail|^b?cc$|recipient/,(s,o)=>`${W(s,o)}@example.com`],[/(?:^|_)(?:ur[il]|link|href|website|endpoint|webhook)$/,
(s,o)=>`https://${k}/${W(s,o)}`],[/host_?name|(?:^|_)(?:host|domain|site)$/,(s,o)=>`${W(s,o)}.example.com`],[/[ug]uid$/,(s,o)=>d(s+o)],[/ipv6/,v("2001:db8::7")],[/(?:^|_)ip(?:v4|_address)?$/,(s,o)=>`1\
92.0.2.${7+o}`],[/(?:^|_)(?:sha|hash|oid)$/,(s,o)=>(0,I.s)(s+o).slice(0,40)],[/(?:^|_)(?:id|number|ts|cursor)$|page_token/,(s,o)=>String(100+A(s,800)+o)],[/phone|mobile/,(s,o)=>`+1202555010${o%10}`],[
/colou?r$/,v("#336699","#ff8800","red")],[/^(?:lang|language|locale)(?:_code)?$/,v("en","de","fr")],[/country/,v("US","DE","JP")],[/currency/,v("USD","EUR","JPY")],[/version$/,v("1.2.3","2.0.0","0.9.1")],
[/mime|content_type|media_type/,v("text/plain","application/json")],[/base64|^byte$/,(s,o)=>Buffer.from(`${g(o)} ${s}`).toString("base64")],[/(?:^|_)(?:revision|rev|ref|commit)$/,v("HEAD","HEAD~1","ma\
in")],[/cron/,v("30 9 * * 1")],[/^(?:expression|expr|formula|equation)$/,v("2 + 3 * 4","(7 - 2) / 4","2 ^ 5")],[/^(?:exclude|ignore)|glob/,v("*.md","beds","**/old/**","*.txt")],[/pattern|regex/,v("*.t\
xt","**/*.txt","Maple","plants","care","^Ced.r","*")],[/(?:^|_)json$/,(s,o)=>JSON.stringify({name:g(o),count:3+o})],[/html$/,(s,o)=>`<h1>${g(o)}</h1><p>Grows <b>well</b></p>`],[/^(?:old|find|search)_(?:text|str|string|content)$/,
G],[/(?:^|_)(?:name|title|key|label|from|source|query|q|search|term|keyword|subject|topic)$/,(s,o)=>g(o)],[/(?:^|_)(?:to|target)$/,(s,o)=>g(o+1)],[/(?:^|_)(?:type|kind|tag|category|group|role)$/,(s,o)=>_[o%
_.length]??""],[/(?:^|_)(?:content|text|body|message|description|comment|note|summary|observation|thought|prompt|snippet)$/,(s,o)=>`The ${s.replaceAll("_"," ")} of ${W(s,o+8)}`]];function Q(s,o){return(0,j.
ph)(T,s,()=>Z.find(([K])=>K.test(s))?.[1])?.(s,o)}function H(s,o){return Q(s,o)??g(2+A(s,M.length-2)+o)}const tt=[[/\bcreate\b/i,M.slice(0,3).map(s=>`CREATE TABLE ${s} (id INTEGER PRIMARY KEY, name TE\
XT, size INTEGER)`)],[/\b(?:insert|update|write|execute)\b/i,["INSERT INTO Maple (name, size) VALUES ('Cedar', 3), ('Birch', 12)","UPDATE Maple SET size = size + 1 WHERE name = 'Cedar'","DELETE FROM M\
aple WHERE id = 2"]],[/\b(?:select|read|execute)\b/i,["SELECT * FROM Maple"," select name from Maple where size > 5","SELECT 1 AS one"]]]})};

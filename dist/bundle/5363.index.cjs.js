"use strict";exports.id=5363,exports.ids=[5363],exports.modules={94102:((y,M,t)=>{t.d(M,{$:()=>m,y:()=>C});var A=t(73024),U=t(76760),n=t(94343),L=t(8478),f=t(59553);const C=/^(?::.*|connection|keep-alive|transfer-encoding|content-(?:length|encoding)|trailer|upgrade|alt-svc|proxy-.*)$/i,
E=n.cl6(n.YjP()),I=n.cl6(n.YOg(n._H3({name:n.YjP(),value:E}))),T={mimeType:E,text:E,_file:E},K=n._H3({_case:E,startedDateTime:E,request:n._H3({method:n.YjP(),url:n.YjP(),postData:n.cl6(n._H3({...T,params:I}))}),
response:n._H3({status:n.aig(),headers:I,content:n.cl6(n._H3({...T,encoding:E}))})}),W=n.Ikc({log:n.Ikc({entries:n.YOg(K)})});let u;function m({file:h,cwd:v}){const O=(0,U.resolve)(v,h),l=(0,A.statSync)(
O,{throwIfNoEntry:!1});if(!l)return;const R=[O,l.ino,l.size,l.mtimeMs].join();return u?.stamp!==R&&(u={stamp:R,entries:B(h,v)}),u.entries}function B(h,v){const O=(0,f.qF)((0,L.yR)(v,h));if(O===void 0)
throw new Error(`${h} is not a HAR file: it is not JSON.`);const{data:l,error:R}=W.safeParse(O);if(!l)throw new Error(`${h} is not a HAR file: ${R.issues[0]?.path.join(".")||"log"} is missing or wrong\
.`);return l.log.entries}}),35363:((y,M,t)=>{t.r(M),t.d(M,{recorder:()=>h});var A=t(78474),U=t(37067),n=t(44708),L=t(76760),f=t(19403),C=t(73811),E=t(70289),I=t(78552),T=t(86344),K=t(59553),W=t(23992),
u=t(59793),m=t(94102);const B=/^(?:set-)?cookie2?$/;function h(o,e){(0,m.$)(o);const _=[],r=new Set,d=s=>{!(0,f.jh)(s)||r.has(s)||(r.add(s),e.learn(s))};return{offers:[],async answer(s,a){const D=(0,C.
uA)((0,f.ri)(s,e.text,d));if(new URL(s.url).host===C.vw)throw new Error(`Cannot record ${D}: {{upstream}} names no real host. Give the server the API's own URL while recording.`);const g=await v(s,a).
catch(j=>{throw new Error(`Cannot record ${D}: ${j instanceof u.Ru?"its reply ":""}${(0,I.bD)(j)}`)}),c={request:s,answer:g,at:new Date};return O(c,o,e.text,d),_.push(c),g},finish:()=>H(_.map(s=>O(s,o,
e.text,d)),o)}}async function v({method:o,url:e},{message:_,bytes:r,signal:d}){const s=Object.entries(_.headers).filter(([P])=>!m.y.test(P)||P==="content-encoding"),a={...Object.fromEntries(s),"accept\
-encoding":"gzip",...r.length>0&&{"content-length":r.length}},g=(e.startsWith("https:")?n.request:U.request)(e,{method:o,headers:a,signal:d}).on("error",()=>{}),[c]=await(0,A.once)(g.end(r),"response"),
j=Object.entries(c.headersDistinct).filter(([P])=>!m.y.test(P));return{status:c.statusCode??200,headers:Object.fromEntries(j),body:(0,u.l1)(await(0,u.x8)(c),c.headers["content-encoding"])}}function O({
request:o,answer:e,at:_},{caseName:r,volatile:d},s,a){const{credentials:D=[],...g}=(0,f.ri)(o,s,a),c=(0,K.to)(g,i=>(0,E.hM)(i,d.literals)),j=Object.entries(c.headers).filter(([i])=>!D.includes(`header\
 ${i}`)),P=Object.entries(e.headers).flatMap(([i,p])=>p.map($=>({name:i,value:(0,f.E3)(i,s($),a)}))).filter(({name:i})=>!B.test(i)),S={httpVersion:"HTTP/1.1",cookies:[],headersSize:-1,bodySize:-1},x=i=>P.
find(({name:p})=>p===i)?.value??"";return{_case:r,startedDateTime:_.toISOString(),time:0,request:{method:c.method,url:c.url,headers:j.map(([i,p])=>({name:i,value:p})),queryString:Array.from(new URL(c.
url).searchParams,([i,p])=>({name:i,value:p})),postData:l(c),...S},response:{status:e.status,statusText:"",headers:P,content:R(e.body,x("content-type"),i=>(0,f.RW)(s(i),a)),redirectURL:x("location"),...S},
cache:{},timings:{send:0,wait:0,receive:0}}}function l({headers:o,body:e,form:_}){const r=o["content-type"]??"";return _?{mimeType:r,params:Object.entries(_).flatMap(([d,s])=>s.map(a=>({name:d,value:a})))}:
e===void 0?void 0:{mimeType:r,text:e}}function R(o,e,_){if((0,T.KH)(o))return{size:o.length,mimeType:e,text:_(o.toString())};const r=Buffer.from(_(o.toString("latin1")),"latin1").toString("base64");return{
size:o.length,mimeType:e,text:r,encoding:"base64"}}function H(o,e){const _=((0,m.$)(e)??[]).filter(({_case:a})=>a&&a!==e.caseName),r=({_case:a})=>String(a),d=[..._,...o].sort((a,D)=>r(a).localeCompare(
r(D),"en")),s={log:{version:"1.2",creator:W.A,entries:d}};(0,T.vK)((0,L.resolve)(e.cwd,e.file),`${JSON.stringify(s,null,2)}
`)}}),23992:((y,M,t)=>{t.d(M,{A:()=>A});const A={name:"mcp-eval",version:"1.0.0"}})};

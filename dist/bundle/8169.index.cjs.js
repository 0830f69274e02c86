"use strict";exports.id=8169,exports.ids=[8169],exports.modules={28169:((wt,Xe,K)=>{K.d(Xe,{oH:()=>Ht});var N=K(58732),le=K(37067),g=K(32467),de=K(57075),Me=class{#e;constructor(e){this.#e=e,this.raw=e.raw,this.url=
e.url?new URL(e.url):null,this.protocol=e.protocol??null}send(e,t){this.#e.send(e,t??{})}raw;binaryType="arraybuffer";get readyState(){return this.#e.readyState}url;protocol;close(e,t){this.#e.close(e,
t)}};const Le=e=>new MessageEvent("message",{data:e}),at=e=>((...t)=>{if(typeof t[0]=="function"){const[n,s]=t;return async function(l,u){const f=await e(l,await n(l),s);if(f)return f;await u()}}else{
const[n,s,i]=t;return(async()=>{const l=await e(n,s,i);if(!l)throw new Error("Failed to upgrade WebSocket");return l})()}});var D=class extends Error{constructor(e,t){super(e,t),this.name="RequestErro\
r"}};const He=new Set(["age","authorization","content-length","content-type","etag","expires","from","host","if-modified-since","if-unmodified-since","last-modified","location","max-forwards","proxy-a\
uthorization","referer","retry-after","server","user-agent"]),it=/^[!#$%&'*+\-.^_`|~\dA-Za-z]+$/,we=e=>e===9||e===10||e===13||e===32,De=e=>{if(!we(e.charCodeAt(0))&&!we(e.charCodeAt(e.length-1)))return e;
let t=0,n=e.length;for(;t<n&&we(e.charCodeAt(t));)t++;for(;n>t&&we(e.charCodeAt(n-1));)n--;return e.slice(t,n)},ue=/[\0\r\n]/,he=globalThis.Headers,Oe=(e,t=he)=>{const n=new t;for(let s=0;s<e.length;s+=
2){const i=e[s];i.startsWith(":")||n.append(i,e[s+1])}return n};var ne=class{#e;#t;#s;#n;constructor(e){this.#e=e,e instanceof g.Http2ServerRequest&&(this.#t=e.rawHeaders.slice())}get#o(){return this.#t??=
this.#e.rawHeaders.slice()}get#r(){return this.#s||(this.#s=Oe(this.#o),this.#t=void 0),this.#s}#a(e){if(typeof e=="string"){if(!it.test(e))throw new TypeError(`Invalid header name: ${e}`);return e.toLowerCase()}}#i(e){
const t=this.#e instanceof g.Http2ServerRequest?void 0:this.#e.headers;if(!t||He.has(e)||e==="set-cookie"||e==="__proto__")return;if(!Object.hasOwn(t,e))return null;const n=t[e];if(typeof n=="string"){
const s=De(n);return ue.test(s)?void 0:s}}#c(e,t){const n=t==="cookie"?"; ":", ";let s=null;for(let i=0;i<e.length;i+=2){const l=e[i];if(l.length===t.length&&l.toLowerCase()===t){const u=De(e[i+1]);if(ue.
test(u)){this.#n=!0;return}s=s===null?u:s+n+u}}return s}append(e,t){this.#r.append(e,t)}delete(e){this.#r.delete(e)}get(e){const t=this.#a(e);if(t&&!this.#s&&!this.#n){const n=this.#i(t);if(n!==void 0)
return n;const s=this.#c(this.#o,t);if(s!==void 0)return s}return this.#r.get(e)}has(e){const t=this.#a(e);if(t&&!this.#s&&!this.#n){const n=this.#i(t);if(n!==void 0)return n!==null;const s=this.#c(this.#o,
t);if(s!==void 0)return s!==null}return this.#r.has(e)}set(e,t){this.#r.set(e,t)}getSetCookie(){return this.#r.getSetCookie()}keys(){return this.#r.keys()}values(){return this.#r.values()}entries(){return this.#r.
entries()}forEach(e,t){this.#r.forEach((n,s)=>{e.call(t,n,s,this)})}[Symbol.iterator](){return this.entries()}};Object.defineProperty(ne.prototype,Symbol.for("nodejs.util.inspect.custom"),{value:function(e,t,n){
return`Headers (lightweight) ${n(Object.fromEntries(this),{...t,depth:e==null?null:e-1})}`}}),Object.setPrototypeOf(ne.prototype,he.prototype);const be=e=>globalThis.Headers===he?new ne(e):Oe(e.rawHeaders,
globalThis.Headers),Se=/^\/[!#$&-;=?-\[\]_a-z~]*$/,Ue=/\/\.\.?(?:[/?#]|$)/,Qe=/^[a-z0-9._-]+(?::(?:[1-5]\d{3,4}|[6-9]\d{3}))?$/,$e=/\/(?:%2e(?:\.|%2e)?|\.%2e)(?=[/?#]|$)/i,ge=e=>{const t=e.indexOf("?"),
n=e.indexOf("\\");if(n!==-1&&(t===-1||n<t))throw new D("Backslash in request path");const s=t===-1?e:e.slice(0,t);if(s.includes("%")&&$e.test(s))throw new D("Encoded dot segment in request path")},Je=(e,t,n)=>{
const s=`${e}://${t}${n}`;if(Qe.test(t)){if(n.length===0)return s+"/";if(n.charCodeAt(0)!==47)throw new D("Invalid URL");return!Se.test(n)||Ue.test(n)?(ge(n),new URL(s).href):s}else{ge(n);const i=new URL(
s);if(i.hostname!==(t.includes(":")?t.replace(/:\d+$/,""):t).toLowerCase())throw new D("Invalid host header");return i.href}},Q=e=>e instanceof D?e:new D(e.message,{cause:e}),V=global.Request;var G=class mt extends V{static[Symbol.
hasInstance](t){return this===mt?t instanceof V||Function.prototype[Symbol.hasInstance].call(this,t):Function.prototype[Symbol.hasInstance].call(this,t)}constructor(t,n){if(typeof t=="object"&&F in t){
const s=n!==void 0&&"body"in n&&n.body!=null;if(t[ee]&&!s)throw new TypeError("Cannot construct a Request with a Request object that has already been used.");t=t[F]()}typeof n?.body?.getReader<"u"&&(n.
duplex??="half"),super(t,n)}};const oe=Symbol("wrapBodyStream"),fe=new Set(["latin1","binary","hex","base64","base64url"]),Ne=e=>e===null||fe.has(e),Ee=Symbol("bodyBufferedBeforeDisconnect"),ze=Symbol(
"bodyBufferedLengthBeforeDisconnect"),Pe=(e,t)=>Buffer.isBuffer(e)?e:Buffer.from(e,t??"utf8"),Re=e=>!(e instanceof g.Http2ServerRequest)&&!!e.complete&&!!e.readableAborted&&typeof e.read=="function"&&
Ne(e.readableEncoding),Be=e=>{if(e.readableDidRead||!Re(e))return;const t=e;t[ze]??=e.readableLength},xe=(e,t)=>{if(e.readableDidRead&&!t||!Re(e))return;const n=e;if(n[Ee]!==void 0)return n[Ee];let s;
const i=e.errored;if(i&&i.code!=="ECONNRESET")s=i;else if(n[ze]!==void 0&&e.readableLength!==n[ze])s=o();else{const l=t??[];let u;for(;(u=e.read())!==null;)l.push(Pe(u,e.readableEncoding));const f=l.length===
1?l[0]:Buffer.concat(l);s=f;const d=e.headers["content-length"];if(typeof d=="string"&&/^\d+$/.test(d)){const b=Number(d);Number.isSafeInteger(b)&&f.length!==b&&(s=o())}}return n[Ee]=s,s},We=(e,t)=>{if(t instanceof
Error){e.error(t);return}t.length>0&&e.enqueue(t),e.close()},Ke=(e,t,n,s,i)=>{const l={method:e,headers:n,signal:i.signal};if(e==="TRACE"){l.method="GET";const u=new G(t,l);return Object.defineProperty(
u,"method",{get(){return"TRACE"}}),u}if(!(e==="GET"||e==="HEAD"))if("rawBody"in s&&s.rawBody instanceof Buffer)l.body=new ReadableStream({start(u){u.enqueue(s.rawBody),u.close()}});else if(s[oe]){let u;
l.body=new ReadableStream({async pull(f){try{if(!u){const R=xe(s);if(R!==void 0){We(f,R);return}}u||=de.Readable.toWeb(s).getReader();const{done:d,value:b}=await u.read();d?f.close():f.enqueue(b)}catch(d){
f.error(d)}}})}else{const u=xe(s);u!==void 0?l.body=new ReadableStream({start(f){We(f,u)}}):l.body=de.Readable.toWeb(s)}return new G(t,l)},F=Symbol("getRequestCache"),Y=Symbol("requestCache"),pe=Symbol(
"incomingKey"),ae=Symbol("urlKey"),Ze=Symbol("methodKey"),et=Symbol("headersKey"),Z=Symbol("abortControllerKey"),_e=Symbol("signalControllerKey"),Ve=Symbol("getAbortController"),Te=Symbol("abortReques\
t"),re=Symbol("bodyBuffer"),Ce=Symbol("bodyReadPromise"),ee=Symbol("bodyConsumedDirectly"),r=Symbol("bodyLockReader"),a=Symbol("abortReason"),o=()=>new TypeError("Body is unusable"),h=()=>Promise.reject(
o()),c=new TextDecoder,p=e=>{if(e[ee])return h();e[ee]=!0},y=e=>e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength),m=e=>(e[et]||=be(e[pe])).get("content-type")||"",E=/^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$/,
v=e=>{if(typeof e!="string"||e.length===0)return"GET";switch(e){case"DELETE":case"GET":case"HEAD":case"OPTIONS":case"PATCH":case"POST":case"PUT":case"QUERY":return e}const t=e.toUpperCase();switch(t){case"\
DELETE":case"GET":case"HEAD":case"OPTIONS":case"POST":case"PUT":return t;default:return e}},T=e=>{if(!E.test(e))return new TypeError(`'${e}' is not a valid HTTP method.`);const t=e.toUpperCase();if(t===
"CONNECT"||t==="TRACK"||t==="TRACE"&&e!=="TRACE")return new TypeError(`'${e}' HTTP method is unsupported.`)},k=(e,t,n)=>{if(e[ee])return h();const s=e.method;if(s==="GET"||s==="HEAD")return e[F]()[t]();
const i=T(s);if(i)return Promise.reject(i);if(e[Y]&&s!=="TRACE")return e[Y][t]();const l=p(e);if(l)return l;const u=M(e);if(u){const f=Promise.resolve(n(u,e));return e[re]=void 0,f}return z(e).then(f=>{
const d=n(f,e);return e[re]=void 0,d})},M=e=>{const t=e[pe];if("rawBody"in t&&t.rawBody instanceof Buffer)return t.rawBody},j=(e,t)=>{if(t.errored)return t.errored;const n=e[a];return n!==void 0?n instanceof
Error?n:new Error(String(n)):new Error("Client connection prematurely closed.")},z=e=>{if(e[re])return Promise.resolve(e[re]);if(e[Ce])return e[Ce];const t=e[pe];if(t.readableDidRead)return h();const n=xe(
t);if(n!==void 0)return n instanceof Error?Promise.reject(n):(e[re]=n,Promise.resolve(n));const s=new Promise((i,l)=>{const u=[];let f=!1;const d=J=>{f||(f=!0,L(),J())},b=J=>{const Ae=t.errored??J;return!Re(
t)||Ae&&Ae.code!=="ECONNRESET"?!1:(d(()=>{const ce=xe(t,u);ce instanceof Error?l(ce):ce===void 0?l(J??j(e,t)):(e[re]=ce,i(ce))}),!0)},R=J=>{u.push(Pe(J,t.readableEncoding))},_=()=>{d(()=>{const J=u.length===
1?u[0]:Buffer.concat(u);e[re]=J,i(J)})},x=J=>{b(J)||d(()=>{l(J)})},P=()=>{if(t.readableEnded){_();return}b()||d(()=>{l(j(e,t))})},L=()=>{t.off("data",R),t.off("end",_),t.off("error",x),t.off("close",P),
e[Ce]=void 0};t.on("data",R),t.on("end",_),t.on("error",x),t.on("close",P),queueMicrotask(()=>{f||(t.readableEnded?_():t.errored?x(t.errored):t.destroyed&&P())})});return e[Ce]=s,s},C={get method(){return this[Ze]},
get url(){return this[ae]},get headers(){return this[et]||=be(this[pe])},[Te](e){this[a]===void 0&&(this[a]=e);for(const t of[Z,_e]){const n=this[t];n&&!n.signal.aborted&&n.abort(e)}},[Ve](){return this[Z]||=
new AbortController,this[a]!==void 0&&!this[Z].signal.aborted&&this[Z].abort(this[a]),this[Z]},[F](){const e=this[Ve]();if(this[Y])return this[Y];const t=this.method;if(this[ee]&&!(t==="GET"||t==="HEA\
D")){this[re]=void 0;const n={method:t==="TRACE"?"GET":t,headers:this.headers,signal:e.signal};t!=="TRACE"&&(n.body=new ReadableStream({start(i){i.close()}}),n.duplex="half");const s=new G(this[ae],n);
return t==="TRACE"&&Object.defineProperty(s,"method",{get(){return"TRACE"}}),this[Y]=s}return this[Y]=Ke(this.method,this[ae],this.headers,this[pe],e)},get body(){if(!this[ee])return this[F]().body;const e=this[F]();
return!this[r]&&e.body&&(this[r]=e.body.getReader()),e.body},get bodyUsed(){return this[ee]?!0:this[Y]?this[Y].bodyUsed:!1}};Object.defineProperty(C,"signal",{get(){const e=this[_e]||=new AbortController;
return this[a]!==void 0&&!e.signal.aborted&&e.abort(this[a]),e.signal}}),["cache","credentials","destination","duplex","integrity","mode","redirect","referrer","referrerPolicy","keepalive"].forEach(e=>{
Object.defineProperty(C,e,{get(){return this[F]()[e]}})}),["clone","formData"].forEach(e=>{Object.defineProperty(C,e,{value:function(){if(this[ee]){if(e==="clone")throw o();return h()}return this[F]()[e]()}})}),
Object.defineProperty(C,"text",{value:function(){return k(this,"text",e=>c.decode(e))}}),Object.defineProperty(C,"arrayBuffer",{value:function(){return k(this,"arrayBuffer",e=>y(e))}}),Object.defineProperty(
C,"blob",{value:function(){return k(this,"blob",(e,t)=>{const n=m(t),s=n?{headers:{"content-type":n}}:void 0;return new Response(e,s).blob()})}}),Object.defineProperty(C,"bytes",{value:function(){return this.
arrayBuffer().then(e=>new Uint8Array(e))}}),Object.defineProperty(C,"json",{value:function(){return this[ee]?h():this.text().then(JSON.parse)}}),Object.defineProperty(C,Symbol.for("nodejs.util.inspect\
.custom"),{value:function(e,t,n){return`Request (lightweight) ${n({method:this.method,url:this.url,headers:this.headers,nativeRequest:this[Y]},{...t,depth:e==null?null:e-1})}`}}),Object.setPrototypeOf(
C,G.prototype);const S=(e,t)=>{const n=Object.create(C);n[pe]=e,n[Ze]=v(e.method);const s=e.url||"";if(s[0]!=="/"&&(s.startsWith("http://")||s.startsWith("https://"))){if(e instanceof Http2ServerRequest)
throw new D("Absolute URL for :path is not allowed in HTTP/2");try{ge(s),n[ae]=new URL(s).href}catch(u){throw new D("Invalid absolute URL",{cause:u})}return n}const i=(e instanceof Http2ServerRequest?
e.authority:e.headers.host)||t;if(!i)throw new D("Missing host header");let l;if(e instanceof Http2ServerRequest){if(l=e.scheme,!(l==="http"||l==="https"))throw new D("Unsupported scheme")}else l=e.socket&&
e.socket.encrypted?"https":"http";try{n[ae]=Je(l,i,s)}catch(u){throw u instanceof D?u:new D("Invalid URL",{cause:u})}return n},B="text/plain; charset=UTF-8",w=Symbol("responseCache"),O=Symbol("getResp\
onseCache"),A=Symbol("cache"),U=global.Response;var I=class vt{#e;#t;static[Symbol.hasInstance](t){return this===vt?t instanceof U||Function.prototype[Symbol.hasInstance].call(this,t):Function.prototype[Symbol.
hasInstance].call(this,t)}[O](){const t=this[A],n=t&&t[2]instanceof Headers?t[2]:void 0;return delete this[A],this[w]||=new U(this.#e,n?{status:this.#t?.status,statusText:this.#t?.statusText,headers:n}:
this.#t)}constructor(t,n){let s;if(this.#e=t,n instanceof U){const i=n[w];if(i){this.#t=i,this[O]();return}this.#t=#t in n?n.#t:n,s=new Headers(n.headers)}else this.#t=n;(t==null||typeof t=="string"||
typeof t?.getReader<"u"||t instanceof Blob&&!t.type||t instanceof Uint8Array)&&(this[A]=[n?.status||200,t??null,s||n?.headers])}get headers(){const t=this[A];return t?(t[2]instanceof Headers||(t[2]=new Headers(
t[2]||(t[1]===null?void 0:{"content-type":B}))),t[2]):this[O]().headers}get status(){return this[A]?.[0]??this[O]().status}get ok(){const t=this.status;return t>=200&&t<300}};["body","bodyUsed","redir\
ected","statusText","trailers","type","url"].forEach(e=>{Object.defineProperty(I.prototype,e,{get(){return this[O]()[e]}})}),["arrayBuffer","blob","bytes","clone","formData","json","text"].forEach(e=>{
Object.defineProperty(I.prototype,e,{value:function(){return this[O]()[e]()}})}),Object.defineProperty(I.prototype,Symbol.for("nodejs.util.inspect.custom"),{value:function(e,t,n){return`Response (ligh\
tweight) ${n({status:this.status,headers:this.headers,ok:this.ok,nativeResponse:this[w]},{...t,depth:e==null?null:e-1})}`}}),Object.setPrototypeOf(I,U),Object.setPrototypeOf(I.prototype,U.prototype);const se=/^https?:\/\/[!#-;=?-[\]_a-z~A-Z]+$/,
ye=e=>e instanceof URL?e.href:se.test(e)?e:new URL(e).href,me=new Set([301,302,303,307,308]);Object.defineProperty(I,"redirect",{value:function(t,n=302){if(!me.has(n))throw new RangeError("Invalid sta\
tus code");return new I(null,{status:n,headers:{location:ye(t)}})},writable:!0,configurable:!0}),Object.defineProperty(I,"json",{value:function(t,n){const s=JSON.stringify(t);if(s===void 0)throw new TypeError(
"The data is not JSON serializable");const i=n?.headers;let l;return i?(l=new Headers(i),l.has("content-type")||l.set("content-type","application/json")):l={"content-type":"application/json"},new I(s,
{status:n?.status??200,statusText:n?.statusText,headers:l})},writable:!0,configurable:!0});async function $(e){return Promise.race([e,Promise.resolve().then(()=>Promise.resolve(void 0))])}function q(e,t,n){
const s=d=>{e.cancel(d).catch(()=>{})},i=t.stream;if(t.destroyed||i?.closed||i?.destroyed)return s(),e.closed;return t.on("close",s),t.on("error",s),(n??e.read()).then(f,l),e.closed.finally(()=>{t.off(
"close",s),t.off("error",s)});function l(d){d&&t.destroy(d)}function u(){e.read().then(f,l)}function f({done:d,value:b}){try{d?t.end():t.write(b)?e.read().then(f,l):t.once("drain",u)}catch(R){l(R)}}}function ke(e,t){
if(e.locked)throw new TypeError("ReadableStream is locked.");if(t.destroyed){e.cancel().catch(()=>{});return}return q(e.getReader(),t)}const Ie=(e,t)=>{const n={};if(e instanceof Headers||(e=new Headers(
e??void 0)),e.has("set-cookie")){const s=[];for(const[i,l]of e)i==="set-cookie"?s.push(l):n[i]=l;s.length>0&&(n["set-cookie"]=s)}else for(const[s,i]of e)n[s]=i;return t&&(n["content-type"]??=t),n},ie=Symbol(
"outgoingEnded"),je=Symbol("incomingDraining"),Ge=500,H=null,W=e=>{const t=e;if(e.destroyed||t[je])return;if(t[je]=!0,e instanceof Http2ServerRequest){try{e.stream?.close?.(constants.NGHTTP2_NO_ERROR)}catch{}
return}let n=0;const s=()=>{clearTimeout(l),e.off("data",u),e.off("end",s),e.off("error",s)},i=()=>{s();const f=e.socket;f&&!f.destroyed&&(typeof f.destroySoon=="function"?f.destroySoon():typeof f.destroy==
"function"&&f.destroy())},l=setTimeout(i,Ge);l.unref?.();const u=f=>{n+=f.length,n>H&&i()};e.on("data",u),e.on("end",s),e.on("error",s),e.resume()},X=(e,t,n,s)=>()=>{t.errored?(Be(t),e[Te](t.errored.toString())):
(!n.writableFinished||t instanceof Http2ServerRequest&&t.aborted)&&(Be(t),e[Te]("Client connection prematurely closed.")),s&&!t.readableEnded&&setTimeout(()=>{t.readableEnded||setTimeout(()=>{W(t)})})},
Fe=e=>{if(!(A in e))return!1;const t=e[A][1];return t===null||typeof t=="string"||t instanceof Uint8Array},qe=()=>new Response(null,{status:400}),ve=e=>new Response(null,{status:e instanceof Error&&(e.
name==="TimeoutError"||e.constructor.name==="TimeoutError")?504:500}),Ye=(e,t)=>{const n=e instanceof Error?e:new Error("unknown error",{cause:e});n.code==="ERR_STREAM_PREMATURE_CLOSE"?console.info("T\
he user aborted a request."):(console.error(e),t.headersSent||(t instanceof ServerResponse&&(t._contentLength=null),t.writeHead(500,{"Content-Type":"text/plain"}),t.end("Internal Server Error")),t.destroy(
n))},tt=e=>{"flushHeaders"in e&&e.writable&&e.flushHeaders()},ct=(e,t,n)=>{const s=e;return s._contentLength===null&&s._hasBody&&s.useChunkedEncodingByDefault&&!s._removedContLen&&t>=200&&t!==204&&t!==
304&&!e.hasHeader("content-length")&&!e.hasHeader("transfer-encoding")&&!e.hasHeader("trailer")?(s._contentLength=n,!0):!1},rt=(e,t,n)=>{ct(e,t,n)?e.writeHead(t,{"Content-Type":B}):e.writeHead(t,{"Con\
tent-Type":B,"Content-Length":n})},lt=async(e,t)=>{let[n,s,i]=e[A];if(!i){s===null?(t.writeHead(n),t.end()):typeof s=="string"?(rt(t,n,Buffer.byteLength(s)),t.end(s)):s instanceof Uint8Array?(rt(t,n,s.
byteLength),t.end(s)):s instanceof Blob?(rt(t,n,s.size),t.end(new Uint8Array(await s.arrayBuffer()))):(t.writeHead(n,{"Content-Type":B}),tt(t),await ke(s,t)?.catch(d=>Ye(d,t))),t[ie]?.();return}let l=!1,
u=!1,f=!0;if(i instanceof Headers)l=i.has("content-length"),i=Ie(i,s===null?void 0:B);else if(Array.isArray(i)){const d=new Headers(i);l=d.has("content-length"),i=Ie(d,s===null?void 0:B)}else{u=!0;for(const d in i){
if(d.length===14&&d.toLowerCase()==="content-length"){l=!0;break}(d.length===17&&d.toLowerCase()==="transfer-encoding"||d.length===7&&d.toLowerCase()==="trailer")&&(f=!1)}}if(!l){let d;typeof s=="stri\
ng"?d=Buffer.byteLength(s):s instanceof Uint8Array?d=s.byteLength:s instanceof Blob&&(d=s.size),d!==void 0&&(!u||!f||!ct(t,n,d))&&(u&&(i={...i}),i["Content-Length"]=d)}t.writeHead(n,i),s==null?t.end():
typeof s=="string"||s instanceof Uint8Array?t.end(s):s instanceof Blob?t.end(new Uint8Array(await s.arrayBuffer())):(tt(t),await ke(s,t)?.catch(d=>Ye(d,t))),t[ie]?.()},dt=e=>typeof e.then=="function",
bt=async(e,t,n={})=>{if(dt(e))if(n.errorHandler)try{e=await e}catch(i){const l=await n.errorHandler(i);if(!l)return;e=l}else e=await e.catch(ve);if(A in e)return lt(e,t);const s=Ie(e.headers,e.body===
null?void 0:B);if(e.body){const i=e.body.getReader(),l=[];let u=!1,f;if(s["transfer-encoding"]!=="chunked"){let d=2;for(let b=0;b<d;b++){f||=i.read();const R=await $(f);if(!R){if(b===1){await new Promise(
_=>setTimeout(_)),d=3;continue}break}if(f=void 0,R.value&&l.push(R.value),R.done){u=!0;break}}u&&!("content-length"in s)&&(s["content-length"]=l.reduce((b,R)=>b+R.length,0))}t.writeHead(e.status,s),l.
forEach(d=>{t.write(d)}),u?t.end():(l.length===0&&tt(t),await q(i,t,f))}else s[X_ALREADY_SENT]||(t.writeHead(e.status,s),t.end());t[ie]?.()},St=(e,t={})=>{const n=t.autoCleanupIncoming??!0;return t.overrideGlobalObjects!==
!1&&global.Request!==G&&(Object.defineProperty(global,"Request",{value:G}),Object.defineProperty(global,"Response",{value:I})),async(s,i)=>{let l,u,f=!1,d=!1;const b=()=>{!u||d||(d=!0,i.on("close",X(u,
s,i,f)))};try{if(u=S(s,t.hostname),f=n&&!(s.method==="GET"||s.method==="HEAD"),f&&(s[oe]=!0,s instanceof Http2ServerRequest&&(i[ie]=()=>{s.readableEnded||setTimeout(()=>{s.readableEnded||setTimeout(()=>{
s.destroy(),i.destroy()})})})),l=e(u,{incoming:s,outgoing:i}),!dt(l)&&Fe(l))return f&&!s.readableEnded&&i.once("finish",()=>{s.readableEnded||W(s)}),await lt(l,i);b()}catch(R){if(l)return Ye(R,i);if(t.
errorHandler){if(b(),l=await t.errorHandler(u?R:Q(R)),!l)return}else u?l=ve(R):l=qe()}try{return await bt(l,i,t)}catch(R){return Ye(R,i)}}},gt=globalThis.CloseEvent??class extends Event{#e;constructor(e,t={}){
super(e,t),this.#e=t}get wasClean(){return this.#e.wasClean??!1}get code(){return this.#e.code??0}get reason(){return this.#e.reason??""}},Et=globalThis.ErrorEvent??class extends Event{#e;constructor(e,t={}){
super(e,t),this.#e=t}get message(){return this.#e.message??""}get filename(){return this.#e.filename??""}get lineno(){return this.#e.lineno??0}get colno(){return this.#e.colno??0}get error(){return this.#e.
error??null}},Rt=()=>Symbol("connection"),ut=Symbol("CONNECTION_SYMBOL_KEY"),ht=Symbol("WAIT_FOR_WEBSOCKET_SYMBOL"),_t=new Set(["connection","content-length","keep-alive","proxy-authenticate","proxy-a\
uthorization","te","trailer","transfer-encoding","upgrade","sec-websocket-accept","sec-websocket-extensions","sec-websocket-protocol"]),ft=(e,t)=>{t&&t.forEach((n,s)=>{_t.has(s.toLowerCase())||e.push(
`${s}: ${n}`)})},st=(e,t,n)=>{if(e.destroyed)return;const s=["Connection: close","Content-Length: 0"];ft(s,n),e.end(`HTTP/1.1 ${t.toString()} ${STATUS_CODES[t]??""}\r
${s.join(`\r
`)}\r
\r
`,()=>e.destroy())},Tt=(e,t)=>{const n=e.socket.encrypted?"https":"http",s=e.url??"/";let i;try{s[0]!=="/"&&(s.startsWith("http://")||s.startsWith("https://"))?(ge(s),i=new URL(s).href):i=Je(n,e.headers.
host??"localhost",s)}catch(u){throw u instanceof D?u:new D("Invalid URL",{cause:u})}const l=be(e);return new Request(i,{headers:l,signal:t})},Ct=e=>{const{server:t,fetchCallback:n,wss:s}=e,i=new Map;s.
on("connection",(f,d)=>{const b=i.get(d);b&&(b.resolve(f),i.delete(d))});const l=f=>{const d=i.get(f);d&&(i.delete(f),d.reject(new Error("WebSocket handshake aborted")))},u=(f,d)=>new Promise((b,R)=>{
i.set(f,{resolve:b,reject:R,connectionSymbol:d})});t.on("upgrade",async(f,d,b)=>{const R=()=>{};if(d.on("error",R),f.headers.upgrade?.toLowerCase()!=="websocket"){t.listenerCount("upgrade")===1&&st(d,
400);return}const _=new AbortController;let x=!1;const P=()=>{l(f),x||_.abort()};d.once("close",P);const L={incoming:f,outgoing:void 0,wss:s,[ht]:u};let J=400,Ae;try{const te=await n(Tt(f,_.signal),L);
te instanceof Response&&(J=te.status,Ae=te.headers,te.body?.cancel().catch(()=>{}))}catch(te){t.listenerCount("upgrade")===1&&st(d,te instanceof D?400:500);return}finally{x=!0}if(d.destroyed){l(f);return}
const ce=i.get(f);if(!ce||ce.connectionSymbol!==L[ut]){l(f),t.listenerCount("upgrade")===1&&st(d,J,Ae);return}const yt=te=>{ft(te,Ae)};s.on("headers",yt);try{s.handleUpgrade(f,d,b,te=>{d.off("close",P),
d.off("error",R),s.emit("connection",te,f)})}finally{s.off("headers",yt)}}),t.on("close",()=>{s.close()})},xt=at(async(e,t,n)=>{if(e.req.header("upgrade")?.toLowerCase()!=="websocket")return;const s=e.
env,i=s[ht];if(!i||!s.incoming)return new Response(null,{status:500});const l=Rt();return s[ut]=l,(async()=>{let u;try{u=await i(s.incoming,l)}catch{return}const f=[],d=(_,x)=>{f.push([_,x])};u.on("me\
ssage",d);const b={binaryType:"arraybuffer",close(_,x){u.close(_,x)},protocol:u.protocol,raw:u,get readyState(){return u.readyState},send(_,x){u.send(_,{compress:x?.compress})},url:new URL(e.req.url)};
try{t?.onOpen?.(new Event("open"),b)}catch(_){(n?.onError??console.error)(_)}const R=(_,x)=>{const P=Array.isArray(_)?_:[_];for(const L of P)try{t?.onMessage?.(new MessageEvent("message",{data:x?L instanceof
ArrayBuffer?L:L.buffer.slice(L.byteOffset,L.byteOffset+L.byteLength):typeof L=="string"?L:Buffer.from(L).toString("utf-8")}),b)}catch(J){(n?.onError??console.error)(J)}};u.off("message",d);for(const _ of f)
R(..._);u.on("message",(_,x)=>{R(_,x)}),u.on("close",(_,x)=>{try{t?.onClose?.(new gt("close",{code:_,reason:x.toString()}),b)}catch(P){(n?.onError??console.error)(P)}}),u.on("error",_=>{try{t?.onError?.(
new Et("error",{error:_}),b)}catch(x){(n?.onError??console.error)(x)}})})(),new Response}),It=e=>{const t=e.fetch,n=St(t,{hostname:e.hostname,overrideGlobalObjects:e.overrideGlobalObjects,autoCleanupIncoming:e.
autoCleanupIncoming}),s=(e.createServer||createServer)(e.serverOptions||{},n);if(e.websocket&&e.websocket.server){if(e.websocket.server.options.noServer!==!0)throw new Error("WebSocket server must be \
created with { noServer: true } option");Ct({server:s,fetchCallback:t,wss:e.websocket.server})}return s},kt=(e,t)=>{const n=It(e);return n.listen(e?.port??3e3,e.hostname,()=>{const s=n.address();t&&t(
s)}),n};function At(e){return(t,n)=>{const s=validateHostHeader(t.headers.host,e);return s.ok?!0:(n.writeHead(403,{"Content-Type":"application/json"}),n.end(JSON.stringify({jsonrpc:"2.0",error:{code:-32e3,
message:s.message},id:null})),!1)}}function jt(){return At(localhostAllowedHostnames())}function Mt(e){return(t,n)=>{const s=validateOriginHeader(t.headers.origin,e);return s.ok?!0:(n.writeHead(403,{"\
Content-Type":"application/json"}),n.end(JSON.stringify({jsonrpc:"2.0",error:{code:-32e3,message:s.message},id:null})),!1)}}function qt(){return Mt(localhostAllowedOrigins())}var Lt=class{_webStandardTransport;_requestListener;_requestContext=new WeakMap;constructor(e={}){
this._webStandardTransport=new WebStandardStreamableHTTPServerTransport(e),this._requestListener=getRequestListener(async t=>{const n=this._requestContext.get(t);return this._webStandardTransport.handleRequest(
t,{authInfo:n?.authInfo,parsedBody:n?.parsedBody})},{overrideGlobalObjects:!1})}get sessionId(){return this._webStandardTransport.sessionId}set onclose(e){this._webStandardTransport.onclose=e}get onclose(){
return this._webStandardTransport.onclose}set onerror(e){this._webStandardTransport.onerror=e}get onerror(){return this._webStandardTransport.onerror}set onmessage(e){this._webStandardTransport.onmessage=
e}get onmessage(){return this._webStandardTransport.onmessage}async start(){return this._webStandardTransport.start()}async close(){return this._webStandardTransport.close()}async send(e,t){return this.
_webStandardTransport.send(e,t)}setSupportedProtocolVersions(e){this._webStandardTransport.setSupportedProtocolVersions(e)}setScopeChallengeResolver(e){this._webStandardTransport.setScopeChallengeResolver(
e)}async handleRequest(e,t,n){const s=e.auth;await getRequestListener(async i=>this._webStandardTransport.handleRequest(i,{authInfo:s,parsedBody:n}),{overrideGlobalObjects:!1})(e,t)}closeSSEStream(e){
this._webStandardTransport.closeSSEStream(e)}closeStandaloneSSEStream(){this._webStandardTransport.closeStandaloneSSEStream()}},nt=class extends Error{status=413;constructor(e){super(`Payload Too Larg\
e: Request body must not exceed ${e} bytes`),this.name="RequestBodyTooLargeError"}};function pt(e){if(e===void 0)return N.yd;if(typeof e!="number"||!Number.isFinite(e)||e<=0)throw new RangeError(`maxR\
equestBodySize must be a positive number of bytes, got ${String(e)}`);return e}function Ht(e,t){const n=pt(t?.maxRequestBodySize);return async(s,i,l)=>{typeof l=="function"&&(l=void 0);let u=!1;const f=new AbortController;
i.on("close",()=>{u||f.abort()}),i.destroyed===!0&&f.abort();let d;try{const P=await Ot(s,l,{signal:f.signal,maxRequestBodySize:n});d=await e.fetch(P,{...s.auth!==void 0&&{authInfo:s.auth},...l!==void 0&&
{parsedBody:l}})}catch(P){if(P instanceof nt)d=Response.json({jsonrpc:"2.0",error:{code:-32e3,message:P.message},id:null},{status:413,headers:{connection:"close"}});else{try{t?.onerror?.(P instanceof Error?
P:new Error(String(P)))}catch{}d=Bt(Pt(l))}}const b={};for(const[P,L]of d.headers)b[P]=L;if(i.writeHead(d.status,b),d.body===null){u=!0,i.end();return}let R;const _=()=>{R?.(),R=void 0};i.on("drain",_);
const x=new Promise(P=>{f.signal.addEventListener("abort",()=>P(),{once:!0})});try{for await(const P of d.body){if(f.signal.aborted)break;i.write(P)===!1&&await Promise.race([new Promise(L=>{R=L}),x])}}catch{}
u=!0,i.end()}}function ot(e){return Array.isArray(e)?e[0]:e}async function Ot(e,t,n){const s=pt(n?.maxRequestBodySize),i=(e.method??"GET").toUpperCase(),l=`http://${ot(e.headers.host)??ot(e.headers[":\
authority"])??"localhost"}${e.url??"/"}`,u=new Headers;for(const[d,b]of Object.entries(e.headers))if(!(b===void 0||d.startsWith(":")))if(Array.isArray(b))for(const R of b)u.append(d,R);else u.set(d,b);
let f;if(i!=="GET"&&i!=="HEAD")if(t===void 0){if(Number(ot(e.headers["content-length"]))>s)throw new nt(s);const d=new TextDecoder;let b="",R=0;for await(const _ of e){if(R+=typeof _=="string"?new TextEncoder().
encode(_).byteLength:_.byteLength,R>s)throw new nt(s);b+=typeof _=="string"?_:d.decode(_,{stream:!0})}b+=d.decode(),b.length>0&&(f=b)}else{const d=JSON.stringify(t);u.delete("content-encoding"),u.delete(
"transfer-encoding"),d===void 0?u.delete("content-length"):(f=d,u.set("content-length",String(new TextEncoder().encode(d).byteLength)))}return new Request(l,{method:i,headers:u,...n?.signal!==void 0&&
{signal:n.signal},...f!==void 0&&{body:f}})}function Pt(e){if(e===null||typeof e!="object"||Array.isArray(e))return null;const{method:t,id:n}=e;return typeof t!="string"?null:typeof n=="string"||typeof n==
"number"?n:null}function Bt(e){return Response.json({jsonrpc:"2.0",error:{code:-32603,message:"Internal server error"},id:e},{status:500})}}),58732:((wt,Xe,K)=>{K.d(Xe,{yd:()=>ue,p0:()=>We,Qz:()=>Y,y8:()=>F,
aW:()=>ae});var N=K(31696),le=K(30164),g=K(59205),de=K(40545),Me=K(15665);const Le=new WeakMap;function at(r,a,o){const h=Le.get(r)??new Map;for(const c of a)h.set(c,o);Le.set(r,h)}function D(r,a,o){return Le.
get(r)?.get(a)?.(o)}const He=new WeakMap;function it(r,a){const o=He.get(r)??new Set;o.add(a),He.set(r,o)}function we(r,a){return He.get(r)?.has(a)===!0}async function De(r,a,o){const h=new de.r({classification:o.
classification,...o.responseMode!==void 0&&{responseMode:o.responseMode},...o.keepAliveMs!==void 0&&{keepAliveMs:o.keepAliveMs}});return await r.connect(h),h.handleMessage(a,{...o.request!==void 0&&{request:o.
request},...o.authInfo!==void 0&&{authInfo:o.authInfo}})}const ue=4*1024*1024,he=100;function Oe(r){return`Payload Too Large: Request body must not exceed ${r} bytes`}function ne(r){if(r===void 0)return ue;
if(typeof r!="number"||!Number.isFinite(r)||r<=0)throw new RangeError(`maxRequestBodySize must be a positive number of bytes, got ${String(r)}`);return r}async function be(r,a=ue){if(Number(r.headers.
get("content-length"))>a)return{tooLarge:!0};if(r.body===null)return{tooLarge:!1,text:""};const o=r.body.getReader(),h=new TextDecoder;let c=0,p="";try{for(;;){const{done:y,value:m}=await o.read();if(y)
break;if(c+=m.byteLength,c>a)return{tooLarge:!0};p+=h.decode(m,{stream:!0})}}finally{o.releaseLock()}return{tooLarge:!1,text:p+h.decode()}}const Se="_GET_stream",Ue="000000000000";async function Qe(r){
if(!crypto.subtle)return crypto.randomUUID().slice(0,24);const a=await crypto.subtle.digest("SHA-256",new TextEncoder().encode(r)),o=Array.from(new Uint8Array(a,0,9),h=>h.toString(16).padStart(2,"0")).
join("");return`${o.slice(0,8)}-${o.slice(8,12)}-4${o.slice(12,15)}-8${o.slice(15)}-`}function $e(r,a){if(!(a!==void 0&&!r?.startsWith(a)))return r?.endsWith(`-${Ue}`)?Se:r?.slice(a?.length)}function ge(r,a){
let o;const h=()=>{const c=a();if(c!==void 0)return o?.sessionId!==c&&(o={sessionId:c,prefix:Qe(c)}),o.prefix};return{ready:h,newStreamId:()=>a()===void 0?crypto.randomUUID():crypto.randomUUID().slice(
-12),async storeEvent(c,p){const y=h();return y===void 0?r.storeEvent(c,p):r.storeEvent(await y+(c===Se?Ue:c),p)},get getStreamIdForEventId(){if(r.getStreamIdForEventId)return async c=>$e(await r.getStreamIdForEventId?.(
c),await h())},async replayEventsAfter(c,{send:p}){const y=await h();let m=!1,E=!1;const v=await r.replayEventsAfter(c,{send:(k,M)=>E?Promise.resolve():(m=!0,p(k,M))}),T=$e(v,y);return E=T===void 0,!E||
m?T:v===Se?v:""}}}var Je=class{sessionIdGenerator;_started=!1;_hasHandledRequest=!1;_closed=!1;_streamMapping=new Map;_requestToStreamMapping=new Map;_requestResponseMap=new Map;_initialized=!1;_enableJsonResponse=!1;_standaloneSseStreamId=Se;_eventStore;_onsessioninitialized;_onsessionclosed;_allowedHosts;_allowedOrigins;_enableDnsRebindingProtection;_retryInterval;_supportedProtocolVersions;_keepAliveMs;_maxRequestBodySize;_scopeChallengeResolver;sessionId;onclose;onerror;onmessage;constructor(r={}){
this.sessionIdGenerator=r.sessionIdGenerator,this._enableJsonResponse=r.enableJsonResponse??!1,this._eventStore=r.eventStore?ge(r.eventStore,()=>this.sessionId):void 0,this._onsessioninitialized=r.onsessioninitialized,
this._onsessionclosed=r.onsessionclosed,this._allowedHosts=r.allowedHosts,this._allowedOrigins=r.allowedOrigins,this._enableDnsRebindingProtection=r.enableDnsRebindingProtection??!1,this._retryInterval=
r.retryInterval,this._supportedProtocolVersions=r.supportedProtocolVersions??le.xr,this._keepAliveMs=r.keepAliveMs??de.o,this._maxRequestBodySize=ne(r.maxRequestBodySize)}startKeepAlive(r,a){if(this._closed)
return;const o=(0,de.s)(this._keepAliveMs,()=>{try{r.enqueue(a.encode(`: keepalive

`))}catch{o!==void 0&&clearInterval(o)}});return o}setScopeChallengeResolver(r){this._scopeChallengeResolver=r}async start(){if(this._started)throw new Error("Transport already started");this._started=
!0}setSupportedProtocolVersions(r){this._supportedProtocolVersions=r}createJsonErrorResponse(r,a,o,h){const c={code:a,message:o};return h?.data!==void 0&&(c.data=h.data),Response.json({jsonrpc:"2.0",error:c,
id:null},{status:r,headers:{"Content-Type":"application/json",...h?.headers}})}async _checkScopeChallenge(r,a){if(!this._scopeChallengeResolver)return;const o=await(0,N.c)(r.filter(h=>(0,g.rt)(h)),a,this.
_scopeChallengeResolver);return o===void 0?void 0:(0,N.s)(o,(0,N.u)(a))}validateRequestHeaders(r){if(this._enableDnsRebindingProtection){if(this._allowedHosts&&this._allowedHosts.length>0){const a=r.headers.
get("host");if(!a||!this._allowedHosts.includes(a)){const o=`Invalid Host header: ${a}`;return this.onerror?.(new Error(o)),this.createJsonErrorResponse(403,-32e3,o)}}if(this._allowedOrigins&&this._allowedOrigins.
length>0){const a=r.headers.get("origin");if(a&&!this._allowedOrigins.includes(a)){const o=`Invalid Origin header: ${a}`;return this.onerror?.(new Error(o)),this.createJsonErrorResponse(403,-32e3,o)}}}}async handleRequest(r,a){
if(this._closed)return this.createJsonErrorResponse(404,-32001,"Session not found");if(!this.sessionIdGenerator&&this._hasHandledRequest)throw new Error("Stateless transport cannot be reused across re\
quests. Create a new transport per request.");this._hasHandledRequest=!0;const o=this.validateRequestHeaders(r);if(o)return o;switch(r.method){case"POST":return this.handlePostRequest(r,a);case"GET":return this.
handleGetRequest(r);case"DELETE":return this.handleDeleteRequest(r);default:return this.handleUnsupportedRequest()}}supportsEmptySSEData(r){return this._supportedProtocolVersions.includes(r)&&r>="2025\
-11-25"}async writePrimingEvent(r,a,o,h){if(!this._eventStore||!this.supportsEmptySSEData(h))return;const c=await this._eventStore.storeEvent(o,{});if(this._closed)return;let p=`id: ${c}
data: 

`;this._retryInterval!==void 0&&(p=`id: ${c}
retry: ${this._retryInterval}
data: 

`),r.enqueue(a.encode(p))}async handleGetRequest(r){if(!r.headers.get("accept")?.includes("text/event-stream"))return this.onerror?.(new Error("Not Acceptable: Client must accept text/event-stream")),
this.createJsonErrorResponse(406,-32e3,"Not Acceptable: Client must accept text/event-stream");const a=this.validateSession(r);if(a)return a;const o=this.validateProtocolVersion(r);if(o)return o;if(this.
_eventStore){const E=r.headers.get("last-event-id");if(E)return this.replayEvents(E)}if(this._streamMapping.get(this._standaloneSseStreamId)!==void 0)return this.onerror?.(new Error("Conflict: Only on\
e SSE stream is allowed per session")),this.createJsonErrorResponse(409,-32e3,"Conflict: Only one SSE stream is allowed per session");const h=new TextEncoder;let c,p;const y=new ReadableStream({start:E=>{
c=E},cancel:()=>{p!==void 0&&clearInterval(p),this._streamMapping.get(this._standaloneSseStreamId)?.controller===c&&this._streamMapping.delete(this._standaloneSseStreamId)}}),m={"Content-Type":"text/e\
vent-stream","Cache-Control":"no-cache, no-transform",Connection:"keep-alive","X-Accel-Buffering":"no"};return this.sessionId!==void 0&&(m["mcp-session-id"]=this.sessionId),this._streamMapping.set(this.
_standaloneSseStreamId,{controller:c,encoder:h,cleanup:()=>{p!==void 0&&clearInterval(p),this._streamMapping.delete(this._standaloneSseStreamId);try{c.close()}catch{}}}),p=this.startKeepAlive(c,h),new Response(
y,{headers:m})}async replayEvents(r){if(!this._eventStore)return this.onerror?.(new Error("Event store not configured")),this.createJsonErrorResponse(400,-32e3,"Event store not configured");try{let a;
if(this._eventStore.getStreamIdForEventId){if(a=await this._eventStore.getStreamIdForEventId(r),!a)return this.onerror?.(new Error("Invalid event ID format")),this.createJsonErrorResponse(400,-32e3,"I\
nvalid event ID format");if(this._streamMapping.get(a)!==void 0)return this.onerror?.(new Error("Conflict: Stream already has an active connection")),this.createJsonErrorResponse(409,-32e3,"Conflict: \
Stream already has an active connection")}const o={"Content-Type":"text/event-stream","Cache-Control":"no-cache, no-transform",Connection:"keep-alive","X-Accel-Buffering":"no"};this.sessionId!==void 0&&
(o["mcp-session-id"]=this.sessionId);const h=new TextEncoder;let c,p,y=!1,m;const E=new ReadableStream({start:T=>{c=T},cancel:()=>{y=!0,p!==void 0&&clearInterval(p),m!==void 0&&this._streamMapping.get(
m)?.controller===c&&this._streamMapping.delete(m)}}),v=new Set;if(m=await this._eventStore.replayEventsAfter(r,{send:async(T,k)=>{if(v.add(T),!this.writeSSEEvent(c,h,k,T))try{c.close()}catch{}}}),this.
_closed||y){try{c.close()}catch{}return this.createJsonErrorResponse(404,-32001,"Session not found")}if(m===void 0)return this.onerror?.(new Error("Unknown stream for event ID")),this.createJsonErrorResponse(
400,-32e3,"Unknown stream for event ID");if(this._streamMapping.get(m)?.cleanup(),this._streamMapping.set(m,{controller:c,encoder:h,replayedEventIds:v,cleanup:()=>{p!==void 0&&clearInterval(p),this._streamMapping.
delete(m);try{c.close()}catch{}}}),m!==this._standaloneSseStreamId&&![...this._requestToStreamMapping.values()].includes(m)){this._streamMapping.delete(m);try{c.close()}catch{}}return this._streamMapping.
get(m)?.controller===c&&(p=this.startKeepAlive(c,h)),new Response(E,{headers:o})}catch(a){return this.onerror?.(a),this.createJsonErrorResponse(500,-32e3,"Error replaying events")}}writeSSEEvent(r,a,o,h){
try{let c=`event: message
`;return h&&(c+=`id: ${h}
`),c+=`data: ${JSON.stringify(o)}

`,r.enqueue(a.encode(c)),!0}catch(c){return this.onerror?.(c),!1}}handleUnsupportedRequest(){return this.onerror?.(new Error("Method not allowed.")),Response.json({jsonrpc:"2.0",error:{code:-32e3,message:"\
Method not allowed."},id:null},{status:405,headers:{Allow:"GET, POST, DELETE","Content-Type":"application/json"}})}async handlePostRequest(r,a){try{const o=r.headers.get("accept");if(!o?.includes("app\
lication/json")||!o.includes("text/event-stream"))return this.onerror?.(new Error("Not Acceptable: Client must accept both application/json and text/event-stream")),this.createJsonErrorResponse(406,-32e3,
"Not Acceptable: Client must accept both application/json and text/event-stream");if(!(0,g.m)(r.headers.get("content-type")))return this.onerror?.(new Error("Unsupported Media Type: Content-Type must \
be application/json")),this.createJsonErrorResponse(415,-32e3,"Unsupported Media Type: Content-Type must be application/json");const h=r;let c;if(a?.parsedBody===void 0)try{const S=await be(r,this._maxRequestBodySize);
if(S.tooLarge){const B=Oe(this._maxRequestBodySize);return this.onerror?.(new Error(B)),this.createJsonErrorResponse(413,-32e3,B)}c=JSON.parse(S.text)}catch(S){return this.onerror?.(S),this.createJsonErrorResponse(
400,-32700,"Parse error: Invalid JSON")}else c=a.parsedBody;if(Array.isArray(c)&&c.length>he)return this.onerror?.(new Error(`Invalid Request: Batch must not exceed ${he} messages`)),this.createJsonErrorResponse(
400,-32600,`Invalid Request: Batch must not exceed ${he} messages`);let p;try{p=Array.isArray(c)?c.map(S=>le.ot.parse(S)):[le.ot.parse(c)]}catch(S){return this.onerror?.(S),this.createJsonErrorResponse(
400,-32700,"Parse error: Invalid JSON-RPC message")}if(this._closed)return this.createJsonErrorResponse(404,-32001,"Session not found");const y=p.some(S=>(0,g.Q)(S));if(y){if(this._initialized&&this.sessionId!==
void 0)return this.onerror?.(new Error("Invalid Request: Server already initialized")),this.createJsonErrorResponse(400,-32600,"Invalid Request: Server already initialized");if(p.length>1)return this.
onerror?.(new Error("Invalid Request: Only one initialization request is allowed")),this.createJsonErrorResponse(400,-32600,"Invalid Request: Only one initialization request is allowed");this.sessionId=
this.sessionIdGenerator?.(),this._initialized=!0,this.sessionId&&this._onsessioninitialized&&await Promise.resolve(this._onsessioninitialized(this.sessionId)),this._eventStore&&await this._eventStore.
ready()}if(!y){const S=this.validateSession(r);if(S)return S;const B=this.validateProtocolVersion(r);if(B)return B}if(this._closed)return this.createJsonErrorResponse(404,-32001,"Session not found");let m;
try{m=await this._checkScopeChallenge(p,a?.authInfo)}catch(S){return this.onerror?.(S),this.createJsonErrorResponse(500,-32603,"Internal server error")}if(this._closed)return this.createJsonErrorResponse(
404,-32001,"Session not found");if(m)return m;if(!p.some(S=>(0,g.rt)(S))){for(const S of p)this.onmessage?.(S,{authInfo:a?.authInfo,request:h});return new Response(null,{status:202})}const E=this._eventStore?.
newStreamId()??crypto.randomUUID(),v=p.find(S=>(0,g.Q)(S)),T=v?v.params.protocolVersion:r.headers.get("mcp-protocol-version")??le.cr;if(this._enableJsonResponse)return new Promise(S=>{this._streamMapping.
set(E,{resolveJson:S,cleanup:()=>{this._streamMapping.delete(E)}});for(const B of p)(0,g.rt)(B)&&this._requestToStreamMapping.set(B.id,E);for(const B of p)this.onmessage?.(B,{authInfo:a?.authInfo,request:h})});
const k=new TextEncoder;let M,j;const z=new ReadableStream({start:S=>{M=S},cancel:()=>{j!==void 0&&clearInterval(j),this._streamMapping.get(E)?.controller===M&&this._streamMapping.delete(E)}}),C={"Con\
tent-Type":"text/event-stream","Cache-Control":"no-cache, no-transform",Connection:"keep-alive","X-Accel-Buffering":"no"};this.sessionId!==void 0&&(C["mcp-session-id"]=this.sessionId);for(const S of p)
(0,g.rt)(S)&&(this._streamMapping.set(E,{controller:M,encoder:k,cleanup:()=>{j!==void 0&&clearInterval(j),this._streamMapping.delete(E);try{M.close()}catch{}}}),this._requestToStreamMapping.set(S.id,E));
if(await this.writePrimingEvent(M,k,E,T),this._closed)return this.createJsonErrorResponse(404,-32001,"Session not found");for(const S of p){let B,w;(0,g.rt)(S)&&this._eventStore&&this.supportsEmptySSEData(
T)&&(B=()=>{this.closeSSEStream(S.id)},w=()=>{this.closeStandaloneSSEStream()}),this.onmessage?.(S,{authInfo:a?.authInfo,request:h,closeSSEStream:B,closeStandaloneSSEStream:w})}return this._streamMapping.
get(E)?.controller===M&&(j=this.startKeepAlive(M,k)),new Response(z,{status:200,headers:C})}catch(o){return this.onerror?.(o),this.createJsonErrorResponse(400,-32700,"Parse error",{data:String(o)})}}async handleDeleteRequest(r){
const a=this.validateSession(r);if(a)return a;const o=this.validateProtocolVersion(r);if(o)return o;try{return await Promise.resolve(this._onsessionclosed?.(this.sessionId)),new Response(null,{status:200})}finally{
await this.close()}}validateSession(r){if(this.sessionIdGenerator===void 0)return;if(!this._initialized)return this.onerror?.(new Error("Bad Request: Server not initialized")),this.createJsonErrorResponse(
400,-32e3,"Bad Request: Server not initialized");const a=r.headers.get("mcp-session-id");if(!a)return this.onerror?.(new Error("Bad Request: Mcp-Session-Id header is required")),this.createJsonErrorResponse(
400,-32e3,"Bad Request: Mcp-Session-Id header is required");if(a!==this.sessionId)return this.onerror?.(new Error("Session not found")),this.createJsonErrorResponse(404,-32001,"Session not found")}validateProtocolVersion(r){
const a=r.headers.get("mcp-protocol-version");if(a!==null&&!this._supportedProtocolVersions.includes(a)){const o=`Bad Request: Unsupported protocol version: ${a} (supported versions: ${this._supportedProtocolVersions.
join(", ")})`;return this.onerror?.(new Error(o)),this.createJsonErrorResponse(400,-32e3,o)}}async close(){if(!this._closed){this._closed=!0;for(const{cleanup:r}of this._streamMapping.values())r();this.
_streamMapping.clear(),this._requestResponseMap.clear(),this.onclose?.()}}closeSSEStream(r){const a=this._requestToStreamMapping.get(r);if(!a)return;const o=this._streamMapping.get(a);o&&o.cleanup()}closeStandaloneSSEStream(){
const r=this._streamMapping.get(this._standaloneSseStreamId);r&&r.cleanup()}async send(r,a){let o=a?.relatedRequestId;if(((0,g.at)(r)||(0,g.tt)(r))&&(o=r.id),o===void 0){if((0,g.at)(r)||(0,g.tt)(r))throw new Error(
"Cannot send a response on a standalone SSE stream unless resuming a previous client request");let p;this._eventStore&&(p=await this._eventStore.storeEvent(this._standaloneSseStreamId,r));const y=this.
_streamMapping.get(this._standaloneSseStreamId);if(y===void 0)return;y.controller&&y.encoder&&(p===void 0||!y.replayedEventIds?.has(p))&&this.writeSSEEvent(y.controller,y.encoder,r,p);return}const h=this.
_requestToStreamMapping.get(o);if(!h)throw new Error(`No connection established for request ID: ${String(o)}`);let c=this._streamMapping.get(h);if(!this._enableJsonResponse){let p;this._eventStore&&(p=
await this._eventStore.storeEvent(h,r),c=this._streamMapping.get(h)),c?.controller&&c?.encoder&&(p===void 0||!c.replayedEventIds?.has(p))&&this.writeSSEEvent(c.controller,c.encoder,r,p)}if((0,g.at)(r)||
(0,g.tt)(r)){this._requestResponseMap.set(o,r);const p=[...this._requestToStreamMapping.entries()].filter(([y,m])=>m===h).map(([y])=>y);if(p.every(y=>this._requestResponseMap.has(y))){if(!c){if(this._enableJsonResponse)
throw new Error(`No connection established for request ID: ${String(o)}`);if(!this._eventStore){this.onerror?.(new Error(`Response for request ID ${String(o)} is undeliverable: per-request stream is d\
isconnected and no eventStore is configured`));for(const y of p)this._requestResponseMap.delete(y),this._requestToStreamMapping.delete(y);return}for(const y of p)this._requestResponseMap.delete(y),this.
_requestToStreamMapping.delete(y);return}if(this._enableJsonResponse&&c.resolveJson){const y={"Content-Type":"application/json"};this.sessionId!==void 0&&(y["mcp-session-id"]=this.sessionId);const m=p.
map(E=>this._requestResponseMap.get(E));m.length===1?c.resolveJson(Response.json(m[0],{status:200,headers:y})):c.resolveJson(Response.json(m,{status:200,headers:y})),c.cleanup()}else c.cleanup();for(const y of p)
this._requestResponseMap.delete(y),this._requestToStreamMapping.delete(y)}}}};function Q(r){if(r===null||typeof r!="object"||Array.isArray(r))return null;const{method:a,id:o}=r;return typeof a!="strin\
g"?null:typeof o=="string"||typeof o=="number"?o:null}function V(r,a,o,h,c=null){return Response.json({jsonrpc:"2.0",error:{code:a,message:o,...h!==void 0&&{data:h}},id:c},{status:r,...r===405&&{headers:{
Allow:"POST"}}})}function G(r,a=null){return V(r.httpStatus,r.code,r.message,r.data,a)}function oe(r){return r instanceof Error?r:new Error(String(r))}function fe(r=null){return V(500,-32603,"Internal\
 server error",void 0,r)}function Ne(r){if(r.transport!==void 0)throw new Error("The factory returned an instance that is still serving another request. Return a new instance for each request.")}function Ee(r,a,o,h){
return async(c,p)=>{if(c.method.toUpperCase()!=="POST")return V(405,-32e3,"Method not allowed.");try{const y=await r({era:"legacy",...p?.authInfo!==void 0&&{authInfo:p.authInfo},requestInfo:c}),m=new Je(
{sessionIdGenerator:void 0,...o!==void 0&&{keepAliveMs:o},...h!==void 0&&{maxRequestBodySize:h}});await y.connect(m);const E=()=>{m.close().catch(()=>{}),y.close().catch(()=>{})};c.signal?.addEventListener(
"abort",E,{once:!0});const v=await m.handleRequest(c,{...p?.authInfo!==void 0&&{authInfo:p.authInfo},...p?.parsedBody!==void 0&&{parsedBody:p.parsedBody}});if(v.body===null||(0,g.h)(v.headers.get("con\
tent-type"))!=="text/event-stream")return E(),v;const T=v.body.getReader();let k=!1;const M=()=>{k||(k=!0,E())},j=new ReadableStream({pull:async z=>{try{const{done:C,value:S}=await T.read();if(C){M(),
z.close();return}S!==void 0&&z.enqueue(S)}catch(C){M(),z.error(C)}},cancel:z=>(M(),T.cancel(z).catch(()=>{}))});return new Response(j,{status:v.status,statusText:v.statusText,headers:v.headers})}catch(y){
try{a?.(oe(y))}catch{}return fe(Q(p?.parsedBody))}}}function ze(r,a,o){return Ee(r,a,void 0,ne(o?.maxRequestBodySize))}function Pe(r){return{protocolVersionHeader:r.headers.get("mcp-protocol-version")??
void 0,mcpMethodHeader:r.headers.get("mcp-method")??void 0,mcpNameHeader:r.headers.get("mcp-name")??void 0}}async function Re(r,a,o=!0,h=ue){const c=r.method.toUpperCase();let p,y=a,m=r,E=!1;if(c==="P\
OST"){if(y===void 0){o&&(m=r.clone());let v;try{const T=await be(r,h);if(T.tooLarge)return{step:"body-too-large"};v=T.text}catch{return{step:"unreadable-body"}}try{p=v.length===0?void 0:JSON.parse(v)}catch{
E=!0}!E&&p!==void 0&&(y=p)}else p=y;if(E||p===void 0)return{step:"no-json-body",forwardRequest:m}}return{step:"classified",outcome:(0,g.U)({httpMethod:c,...Pe(r),...p!==void 0&&{body:p}}),body:p,parsedBody:y,
forwardRequest:m}}function Be(r){try{r.body!==null&&!r.bodyUsed&&r.body.cancel().catch(()=>{})}catch{}}async function xe(r,a,o){const h=ne(o?.maxRequestBodySize),c=await Re(a===void 0&&r.method.toUpperCase()===
"POST"?r.clone():r,a,!1,h);return c.step==="no-json-body"||c.step==="classified"&&c.outcome.kind==="legacy"}function We(r,a={}){const{legacy:o,onerror:h,responseMode:c}=a,p=(0,g.g)(a.logger),y=ne(a.maxRequestBodySize);
if(typeof o=="function")throw new TypeError("The 'legacy' option only accepts 'stateless' or 'reject', not a handler function. To serve 2025-era traffic with your own handler, route in user land with \
the exported isLegacyRequest(request) predicate in front of a strict (legacy: 'reject') handler.");const m=new Set;let E=!1;const v=w=>{try{h?.(w)}catch{}},T=a.bus??new Me.i(v),k=(0,Me.a)(T),M=(0,Me.r)(
{bus:T,maxSubscriptions:a.maxSubscriptions??Me.t,keepAliveMs:a.keepAliveMs??de.o,onerror:v});c==="json"&&p.warn?.("responseMode: 'json' drops mid-call notifications. subscriptions/listen and events/st\
ream are always streamed regardless; other notifications emitted before a result are dropped.");const j=o==="reject"?void 0:Ee(r,v,a.keepAliveMs,y);async function z(w,O,A,U){const I=w.classification.revision;
if(I===void 0||!g.Pt.includes(I)){const H=new g.Dt({supported:[...g.Pt],requested:I??"unknown"});return v(H),V(400,H.code,H.message,H.data,Q(w.message))}const se=(0,g.K)({httpMethod:O.method,...Pe(O)},
w);if(se!==void 0)return v(new Error(`Rejected inbound request (${se.cell}): ${se.message}`)),G(se,Q(w.message));const ye=w.messageKind==="request"?(0,g.bt)(w.message.params):void 0,me=ye?.[le.or];if(w.
messageKind==="request"){const H=(0,g.an)(w.message.method);if(H!==void 0){const W=(0,g.rn)(H,me);if(W!==void 0){const X=new g.wt({requiredCapabilities:W});return v(X),V((0,g.W)(X.code,"ladder"),X.code,
X.message,X.data,w.message.id)}}}const $=await r({era:"modern",...A!==void 0&&{authInfo:A},requestInfo:O}),q=$ instanceof N.t?$.server:$;if(await(0,g.pt)(q),Ne(q),w.messageKind==="request"&&w.message.
method==="subscriptions/listen"){const H=q.getCapabilities(),W=(0,N.o)(q);return $.close().catch(v),M.serve(w.message,O.signal,H,W)}if(w.messageKind==="request"&&$ instanceof N.t){const{method:H}=w.message,
W=w.message.params,X=typeof W?.name=="string"?W.name:void 0,Fe=X===void 0?void 0:H==="tools/call"?$.toolInputSchemaJson(X):D($,H,X);if(Fe!==void 0){const qe=(0,g.q)(Fe);if(qe.declarations!==void 0&&qe.
declarations.length>0){const ve=(0,g.J)(qe.declarations,W?.arguments,O.headers);if(ve!==void 0)return $.close().catch(v),v(new Error(`Rejected inbound request (${ve.cell}): ${ve.message}`)),G(ve,w.message.
id)}}}if(w.messageKind==="request"&&$ instanceof N.t)try{const H=await(0,N.c)([w.message],A,W=>$.resolveScopeChallenge(W));if(H!==void 0)return $.close().catch(v),(0,N.s)(H,(0,N.u)(A))}catch(H){return $.
close().catch(v),v(oe(H)),fe(w.message.id)}Ne(q),(0,g.w)(q,I),(0,N.i)(q,g.Pt),ye!==void 0&&(0,N.a)(q,{clientInfo:ye[le.sr],clientCapabilities:me});const ke=q.onclose;m.add(q);const Ie=()=>{m.delete(q),
q.onclose===Ie&&(q.onclose=ke),ke?.()};q.onclose=Ie;const ie=we(q,w.message.method),je=c==="json"&&ie?"auto":c,Ge=ie?0:a.keepAliveMs;ie&&(Be(O),Be(U));try{const H=await De($,w.message,{classification:w.
classification,request:O,...A!==void 0&&{authInfo:A},...je!==void 0&&{responseMode:je},...Ge!==void 0&&{keepAliveMs:Ge}});return w.messageKind==="notification"&&queueMicrotask(()=>{q.close().catch(()=>{})}),
H}catch(H){return H instanceof g.cn&&H.code===g.ln.ConnectionClosed?new Response(null,{status:499}):(await q.close().catch(()=>{}),m.delete(q),v(oe(H)),fe(Q(w.message)))}}async function C(w,O,A,U){if(j!==
void 0)return j(O,{...A!==void 0&&{authInfo:A},...U!==void 0&&{parsedBody:U}});const I=(0,g.G)(w,g.Pt);return I===void 0?new Response(null,{status:202}):(v(new Error(`Rejected 2025-era request on a mo\
dern-only endpoint (${I.cell}): ${I.message}`)),G(I,Q(U)))}async function S(w,O){const A=O?.authInfo;if(w.method.toUpperCase()==="POST"&&!(0,g.m)(w.headers.get("content-type")))return v(new Error("Uns\
upported Media Type: Content-Type must be application/json")),V(415,-32e3,"Unsupported Media Type: Content-Type must be application/json");const U=await Re(w,O?.parsedBody,!0,y);if(U.step==="unreadabl\
e-body")return V(400,-32700,"Parse error: the request body could not be read");if(U.step==="body-too-large")return V(413,-32e3,Oe(y));if(U.step==="no-json-body")return j!==void 0?j(U.forwardRequest,{...A!==
void 0&&{authInfo:A}}):V(400,-32700,"Parse error: the request body is not valid JSON");const{outcome:I,body:se,parsedBody:ye,forwardRequest:me}=U;try{switch(I.kind){case"reject":return v(new Error(`Re\
jected inbound request (${I.cell}): ${I.message}`)),G(I,Q(se));case"modern":return await z(I,w,A,me);case"legacy":return await C(I,me,A,ye)}}catch($){return v(oe($)),fe(Q(se))}}return{fetch:async(w,O)=>{
if(E)throw new Error("This MCP handler has been closed");try{return await S(w,O)}catch(A){return v(oe(A)),fe(Q(O?.parsedBody))}},notify:k,bus:T,close:async()=>{E=!0,M.closeAll();const w=[...m].map(O=>O.
close().catch(()=>{}));m.clear(),await Promise.all(w)}}}function Ke(r,a){return[r].flat().some(o=>typeof o=="string"&&o.toLowerCase()===a.toLowerCase())}function F(r,a){if(!r)return{ok:!1,errorCode:"m\
issing_host",message:"Missing Host header"};let o;try{o=new URL(`http://${r}`).hostname}catch{return{ok:!1,errorCode:"invalid_host_header",message:`Invalid Host header: ${r}`,hostHeader:r}}return Ke(a,
o)?{ok:!0,hostname:o}:{ok:!1,errorCode:"invalid_host",message:`Invalid Host: ${o}`,hostHeader:r,hostname:o}}function Y(){return["localhost","127.0.0.1","[::1]"]}function pe(r,a){const o=F(r.headers.get(
"host"),a);if(!o.ok)return Response.json({jsonrpc:"2.0",error:{code:-32e3,message:o.message},id:null},{status:403,headers:{"Content-Type":"application/json"}})}function ae(r,a){if(r==null||r==="")return{
ok:!0};let o,h;try{const c=new URL(r);o=c.hostname,h=c.protocol}catch{return{ok:!1,errorCode:"invalid_origin_header",message:`Invalid Origin header: ${r}`,originHeader:r}}return o===""?{ok:!1,errorCode:"\
invalid_origin_header",message:`Invalid Origin header: ${r}`,originHeader:r}:!(h!=="http:"&&h!=="https:"&&a.includes(`${h}//*`))&&!Ke(a,o)?{ok:!1,errorCode:"invalid_origin",message:`Invalid Origin: ${o}`,
originHeader:r,hostname:o}:{ok:!0,origin:r,hostname:o}}function Ze(){return["localhost","127.0.0.1","[::1]"]}function et(r,a){const o=ae(r.headers.get("origin"),a);if(!o.ok)return Response.json({jsonrpc:"\
2.0",error:{code:-32e3,message:o.message},id:null},{status:403,headers:{"Content-Type":"application/json"}})}const Z="v1.";function _e(r){let a="";for(const o of r)a+=String.fromCodePoint(o);return btoa(
a).replaceAll("+","-").replaceAll("/","_").replace(/=+$/,"")}function Ve(r,a){if(r.length!==a.length)return!1;let o=0;for(let h=0;h<r.length;h++)o|=r.codePointAt(h)^a.codePointAt(h);return o===0}function Te(r){
const a=r.replaceAll("-","+").replaceAll("_","/"),o=atob(a),h=new Uint8Array(o.length);for(let c=0;c<o.length;c++)h[c]=o.codePointAt(c);return h}function re(r){const a=globalThis.crypto?.subtle;if(a===
void 0)throw new TypeError("createRequestStateCodec requires the Web Crypto API (globalThis.crypto.subtle); see https://ts.sdk.modelcontextprotocol.io/v2/troubleshooting for the Node.js polyfill instr\
uctions");const o=typeof r.key=="string"?new TextEncoder().encode(r.key):Uint8Array.from(r.key);if(o.byteLength<32)throw new RangeError(`createRequestStateCodec: key must be at least 32 bytes (got ${o.
byteLength})`);const h=r.ttlSeconds??600;if(!Number.isFinite(h))throw new RangeError("createRequestStateCodec: ttlSeconds must be a finite number");const c=r.bind;let p;const y=()=>p??=a.importKey("ra\
w",o,{name:"HMAC",hash:"SHA-256"},!1,["sign","verify"]),m=new TextEncoder,E="mcp.requestState.bind:",v=async T=>_e(new Uint8Array(await a.sign("HMAC",await y(),m.encode(E+T))).slice(0,16));return{async mint(T,k){
const M={p:T,exp:Math.floor(Date.now()/1e3)+h};if(c!==void 0){if(k===void 0)throw new TypeError("createRequestStateCodec: mint() requires ctx when a bind callback is configured");M.b=await v(c(k))}const j=_e(
m.encode(JSON.stringify(M)));return`${Z}${j}.${_e(new Uint8Array(await a.sign("HMAC",await y(),m.encode(Z+j))))}`},async verify(T,k){const M=T.lastIndexOf(".");if(!T.startsWith(Z)||M<=3)throw new Error(
"malformed");const j=T.slice(3,M);let z;try{z=Te(T.slice(M+1))}catch{throw new Error("malformed")}if(!await a.verify("HMAC",await y(),z,m.encode(Z+j)))throw new Error("mac");let C;try{C=JSON.parse(new TextDecoder(
"utf-8",{fatal:!0}).decode(Te(j)))}catch{throw new Error("malformed")}if(typeof C.exp!="number"||C.exp<Math.floor(Date.now()/1e3))throw new Error("expired");if(c!==void 0){const S=await v(c(k));if(C.b===
void 0||!Ve(C.b,S))throw new Error("bind")}else if(C.b!==void 0)throw new Error("bind");return C.p}}}let Ce;function ee(r,a){return fromJsonSchema$1(r,a??(Ce??=new DefaultJsonSchemaValidator))}})};

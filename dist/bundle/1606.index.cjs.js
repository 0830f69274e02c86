"use strict";exports.id=1606,exports.ids=[1606],exports.modules={11606:((j,$,n)=>{n.r($),n.d($,{listenOnHttp:()=>B});var N=n(78474),A=n(37067),T=n(28169),h=n(58732),y=n(78552),g=n(59553),I=n(77598),O=n(77030),P=n(
28139);function p(e){return(0,O.isIPv6)(e)?`[${e}]`:e}function D(e,t){const s=e==="localhost"||e==="::1"||(0,O.isIPv4)(e)&&e.startsWith("127.");if(!s&&!t)throw new y.eb(`Other machines can reach ${e},\
 so set MCP_API_KEY to the key that callers must send.`);const d=[...(0,h.Qz)(),p(e)];return a=>{const i=s?d:[URL.parse(`http://${a.host}`)?.hostname??""];for(const r of[(0,h.y8)(a.host,i),(0,h.aW)(a.
origin,i)])if(!r.ok)return{status:403,message:r.message};if(!(!t||L(a,t)))return{status:401,message:"Send the server's MCP_API_KEY in an X-API-Key header."}}}function L(e,t){const s=e["x-api-key"]??/^Bearer +(.+)$/i.
exec(e.authorization??"")?.[1]??"";return(0,I.timingSafeEqual)(Buffer.from((0,P.s)(String(s))),Buffer.from((0,P.s)(t)))}const m="mcp-session-id",Q=1e3;class U{#e=new Map;#t=new Set;note(t,{headers:s},d,a){
if(!(0,g.OW)(t))return;t.method==="initialize"&&d.setHeader(m,(0,I.randomUUID)());const i=s.get(m);if(i===null)return;const r=(0,g.D7)(t.params),u=c=>JSON.stringify([i,c]);if(t.method==="tools/call")this.#e.
set(u(t.id),a),d.on("close",()=>this.#e.delete(u(t.id)));else if(t.method==="notifications/cancelled")this.#e.get(u(r.requestId))?.abort();else if(t.method==="logging/setLevel"){this.#t.delete(i),r.level!==
"debug"&&r.level!=="info"&&this.#t.add(i);const[c=""]=this.#t;this.#t.size>Q&&this.#t.delete(c)}}isQuiet(t){return this.#t.has(t?.headers.get(m)??"")}}var w=n(63256);const x="/mcp",z={status:404,message:`\
The MCP endpoint is ${x}.`};async function B(e,{host:t,port:s,apiKey:d}){const a=D(t,d),i=new U,r=(0,h.p0)(({requestInfo:o})=>(0,w.s)({service:e,isQuiet:i.isQuiet(o),announceNewFixture:()=>r.notify.resourcesChanged()}));
async function u(o,l,f){const{url:v,method:C,headers:S}=o,E=await o.text(),H=(0,g.qF)(E);i.note(H,o,l,f);const W=new Request(v,{method:C,headers:S,body:E||void 0,signal:f.signal});return r.fetch(W,{parsedBody:H})}
const c=(0,A.createServer)((o,l)=>{const f=a(o.headers)??(o.url?.split("?")[0]===x?void 0:z);if(f)return M(l,f);const v=new AbortController;l.on("close",()=>v.abort()),(0,T.oH)({fetch:S=>u(S,l,v)})(o,
l).catch(()=>l.destroy())});return await(0,N.once)(c.listen(s,t),"listening").catch(o=>{throw new y.eb(`Cannot listen on port ${s} of ${t}: ${(0,y.bD)(o)}`)}),{url:`http://${p(t)}:${c.address().port}${x}`,
async close(){await r.close(),c.close().closeAllConnections()}}}function M(e,{status:t,message:s}){e.writeHead(t,{"content-type":"application/json"}),e.end(JSON.stringify({jsonrpc:"2.0",id:null,error:{
code:-32e3,message:s}}))}})};

"use strict";exports.id=5414,exports.ids=[5414],exports.modules={75414:((j,S,e)=>{e.r(S),e.d(S,{listenOnHttp:()=>B});var N=e(78474),A=e(37067),T=e(28169),h=e(58732),y=e(62791),m=e(13856),$=e(77598),p=e(77030),I=e(
82498);function P(n){return(0,p.isIPv6)(n)?`[${n}]`:n}function L(n,t){const s=n==="localhost"||n==="::1"||(0,p.isIPv4)(n)&&n.startsWith("127.");if(!s&&!t)throw new y.eb(`Other machines can reach ${n},\
 so set MCP_API_KEY to the key that callers must send.`);const d=[...(0,h.Qz)(),P(n)];return a=>{const i=s?d:[URL.parse(`http://${a.host}`)?.hostname??""];for(const r of[(0,h.y8)(a.host,i),(0,h.aW)(a.
origin,i)])if(!r.ok)return{status:403,message:r.message};if(!(!t||Q(a,t)))return{status:401,message:"Send the server's MCP_API_KEY in an X-API-Key header."}}}function Q(n,t){const s=n["x-api-key"]??/^Bearer +(.+)$/i.
exec(n.authorization??"")?.[1]??"";return(0,$.timingSafeEqual)(Buffer.from((0,I.s)(String(s))),Buffer.from((0,I.s)(t)))}const g="mcp-session-id",U=1e3;class W{#n=new Map;#t=new Set;note(t,{headers:s},d,a){
if(!(0,m.OW)(t))return;t.method==="initialize"&&d.setHeader(g,(0,$.randomUUID)());const i=s.get(g);if(i===null)return;const r=(0,m.OW)(t.params)?t.params:{},u=c=>JSON.stringify([i,c]);if(t.method==="t\
ools/call")this.#n.set(u(t.id),a),d.on("close",()=>this.#n.delete(u(t.id)));else if(t.method==="notifications/cancelled")this.#n.get(u(r.requestId))?.abort();else if(t.method==="logging/setLevel"){this.#t.
delete(i),r.level!=="debug"&&r.level!=="info"&&this.#t.add(i);const[c=""]=this.#t;this.#t.size>U&&this.#t.delete(c)}}isQuiet(t){return this.#t.has(t?.headers.get(g)??"")}}var w=e(26973);const x="/mcp",
z={status:404,message:`The MCP endpoint is ${x}.`};async function B(n,{host:t,port:s,apiKey:d}){const a=L(t,d),i=new W,r=(0,h.p0)(({requestInfo:o})=>(0,w.s)({service:n,isQuiet:i.isQuiet(o),announceNewFixture:()=>r.
notify.resourcesChanged()}));async function u(o,l,f){const{url:v,method:C,headers:O}=o,E=await o.text(),H=(0,m.qF)(E);i.note(H,o,l,f);const M=new Request(v,{method:C,headers:O,body:E||void 0,signal:f.
signal});return r.fetch(M,{parsedBody:H})}const c=(0,A.createServer)((o,l)=>{const f=a(o.headers)??(o.url?.split("?")[0]===x?void 0:z);if(f)return D(l,f);const v=new AbortController;l.on("close",()=>v.
abort()),(0,T.oH)({fetch:O=>u(O,l,v)})(o,l).catch(()=>l.destroy())});return await(0,N.once)(c.listen(s,t),"listening").catch(o=>{throw new y.eb(`Cannot listen on port ${s} of ${t}: ${(0,y.bD)(o)}`)}),
{url:`http://${P(t)}:${c.address().port}${x}`,async close(){await r.close(),c.close().closeAllConnections()}}}function D(n,{status:t,message:s}){n.writeHead(t,{"content-type":"application/json"}),n.end(
JSON.stringify({jsonrpc:"2.0",id:null,error:{code:-32e3,message:s}}))}})};
